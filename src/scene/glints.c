#include "scene/glints.h"

#include "base/ray.h"

#define SHOWN_WITHIN 18.0f
#define OVER_WATER 0.004f
#define MOON_DISTANCE 40.0f
#define SPREAD 0.18f /* Radians that ripples and a light's own size move its image, up or down. */

typedef struct Source {
    Vec3 at;
    float radius;
    Rgb color;
    bool is_moon;
} Source;

static bool mirrors(const Moment *moment, const Source *source, Tile tile) {
    const World *world = moment->game->world;
    if (!terrain_is(world, tile, TRAIT_SLOWS))
        return false;
    const Tile lamp = tile_at((Point){source->at.x, source->at.z});
    return source->is_moon ? is_under_sky(world, tile)
                           : crl_sees(world->light, tile.x, tile.y, lamp.x, lamp.y);
}

/* Banks hide the sides of a strip. It must keep clear of ground that is lower than its water. */
static float room_beside(const World *world, Point at, Point aside, float level, float wanted) {
    for (int way = -1; way <= 1; way += 2) {
        Ray ray = ray_start(at, point_along((Point){0, 0}, aside, (float)way));
        for (ray_advance(&ray); ray.distance < wanted && !world_is_wall(world, ray.tile);
             ray_advance(&ray))
            if (space_at(world, ray.tile).ground < level)
                wanted = ray.distance;
    }
    return wanted;
}

/* Adds the part of a strip that lies on one tile, between two distances from the eye. */
static void add_part(Scene *scene, const Moment *moment, const Source *source, Tile tile,
                     float from, float to) {
    const World *world = moment->game->world;
    const Point eye = moment->camera->at, light = {source->at.x, source->at.z};
    const Point way = point_towards(eye, light), aside = {-way.y, way.x};
    const float level = space_at(world, tile).ground, above = moment->camera->height - level;
    const float image = atan2f(above + source->at.y - level, point_distance(eye, light));
    const float near = above / tanf(fminf(image + SPREAD, PI / 2)),
                far = above / tanf(fmaxf(image - SPREAD, 0.01f));
    const float ends[2] = {fmaxf(from, near), fminf(to, far)};
    if (above <= 0 || ends[0] >= ends[1])
        return;
    Facet facet;
    for (int i = 0; i < 4; i++) {
        const float along = ends[i / 2], side = i == 0 || i == 3 ? -1 : 1;
        const Point middle = point_along(eye, way, along);
        const float half = room_beside(world, middle, aside, level, 0.12f + 0.055f * along);
        const float fade = clamp(2.5f * (1 - fabsf(atan2f(above, along) - image) / SPREAD), 0, 1);
        facet.corners[i] =
            (FacetVertex){vec3_over(point_along(middle, aside, side * half), level + OVER_WATER),
                          source->at,
                          {side, 0},
                          {source->radius, fade},
                          source->color};
    }
    ARRAY_PUSH(scene->facets[FINISH_GLINT], facet);
}

static void add_strip(Scene *scene, const Moment *moment, const Visible *visible, Source source) {
    const World *world = moment->game->world;
    const Point eye = moment->camera->at, light = {source.at.x, source.at.z};
    const float length = fminf(point_distance(eye, light), SHOWN_WITHIN);
    for (Ray ray = ray_start(eye, point_towards(eye, light));
         ray.distance < length && !world_is_opaque(world, ray.tile);) {
        const Ray entered = ray;
        ray_advance(&ray);
        if (visible_has(visible, world, entered.tile) && mirrors(moment, &source, entered.tile))
            add_part(scene, moment, &source, entered.tile, entered.distance,
                     fminf(ray.distance, length));
    }
}

void glints_add(Scene *scene, const Moment *moment, const Visible *visible) {
    for (int n = 0; n < scene->halos.count; n++) {
        const Halo *halo = &scene->halos.items[n];
        add_strip(scene, moment, visible, (Source){halo->centre, 0.3f * halo->radius, halo->color});
    }
    if (!visible->sky || moment->moon.y <= HAZE_SLOPE)
        return;
    const Vec3 eye = vec3_over(moment->camera->at, moment->camera->height);
    const Rgb pale = rgb_mix(level_sky_glow(moment->game->level), (Rgb){0.7f, 0.7f, 0.7f}, 0.5f);
    add_strip(
        scene, moment, visible,
        (Source){vec3_along(eye, moment->moon, MOON_DISTANCE), 0.06f * MOON_DISTANCE, pale, true});
}
