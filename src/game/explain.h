/* Why a tile has the light that it has, in words. */
#pragma once

#include "game/game.h"

enum { EXPLAIN_MAX_BLOCKERS = 16 };

typedef struct Blockers {
    Tile tiles[EXPLAIN_MAX_BLOCKERS];
    int count;
} Blockers;

/* Adds lines to `text`: the tile, its light, each source's share, and each lamp that is blocked.
 * Returns the tiles that block. */
Blockers explain_tile(Buffer *text, const Game *game, Tile tile);
/* "tile 3,2 'T': torch", with no line end. */
void describe_tile(Buffer *text, const Game *game, Tile tile);
