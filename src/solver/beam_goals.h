/* Settings of the optics that might turn a channel on. They only steer a search, which also goes on
 * without them, so a goal that cannot be reached does no harm. All zero is empty. */
#pragma once

#include "game/game.h"

typedef struct Setting {
    int thing;
    Tile tile;
    bool on;
} Setting;

typedef struct Goal {
    int channel, distance; /* The distance is from the level's start. */
    int first, count;      /* These index the `settings`. */
    bool is_first;         /* One goal of each channel is. */
} Goal;

typedef struct Goals {
    ARRAY(Goal) list;
    ARRAY(Setting) settings;
} Goals;

/* `game` has not been stepped. Only those of a channel that are nearest to it are kept. */
void goals_add(Goals *goals, const Game *game, int channel, const Setting *settings, int count);
/* Guesses at the moves to come: the fewest to a goal that is still wanted, and some for each other
 * channel. `wanted_on` is by channel, as in Relevance. */
int goals_distance(const Goals *goals, const Game *game, const bool *wanted_on);
void goals_free(Goals *goals);
