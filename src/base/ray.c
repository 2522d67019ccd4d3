#include "base/ray.h"

static float first_crossing(float from, float direction) {
    if (direction == 0)
        return INFINITY;
    return (floorf(from) + (direction > 0 ? 1.0f : 0.0f) - from) / direction;
}

Ray ray_start(Point from, Point direction) {
    return (Ray){
        .tile = tile_at(from),
        .step = {direction.x > 0 ? 1 : -1, direction.y > 0 ? 1 : -1},
        .next = {first_crossing(from.x, direction.x), first_crossing(from.y, direction.y)},
        .stride = {1 / fabsf(direction.x), 1 / fabsf(direction.y)},
    };
}

void ray_advance(Ray *ray) {
    if (ray->next.x < ray->next.y) {
        ray->distance = ray->next.x;
        ray->next.x += ray->stride.x;
        ray->tile.x += ray->step.x;
    } else {
        ray->distance = ray->next.y;
        ray->next.y += ray->stride.y;
        ray->tile.y += ray->step.y;
    }
}
