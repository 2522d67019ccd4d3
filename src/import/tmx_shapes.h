/* Which tiles an object of Tiled's lies on, whatever its shape and rotation. */
#pragma once

#include "import/tmx_layers.h"

/* A corner is in tiles and in Tiled's coordinates, unless it is said to be in pixels. */
typedef struct Corner {
    double x, y;
} Corner;

typedef struct Shape {
    ShapeKind kind;
    ARRAY(Corner) corners; /* An ellipse has those of the rectangle round it. */
    Tile middle;
    Place place;
} Shape;

/* This is called with each run of covered tiles, from `first` to `last_x` in one row. */
typedef void CoverRun(void *context, Tile first, int last_x);

/* Zero is an empty shape, and one shape can be read into again and again. Free its corners. */
bool shape_read(Shape *shape, const TmxObject *object, const Layer *layer, TmxLayers *layers,
                Diag *diag);
/* Hands over the tiles of the map whose centres a closed shape contains, or that a line passes
 * through; if there are none, the one under its middle. Fails past the limit on cells. */
bool shape_cover(const Shape *shape, TmxLayers *layers, CoverRun *cover, void *context, Diag *diag);
