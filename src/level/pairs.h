/* Finds the things that come in pairs of one name. Those that have no name share one. */
#pragma once

#include "level/tiles.h"

typedef struct Pair {
    int count; /* Only with two do they lead anywhere. */
    Kind kind;
    Tile tiles[3]; /* These are the first in reading order. */
} Pair;

/* Returns a Pair for NO_NAME and then one for each of the level's names, for the caller to free, or
 * NULL if the legend has nothing paired. */
Pair *pairs_find(const Level *level);
/* Finds where a part in a tile leads. Returns false if it is not one of a pair. */
bool pairs_far_end(const Pair *pairs, const Part *part, Tile tile, Tile *far_end);
/* Walks the ways on from a tile: its sides that are no cliffs, and then the far ends of its pairs.
 * for (int n = 0; pairs_way_on(pairs, level, tile, &n, &next);) */
static inline bool pairs_way_on(const Pair *pairs, const Level *level, Tile tile, int *n,
                                Tile *next) {
    while (*n < 4) {
        *next = tile_step(tile, (*n)++);
        if (!is_cliff(level, tile, *next))
            return true;
    }
    while (pairs && *n - 4 < level_entry_at(level, tile)->thing_count)
        if (pairs_far_end(pairs, level_thing(level, level_entry_at(level, tile), (*n)++ - 4), tile,
                          next))
            return true;
    return false;
}
