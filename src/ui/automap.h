/* The player's map, of what has been seen from nearby. It fills the screen, and costs only as much
 * as is on it. */
#pragma once

#include "ui/automap_view.h"
#include "ui/hint_marks.h"
#include "ui/settings.h"

typedef struct MapFrame {
    const Game *game;
    const Settings *settings;
    const Devices *devices;
    float seconds;        /* The frame lasts this long. */
    const HintMark *hint; /* It may be NULL. */
} MapFrame;

void automap_explore(Game *game, const Visible *visible);
/* Lets the player move and zoom it. */
void automap_update(Automap *map, const Canvas *canvas, const MapFrame *frame);
void automap_draw(const Automap *map, Canvas *canvas, const MapFrame *frame);

/* Draws the beams that cross one tile of a plan. */
void automap_draw_beams(Canvas *canvas, const World *world, Tile tile, Box cell);
/* These draw what scene/plan_marks.h gives for a tile's ground, and for a terrain or thing. */
void automap_draw_ground_marks(Canvas *canvas, Box cell, const World *world, Tile tile,
                               const Game *game);
void automap_draw_part_marks(Canvas *canvas, Box cell, const Part *part);
