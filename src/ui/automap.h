/* The player's map, of what has been seen from nearby. It fills the screen, and costs only as much
 * as is on it. */
#pragma once

#include "ui/hint_marks.h"
#include "ui/settings.h"

/* It says which part of the level is shown. All zero is fitted at the next update. */
typedef struct Automap {
    Point origin;  /* The level's corner is drawn here, in units... */
    float cell;    /* ...and a tile is this wide. */
    Point centre;  /* This place of the level is in the middle. */
    float zoom;    /* It is the `cell` before rounding. */
    Area known;    /* The centre stays within it. */
    Point pointer; /* It was here in the last frame. */
    bool is_marked;
} Automap;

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
