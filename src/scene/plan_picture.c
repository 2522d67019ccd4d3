#include "scene/plan_picture.h"

#include "scene/plan_marks.h"

#include <stdlib.h>

#define UNLIT 0.75f /* Enough to read the layout where there is no light. */
#define GAIN 1.5f
#define RIM 0.3f /* Of a wall's top, the part that catches light from the room beside it. */

static const Rgb ROCK = {0.028f, 0.03f, 0.045f};

typedef struct Painter {
    PlanDesc desc;
    const World *world;
    Image *image;
    Image textures[LEVEL_MAX_TEXTURES]; /* Each shrunk to one tile of the plan. */
    Atlas atlas;
} Painter;

int plan_default_scale(const Level *level) {
    const int side = max_int(level->width, level->height);
    return side <= 32 ? 48 : side <= 72 ? 32 : clamp_int(2400 / side, 1, 24);
}

static Rgb color_of(Pixel pixel) {
    return (Rgb){(float)pixel.r / 255, (float)pixel.g / 255, (float)pixel.b / 255};
}

static Pixel pixel_of(Rgb color) {
    return (Pixel){(uint8_t)(clamp(color.r, 0, 1) * 255 + 0.5f),
                   (uint8_t)(clamp(color.g, 0, 1) * 255 + 0.5f),
                   (uint8_t)(clamp(color.b, 0, 1) * 255 + 0.5f), 255};
}

/* The mean of what pixel (x, y) covers when a square region is drawn `side` pixels wide. */
static Rgb sample(const Image *source, Rect region, int side, int x, int y, float *alpha) {
    const int left = x * region.width / side, top = y * region.height / side;
    const int right = max_int((x + 1) * region.width / side, left + 1);
    const int bottom = max_int((y + 1) * region.height / side, top + 1);
    Rgb sum = {0};
    float weight = 0;
    for (int v = top; v < bottom; v++) {
        for (int u = left; u < right; u++) {
            const Pixel pixel = *image_at(source, region.x + u, region.y + v);
            sum = rgb_add(sum, rgb_scale(color_of(pixel), (float)pixel.a / 255));
            weight += (float)pixel.a / 255;
        }
    }
    *alpha = weight / (float)((right - left) * (bottom - top));
    return rgb_scale(sum, 1 / fmaxf(weight, 1e-6f));
}

static bool load_textures(Painter *painter, Diag *diag) {
    const Level *level = painter->world->level;
    const int scale = painter->desc.scale;
    for (int i = 0; i < level->textures.list.count; i++) {
        char *path = level_texture_path(level, i, painter->desc.data);
        Image full;
        const bool loaded = image_load(path, LEVEL_MAX_TEXTURE_SIDE, &full, (Place){0}, diag);
        free(path);
        if (!loaded)
            return false;
        const int side = min_int(full.width, full.height);
        const Rect middle = {0, (full.height - side) / 2, side, side};
        painter->textures[i] = image_create(scale, scale);
        for (int n = 0; n < scale * scale; n++)
            painter->textures[i].pixels[n] =
                pixel_of(sample(&full, middle, scale, n % scale, n / scale, &(float){0}));
        image_free(&full);
    }
    return true;
}

static Rgb light_of(const Painter *painter, Point at) {
    const Rgb light = light_at(painter->world, at, painter->desc.layers, 0.8f);
    return rgb_add(rgb_scale(light, GAIN), (Rgb){UNLIT * 0.9f, UNLIT * 0.95f, UNLIT * 1.15f});
}

static Pixel *pixel_at(const Painter *painter, Tile tile, int x, int y) {
    return image_at(painter->image, tile.x * painter->desc.scale + x,
                    tile.y * painter->desc.scale + y);
}

static Rgb texel(const Painter *painter, int texture, int x, int y) {
    return color_of(*image_at(&painter->textures[texture], x, y));
}

/* Where pixel `n` of a tile lies, from 0 to 1. */
static float within(const Painter *painter, int n) {
    return ((float)n + 0.5f) / (float)painter->desc.scale;
}

static float distance_to_side(int side, float u, float v) {
    return (const float[]){v, 1 - u, 1 - v, u}[side];
}

static void paint_ground(const Painter *painter, Tile tile) {
    const int scale = painter->desc.scale;
    const Part *look = world_look(painter->world, tile);
    const float reach = scale >= 4 ? 0.498f : 0;
    Rgb corners[4];
    bool walled[4];
    for (int i = 0; i < 4; i++) {
        const Point way = {i % 2 ? 1.0f : -1.0f, i / 2 ? 1.0f : -1.0f};
        corners[i] = i == 0 || reach > 0
                         ? light_of(painter, point_along(tile_centre(tile), way, reach))
                         : corners[0];
        walled[i] = reach > 0 && world_is_opaque(painter->world, tile_step(tile, i));
    }
    for (int y = 0; y < scale; y++) {
        for (int x = 0; x < scale; x++) {
            const float u = within(painter, x), v = within(painter, y);
            Rgb light =
                rgb_mix(rgb_mix(corners[0], corners[1], u), rgb_mix(corners[2], corners[3], u), v);
            for (int side = 0; side < 4; side++)
                if (walled[side])
                    light = rgb_scale(light, fminf(0.5f + 2.2f * distance_to_side(side, u, v), 1));
            *pixel_at(painter, tile, x, y) = pixel_of(
                rgb_multiply(rgb_multiply(texel(painter, look->texture, x, y), look->tint), light));
        }
    }
}

static void paint_wall(const Painter *painter, Tile tile) {
    const int scale = painter->desc.scale;
    const Part *look = world_look(painter->world, tile);
    const float rim = kind_is(look->kind, TRAIT_FRAGILE) ? 1 : RIM;
    Rgb lights[8];
    bool open[8];
    for (int i = 0; i < 8; i++) {
        const Tile side = tile_step(tile, i % 4),
                   next = i < 4 ? side : tile_step(side, (i + 1) % 4);
        open[i] = scale >= 4 && !world_is_wall(painter->world, next);
        lights[i] = open[i] ? light_of(painter, tile_centre(next)) : ROCK;
    }
    for (int y = 0; y < scale; y++) {
        for (int x = 0; x < scale; x++) {
            const float u = within(painter, x), v = within(painter, y);
            float nearest = rim;
            Rgb color = ROCK;
            for (int i = 0; i < 8; i++) {
                const float distance = fmaxf(distance_to_side(i % 4, u, v),
                                             i < 4 ? 0 : distance_to_side((i + 1) % 4, u, v));
                if (!open[i] || distance >= nearest)
                    continue;
                nearest = distance;
                const Rgb stone = rgb_multiply(texel(painter, look->texture, x, y), look->tint);
                color = rgb_scale(rgb_multiply(stone, rgb_add(lights[i], (Rgb){0.5f, 0.5f, 0.5f})),
                                  distance < 0.07f ? 1.35f : 1.05f - 0.6f * distance / rim);
            }
            *pixel_at(painter, tile, x, y) = pixel_of(color);
        }
    }
}

static void paint_marks(const Painter *painter, Tile tile, const PlanMarks *marks) {
    for (int i = 0; i < marks->count; i++) {
        const PlanMark *mark = &marks->items[i];
        const int right = (int)roundf(mark->right * marks->side),
                  bottom = (int)roundf(mark->bottom * marks->side);
        for (int y = (int)roundf(mark->top * marks->side); y < bottom; y++) {
            for (int x = (int)roundf(mark->left * marks->side); x < right; x++) {
                Pixel *pixel = pixel_at(painter, tile, x, y);
                *pixel = pixel_of(rgb_mix(color_of(*pixel), mark->color, mark->alpha));
            }
        }
    }
}

static void paint_box(const Painter *painter, Tile tile, int texture, float inset) {
    const int scale = painter->desc.scale, edge = (int)(inset * (float)scale),
              side = scale - 2 * edge;
    const Rgb light = rgb_add(light_of(painter, tile_centre(tile)), (Rgb){0.9f, 0.9f, 0.9f});
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            *pixel_at(painter, tile, x + edge, y + edge) = pixel_of(
                rgb_multiply(texel(painter, texture, x * scale / side, y * scale / side), light));
}

static void paint_sprite(const Painter *painter, Tile tile, Sheet sheet, bool shining, Rgb factor) {
    /* Cropped to its ink, so that a small thing fills its tile. */
    const Rect frame = atlas_frame(&painter->atlas, sheet, 0, shining),
               ink = painter->atlas.inks[sheet];
    const int side = max_int(ink.width, ink.height), scale = painter->desc.scale;
    const Rect square = {
        frame.x + clamp_int(ink.x - (side - ink.width) / 2, 0, frame.width - side),
        frame.y + clamp_int(ink.y - (side - ink.height) / 2, 0, frame.width - side), side, side};
    const int edge = side < 36 ? scale / 6 : 0, drawn = scale - 2 * edge;
    for (int n = 0; n < drawn * drawn; n++) {
        float alpha;
        const Rgb color =
            sample(&painter->atlas.image, square, drawn, n % drawn, n / drawn, &alpha);
        Pixel *pixel = pixel_at(painter, tile, n % drawn + edge, n / drawn + edge);
        *pixel = pixel_of(rgb_mix(color_of(*pixel), rgb_multiply(color, factor), alpha));
    }
}

static void paint_thing(const Painter *painter, int index) {
    const Game *game = painter->desc.game;
    const Thing *thing = &game->things.items[index];
    const Part *part = thing_part(game, thing);
    const Sheet sheet = sheet_of_thing(game, thing);
    const Shape shape = rules_of(thing)->look.shape;
    if (part->secret) {
        paint_box(painter, thing->tile, game->level->entries.items[ENTRY_OUTSIDE].terrain.texture,
                  0);
    } else if (texture_of(part) != NO_NAME) {
        paint_box(painter, thing->tile, texture_of(part),
                  shape == SHAPE_PILLAR   ? 0
                  : shape == SHAPE_LEAVES ? 0.04f
                                          : 0.12f);
    } else if (sheet != SHEET_SPARK) {
        crl_shine lamp = {rgb_to_light(sheet_shine(part)), 1, 1};
        if (rules_of(thing)->light)
            crl_lamp_shine(game->world->light, game->links.items[index].lamp, &lamp);
        paint_sprite(painter, thing->tile, sheet, false, (Rgb){2.6f, 2.6f, 2.6f});
        if (lamp.brightness > 0)
            paint_sprite(
                painter, thing->tile, sheet, true,
                rgb_add(rgb_scale(rgb_from_light(lamp.color), 1.3f), (Rgb){0.15f, 0.15f, 0.15f}));
    }
    PlanMarks marks;
    plan_mark_part(&marks, (float)painter->desc.scale, part);
    paint_marks(painter, thing->tile, &marks);
}

/* An arrow head that points the way the player faces. */
static void paint_player(const Painter *painter) {
    const Player *player = &painter->desc.game->player;
    const Point ahead = angle_direction(player->yaw);
    const int scale = painter->desc.scale;
    for (int n = 0; n < scale * scale; n++) {
        const Point off = {within(painter, n % scale) - 0.5f, within(painter, n / scale) - 0.5f};
        const float along = point_dot(off, ahead), aside = fabsf(off.x * ahead.y - off.y * ahead.x);
        const float inside = fminf(0.23f - 0.5f * along - aside, along + 0.24f + 0.45f * aside);
        if (inside > 0 || scale < 4)
            *pixel_at(painter, tile_at(player->at), n % scale, n / scale) =
                inside > 0.05f || scale < 16 ? (Pixel){255, 255, 255, 255}
                                             : (Pixel){10, 10, 16, 255};
    }
}

static void paint_beams(const Painter *painter, Tile tile) {
    const int scale = painter->desc.scale;
    Rgb arms[4];
    if (!(painter->desc.layers & LAYER_BEAM) || !world_beam_arms(painter->world, tile, arms))
        return;
    for (int n = 0; n < scale * scale; n++) {
        const Point at = {within(painter, n % scale) - 0.5f, within(painter, n / scale) - 0.5f};
        Rgb light = {0};
        for (int side = 0; side < 4; side++) {
            const Point way = {(float)COMPASS[side].x, (float)COMPASS[side].y};
            const Point nearest = point_along((Point){0}, way, fmaxf(point_dot(at, way), 0));
            const float near = fmaxf(1 - point_distance(at, nearest) / 0.2f, 0);
            light = rgb_greatest(light, rgb_scale(arms[side], 1.5f * near * near));
        }
        Pixel *pixel = pixel_at(painter, tile, n % scale, n / scale);
        *pixel = pixel_of(rgb_add(color_of(*pixel), light));
    }
}

static void paint_tile(const Painter *painter, Tile tile) {
    const Game *game = painter->desc.game;
    if (world_is_wall(painter->world, tile))
        paint_wall(painter, tile);
    else
        paint_ground(painter, tile);
    PlanMarks marks;
    plan_mark_ground(&marks, (float)painter->desc.scale, painter->world, tile, NULL);
    paint_marks(painter, tile, &marks);
    paint_beams(painter, tile);
    /* What lies flat or is a box goes under what stands. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
            const Kind kind = game->things.items[i].kind;
            const Appearance *look = &RULES[kind]->look;
            const bool under = look->texture || look->pictures[0].mount == MOUNT_FLAT;
            if (under == (pass == 0) && (painter->desc.scale >= 4 || kind_is(kind, TRAIT_OPAQUE)))
                paint_thing(painter, i);
        }
    }
}

bool plan_draw(const PlanDesc *desc, Image *image, Diag *diag) {
    const World *world = desc->game->world;
    Painter painter = {*desc, world, image};
    const bool loaded = load_textures(&painter, diag) &&
                        atlas_load(&painter.atlas, desc->game->level, desc->data, NULL, diag);
    if (loaded) {
        *image = image_create(world->width * desc->scale, world->height * desc->scale);
        for (int y = 0; y < world->height; y++) {
            world_sweep_row(world, y);
            for (int x = 0; x < world->width; x++)
                paint_tile(&painter, (Tile){x, y});
        }
        paint_player(&painter);
    }
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
        image_free(&painter.textures[i]);
    atlas_free(&painter.atlas);
    return loaded;
}
