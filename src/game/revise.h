/* Keeps a game that is only looked at, and never stepped, in line with a level that is being
 * edited. Empty the tiles that change, then change the level or its tiles, and then fill them
 * again. */
#pragma once

#include "game/game.h"

/* Returns whether game_change_level can take it. One that differs everywhere needs a new game. */
bool game_suits_level(const Game *game, const Level *level);
void game_empty_tiles(Game *game, const Tiles *tiles);
/* The old level must still be there. `entries` gives the new number of each of its entries, and the
 * caller renumbers the world's tiles. */
void game_change_level(Game *game, const Level *level, const int *entries);
void game_fill_tiles(Game *game, const Tiles *tiles);
