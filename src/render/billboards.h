/* Draws a scene's sprites in one call, their shadows in another, and its halos in a third. All zero
 * is empty. */
#pragma once

#include "render/buffers.h"
#include "scene/atlas.h"
#include "scene/scene.h"

/* shaders/sprite.vert reads these in this order. */
typedef struct SpriteVertex {
    Vec3 position;
    float uv[4];
    Rgb tint;
    Rgb light;
    float flash;
    Rgb shine;
    float heat;     /* 0 hides the shining layer. */
    Rgb light_here; /* What this corner has more than `light`. */
    float faded;
    Rgb lamps;
    Point light_map;
    Vec3 middle;
} SpriteVertex;

/* shaders/shadow.vert reads these in this order. */
typedef struct ShadowVertex {
    Vec3 foot;
    float half_width, height, is_box, is_patch;
    Point corner;
    float uv[2];
    Rgb glow;
    Point axis;
    float room[4];
} ShadowVertex;

/* shaders/halo.vert reads these in this order. */
typedef struct HaloVertex {
    Vec3 centre, spoke;
    Point corner;
    Rgb color;
} HaloVertex;

typedef struct Billboards {
    ARRAY(SpriteVertex) sprite_vertices;
    ARRAY(HaloVertex) halo_vertices;
    ARRAY(ShadowVertex) shadow_vertices;
    QuadBuffer sprites, halos, shadows;
} Billboards;

/* The program, and the atlas's texture, must be in use. */
void billboards_draw_sprites(Billboards *billboards, Indices *order, const Scene *scene,
                             const Atlas *atlas, const Camera *camera);
void billboards_draw_shadows(Billboards *billboards, Indices *order, const Scene *scene,
                             const Atlas *atlas);
void billboards_draw_halos(Billboards *billboards, Indices *order, const Scene *scene,
                           const Camera *camera);
void billboards_free(Billboards *billboards);
