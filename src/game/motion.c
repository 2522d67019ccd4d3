/* What stops whom, and how a round body slides along it. */
#include "game/rules.h"

#include "base/ray.h"

#include <stdlib.h>

#define LONGEST_MOVE 0.25f /* Less than a body's radius, so that no move jumps into a wall. */

bool thing_stops(const Game *game, const Thing *thing, Mover mover) {
    if (kind_is(thing->kind, TRAIT_SOLID))
        return !(mover == MOVER_MISSILE && kind_is(thing->kind, TRAIT_POROUS));
    return mover == MOVER_WALKER && thing_part(game, thing)->solid;
}

bool thing_blocks(const Game *game, const Thing *thing, Mover mover) {
    return thing_stops(game, thing, mover) && !(kind_is(thing->kind, TRAIT_GATE) && thing->on);
}

bool game_blocks(const Game *game, Tile tile, Mover mover) {
    const Kind terrain = world_terrain(game->world, tile);
    if (kind_is(terrain, TRAIT_SOLID))
        return true;
    bool swallows = kind_is(terrain, TRAIT_SWALLOWS) && mover == MOVER_WALKER;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        if (thing_blocks(game, thing, mover))
            return true;
        swallows = swallows && !(kind_is(thing->kind, TRAIT_SPANS) && thing->on);
    }
    return swallows;
}

bool tile_swallows(const Game *game, Tile tile) {
    return terrain_is(game->world, tile, TRAIT_SWALLOWS) && game_blocks(game, tile, MOVER_WALKER);
}

bool tile_is_waded(const Game *game, Tile tile) {
    return terrain_is(game->world, tile, TRAIT_SLOWS) &&
           thing_with(game, tile, TRAIT_SPANS) == NO_THING;
}

static bool keeps_out(const Game *game, Body body, Tile tile) {
    const bool topples = body.reels && terrain_is(game->world, tile, TRAIT_SWALLOWS);
    return game_blocks(game, tile, topples ? MOVER_FLIER : body.mover) ||
           tile_repels(game, body, tile) || (body.arena && !arena_has(body.arena, tile));
}

static Point push_out(const Game *game, Body body, Point at, Tile tile, bool beyond_cliff) {
    const Point nearest = nearest_in_tile(tile, at);
    const float gap = point_distance(at, nearest);
    if (gap >= BODY_RADIUS || !(beyond_cliff || keeps_out(game, body, tile)))
        return at;
    const Point away = point_towards(nearest, gap > 0 ? at : tile_centre(tile_at(at)));
    return point_along(nearest, away, BODY_RADIUS);
}

/* Sides go before corners, or the joins of a straight wall would catch the body. */
static Point settle_body(const Game *game, Body body, Point at) {
    const Tile tile = tile_at(at);
    const bool climbs = body.mover == MOVER_WALKER && game->level->has_steps;
    for (int side = 0; side < 4; side++)
        at = push_out(game, body, at, tile_step(tile, side),
                      climbs && is_cliff(game->level, tile, tile_step(tile, side)));
    for (int side = 0; side < 4; side++)
        at = push_out(game, body, at, tile_step(tile_step(tile, side), (side + 1) % 4),
                      climbs && corner_has_cliff(game->level, tile, side));
    return at;
}

Point body_slide(const Game *game, Body body, Point from, Point by) {
    const float length = sqrtf(point_dot(by, by));
    /* Settling first clears whatever has shut, or lit up, against the body since it last moved. */
    const Point start = settle_body(game, body, from);
    return settle_body(game, body,
                       point_along(start, by, length > LONGEST_MOVE ? LONGEST_MOVE / length : 1));
}

static bool body_touches(Point at, Tile tile) {
    return point_distance(at, nearest_in_tile(tile, at)) < BODY_RADIUS - 0.02f;
}

bool tile_occupied(const Game *game, Tile tile) {
    for (int n = 0; n < 9; n++) {
        const Tile near = {tile.x + n % 3 - 1, tile.y + n / 3 - 1};
        for (int i = thing_first(game, near); i != NO_THING; i = thing_next(game, i)) {
            const Thing *thing = &game->things.items[i];
            if (thing_is(game, thing, TRAIT_MONSTER | TRAIT_PUSHED) &&
                (tile_equal(near, tile) || body_touches(thing->at, tile)))
                return true;
        }
    }
    return body_touches(game->player.at, tile);
}

bool line_blocked(const Game *game, Point from, Point to, Tile *blocker, float *distance) {
    const Tile last = tile_at(to);
    Ray ray = ray_start(from, point_towards(from, to));
    for (int steps = abs(last.x - ray.tile.x) + abs(last.y - ray.tile.y); steps > 0; steps--) {
        /* Rounding may choose the wrong axis at the very end; the last tile is known. */
        ray_advance(&ray);
        const Tile tile = steps == 1 ? last : ray.tile;
        if (game_blocks(game, tile, MOVER_MISSILE)) {
            *blocker = tile;
            *distance = ray.distance;
            return true;
        }
    }
    return false;
}

bool line_is_open(const Game *game, Point from, Point to) {
    Tile blocker;
    float distance;
    return !line_blocked(game, from, to, &blocker, &distance);
}
