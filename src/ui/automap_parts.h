/* What the files of the map call in each other. */
#pragma once

#include "ui/automap_view.h"
#include "ui/canvas.h"

enum { LEGEND_WIDTH = 116, LEGEND_ROWS = 24 };

/* It gathers what is in view, as that is drawn. All zero is empty. */
typedef struct Legend {
    bool terrains[KIND_COUNT], has_cliff;
    int things[LEGEND_ROWS], count; /* One thing stands for all that are named alike. */
} Legend;

/* automap.c */
extern const Rgb AUTOMAP_DARK;
/* Returns the tiles that are on screen, of the level and the walls round it. */
Area automap_area(const Automap *map, const Canvas *canvas, const Game *game);

static inline Box automap_cell(const Automap *map, Tile tile) {
    return (Box){map->origin.x + (float)tile.x * map->cell,
                 map->origin.y + (float)tile.y * map->cell, map->cell, map->cell};
}

/* automap_ground.c */
/* The player knows the tile, and not as a wall. */
bool automap_shows(const Game *game, Tile tile);
void automap_draw_cracks(Canvas *canvas, Box cell);
void automap_draw_cliff_sign(Canvas *canvas, Box cell);
void automap_draw_ground(Canvas *canvas, const Game *game, const Automap *map, Legend *legend);

/* automap_signs.c */
/* Draws beams, things and the player. */
void automap_draw_signs(Canvas *canvas, const Game *game, const Automap *map, Legend *legend);
void automap_draw_legend(Canvas *canvas, const Game *game, const Legend *legend);
