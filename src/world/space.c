#include "world/space.h"

#define WATER_DEPTH 0.2f
#define LAVA_DEPTH 0.3f
#define CLIMB_WITHIN 0.3f /* No walker comes nearer than this to a step that it cannot take. */

static float depth_of(Kind terrain) {
    if (!kind_is(terrain, TRAIT_SUNKEN))
        return 0;
    if (kind_is(terrain, TRAIT_BOTTOMLESS))
        return CHASM_DEPTH;
    return kind_is(terrain, TRAIT_BURNS) ? LAVA_DEPTH : WATER_DEPTH;
}

Space space_at(const World *world, Tile tile) {
    const Entry *own = world_entry(world, tile);
    const Entry *lender = world->level->has_roofs ? world_lender(world, tile) : own;
    const float floor = tile_rise(world->level, tile);
    /* A roof that is borrowed was never checked against this floor. */
    const float roof = fmaxf(lender->roof, floor + LEAST_HEADROOM);
    return (Space){floor - depth_of(own->terrain.kind), floor,
                   own->is_doorway ? fminf(roof, floor + DOOR_HEIGHT) : roof,
                   lender->terrain.sky && !own->is_doorway};
}

/* A wall must cover the rooms beside it. Between courtyards it is as low as the lowest, so that
 * what is taller shows over it. Tiles that only touch its corners count if it has no others. */
static float top_of_wall(const World *world, Tile wall) {
    float covered = -INFINITY, lowest[2] = {INFINITY, INFINITY};
    for (int n = 0; n < 9; n++) {
        const Tile tile = tile_around(wall, n);
        if (world_is_wall(world, tile))
            continue;
        const Space space = space_at(world, tile);
        if (space.sky)
            lowest[n % 2] = fminf(lowest[n % 2], space.roof);
        else
            covered = fmaxf(covered, space.roof);
    }
    const float open = isfinite(lowest[1]) ? lowest[1] : lowest[0];
    return fmaxf(covered, isfinite(open) ? open : world->level->header.height) + ROOF_THICKNESS;
}

float top_at(const World *world, Tile tile) {
    if (world_is_wall(world, tile))
        return top_of_wall(world, tile);
    const Space space = space_at(world, tile);
    const bool is_doorway = world_entry(world, tile)->is_doorway;
    float top = is_doorway ? space.roof : fmaxf(space.roof, world->level->header.height);
    top += ROOF_THICKNESS;
    /* A wall goes on above a doorway, and above an opening into a courtyard. */
    for (int side = 0; side < 4 && !space.sky; side++) {
        const Tile next = tile_step(tile, side);
        if (is_doorway && world_is_wall(world, next))
            top = fmaxf(top, top_of_wall(world, next));
        else if (is_under_sky(world, next))
            top = fmaxf(top, space_at(world, next).roof + ROOF_THICKNESS);
    }
    return top;
}

float floor_under(const Level *level, Point at) {
    const Tile own = tile_at(at);
    float sum = tile_rise(level, own), total = 1;
    for (int n = 0; n < 9 && level->has_steps; n++) {
        const Tile tile = tile_around(own, n);
        const float near = 1 - point_distance(at, nearest_in_tile(tile, at)) / CLIMB_WITHIN;
        if (tile_equal(tile, own) || near <= 0 || tile_is_bedrock(level, tile))
            continue;
        sum += near * near * tile_rise(level, tile);
        total += near * near;
    }
    return sum / total;
}
