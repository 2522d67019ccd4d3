/* Chooses how much to draw, so as to hold 60 frames a second: first effects go, then resolution. A
 * step that has proved too slow is tried again only after frames have long been quick enough to pay
 * for it, and the wait grows each time, so the picture does not see-saw. All zero is the finest
 * picture. */
#pragma once

#include "render/frame.h"

enum { GOVERNOR_STEPS = 5, GOVERNOR_FRAMES = 64 };

typedef struct Quality {
    Effects effects;
    int resolution; /* Per cent of the player's own. */
} Quality;

typedef struct Governor {
    int step;
    float works[GOVERNOR_FRAMES], periods[GOVERNOR_FRAMES]; /* Seconds, of the frames in hand. */
    int count;
    float elapsed;
    int slow_spells, quick_spells; /* In a row. */
    float slow_work;               /* At the step above, if that has only just been left. */
    float costs[GOVERNOR_STEPS];   /* The work of the step above, over that of this one. */
    int failures[GOVERNOR_STEPS];
} Governor;

/* `work` is the time until the frame was drawn, and `period` until the next began. */
void governor_note_frame(Governor *governor, float work, float period);
Quality governor_quality(const Governor *governor);
