#include "scene/ribbons.h"

static void add_light(Scene *scene, const Moment *moment, const Facet *facet) {
    const FacetVertex *at = facet->corners;
    if (opening_shows(&moment->round, moment->camera->at,
                      (Vec3[]){at[0].position, at[1].position, at[2].position, at[3].position}))
        ARRAY_PUSH(scene->facets[FINISH_LIGHT], *facet);
}

void add_ribbon(Scene *scene, const Moment *moment, End from, End to) {
    if (from.at.x == to.at.x && from.at.y == to.at.y && from.at.z == to.at.z)
        return;
    const Vec3 way = vec3_unit(vec3_along(to.at, from.at, -1));
    const Vec3 side = vec3_unit(vec3_cross(way, to_eye(moment, from.at)));
    Facet facet;
    for (int i = 0; i < 4; i++) {
        const End *end = i < 2 ? &from : &to;
        const float out = i == 0 || i == 3 ? -end->radius : end->radius;
        const Vec3 cut = vec3_over(end->cut, 0);
        const float slant = vec3_dot(way, cut) == 0 ? 0 : vec3_dot(side, cut) / vec3_dot(way, cut);
        facet.corners[i] =
            (FacetVertex){vec3_along(vec3_along(end->at, side, out), way, -out * slant),
                          vec3_along((Vec3){0}, way, 1 / (1 + from.streaks)),
                          {out, 0},
                          {end->radius, 1 - end->faded},
                          from.haze,
                          from.core};
    }
    add_light(scene, moment, &facet);
}

void add_spot(Scene *scene, const Moment *moment, End spot, float advance) {
    const Vec3 way = to_eye(moment, spot.at), out = vec3_unit(way);
    const float share = fminf(advance / (vec3_dot(way, out) + 1e-6f), 0.5f);
    const Vec3 across = vec3_unit((Vec3){out.z, 0, -out.x}), up = vec3_cross(out, across);
    const float radius = spot.radius * (1 - share);
    Facet facet;
    for (int i = 0; i < 4; i++) {
        const Point place = {i == 0 || i == 3 ? -radius : radius, i < 2 ? -radius : radius};
        const Vec3 at =
            vec3_along(vec3_along(vec3_along(spot.at, way, share), across, place.x), up, place.y);
        facet.corners[i] = (FacetVertex){at, {0}, place, {radius, 1}, spot.haze, spot.core};
    }
    add_light(scene, moment, &facet);
}
