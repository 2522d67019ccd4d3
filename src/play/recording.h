/* The replay that --record keeps. It covers one level, and is written when that level is left.
 * All zero records nothing. */
#pragma once

#include "game/replay.h"

typedef struct Recording {
    Replay replay;
    bool failed; /* The file could not be written, which the exit status must show. */
} Recording;

/* Fails at once if the file cannot be written, so that nobody plays a run for nothing. A file that
 * exists is left alone until there is something to put in its place. */
bool recording_start(Recording *recording, const char *path, const Game *game, Diag *diag);
/* Call it after each tick, with that tick's input. */
void recording_add(Recording *recording, const Game *game, Input input);
void recording_stop(Recording *recording, Diag *diag);
