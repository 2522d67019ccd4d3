/* The light of one sub-chunk and the ring of tiles round it: all that its faces can ask for. Both
 * layers are in the units of the formula, so that light = baked + dynamic. */
#pragma once

#include "world/world.h"

enum {
    PATCH_SIDE = CRL_SUBCHUNK + 2,
    PATCH_NONE = PATCH_SIDE * PATCH_SIDE, /* One more tile, always black. */
    PATCH_SIZE,
};

/* shaders/fine_light.glsl has the same figures. */
enum { LIGHT_MAP_TILES = 128, LIGHT_MAP_SIDE = LIGHT_MAP_TILES * CRL_FINE };

typedef enum Layers {
    LAYER_GLOW = 1,
    LAYER_STATIC = 2,
    LAYER_DYNAMIC = 4,
    LAYER_BEAM = 8,
    LAYER_ALL = 15
} Layers;

typedef struct Patch {
    Rgb baked[PATCH_SIZE];   /* glow + 2 * S.rgb */
    Rgb dynamic[PATCH_SIZE]; /* 2 * (1 - S.a) * D.rgb + beam */
    Rgb glow[PATCH_SIZE];
    uint64_t dynamic_stamp; /* Of the sub-chunk itself. */
} Patch;

void patch_read(Patch *patch, const World *world, int column, int row, Layers layers);
/* The light at a point, blended between tiles as their faces are: what a sprite there takes. */
Rgb light_at(const World *world, Point at, Layers layers, float smoothing);
/* The lamps' part of that, with sight and distance taken at the very point. */
Rgb fine_light_at(const World *world, Point at);

/* Where a point lies in the light map, as seen from within `tile`. The map repeats. */
static inline Point light_map_place(Point at, Tile tile) {
    const float x = clamp(at.x - (float)tile.x, 0, 1), y = clamp(at.y - (float)tile.y, 0, 1);
    return (Point){((float)(tile.x * CRL_FINE) + 0.5f + x * (CRL_FINE - 1)) / LIGHT_MAP_SIDE,
                   ((float)(tile.y * CRL_FINE) + 0.5f + y * (CRL_FINE - 1)) / LIGHT_MAP_SIDE};
}
