/* What is round the player, as the ear tells it: the footing, the kind of place, the size of the
 * room, and whether anything is hunting. Nothing here needs a sound device. */
#pragma once

#include "game/game.h"
#include "level/built_in_sounds.h"
#include "platform/acoustics.h"

typedef enum Footing {
    FOOTING_STONE,
    FOOTING_EARTH,
    FOOTING_GRASS,
    FOOTING_WOOD,
    FOOTING_METAL,
    FOOTING_SHARDS,
    FOOTING_WATER,
    FOOTING_COUNT
} Footing;

/* It eases from one room to the next. All zero is a plain dungeon, dry and calm. */
typedef struct Surroundings {
    float airs[AIR_COUNT]; /* The share of each. The dungeon has what the others leave. */
    Reverb reverb;
    float danger, boss; /* The seconds for which each is still felt. */
} Surroundings;

Footing footing_at(const Game *game, Tile tile);
/* Returns whether no wall is between a sound and the player. */
bool is_heard_clearly(const Game *game, Point at);
void surroundings_follow(Surroundings *around, const Game *game, float seconds);
float surroundings_share(const Surroundings *around, Air air);
/* The music that suits a level, which is the same every time. */
Tune tune_for(const Level *level);
