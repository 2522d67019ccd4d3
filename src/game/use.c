/* The use button, which reaches the player's own tile and the four beside it. */
#include "game/rules.h"

static bool is_usable(const Thing *thing, bool underfoot) {
    switch (thing->kind) {
    case KIND_LEVER:
    case KIND_TORCH:
    case KIND_POT: return true;
    case KIND_DOOR:
    case KIND_CRATE:
    case KIND_BLOCK: return !underfoot;
    case KIND_LIT_FLARE: return thing->mode == FLARE_RESTING;
    default: return false;
    }
}

/* What is solid is in the way of the rest, and a flare lies on top of what is not. */
static int usable_in(const Game *game, Tile tile, bool underfoot) {
    int best = NO_THING, best_rank = 0;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        const bool in_the_way = kind_is(thing->kind, TRAIT_SOLID) && !thing->on;
        const int rank = in_the_way ? 3 : thing->kind == KIND_LIT_FLARE ? 2 : 1;
        if (is_usable(thing, underfoot) && rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

int game_use_target(const Game *game) {
    const Point at = game->player.at, ahead = angle_direction(game->player.yaw);
    int target = usable_in(game, tile_at(at), true);
    /* What is underfoot yields only to something that the player is clearly looking at. */
    float best = target == NO_THING ? 0.6f : 0.9f;
    for (int side = 0; side < 4; side++) {
        const Tile tile = tile_step(tile_at(at), side);
        const Point way = {(float)COMPASS[side].x, (float)COMPASS[side].y};
        const float aim = fmaxf(point_dot(ahead, point_towards(at, tile_centre(tile))),
                                point_dot(ahead, way) - 0.1f);
        const int usable = usable_in(game, tile, false);
        if (usable != NO_THING && aim > best) {
            best = aim;
            target = usable;
        }
    }
    return target;
}

void pot_break(Game *game, int index) {
    thing_remove(game, index);
    game_emit(game, EVENT_SHATTER, game->things.items[index].at, index);
}

static void use_door(Game *game, int index) {
    const Thing *door = &game->things.items[index];
    const Part *part = thing_part(game, door);
    if (part->wire.count > 0 || (part->key != NO_NAME && !game->keys_held[part->key]))
        game_emit(game, EVENT_LOCKED, door->at, index);
    else if (!door->on || !tile_occupied(game, door->tile))
        thing_switch(game, index, !door->on, EVENT_DOOR);
}

void player_use(Game *game) {
    const int index = game_use_target(game);
    if (index == NO_THING)
        return;
    const Thing *thing = &game->things.items[index];
    Inventory *has = &game->player.inventory;
    switch (thing->kind) {
    case KIND_DOOR: use_door(game, index); break;
    case KIND_LEVER: thing_switch(game, index, !thing->on, EVENT_LEVER); break;
    case KIND_TORCH:
        thing_switch(game, index, !thing->on, thing->on ? EVENT_SNUFF : EVENT_IGNITE);
        break;
    case KIND_POT: pot_break(game, index); break;
    case KIND_LIT_FLARE:
        has->flares = min_int(has->flares + 1, MAX_CARRIED);
        thing_remove(game, index);
        game_emit(game, EVENT_PICKUP, thing->at, index);
        break;
    default:
        for (int side = 0; side < 4; side++)
            if (tile_equal(tile_step(tile_at(game->player.at), side), thing->tile) &&
                crate_push(game, index, side))
                break;
    }
}
