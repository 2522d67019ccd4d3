/* The player's map, of what has been seen from nearby. */
#pragma once

#include "ui/canvas.h"

void automap_explore(Game *game, const Visible *visible);
/* Draws the beams that cross one tile of a plan. */
void automap_draw_beams(Canvas *canvas, const World *world, Tile tile, Box cell);
void automap_draw(Canvas *canvas, const Game *game);
