/* Chooses how much to draw, so as to hold 60 frames a second: first effects go, then resolution. A
 * step that has proved too slow is tried again only after frames have long been quick enough to pay
 * for it, and the wait grows each time, so the picture does not see-saw. All zero is the finest
 * picture. */
#pragma once

#include "render/frame.h"

enum { GOVERNOR_STEPS = 5, GOVERNOR_FRAMES = 64 };

typedef struct Quality {
    Effects effects;
    int resolution; /* It is a percentage of the player's own setting. */
} Quality;

typedef struct Governor {
    int step;
    float works[GOVERNOR_FRAMES],
        periods[GOVERNOR_FRAMES]; /* These are the latest frames' seconds. */
    int count;
    float elapsed;
    int slow_samples, quick_samples; /* These count the samples in a row. */
    float slow_work;                 /* The step above took this, if it has only just been left. */
    float costs[GOVERNOR_STEPS];     /* The step above is this many times the work. */
    int failures[GOVERNOR_STEPS];
} Governor;

/* `work` is the time until the frame was drawn, and `period` until the next began. */
void governor_note_frame(Governor *governor, float work, float period);
Quality governor_quality(const Governor *governor);
