/* Where the player can walk, and walk back from, without setting anything off. To a search, all
 * places in a region are one. A trigger is a tile whose entering does set something off: a plate,
 * an exit, or a pickup whose lamp a sensor feels. All zero is empty, and ready to be flooded. */
#pragma once

#include "design/stakes.h"

enum { OUT_OF_REGION = -1 };

typedef struct Border {
    Tile inside, trigger;
} Border;

typedef struct Region {
    const Level *level;
    Tiles tiles; /* Nearest first. */
    ARRAY(Border) borders;
    int *marks; /* By tile: one more than the steps to it, 0 outside, or below 0 on a trigger. */
    int anchor; /* Its first tile in reading order, which names it. */
} Region;

bool tile_is_trigger(const Game *game, const Stakes *stakes, Tile tile);
/* The player holds a plate down or a gate open, so that any step away changes something. */
bool player_is_pinned(const Game *game, const Stakes *stakes);
/* Round a `pinned` player, every other tile is a trigger. */
void region_flood(Region *region, const Game *game, const Stakes *stakes, Tile origin, bool pinned);
/* From the origin, or OUT_OF_REGION. */
int region_steps(const Region *region, Tile tile);
bool region_has(const Region *region, Tile tile);
/* The nearest tile of the region from which the use button reaches a tile. */
bool region_beside(const Region *region, Tile tile, Tile *beside);
void region_free(Region *region);
