/* The player's map, of what has been seen from nearby. */
#pragma once

#include "ui/canvas.h"

void automap_explore(Game *game, const Visible *visible);
/* Draws the beams that cross one tile of a plan. */
void automap_draw_beams(Canvas *canvas, const World *world, Tile tile, Box cell);
/* These draw what scene/plan_marks.h gives for a tile's ground, and for a terrain or thing. */
void automap_draw_ground_marks(Canvas *canvas, Box cell, const World *world, Tile tile,
                               const Game *game);
void automap_draw_part_marks(Canvas *canvas, Box cell, const Part *part);
void automap_draw(Canvas *canvas, const Game *game);
