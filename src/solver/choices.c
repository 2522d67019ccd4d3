#include "solver/choices.h"

#include "solver/aim.h"

#include <limits.h>

static bool gain_from(const DryRun *dry_run, int index, Move *move) {
    const Game *game = dry_run->game;
    const Thing *thing = &game->things.items[index];
    if (dry_run->relevance.roles[index] != ROLE_GAIN || thing->gone || thing->on)
        return false;
    *move = (Move){DEED_STEP, thing->tile, thing->tile, index};
    if (thing_changes_by(game, thing, BY_STEP))
        return reach_has(&dry_run->reach, thing->tile);
    move->deed = DEED_USE;
    /* With two solid things in a tile, the button may reach the other. */
    for (int i = thing_first(game, thing->tile); i != NO_THING; i = thing_next(game, i))
        if (i > index && thing_blocks(game, &game->things.items[i], MOVER_WALKER) &&
            thing_is_usable(game, &game->things.items[i]))
            return false;
    return !thing_refuses(game, thing) && reach_beside(&dry_run->reach, thing->tile, &move->from);
}

bool choose_sure_gain(const DryRun *dry_run, Move *move) {
    const Reach *reach = &dry_run->reach;
    const bool may_leave = dry_run_has_wanted(dry_run);
    for (int i = 0; i < reach->borders.count && may_leave; i++) {
        const Border border = reach->borders.items[i];
        const int way_out = thing_with(dry_run->game, border.trigger, TRAIT_EXIT);
        *move = (Move){DEED_STEP, border.inside, border.trigger, way_out};
        if (way_out != NO_THING)
            return true;
    }
    int nearest = INT_MAX;
    for (int n = 0; n < dry_run->relevance.things.count; n++) {
        Move gain;
        if (gain_from(dry_run, dry_run->relevance.things.items[n], &gain) &&
            reach_steps(reach, gain.from) < nearest) {
            nearest = reach_steps(reach, gain.from);
            *move = gain;
        }
    }
    return nearest != INT_MAX;
}

static void add_pushes(DryRun *dry_run, int index, Moves *moves) {
    const Game *game = dry_run->game;
    const Thing *thing = &game->things.items[index];
    for (int side = 0; side < 4; side++) {
        const Tile from = tile_step(thing->tile, side), beyond = tile_step(thing->tile, side ^ 2);
        if (!reach_has(&dry_run->reach, from) || game_blocks(game, beyond, MOVER_WALKER))
            continue;
        if (thing_with(game, beyond, TRAIT_MONSTER) != NO_THING)
            dry_run_doubt(dry_run, DOUBT_BOSS, beyond);
        ARRAY_PUSH(*moves, (Move){thing_has_use(game, thing) ? DEED_LEAN : DEED_USE, from,
                                  thing->tile, index});
    }
}

static void add_uses(DryRun *dry_run, int index, Moves *moves) {
    const Thing *thing = &dry_run->game->things.items[index];
    for (int side = 0; side < 4; side++)
        if (reach_has(&dry_run->reach, tile_step(thing->tile, side)))
            ARRAY_PUSH(*moves, (Move){DEED_USE, tile_step(thing->tile, side), thing->tile, index});
    if (reach_has(&dry_run->reach, thing->tile) && !kind_is(thing->kind, TRAIT_SOLID))
        ARRAY_PUSH(*moves, (Move){DEED_USE, thing->tile, thing->tile, index});
}

static bool is_open_ground(const DryRun *dry_run, Tile tile) {
    return !game_blocks(dry_run->game, tile, MOVER_WALKER) && !reach_has(&dry_run->reach, tile);
}

/* The player can slip between two plates that touch at a corner, and press neither. */
static void doubt_corners(DryRun *dry_run, Tile trigger) {
    for (int side = 0; side < 4; side++) {
        const Tile one = tile_step(trigger, side), other = tile_step(trigger, (side + 1) % 4);
        const Tile opposite = tile_step(one, (side + 1) % 4);
        const bool leads_out =
            (reach_has(&dry_run->reach, one) && is_open_ground(dry_run, other)) ||
            (reach_has(&dry_run->reach, other) && is_open_ground(dry_run, one));
        if (leads_out && !corner_has_cliff(dry_run->game->level, trigger, side) &&
            is_open_ground(dry_run, opposite) &&
            tile_is_trigger(dry_run->game, &dry_run->relevance, trigger) &&
            tile_is_trigger(dry_run->game, &dry_run->relevance, opposite))
            dry_run_doubt(dry_run, DOUBT_CORNER, trigger);
    }
}

static void add_boss(DryRun *dry_run, int index, Moves *moves) {
    const Inventory *has = &dry_run->game->player.inventory;
    const Tile tile = dry_run->game->things.items[index].tile;
    /* It walks about, and can be shot or bombed from where it cannot be reached. */
    if (has->weapon_levels[WEAPON_DAGGER] + has->weapon_levels[WEAPON_WAND] + has->bombs > 0)
        dry_run_doubt(dry_run, DOUBT_BOSS, tile);
    Move move = {DEED_SLAY, tile, tile, index};
    if (reach_beside(&dry_run->reach, tile, &move.from))
        ARRAY_PUSH(*moves, move);
}

void choose_by_hand(DryRun *dry_run, Moves *moves) {
    const Game *game = dry_run->game;
    for (int i = 0; i < dry_run->reach.borders.count; i++) {
        const Border border = dry_run->reach.borders.items[i];
        ARRAY_PUSH(*moves, (Move){DEED_STEP, border.inside, border.trigger, NO_THING});
        doubt_corners(dry_run, border.trigger);
    }
    for (int n = 0; n < dry_run->relevance.things.count; n++) {
        const int index = dry_run->relevance.things.items[n];
        const Thing *thing = &game->things.items[index];
        if (thing->gone || dry_run->relevance.roles[index] != ROLE_CHOICE)
            continue;
        if (thing_is(game, thing, TRAIT_PUSHED))
            add_pushes(dry_run, index, moves);
        if (thing_changes_by(game, thing, BY_SLAYING))
            add_boss(dry_run, index, moves);
        else if (thing_changes_by(game, thing, BY_HAND) && !thing_refuses(game, thing))
            add_uses(dry_run, index, moves);
    }
    for (int i = 0; i < SPAWN_SLOTS; i++)
        if (!game->things.items[i].gone && thing_changes_by(game, &game->things.items[i], BY_HAND))
            add_uses(dry_run, i, moves);
}

/* A door on a channel might open while the missile flies. */
static bool may_let_missile_by(const void *context, Tile tile) {
    const Game *game = context;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        if (kind_is(thing->kind, TRAIT_GATE) && thing_stops(game, thing, MOVER_MISSILE) &&
            thing_part(game, thing)->wire.count > 0)
            return true;
    }
    return !game_blocks(game, tile, MOVER_MISSILE);
}

/* Adds the shortest safe shot at a tile, if there is one. */
static void add_shot(DryRun *dry_run, Move shot, float reach, Moves *moves) {
    const Game *game = dry_run->game;
    const int radius = (int)(reach + CORNER_SLACK);
    float shortest = INFINITY;
    bool may_hit = false;
    for (int y = shot.to.y - radius; y <= shot.to.y + radius; y++) {
        for (int x = shot.to.x - radius; x <= shot.to.x + radius; x++) {
            const Tile from = {x, y};
            if (!reach_has(&dry_run->reach, from))
                continue;
            const float distance = tile_distance(from, shot.to);
            if (distance >= fminf(shortest, reach + CORNER_SLACK))
                continue;
            if (distance <= reach && shot_is_safe(game, from, shot.to)) {
                shortest = distance;
                shot.from = from;
            } else if (!may_hit && dry_run->doubt.kind == DOUBT_NONE) {
                may_hit = line_may_join(from, shot.to, may_let_missile_by, game);
            }
        }
    }
    if (isfinite(shortest))
        ARRAY_PUSH(*moves, shot);
    else if (may_hit)
        dry_run_doubt(dry_run, DOUBT_AIM, shot.to);
}

static void add_throws(DryRun *dry_run, Moves *moves) {
    const Game *game = dry_run->game;
    for (int i = 0; i < dry_run->relevance.flare_spots.count; i++) {
        const Tile spot = dry_run->relevance.flare_spots.items[i];
        if (reach_has(&dry_run->reach, spot))
            ARRAY_PUSH(*moves, (Move){DEED_THROW, spot, spot, NO_THING});
        else if (!tile_swallows(game, spot) && !game_blocks(game, spot, MOVER_MISSILE))
            add_shot(dry_run, (Move){DEED_THROW, spot, spot, NO_THING}, FLARE_REACH + 0.3f, moves);
    }
}

/* The use button reaches only one thing in a tile, and a flame in the hand changes what it does. */
static bool is_at_hand(const DryRun *dry_run, const Thing *thing) {
    const Game *game = dry_run->game;
    for (int i = thing_first(game, thing->tile); i >= SPAWN_SLOTS; i = thing_next(game, i)) {
        const Thing *other = &game->things.items[i];
        if (other != thing && thing_is_usable(game, other) && !kind_is(thing->kind, TRAIT_SOLID))
            return false;
    }
    Tile beside;
    if (game->held != NO_THING && thing_is_flame(game, thing))
        return false;
    return reach_has(&dry_run->reach, thing->tile) ||
           reach_beside(&dry_run->reach, thing->tile, &beside);
}

/* Bolts, dagger and bombs against the torches and pots that no hand can reach. */
static void add_blows(DryRun *dry_run, int index, Moves *moves) {
    const Inventory *has = &dry_run->game->player.inventory;
    const Thing *thing = &dry_run->game->things.items[index];
    const bool breaks = kind_is(thing->kind, TRAIT_FRAGILE) && !thing->gone;
    if (!(breaks || (thing_changes_by(dry_run->game, thing, BY_BOLT) && !thing->on)) ||
        is_at_hand(dry_run, thing))
        return;
    const Move shot = {DEED_CAST, thing->tile, thing->tile, index};
    if (has->weapon_levels[WEAPON_WAND] > 0)
        add_shot(dry_run, shot, BOLT_REACH, moves);
    else if (breaks && has->weapon_levels[WEAPON_DAGGER] > 0)
        add_shot(dry_run, shot, DAGGER_REACH - 0.3f, moves); /* Only ever a doubt. */
    for (int n = 0; n < 9 && breaks && has->bombs > 0; n++)
        if (reach_has(&dry_run->reach, tile_around(thing->tile, n)))
            ARRAY_PUSH(*moves, (Move){DEED_BOMB, tile_around(thing->tile, n), thing->tile, index});
}

static void add_bombs(const DryRun *dry_run, Moves *moves) {
    const Game *game = dry_run->game;
    for (int i = 0; i < dry_run->reach.tiles.count; i++) {
        const Tile from = dry_run->reach.tiles.items[i];
        Move move = {DEED_BOMB, from, from, NO_THING};
        for (int n = 0; n < 9; n++) {
            const Tile wall = tile_around(from, n);
            if (tile_is_breakable(game->level, wall) && world_is_wall(game->world, wall) &&
                (tile_equal(move.to, from) || n % 2 == 1))
                move.to = wall;
        }
        if (!tile_equal(move.to, from))
            ARRAY_PUSH(*moves, move);
    }
}

void choose_missiles(DryRun *dry_run, Moves *moves) {
    const Inventory *has = &dry_run->game->player.inventory;
    for (int n = 0; n < dry_run->relevance.things.count; n++)
        add_blows(dry_run, dry_run->relevance.things.items[n], moves);
    if (has->bombs > 0 && dry_run->relevance.has_breakable)
        add_bombs(dry_run, moves);
    if (has->flares > 0)
        add_throws(dry_run, moves);
}
