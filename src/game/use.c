/* The use button, which reaches the player's own tile and those round it. */
#include "game/rules.h"

static bool is_usable(const Game *game, const Thing *thing, bool underfoot) {
    return thing_is_usable(game, thing) && !(underfoot && kind_is(thing->kind, TRAIT_SOLID)) &&
           (!kind_is(thing->kind, TRAIT_SPAWNED) || thing_is_resting(thing));
}

/* What is solid is in the way of the rest, and a flare lies on top of what is not. */
int game_usable_in(const Game *game, Tile tile, bool underfoot) {
    int best = NO_THING, best_rank = 0;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        const bool in_the_way = thing_blocks(game, thing, MOVER_WALKER);
        const int rank = in_the_way ? 3 : kind_is(thing->kind, TRAIT_SPAWNED) ? 2 : 1;
        if (is_usable(game, thing, underfoot) && rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

/* What shares the player's tile is at its middle, at their feet, or on its wall. */
static bool faces_own_tile(const Game *game, Point ahead) {
    const Player *player = &game->player;
    const Tile tile = tile_at(player->at);
    const int side = world_wall_side(game->world, tile);
    return game->ruleset->uses_behind || player->pitch <= LOOKING_DOWN ||
           point_dot(ahead, point_along(tile_centre(tile), player->at, -1)) > 0.05f ||
           (side >= 0 &&
            point_dot(ahead, (Point){(float)COMPASS[side].x, (float)COMPASS[side].y}) > 0.4f);
}

/* To step onto it or off it changes nothing. */
static bool is_plain(const Game *game, Tile tile) {
    if (game_blocks(game, tile, MOVER_WALKER) || tile_is_waded(game, tile))
        return false;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        if (kind_is(thing->kind, TRAIT_GATE) || thing_changes_by(game, thing, BY_STEP))
            return false;
    }
    return true;
}

/* It only saves a step to the side, so it can do nothing that the solver has not thought of. */
static int target_at_corner(const Game *game, Point ahead) {
    const Tile own = tile_at(game->player.at);
    for (int side = 0; side < 4; side++) {
        const Tile ways[] = {tile_step(own, side), tile_step(own, (side + 1) % 4)};
        const Tile corner = tile_step(ways[0], (side + 1) % 4);
        const int usable = game_usable_in(game, corner, false);
        if (usable == NO_THING || !thing_has_use(game, &game->things.items[usable]) ||
            kind_is(game->things.items[usable].kind, TRAIT_GATE) ||
            point_dot(ahead, point_towards(game->player.at, tile_centre(corner))) < 0.9f)
            continue;
        for (int i = 0; i < 2; i++)
            if (is_plain(game, own) && is_plain(game, ways[i]) &&
                !is_cliff(game->level, own, ways[i]))
                return usable;
    }
    return NO_THING;
}

int game_use_target(const Game *game) {
    const Point at = game->player.at, ahead = angle_direction(game->player.yaw);
    int target = faces_own_tile(game, ahead) ? game_usable_in(game, tile_at(at), true) : NO_THING;
    /* What is underfoot yields only to something that the player is clearly looking at. */
    float best = target == NO_THING ? 0.6f : 0.9f;
    for (int side = 0; side < 4; side++) {
        const Tile tile = tile_step(tile_at(at), side);
        const Point way = {(float)COMPASS[side].x, (float)COMPASS[side].y};
        const float aim = fmaxf(point_dot(ahead, point_towards(at, tile_centre(tile))),
                                point_dot(ahead, way) - 0.1f);
        const int usable = game_usable_in(game, tile, false);
        if (usable != NO_THING && aim > best) {
            best = aim;
            target = usable;
        }
    }
    return target == NO_THING && game->ruleset->uses_corners ? target_at_corner(game, ahead)
                                                             : target;
}

int game_shown_target(const Game *game) {
    const int target = game_use_target(game);
    return target != NO_THING && thing_is_disguised(game, &game->things.items[target]) ? NO_THING
                                                                                       : target;
}

void player_use(Game *game) {
    const int index = game_use_target(game);
    if (index == NO_THING)
        return;
    const Thing *thing = &game->things.items[index];
    if (thing_refuses(game, thing))
        game_emit(game, EVENT_LOCKED, thing->at, index);
    else if (thing_has_use(game, thing))
        rules_of(thing)->use(game, index);
    else
        push_away(game, index);
}
