#include "render/billboards.h"

#include <stdlib.h>
#include <string.h>

#define HALO_ADVANCE 0.45f /* Towards the eye, so that the wall behind a torch does not cut it. */
#define BANDED_WITHIN 5.0f /* Times the size of the sprite. */
#define BAND_OVERLAP 0.05f /* Texels, so that rounding leaves no crack between bands. */
#define OVER_FLOOR 0.016f  /* Above plates and bridges. */
#define HALF_SIDE 0.4143f  /* Of an octagon round a circle of radius 1. */

static const Attribute SPRITE_ATTRIBUTES[] = {
    {3, offsetof(SpriteVertex, position)}, {4, offsetof(SpriteVertex, uv)},
    {3, offsetof(SpriteVertex, tint)},     {4, offsetof(SpriteVertex, light)},
    {4, offsetof(SpriteVertex, shine)},    {4, offsetof(SpriteVertex, light_here)},
    {3, offsetof(SpriteVertex, lamps)},    {2, offsetof(SpriteVertex, light_map)},
    {3, offsetof(SpriteVertex, middle)},   {0}};

static const Attribute SHADOW_ATTRIBUTES[] = {
    {3, offsetof(ShadowVertex, foot)},   {4, offsetof(ShadowVertex, half_width)},
    {2, offsetof(ShadowVertex, corner)}, {2, offsetof(ShadowVertex, uv)},
    {3, offsetof(ShadowVertex, glow)},   {2, offsetof(ShadowVertex, axis)},
    {4, offsetof(ShadowVertex, room)},   {0}};

static const Attribute HALO_ATTRIBUTES[] = {{3, offsetof(HaloVertex, centre)},
                                            {3, offsetof(HaloVertex, spoke)},
                                            {2, offsetof(HaloVertex, corner)},
                                            {3, offsetof(HaloVertex, color)},
                                            {0}};

static const Point CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* Three quads round a circle of radius 1, with a sixth fewer pixels than one square. */
static const Point OCTAGON[] = {{-HALF_SIDE, -1}, {HALF_SIDE, -1},  {1, -HALF_SIDE},
                                {-1, -HALF_SIDE}, {-1, -HALF_SIDE}, {1, -HALF_SIDE},
                                {1, HALF_SIDE},   {-1, HALF_SIDE},  {-1, HALF_SIDE},
                                {1, HALF_SIDE},   {HALF_SIDE, 1},   {-HALF_SIDE, 1}};

/* A hair inside the frame, so that rounding never fetches from the next one. */
static void frame_uv(const Atlas *atlas, Rect frame, Point corner, float *uv) {
    uv[0] = ((float)frame.x + mix(0.02f, (float)frame.width - 0.02f, corner.x)) /
            (float)atlas->image.width;
    uv[1] = ((float)frame.y + mix((float)frame.height - 0.02f, 0.02f, corner.y)) /
            (float)atlas->image.height;
}

static void add_part(Billboards *billboards, const Sprite *sprite, const Atlas *atlas, Rect part) {
    const Rect body = atlas_frame(atlas, sprite->sheet, sprite->frame, false);
    const Rect shine = atlas_frame(atlas, sprite->sheet, sprite->frame, true);
    const float top = fmaxf((float)part.y - BAND_OVERLAP, 0),
                bottom = (float)(part.y + part.height);
    SpriteVertex vertex = {.tint = sprite->tint,
                           .light = sprite->light,
                           .flash = sprite->flash,
                           .shine = sprite->shine,
                           .heat = sprite->shines ? fmaxf(rgb_max(sprite->shine), 0.01f) : 0,
                           .faded = sprite->faded,
                           .lamps = sprite->lamps,
                           .middle = vec3_along(sprite->foot, sprite->up, 0.5f)};
    for (int i = 0; i < 4; i++) {
        const Point corner = {((float)part.x + CORNERS[i].x * (float)part.width) /
                                  (float)body.width,
                              1 - mix(bottom, top, CORNERS[i].y) / (float)body.height};
        vertex.position = vec3_along(vec3_along(sprite->foot, sprite->across, corner.x - 0.5f),
                                     sprite->up, corner.y);
        vertex.light_here = rgb_scale(sprite->light_slope, corner.x - 0.5f);
        vertex.light_map = (Point){mix(sprite->light_map[0].x, sprite->light_map[1].x, corner.x),
                                   mix(sprite->light_map[0].y, sprite->light_map[1].y, corner.x)};
        frame_uv(atlas, body, corner, &vertex.uv[0]);
        frame_uv(atlas, shine, corner, &vertex.uv[2]);
        ARRAY_PUSH(billboards->sprite_vertices, vertex);
    }
}

/* An empty pixel costs nearly as much as a painted one. So a sprite that is near gets a quad for
 * each band of its outline, and one that is far gets one round them all. */
static void add_sprite(Billboards *billboards, const Sprite *sprite, const Atlas *atlas,
                       Point eye) {
    const Outline *body = atlas_outline(atlas, sprite->sheet, sprite->frame, false);
    const Outline *shine = atlas_outline(atlas, sprite->sheet, sprite->frame, sprite->shines);
    const bool near = point_distance(eye, (Point){sprite->foot.x, sprite->foot.z}) <
                      BANDED_WITHIN * sheet_picture(sprite->sheet)->size;
    Rect parts[OUTLINE_BANDS];
    const int count = outline_parts(body, shine, near, parts);
    for (int n = 0; n < count; n++)
        add_part(billboards, sprite, atlas, parts[n]);
}

void billboards_draw_sprites(Billboards *billboards, Indices *order, const Scene *scene,
                             const Atlas *atlas, const Camera *camera) {
    billboards->sprite_vertices.count = 0;
    for (int n = 0; n < scene->sprites.count; n++)
        add_sprite(billboards, &scene->sprites.items[n], atlas, camera->at);
    const int quads = billboards->sprite_vertices.count / 4;
    quad_buffer_fill(&billboards->sprites, SPRITE_ATTRIBUTES, sizeof(SpriteVertex),
                     billboards->sprite_vertices.items, quads);
    indices_draw_in_order(order, quads);
}

/* The shadow shows only what the sheet paints, so that it starts at the thing's feet. */
static void add_shadow(Billboards *billboards, const Caster *caster, const Atlas *atlas,
                       bool is_patch) {
    const bool is_box = caster->sheet == SHEET_SPARK;
    const Rect frame = atlas_frame(atlas, caster->sheet, caster->frame, false);
    const Rect ink = atlas->inks[caster->sheet];
    const Rect painted = {frame.x + ink.x, frame.y + ink.y, ink.width, ink.height};
    const float width = caster->width * (float)ink.width / (float)frame.width;
    ShadowVertex vertex = {.foot = {caster->foot.x, caster->foot.y + OVER_FLOOR, caster->foot.z},
                           .half_width = is_patch ? fminf(width * 0.65f, 0.52f) : width / 2,
                           .height = caster->height * (float)ink.height / (float)frame.height,
                           .is_box = is_box,
                           .is_patch = is_patch,
                           .glow = caster->glow,
                           .axis = caster->axis};
    memcpy(vertex.room, caster->room, sizeof vertex.room);
    for (int i = 0; i < 4; i++) {
        vertex.corner = (Point){2 * CORNERS[i].x - 1, CORNERS[i].y};
        frame_uv(atlas, painted, CORNERS[i], vertex.uv);
        ARRAY_PUSH(billboards->shadow_vertices, vertex);
    }
}

void billboards_draw_shadows(Billboards *billboards, Indices *order, const Scene *scene,
                             const Atlas *atlas) {
    billboards->shadow_vertices.count = 0;
    for (int n = 0; n < scene->casters.count; n++) {
        const Caster *caster = &scene->casters.items[n];
        add_shadow(billboards, caster, atlas, false);
        if (point_dot(caster->axis, caster->axis) == 0)
            add_shadow(billboards, caster, atlas, true);
    }
    const int quads = billboards->shadow_vertices.count / 4;
    quad_buffer_fill(&billboards->shadows, SHADOW_ATTRIBUTES, sizeof(ShadowVertex),
                     billboards->shadow_vertices.items, quads);
    indices_draw_in_order(order, quads);
}

void billboards_draw_halos(Billboards *billboards, Indices *order, const Scene *scene,
                           const Camera *camera) {
    const Vec3 eye = vec3_over(camera->at, camera->height);
    const Point right = camera_right(camera);
    billboards->halo_vertices.count = 0;
    for (int n = 0; n < scene->halos.count; n++) {
        const Halo *halo = &scene->halos.items[n];
        const float distance = point_distance(camera->at, (Point){halo->centre.x, halo->centre.z});
        /* It fades as the eye comes close, or it would fill the view. */
        const float fade = clamp((distance - 0.9f) / 0.9f, 0, 1);
        if (fade == 0)
            continue;
        const float share = 1 - HALO_ADVANCE / distance, radius = halo->radius * share;
        const Vec3 centre = vec3_along(eye, vec3_along(halo->centre, eye, -1), share);
        for (int i = 0; i < COUNT_OF(OCTAGON); i++) {
            const Point out = {OCTAGON[i].x * radius, OCTAGON[i].y * radius};
            ARRAY_PUSH(billboards->halo_vertices,
                       (HaloVertex){centre,
                                    {right.x * out.x, out.y, right.y * out.x},
                                    OCTAGON[i],
                                    rgb_scale(halo->color, fade)});
        }
    }
    const int quads = billboards->halo_vertices.count / 4;
    quad_buffer_fill(&billboards->halos, HALO_ATTRIBUTES, sizeof(HaloVertex),
                     billboards->halo_vertices.items, quads);
    indices_draw_in_order(order, quads);
}

void billboards_free(Billboards *billboards) {
    free(billboards->sprite_vertices.items);
    free(billboards->halo_vertices.items);
    free(billboards->shadow_vertices.items);
    quad_buffer_free(&billboards->sprites);
    quad_buffer_free(&billboards->halos);
    quad_buffer_free(&billboards->shadows);
    *billboards = (Billboards){0};
}
