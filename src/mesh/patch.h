/* The light of one sub-chunk and the ring of tiles round it: all that its faces can ask for. Both
 * layers are in the units of the formula, so that light = baked + dynamic. */
#pragma once

#include "world/world.h"

enum {
    PATCH_SIDE = CRL_SUBCHUNK + 2,
    PATCH_NONE = PATCH_SIDE * PATCH_SIDE, /* One more tile, always black. */
    PATCH_SIZE,
};

typedef enum Layers { LAYER_GLOW = 1, LAYER_STATIC = 2, LAYER_DYNAMIC = 4, LAYER_ALL = 7 } Layers;

typedef struct Patch {
    Rgb baked[PATCH_SIZE];   /* glow + 2 * S.rgb */
    Rgb dynamic[PATCH_SIZE]; /* 2 * (1 - S.a) * D.rgb */
    uint64_t dynamic_stamp;  /* Of the sub-chunk itself. */
} Patch;

void patch_read(Patch *patch, const World *world, int column, int row, Layers layers);
/* The light at a point, blended between tiles as their faces are: what a sprite there takes. */
Rgb light_at(const World *world, Point at, Layers layers, float smoothing);
