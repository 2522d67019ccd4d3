#include "solver/dry_run.h"

#include "game/rules.h"
#include "solver/bounds.h"

#include <stdlib.h>

enum {
    LONGEST_WAIT = 6 * TICKS_PER_SECOND,
    AT_ONCE = 2, /* Ticks, for a deed to reach a sensor and the sensor its listeners. */
};

/* How far past the edge of a tile the player reaches without a step: a body, and a knock. */
#define OVERHANG 0.8f

void game_set_monsters_aside(Game *game) {
    game->sleepers = game->awake.count = 0;
    game->undoable.off = true;
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (!thing->gone && kind_is(thing->kind, TRAIT_MONSTER) &&
            thing_part(game, thing)->wire.count == 0)
            thing_remove(game, i);
    }
}

void dry_run_doubt(DryRun *dry_run, DoubtKind kind, Tile tile) {
    if (dry_run->doubt.kind == DOUBT_NONE)
        dry_run->doubt = (Doubt){kind, tile};
}

/* What was done by hand might have been done by a bolt or a blow, from somewhere else. */
static bool could_be_shot(const Game *game, Move move) {
    if (move.deed != DEED_USE)
        return false;
    const Thing *used = &game->things.items[move.thing];
    return kind_is(used->kind, TRAIT_FRAGILE) ||
           (thing_changes_by(game, used, BY_BOLT) && used->on &&
            game->player.inventory.weapon_levels[WEAPON_WAND] > 0);
}

/* While a sensor is slow to change, the player might work something else that combines with it. */
static bool delay_may_matter(const DryRun *dry_run, const Thing *sensor) {
    const Game *game = dry_run->game;
    const bool shares_channel =
        game->channels[thing_part(game, sensor)->wire.channels[0]].senders > 1;
    return sensor->on ? shares_channel && dry_run->relevance.order_matters
                      : shares_channel || game->sensors.count > 1;
}

static void watch_gate_shut(DryRun *dry_run, Move move, const Thing *thing, int ticks) {
    const Tile gate = thing->tile;
    const int gap = max_int(abs(gate.x - move.from.x), abs(gate.y - move.from.y)) - 1;
    const bool from_afar = move.deed != DEED_STEP && move.deed != DEED_USE;
    /* Through a pair, any tile may be a step away. */
    const bool near = (float)gap < (float)ticks * WALK_SPEED + OVERHANG ||
                      (dry_run->game->pairs && ticks > AT_ONCE);
    const bool can_be_held = kind_is(thing->kind, TRAIT_GATE);
    if (gap <= 0 && can_be_held)
        dry_run_doubt(dry_run, DOUBT_PLAYER_HOLDS, gate);
    else if (from_afar || (near && (can_be_held || ticks > AT_ONCE)))
        dry_run_doubt(dry_run, DOUBT_RACE, gate);
    else if (could_be_shot(dry_run->game, move))
        dry_run_doubt(dry_run, DOUBT_AIM, move.to);
    else if (dry_run->relevance.monster != NO_THING && can_be_held)
        dry_run_doubt(dry_run, DOUBT_MONSTER_HOLDS, gate);
}

static void watch(DryRun *dry_run, Move move, int ticks) {
    const Game *game = dry_run->game;
    if (game->event_count >= COUNT_OF(game->events) / 2) /* Some may have been dropped. */
        dry_run_doubt(dry_run, DOUBT_RESTLESS, move.to);
    for (int n = 0; n < game->event_count; n++) {
        const Event *event = &game->events[n];
        if (event->thing == NO_THING || dry_run->relevance.roles[event->thing] == ROLE_NONE)
            continue;
        const Thing *thing = &game->things.items[event->thing];
        const Wire *wire = &thing_part(game, thing)->wire;
        dry_run->anything_switched |= event->kind != EVENT_PUSH;
        if (kind_is(thing->kind, TRAIT_GATE | TRAIT_PAIRED) && !thing->on &&
            event->kind != EVENT_LOCKED) {
            dry_run->gate_shut = true;
            if (wire->count > 0)
                watch_gate_shut(dry_run, move, thing, ticks);
        }
        if (thing_changes_by(game, thing, BY_LIGHT) && ticks > AT_ONCE &&
            delay_may_matter(dry_run, thing))
            dry_run_doubt(dry_run, DOUBT_RACE, thing->tile);
        if (thing_changes_by(game, thing, BY_BOLT) && event->thing != move.thing)
            dry_run_doubt(dry_run, DOUBT_AIM, thing->tile);
    }
}

static void flood(DryRun *dry_run) {
    const Game *game = dry_run->game;
    reach_flood(&dry_run->reach, game, &dry_run->relevance, tile_at(game->player.at),
                game->outcome == OUTCOME_WON || player_is_pinned(game, &dry_run->relevance));
}

static void run_to_rest(DryRun *dry_run, Move move, Input input) {
    Game *game = dry_run->game;
    int ticks = 0;
    do {
        /* Whether a blast can be survived is for the autopilot to show. */
        game->player.shielded = 2;
        game_step(game, input);
        watch(dry_run, move, ticks);
        input.buttons = 0;
    } while (game->outcome == OUTCOME_UNFINISHED && !game_at_rest(game) && ++ticks < LONGEST_WAIT);
    if (ticks == LONGEST_WAIT)
        dry_run_doubt(dry_run, DOUBT_RESTLESS, move.to);
    flood(dry_run);
}

bool dry_run_play(DryRun *dry_run, Move move) {
    Game *game = dry_run->game;
    const Inventory had = game->player.inventory;
    const Input input = move_input(move, tile_centre(move.from));
    const Tile stand = move.deed == DEED_STEP ? move.to : move.from;
    const bool armed = had.weapon_levels[WEAPON_DAGGER] + had.weapon_levels[WEAPON_WAND] > 0;
    if (game_blocks(game, stand, MOVER_WALKER) || (move.deed == DEED_SLAY && !armed))
        return false;
    dry_run->gate_shut = dry_run->anything_switched = false;
    game_place_player(game, tile_centre(stand), input.yaw);
    game->buttons = 0;
    game->player.pitch = input.pitch;
    game->player.cooldown = game->player.spent = 0;
    if (move.deed == DEED_CAST)
        game->player.inventory.weapon = WEAPON_WAND;
    if (move.deed == DEED_SLAY)
        thing_remove(game, move.thing);
    if (move.deed == DEED_LEAN && tile_equal(game->things.items[move.thing].tile, move.to))
        push_away(game, move.thing);
    const int target = game_use_target(game);
    const bool misses =
        move.deed == DEED_USE &&
        (target == NO_THING || !tile_equal(game->things.items[target].tile, move.to));
    if (!misses)
        run_to_rest(dry_run, move, input);
    return !misses;
}

void dry_run_restore(DryRun *dry_run, const Snapshot *snapshot) {
    game_restore(dry_run->game, snapshot);
    flood(dry_run);
}

void dry_run_start_at(DryRun *dry_run, const Snapshot *snapshot) {
    Game *game = dry_run->game;
    game_restore(game, snapshot);
    game_set_monsters_aside(game);
    const Tile tile = tile_at(game->player.at);
    game_place_player(game, tile_centre(tile), 0);
    run_to_rest(dry_run, (Move){DEED_STEP, tile, tile, NO_THING}, (Input){0});
    game_snapshot(game, &dry_run->start);
}

void dry_run_bring(DryRun *dry_run, Kit brought) {
    dry_run->terms.brought = brought;
    dry_run->game->start.player.inventory = kit_inventory(brought);
    dry_run_start_at(dry_run, &dry_run->game->start);
}

bool dry_run_has_wanted(const DryRun *dry_run) {
    return kit_covers(kit_of(&dry_run->game->player.inventory), dry_run->terms.wanted);
}

bool dry_run_is_won(const DryRun *dry_run) {
    return dry_run->game->outcome == OUTCOME_WON && dry_run_has_wanted(dry_run);
}

DryRun dry_run_create(const Level *level, Terms terms, Budget *budget) {
    Game *game = game_with_kit(level, terms.brought);
    DryRun dry_run = {game, relevance_find(game, budget), {budget}, .terms = terms};
    const Relevance *relevance = &dry_run.relevance;
    const int silent = first_silent_thing(game);
    if (silent != NO_THING)
        dry_run_doubt(&dry_run, DOUBT_SILENT_KIND, game->things.items[silent].tile);
    if (relevance->lamp_bearer != NO_THING)
        dry_run_doubt(&dry_run, DOUBT_LAMP_BEARER, game->things.items[relevance->lamp_bearer].tile);
    if (relevance->douser != NO_THING)
        dry_run_doubt(&dry_run, DOUBT_BOSS, game->things.items[relevance->douser].tile);
    Budget share = budget_share(budget);
    if (game->sensors.count > 0 && rgb_max(brightest_beam(game)) > 0)
        bounds_find_goals(game, &dry_run.goals, &share);
    dry_run_start_at(&dry_run, &game->start);
    return dry_run;
}

void dry_run_free(DryRun *dry_run) {
    game_destroy(dry_run->game);
    relevance_free(&dry_run->relevance);
    reach_free(&dry_run->reach);
    goals_free(&dry_run->goals);
    snapshot_free(&dry_run->start);
}
