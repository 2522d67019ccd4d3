/* What the files that mesh a sub-chunk share: its heights, and the ways to add a quad. */
#pragma once

#include "mesh/faces.h"

enum { MOST_SEAMS = 24 };

/* The heights, rising, at which any face ends on one upright line of the grid. A face that passes
 * one gets a corner there, since an edge that runs past another's corner leaves a crack. */
typedef struct Seams {
    int count;
    float heights[MOST_SEAMS];
} Seams;

typedef struct Column {
    Space space;
    bool is_wall;
    float top; /* It is known only in a level that has sky. */
} Column;

typedef struct Builder {
    Mesh *mesh;
    const World *world;
    Tile origin; /* The sub-chunk's first tile. */
    Column columns[PATCH_NONE];
    Seams seams[CRL_SUBCHUNK + 1][CRL_SUBCHUNK + 1];
    Tile tile;         /* Whose faces are being added. */
    Vertex corners[4]; /* Of that tile, with their light. Corner n and the next bound side n. */
} Builder;

typedef struct Surface {
    int texture;
    Rgb tint;
    float flow;
    float foot;    /* The height that an upright texture stands on. */
    float squeeze; /* The share of its height that it loses. */
    bool raked;    /* Light from the side picks it out from the wall round it. */
} Surface;

void builder_start(Builder *builder, Mesh *mesh, const World *world, int column, int row);
/* Of a tile of the sub-chunk, or one beside it. */
const Column *builder_column(const Builder *builder, Tile tile);
/* Each turns to a tile, and lights its corners: from within it, or by the sky alone. */
void builder_enter(Builder *builder, Tile tile, const Patch *patch);
void builder_go_outside(Builder *builder, Tile tile);
/* `outline` runs clockwise on the plan. */
void builder_add_level(Builder *builder, const Vertex outline[4], float height, bool faces_up,
                       Surface surface);
/* It adds nothing unless `top` is above `bottom`. */
void builder_add_upright(Builder *builder, Vertex left, Vertex right, float bottom, float top,
                         Surface surface);
