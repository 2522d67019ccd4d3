/* The player's map, of what has been seen from nearby. */
#pragma once

#include "ui/canvas.h"

void chart_explore(Game *game, const Visible *visible);
void chart_draw(Canvas *canvas, const Game *game);
