/* The player's map, of what has been seen from nearby. */
#pragma once

#include "ui/canvas.h"

void automap_explore(Game *game, const Visible *visible);
void automap_draw(Canvas *canvas, const Game *game);
