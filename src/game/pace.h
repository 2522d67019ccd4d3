/* Turns the time that frames take into whole ticks, so that the rules never see a frame rate. */
#pragma once

#include "game/game.h"

/* All zero owes nothing. */
typedef struct Pace {
    double owed; /* In ticks; below 1 between calls. It says how far to interpolate. */
} Pace;

/* A stall of over a quarter of a second is not caught up with. */
static inline int pace_ticks(Pace *pace, double seconds) {
    pace->owed += fmin(seconds, 0.25) * TICKS_PER_SECOND;
    const int ticks = (int)(pace->owed + 1e-6);
    pace->owed = fmax(pace->owed - ticks, 0);
    return ticks;
}
