/* Turns the time that frames take into whole ticks, so that the rules never see a frame rate. */
#pragma once

#include "game/game.h"

/* All zero owes nothing. */
typedef struct Pace {
    double owed; /* In ticks; below 1 between calls. It says how far to interpolate. */
    double held; /* For these seconds the game stands still, so that a blow has weight. */
} Pace;

/* A stall of over a quarter of a second is not caught up with. */
static inline int pace_ticks(Pace *pace, double seconds) {
    const double stood = fmin(seconds, pace->held);
    pace->held -= stood;
    pace->owed += fmin(seconds - stood, 0.25) * TICKS_PER_SECOND;
    const int ticks = (int)(pace->owed + 1e-6);
    pace->owed = fmax(pace->owed - ticks, 0);
    return ticks;
}

/* Call it after each tick. */
static inline void pace_note_events(Pace *pace, const Game *game) {
    static const double stops[EVENT_COUNT] = {
        [EVENT_HIT] = 0.04, [EVENT_KILL] = 0.06, [EVENT_HEAVY_HIT] = 0.11, [EVENT_HURT] = 0.06};
    for (int i = 0; i < game->event_count; i++)
        pace->held = fmax(pace->held, stops[game->events[i].kind]);
}
