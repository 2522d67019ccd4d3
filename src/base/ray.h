/* Walks a ray through the grid, one tile at a time. */
#pragma once

#include "base/maths.h"

typedef struct Ray {
    Tile tile;
    float distance; /* How far it had gone on entering `tile`, in lengths of its direction. */
    Tile step;
    Point next, stride; /* The distance to the next grid line on each axis, and between them. */
} Ray;

Ray ray_start(Point from, Point direction);
void ray_advance(Ray *ray);
