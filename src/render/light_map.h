/* The fine light round the eye, as two textures that shaders/fine_light.glsl reads. They repeat, so
 * a tile keeps its place in them as the eye moves. Only tiles that are seen are worked out, and
 * only when their sub-chunk's stamp has changed. All zero is empty. */
#pragma once

#include "render/programs.h"
#include "scene/scene.h"

typedef struct LightMap {
    GLuint light, bearings;
    struct LightBlock *blocks; /* What the textures hold, by sub-chunk. */
    uint64_t frame;
    ARRAY(Gap) gaps; /* Those that the lighting library has been told of. */
    Runs runs;       /* Of one sub-chunk at a time. */
} LightMap;

/* Brings what is visible up to date, and binds both textures. `lag` is the share of its last light
 * that a tile keeps. */
void light_map_update(LightMap *map, const World *world, const Visible *visible, const Scene *scene,
                      Point eye, float lag);
/* For another world. */
void light_map_forget(LightMap *map);
void light_map_free(LightMap *map);
