/* What can ever happen in a level, each fact by itself: where the player can stand, and which
 * things can be on or off. Bounds fill one generously, and a finished search fills one exactly. */
#pragma once

#include "game/game.h"
#include "level/tiles.h"

#include <stdlib.h>

typedef enum TileFact {
    EVER_TRODDEN = 1 << 0,
    /* Only bounds note the rest. */
    EVER_OPEN_TO_AIR = 1 << 1, /* Joined to the player by tiles that a missile can cross. */
    EVER_BROKEN = 1 << 2,
    EVER_VACATED = 1 << 3,    /* A crate or block is pushed out of it. */
    EVER_WEIGHED = 1 << 4,    /* A crate or block stands in it... */
    EVER_BLOCKED = 1 << 5,    /* ...which is opaque... */
    EVER_CRATE_LAMP = 1 << 6, /* ...or carries a lamp. */
    EVER_MONSTER_LAMP = 1 << 7,
} TileFact;

typedef enum ThingFact { EVER_ON = 1 << 0, EVER_OFF = 1 << 1, EVER_TAKEN = 1 << 2 } ThingFact;

typedef struct Possible {
    const Level *level;
    uint8_t *tiles, *things;
} Possible;

static inline Possible possible_create(const Game *game) {
    return (Possible){game->level, memory_zeroed(tile_count(game->level), 1),
                      memory_zeroed(game->things.count, 1)};
}

static inline void possible_free(Possible *possible) {
    free(possible->tiles);
    free(possible->things);
}

static inline bool tile_ever(const Possible *possible, Tile tile, TileFact fact) {
    return level_contains(possible->level, tile) &&
           (possible->tiles[tile_index(possible->level, tile)] & fact) != 0;
}

static inline bool thing_ever(const Possible *possible, int index, ThingFact fact) {
    return (possible->things[index] & fact) != 0;
}

/* The use button can reach it. */
static inline bool tile_ever_touched(const Possible *possible, Tile tile) {
    bool touched = tile_ever(possible, tile, EVER_TRODDEN);
    for (int side = 0; side < 4; side++)
        touched = touched || tile_ever(possible, tile_step(tile, side), EVER_TRODDEN);
    return touched;
}
