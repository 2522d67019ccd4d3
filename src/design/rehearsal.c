#include "design/rehearsal.h"

#include "game/rules.h"

#include <stdlib.h>

enum {
    LONGEST_WAIT = 6 * TICKS_PER_SECOND,
    AT_ONCE = 2, /* Ticks, for a deed to reach a sensor and the sensor its listeners. */
};

/* How far past the edge of a tile the player reaches without a step: a body, and a knock. */
#define OVERHANG 0.8f

void game_set_monsters_aside(Game *game) {
    game->sleepers = game->awake.count = 0;
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (!thing->gone && kind_is(thing->kind, TRAIT_MONSTER) &&
            thing_part(game, thing)->wire.count == 0)
            thing_remove(game, i);
    }
}

void rehearsal_doubt(Rehearsal *rehearsal, DoubtKind kind, Tile tile) {
    if (rehearsal->doubt.kind == DOUBT_NONE)
        rehearsal->doubt = (Doubt){kind, tile};
}

/* What was done by hand might have been done by a bolt or a blow, from somewhere else. */
static bool could_be_shot(const Game *game, Move move) {
    const Kind kind = move.deed == DEED_USE ? game->things.items[move.thing].kind : KIND_COUNT;
    return kind == KIND_POT || (kind == KIND_TORCH && game->things.items[move.thing].on &&
                                game->player.inventory.weapon_levels[WEAPON_WAND] > 0);
}

/* While a sensor is slow to change, the player might work something else that combines with it. */
static bool delay_may_matter(const Rehearsal *rehearsal, const Thing *sensor) {
    const Game *game = rehearsal->game;
    const bool shares_channel =
        game->channels[thing_part(game, sensor)->wire.channels[0]].senders > 1;
    return sensor->on ? shares_channel && rehearsal->stakes.order_matters
                      : shares_channel || game->sensors.count > 1;
}

static void watch_gate_shut(Rehearsal *rehearsal, Move move, Tile gate, int ticks) {
    const int gap = max_int(abs(gate.x - move.from.x), abs(gate.y - move.from.y)) - 1;
    const bool from_afar = move.deed != DEED_STEP && move.deed != DEED_USE;
    if (gap <= 0)
        rehearsal_doubt(rehearsal, DOUBT_PLAYER_HOLDS, gate);
    else if (from_afar || (float)gap < (float)ticks * WALK_SPEED + OVERHANG)
        rehearsal_doubt(rehearsal, DOUBT_RACE, gate);
    else if (could_be_shot(rehearsal->game, move))
        rehearsal_doubt(rehearsal, DOUBT_AIM, move.to);
    else if (rehearsal->stakes.monster != NO_THING)
        rehearsal_doubt(rehearsal, DOUBT_MONSTER_HOLDS, gate);
}

static void watch(Rehearsal *rehearsal, Move move, int ticks) {
    const Game *game = rehearsal->game;
    if (game->event_count >= COUNT_OF(game->events) / 2) /* Some may have been dropped. */
        rehearsal_doubt(rehearsal, DOUBT_RESTLESS, move.to);
    for (int n = 0; n < game->event_count; n++) {
        const Event *event = &game->events[n];
        if (event->thing == NO_THING || rehearsal->stakes.roles[event->thing] == ROLE_NONE)
            continue;
        const Thing *thing = &game->things.items[event->thing];
        const Wire *wire = &thing_part(game, thing)->wire;
        rehearsal->anything_switched |= event->kind != EVENT_PUSH;
        if (kind_is_gate(thing->kind) && !thing->on && event->kind != EVENT_LOCKED) {
            rehearsal->gate_shut = true;
            if (wire->count > 0)
                watch_gate_shut(rehearsal, move, thing->tile, ticks);
        }
        if (thing->kind == KIND_SENSOR && ticks > AT_ONCE && delay_may_matter(rehearsal, thing))
            rehearsal_doubt(rehearsal, DOUBT_RACE, thing->tile);
        if (thing->kind == KIND_TORCH && event->thing != move.thing)
            rehearsal_doubt(rehearsal, DOUBT_AIM, thing->tile);
    }
}

static void flood(Rehearsal *rehearsal) {
    const Game *game = rehearsal->game;
    region_flood(&rehearsal->region, game, &rehearsal->stakes, tile_at(game->player.at),
                 game->outcome == OUTCOME_WON || player_is_pinned(game, &rehearsal->stakes));
}

static void run_to_rest(Rehearsal *rehearsal, Move move, Input input) {
    Game *game = rehearsal->game;
    int ticks = 0;
    do {
        /* Whether a blast can be survived is for the pilot to show. */
        game->player.shielded = 2;
        game_step(game, input);
        watch(rehearsal, move, ticks);
        input.buttons = 0;
    } while (game->outcome == OUTCOME_UNFINISHED && !game_at_rest(game) && ++ticks < LONGEST_WAIT);
    if (ticks == LONGEST_WAIT)
        rehearsal_doubt(rehearsal, DOUBT_RESTLESS, move.to);
    flood(rehearsal);
}

bool rehearsal_play(Rehearsal *rehearsal, Move move) {
    Game *game = rehearsal->game;
    const Inventory had = game->player.inventory;
    const Input input = move_input(move, tile_centre(move.from));
    const Tile stand = move.deed == DEED_STEP ? move.to : move.from;
    const bool armed = had.weapon_levels[WEAPON_DAGGER] + had.weapon_levels[WEAPON_WAND] > 0;
    if (game_blocks(game, stand, MOVER_WALKER) || (move.deed == DEED_SLAY && !armed))
        return false;
    rehearsal->gate_shut = rehearsal->anything_switched = false;
    game_place_player(game, tile_centre(stand), input.yaw);
    game->buttons = 0;
    game->player.cooldown = 0;
    if (move.deed == DEED_CAST)
        game->player.inventory.weapon = WEAPON_WAND;
    if (move.deed == DEED_SLAY)
        thing_remove(game, move.thing);
    const int target = game_use_target(game);
    const bool misses =
        move.deed == DEED_USE &&
        (target == NO_THING || !tile_equal(game->things.items[target].tile, move.to));
    if (!misses)
        run_to_rest(rehearsal, move, input);
    return !misses;
}

void rehearsal_restore(Rehearsal *rehearsal, const Snapshot *snapshot) {
    game_restore(rehearsal->game, snapshot);
    flood(rehearsal);
}

void rehearsal_start_at(Rehearsal *rehearsal, const Snapshot *snapshot) {
    Game *game = rehearsal->game;
    game_restore(game, snapshot);
    game_set_monsters_aside(game);
    const Tile tile = tile_at(game->player.at);
    game_place_player(game, tile_centre(tile), 0);
    run_to_rest(rehearsal, (Move){DEED_STEP, tile, tile, NO_THING}, (Input){0});
    game_snapshot(game, &rehearsal->start);
}

Rehearsal rehearsal_create(const Level *level, Budget *budget) {
    Game *game = game_create(level, NULL);
    Rehearsal rehearsal = {game, stakes_find(game, budget)};
    const Stakes *stakes = &rehearsal.stakes;
    if (stakes->lamp_bearer != NO_THING)
        rehearsal_doubt(&rehearsal, DOUBT_LAMP_BEARER,
                        game->things.items[stakes->lamp_bearer].tile);
    if (stakes->torch_dowser != NO_THING)
        rehearsal_doubt(&rehearsal, DOUBT_BOSS, game->things.items[stakes->torch_dowser].tile);
    rehearsal_start_at(&rehearsal, &game->start);
    return rehearsal;
}

void rehearsal_free(Rehearsal *rehearsal) {
    game_destroy(rehearsal->game);
    stakes_free(&rehearsal->stakes);
    region_free(&rehearsal->region);
    snapshot_free(&rehearsal->start);
}
