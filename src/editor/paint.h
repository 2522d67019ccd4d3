/* Edits of the map: shapes, and moving, copying and clearing parts of it. Like those of entries.h,
 * each leaves a draft or says why not. What is put outside the map makes it grow, and a player that
 * is put down takes the place of the old one. */
#pragma once

#include "editor/entries.h"
#include "editor/heights.h"

/* These add to `tiles`. A line steps sideways too, so that a corridor can be walked. */
void shape_line(Tiles *tiles, Tile from, Tile to);
void shape_rectangle(Tiles *tiles, Area area, bool hollow);
/* Adds every tile that has the symbol of `start` and is joined to it. */
void shape_flood(Tiles *tiles, const Grid *grid, Tile start);

typedef struct Brush {
    int32_t symbol; /* It paints this symbol of the legend, or with 0, the kind. */
    Kind kind;
    bool stacks; /* Its things join those of a tile. */
    Lift lift;   /* If this lifts anything, the brush is for lift_tiles, and paints nothing. */
} Brush;

Brush brush_of_entry(const Level *level, const Entry *entry);
/* A kind of thing that is painted on lava or water keeps that under it. Things and cracked walls
 * keep a tile's heights, unless their entry has its own. Terrain goes under the things that are
 * there, unless it is wall, which cannot hold any. */
bool paint_tiles(Document *document, const Tiles *tiles, Brush brush, Diag *why);
/* Leaves the ground that they stood on. */
bool paint_away_things(Document *document, const Tiles *tiles, Diag *why);

/* Copies the part of `area` that is on the map. */
Grid clip_copy(const Document *document, Area area);
bool clip_paste(Document *document, const Grid *clip, Tile corner, Diag *why);
/* An area with wall in it becomes wall, one with things loses those, and any other becomes floor.
 */
bool area_clear(Document *document, Area area, Diag *why);
/* Clears the area, and pastes the clip. */
bool area_replace(Document *document, Area area, const Grid *clip, Tile corner, Diag *why);
/* A single thing takes the heights of the tile that it comes to. More tiles bring their own. */
bool area_move(Document *document, Area area, Tile by, Diag *why);

/* The map becomes `kept`, which may reach outside it. */
bool map_resize(Document *document, Area kept, Diag *why);
/* Returns the area of all that is not plain wall, with one tile round it. */
Area map_used_area(const Document *document);
