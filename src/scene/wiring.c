/* Shows what drives what: an inlay along each route, and its channel's emblem over each end. Colour
 * means something else in this game, so all of it is brass, and burns gold while it is on. */
#include "scene/parts.h"

#define INLAY_WIDTH 0.05f
#define LANE_WIDTH 0.085f
#define EMBLEM_SIZE 0.27f
#define BEAD_RATE 24 /* Frames a second. */

enum { BEAD_FRAMES = 16, FRAME_STUD = 16, EMBLEMS = 12, FRAME_NOT = 12 };

static const Rgb GOLD = {1, 0.72f, 0.3f}, DULL = {0.46f, 0.43f, 0.42f};

/* Returns false where there is nothing to lay it on. */
static bool find_ground(const Moment *moment, Tile tile, float *height) {
    const Game *game = moment->game;
    const Space space = space_at(game->world, tile);
    *height = space.floor;
    if (!terrain_is(game->world, tile, TRAIT_SUNKEN))
        return true;
    const int bridge = thing_with(game, tile, TRAIT_SPANS);
    if (bridge != NO_THING)
        return game->things.items[bridge].timer == LIFT_TICKS;
    *height = space.ground;
    return true;
}

static void add_flat(Scene *scene, const Moment *moment, Sprite strip, Point way, float width,
                     float length) {
    const Point middle = point_along((Point){strip.foot.x, strip.foot.z}, way, length / 2);
    strip.across = (Vec3){-way.y * width, 0, way.x * width};
    strip.up = (Vec3){way.x * length, 0, way.y * length};
    /* Like a pickup, it is never quite lost in the dark. */
    strip.light = rgb_add(light_at(moment->game->world, middle, moment->layers, moment->smoothing),
                          (Rgb){0.3f, 0.3f, 0.3f});
    scene_add_sprite(scene, moment, strip);
}

/* Each half lies in one tile, at that tile's height. */
static void add_half(Scene *scene, const Moment *moment, const Stretch *stretch, int half) {
    const Tile tile = half ? tile_step(stretch->from, stretch->side) : stretch->from;
    const Point way = {(float)COMPASS[stretch->side].x, (float)COMPASS[stretch->side].y};
    const Point centre =
        point_along(tile_centre(tile), (Point){1, 1}, (float)stretch->lane * LANE_WIDTH);
    const float distance = point_distance(centre, moment->camera->at);
    float ground;
    if (distance > ROUTES_SHOWN || !find_ground(moment, tile, &ground))
        return;
    const bool on = thing_is_sending(&moment->game->things.items[stretch->sender]);
    /* Its edge of the tile is nearer or farther, by its lane. */
    const float shift = (float)stretch->lane * LANE_WIDTH * (way.x + way.y);
    const float length = half ? 0.5f + shift : 0.5f - shift;
    /* Far off it is wider, or it would fall between the pixels. */
    const float width = INLAY_WIDTH * moment->wiring * clamp(distance / 5, 1, 2);
    /* Where two overlap, each has a height of its own, and one that is on has the greater. */
    const float height = ground + 0.005f + 0.002f * (float)on + 0.001f * fabsf(way.x);
    const int beat = moment->calm ? 0 : (int)fmod(fabs(moment->seconds) * BEAD_RATE, BEAD_FRAMES);
    Sprite strip = {.sheet = SHEET_INLAY,
                    .frame = (beat + half * BEAD_FRAMES / 2) % BEAD_FRAMES,
                    .foot = vec3_over(point_along(centre, way, half ? -length : 0), height),
                    .tint = {1, 1, 1},
                    .shine = rgb_scale(GOLD, fminf(moment->wiring, 1)),
                    .shines = on,
                    .faded = clamp((distance - ROUTES_SHOWN + 4) / 4, 0, 1)};
    add_flat(scene, moment, strip, way, width, length);
    if (half && stretch->bend) {
        strip.frame = FRAME_STUD;
        strip.foot = vec3_over(point_along(centre, way, -1.1f * width), ground + 0.01f);
        add_flat(scene, moment, strip, way, 2.2f * width, 2.2f * width);
    }
}

void wiring_add_inlays(Scene *scene, const Moment *moment, const Visible *visible) {
    routes_follow(&scene->routes, moment->game, tile_at(moment->camera->at));
    for (int n = 0; n < scene->routes.stretches.count; n++) {
        const Stretch *stretch = &scene->routes.stretches.items[n];
        for (int half = 0; half < 2; half++)
            if (visible_has(visible, moment->game->world,
                            half ? tile_step(stretch->from, stretch->side) : stretch->from))
                add_half(scene, moment, stretch, half);
    }
}

/* An emblem hangs over a thing, or lies against the face of what fills the way. */
static Sprite place_emblem(const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    const Appearance *look = &rules_of(thing)->look;
    const Picture *picture = &look->pictures[picture_number(thing->kind, thing_part(game, thing))];
    const Point at = thing_between_ticks(game, index, moment->share);
    const Point to_eye = point_along(moment->camera->at, at, -1);
    const float roof = moment->space.roof;
    float size = EMBLEM_SIZE * moment->wiring;
    Point out = {0}, right = camera_right(moment->camera);
    float height = picture->name && picture->mount == MOUNT_FLOOR
                       ? picture->size * thing_part(game, thing)->size + 0.25f
                       : 0.95f;
    if (picture->mount == MOUNT_FLAT || look->shape == SHAPE_DECK)
        height = CRATE_HEIGHT;
    if (look->shape == SHAPE_LEAVES || picture->mount == MOUNT_FENCE) {
        const bool east_west = has_walls_at(game->world, thing->tile, 0);
        const bool recessed = east_west || has_walls_at(game->world, thing->tile, 1);
        const Point face = (recessed ? east_west : fabsf(to_eye.x) > fabsf(to_eye.y))
                               ? (Point){copysignf(1, to_eye.x), 0}
                               : (Point){0, copysignf(1, to_eye.y)};
        out = point_along(out, face, recessed || picture->name ? 0.14f : 0.51f);
        right = (Point){face.y, -face.x};
        size *= 1.5f;
        /* It rises out of the way as the gate opens. */
        height = mix(fminf(roof / 2, 1.5f), fminf(roof, 2.5f), lift_of(moment, thing)) - size / 2;
    }
    /* It would hang in the face of whoever crosses a bridge. */
    const float clearance = look->shape == SHAPE_DECK && thing->on ? 3 : 1;
    return (Sprite){.sheet = SHEET_EMBLEMS,
                    .foot = vec3_over(point_along(at, out, 1), fminf(height, roof - size)),
                    .across = {right.x * size, 0, right.y * size},
                    .up = {0, size, 0},
                    .tint = {1, 1, 1},
                    .light = {0.5f, 0.5f, 0.5f},
                    .shines = true,
                    .faded =
                        clamp(3 - 4 * point_distance(at, moment->camera->at) / clearance, 0, 1)};
}

/* A long bridge needs an emblem only at each end. */
static bool is_mid_span(const Game *game, const Thing *thing) {
    int neighbours = 0;
    for (int side = 0; side < 4 && kind_is(thing->kind, TRAIT_SPANS); side++) {
        const int other = thing_with(game, tile_step(thing->tile, side), TRAIT_SPANS);
        neighbours += other != NO_THING && game->things.items[other].part == thing->part;
    }
    return neighbours == 2;
}

void wiring_add_emblems(Scene *scene, const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    if (!thing_shows_wiring(game, thing) || is_mid_span(game, thing))
        return;
    const Wire *wire = &thing_part(game, thing)->wire;
    Sprite emblem = place_emblem(moment, index);
    Vec3 row = emblem.foot;
    for (int term = 0; term < wire->count; term++, row = vec3_along(row, emblem.up, 1.2f)) {
        const int channel = wire->channels[term];
        const bool on = kind_is(thing->kind, TRAIT_SENDS) ? thing_is_sending(thing)
                                                          : wire_on(game, &(Wire){1, {channel}});
        emblem.shine = on ? GOLD : DULL;
        /* The emblems are the digits of its number, so no two channels have the same. */
        const int number = game->channels[channel].number - 1;
        int digits = 1;
        for (int rest = number / EMBLEMS; rest > 0; rest /= EMBLEMS)
            digits++;
        for (int n = 0, rest = number; n < digits; n++, rest /= EMBLEMS) {
            emblem.foot = vec3_along(row, emblem.across, (float)(digits - 1) / 2 - (float)n);
            emblem.frame = rest % EMBLEMS;
            scene_add_sprite(scene, moment, emblem);
            emblem.foot = vec3_along(emblem.foot, emblem.up, -0.2f);
            emblem.frame = FRAME_NOT;
            if (wire->inverted[term])
                scene_add_sprite(scene, moment, emblem);
        }
    }
}
