/* Beams, the dust in them, and the cones of lamps. */
#include "scene/parts.h"
#include "scene/ribbons.h"

#include "base/ray.h"

#define BEAM_RADIUS 0.11f
#define MUZZLE 0.4f /* From the middle of a source. */
#define SPOT_ADVANCE                                                                               \
    0.3f /* Towards the eye, so that what the beam strikes does not cut the spot. */
#define DUST_WITHIN 5.0f
#define LONGEST_CONE 5.0f

enum { MOTES_A_TILE = 7, FAN_RAYS = 13, CONES_WITHIN = 20 };

/* Motes drift through the beam, each fading in and out in its own time. */
static void add_dust(Scene *scene, const Moment *moment, End from, End to) {
    const Point start = {from.at.x, from.at.z};
    const float near = 1 - point_distance(start, moment->camera->at) / DUST_WITHIN;
    const Vec3 way = vec3_along(to.at, from.at, -1);
    for (int i = 0; near > 0 && (float)i < MOTES_A_TILE * vec3_dot(way, way); i++) {
        const uint32_t seed = hash_tile((int)(start.x * 2) + i * 40000, (int)(start.y * 2));
        const double lives = fabs(moment->seconds) * 0.25 + (seed & 255) / 256.0;
        const float age = (float)(lives - floor(lives));
        Random random = {seed + (uint64_t)fmod(lives, 1e9) * 7919};
        Vec3 at = vec3_along(from.at, way, random_between(&random, 0, 0.85f) + 0.15f * age);
        at = vec3_along(at, (Vec3){-way.z, 0, way.x}, random_between(&random, -0.08f, 0.08f));
        at.y += random_between(&random, -0.05f, 0.09f) - 0.04f * age;
        const Rgb color = rgb_scale(from.core, 4 * age * (1 - age) * fminf(2 * near, 1));
        add_spot(scene, moment, (End){at, 0.011f, rgb_scale(color, 1.6f), color}, 0);
    }
}

/* A beam is at its floor's height in the middle of each tile, and clears every edge between. */
static Vec3 beam_over(const Moment *moment, Point at) {
    const World *world = moment->game->world;
    const Tile own = tile_at(at);
    const Point off = point_along(at, tile_centre(own), -1);
    const Tile next =
        tile_at(point_along(tile_centre(own), point_towards(tile_centre(own), at), 1));
    const float floor = tile_rise(world->level, world_is_wall(world, own) ? next : own);
    const float other = world_is_wall(world, next) ? floor : tile_rise(world->level, next);
    const float edge = fmaxf((floor + other) / 2, fmaxf(floor, other) - BEAM_HEIGHT + BEAM_RADIUS);
    return vec3_over(at, mix(floor, edge, 2 * (fabsf(off.x) + fabsf(off.y))) + BEAM_HEIGHT);
}

/* Between the three beams that leave a prism lies the rest of the rainbow. */
static void add_fan(Scene *scene, const Moment *moment, const crl_run *run) {
    const Vec3 centre = beam_over(moment, tile_centre((Tile){run->to_x, run->to_y}));
    for (int n = 0; n < FAN_RAYS; n++) {
        const float turn = 2 * ((float)n + 0.5f) / FAN_RAYS - 1;
        const Rgb hue = {clamp(-2 * turn, 0, 1), clamp(2 - 2.2f * fabsf(turn), 0, 1),
                         clamp(2 * turn, 0, 1)};
        const Point way =
            angle_direction(angle_from_degrees(90 * ((float)run->direction + 4 + turn)));
        const Rgb color = rgb_multiply(hue, rgb_from_light(run->color));
        add_ribbon(
            scene, moment,
            (End){vec3_along(centre, vec3_over(way, 0), 0.12f), 0.03f, rgb_scale(color, 0.9f)},
            (End){vec3_along(centre, vec3_over(way, 0), 1.1f), 0.2f, .faded = 1});
    }
}

static End end_of(const Moment *moment, const crl_run *run, float along) {
    const Tile way = COMPASS[run->direction];
    const Point at = point_along(tile_centre((Tile){run->from_x, run->from_y}),
                                 (Point){(float)way.x, (float)way.y}, along);
    const Rgb color = rgb_from_light(run->color);
    End end = {beam_over(moment, at), BEAM_RADIUS, rgb_scale(color, 0.5f), color};
    const crl_optic optic = crl_optic_at(moment->game->world->light, tile_at(at).x, tile_at(at).y);
    if (optic.kind == CRL_OPTIC_MIRROR && along == floorf(along))
        end.cut = (Point){1, optic.slant == CRL_SLASH ? 1.0f : -1.0f};
    return end;
}

/* Adds the part of a run that lies on the tile `step` tiles from its start. */
static void add_stretch(Scene *scene, const Moment *moment, const crl_run *run, int step,
                        int length) {
    const bool stopped = run->end == CRL_OPTIC_NONE || run->end == CRL_OPTIC_SOURCE;
    const float first = run->start == CRL_OPTIC_SOURCE ? MUZZLE : 0;
    const float last = (float)length - (run->end == CRL_OPTIC_NONE ? 0.5f : stopped ? 0.15f : 0);
    const float start = fmaxf((float)step - 0.5f, first), stop = fminf((float)step + 0.5f, last);
    if (start >= stop)
        return;
    End from = end_of(moment, run, start), to = end_of(moment, run, stop);
    const End middle = end_of(moment, run, clamp((float)step, start, stop));
    if (from.at.y == middle.at.y && middle.at.y == to.at.y) {
        add_ribbon(scene, moment, from, to);
    } else {
        add_ribbon(scene, moment, from, middle);
        add_ribbon(scene, moment, middle, to);
    }
    add_dust(scene, moment, from, to);
    from.radius = 0.17f;
    if (start == MUZZLE)
        add_spot(scene, moment, from, 0.1f);
    /* A mirror's spot shows only from the side that the beam strikes. */
    const Vec3 cut = vec3_over(to.cut, 0);
    const bool hidden =
        vec3_dot(cut, to_eye(moment, to.at)) * vec3_dot(cut, vec3_along(from.at, to.at, -1)) < 0;
    if (stop == last && !hidden)
        add_spot(scene, moment,
                 (End){to.at, stopped ? 0.33f : 0.19f, to.core, rgb_scale(to.core, 1.4f)},
                 SPOT_ADVANCE);
    if (stop == last && run->end == CRL_OPTIC_PRISM)
        add_fan(scene, moment, run);
}

static void add_runs(Scene *scene, const Moment *moment, const Visible *visible,
                     const SeenSubchunk *seen) {
    Moment here = *moment;
    runs_read(moment->game->world->light, seen_area(seen), &scene->runs);
    for (int i = 0; i < scene->runs.count; i++) {
        const crl_run *run = &scene->runs.items[i];
        for (uint64_t mask = seen->things; mask;) {
            const Tile tile = seen_take(seen, &mask);
            const int step = run_step_at(run, tile);
            if (step < 0)
                continue;
            here.round = visible_round(visible, moment->game->world, tile);
            add_stretch(scene, &here, run, step, run_length(run));
        }
    }
}

/* How far a ray from a lamp goes before a wall or a pane. */
static float clear_length(const World *world, Point from, Point way, float most) {
    Ray ray = ray_start(from, way);
    do
        ray_advance(&ray);
    while (ray.distance < most && !world_is_opaque(world, ray.tile) &&
           crl_optic_at(world->light, ray.tile.x, ray.tile.y).kind != CRL_OPTIC_PANE);
    return fminf(ray.distance, most);
}

/* A cone is a sheaf of faint rays that fill its spread, and slope as a real one's would. */
static void add_cone(Scene *scene, const Moment *moment, int index, float spread) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    crl_shine shine = {0};
    crl_lamp_shine(game->world->light, game->links.items[index].lamp, &shine);
    const Point at = thing_between_ticks(game, index, moment->share);
    const Picture *picture = sheet_picture(sheet_of_thing(game, thing));
    const bool stands = picture->mount == MOUNT_FLOOR && picture->flame > 0;
    const float height = stands ? picture->size * picture->flame : thing_lamp_height(game, thing);
    const float reach = fminf(0.7f * shine.range, LONGEST_CONE);
    const float rise = fminf(tanf(radians(fminf(spread, 90) / 2)), 1.3f / reach);
    const int rays = 4 + (int)(spread / 14);
    const Rgb color = rgb_scale(rgb_from_light(shine.color), 0.55f * shine.brightness);
    for (int n = 0; n < rays && shine.brightness > 0; n++) {
        const float degrees =
            thing_part(game, thing)->facing + spread * (((float)n + 0.5f) / (float)rays - 0.5f);
        const Point way = angle_direction(angle_from_degrees(degrees));
        const float length = clear_length(game->world, at, way, reach);
        const float slope = rise * (fmodf((float)n * 0.618f, 1) - 0.5f) + (0.5f - height) / reach;
        const Vec3 from = vec3_over(at, floor_under(game->level, at) + height),
                   along = vec3_over(way, slope);
        /* A ray fades as the eye comes into it, or it would veil the picture. */
        const Point eye = moment->camera->at;
        const float nearest = clamp(point_dot(way, point_along(eye, at, -1)), 0, length);
        const float shown = clamp(point_distance(eye, point_along(at, way, nearest)) - 0.8f, 0, 1);
        if (shown > 0)
            add_ribbon(scene, moment,
                       (End){vec3_along(from, along, 0.1f), 0.03f, rgb_scale(color, shown)},
                       (End){vec3_along(from, along, length), 0.03f + 0.09f * length,
                             .faded = length / reach});
    }
}

/* A cone may reach into view from a lamp that is not, so all those near the eye are drawn. */
static void add_cones(Scene *scene, const Moment *moment) {
    const Game *game = moment->game;
    bool any = false;
    for (int i = 0; i < game->level->lights.count; i++)
        any |= game->level->lights.items[i].spread < 360;
    const Tile eye = tile_at(moment->camera->at);
    for (int y = eye.y - CONES_WITHIN; y <= eye.y + CONES_WITHIN && any; y++) {
        for (int x = eye.x - CONES_WITHIN; x <= eye.x + CONES_WITHIN; x++) {
            for (int i = thing_first(game, (Tile){x, y}); i != NO_THING; i = thing_next(game, i)) {
                const float spread = thing_light(game, &game->things.items[i]).spread;
                if (spread > 0 && spread <= 180)
                    add_cone(scene, moment, i, spread);
            }
        }
    }
}

void beams_add(Scene *scene, const Moment *moment, const Visible *visible) {
    for (int i = 0; i < visible->list.count; i++)
        add_runs(scene, moment, visible, &visible->list.items[i]);
    add_cones(scene, moment);
}
