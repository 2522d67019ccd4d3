/* The player's map, of what has been seen from nearby. All zero is empty. */
#pragma once

#include "ui/canvas.h"

typedef struct Chart {
    ARRAY(uint64_t) seen; /* A mask for each sub-chunk. */
} Chart;

void chart_clear(Chart *chart);
void chart_explore(Chart *chart, const Game *game, const Visible *visible);
bool chart_has(const Chart *chart, const World *world, Tile tile);
void chart_draw(const Chart *chart, Canvas *canvas, const Game *game);
void chart_free(Chart *chart);
