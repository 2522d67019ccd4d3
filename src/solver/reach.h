/* Where the player can walk, and walk back from, without setting anything off. To a search, all
 * places in a reach are one. A trigger is a tile whose entering does set something off: a plate,
 * an exit, one of a pair, water under a flame that matters, or a pickup whose lamp a sensor feels.
 * All zero is empty, and ready to be flooded. */
#pragma once

#include "solver/relevance.h"

enum { OUT_OF_REACH = -1 };

typedef struct Border {
    Tile inside, trigger;
} Border;

typedef struct Reach {
    Budget *budget; /* If it has one, a flood stops short when that is spent. */
    const Level *level;
    Tiles tiles; /* Nearest first. */
    ARRAY(Border) borders;
    int *marks; /* By tile: one more than the steps to it, 0 outside, or below 0 on a trigger. */
    int anchor; /* Its first tile in reading order, which names it. */
} Reach;

bool tile_is_trigger(const Game *game, const Relevance *relevance, Tile tile);
/* The player holds a plate down or a gate open, so that any step away changes something. */
bool player_is_pinned(const Game *game, const Relevance *relevance);
/* Round a `pinned` player, every other tile is a trigger. */
void reach_flood(Reach *reach, const Game *game, const Relevance *relevance, Tile origin,
                 bool pinned);
/* From the origin, or OUT_OF_REACH. */
int reach_steps(const Reach *reach, Tile tile);
bool reach_has(const Reach *reach, Tile tile);
/* The nearest tile of the reach from which the use button reaches a tile. */
bool reach_beside(const Reach *reach, Tile tile, Tile *beside);
/* The nearest tile of the reach that is a step from a tile outside it. */
bool reach_step_in(const Reach *reach, Tile tile, Tile *next);
void reach_free(Reach *reach);
