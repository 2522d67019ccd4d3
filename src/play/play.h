/* The one way into play/: it opens the window, runs frames until the player quits, and cleans up.
 */
#pragma once

#include "game/replay.h"
#include "platform/window.h"
#include "play/loaded_level.h"

/* Where to stand and look, in place of a level's own start. All zero changes nothing. */
typedef struct Placement {
    const char *at_as_typed; /* If this is NULL, `at` is not used. */
    Point at;
    bool has_facing;
    float facing; /* It is in degrees clockwise from north. */
} Placement;

struct App;

enum { ANY_SEED = -1 };

typedef struct PlayDesc {
    const Data *data;
    LookOverrides overrides; /* play_run frees its list. */
    Size size;
    const char *level_path; /* It may be a pack. With NULL, the title screen shows. */
    bool edits;             /* The level opens in the editor. */
    const Replay *watched;  /* If this is set, it plays in place of the player. */
    const char *record;     /* If this is set, a replay of the level is written there. */
    Placement placement;
    bool descends; /* It goes from the title into the descent of this seed, or with ANY_SEED of the
                      last. */
    int seed;
} PlayDesc;

void placement_apply(const Placement *placement, Point *at, float *facing);
/* Both print whatever goes wrong, and return the exit status. The first only makes a zeroed App
 * ready, for a caller that runs the frames itself. */
int play_open(struct App *app, const PlayDesc *desc);
int play_run(const PlayDesc *desc);
