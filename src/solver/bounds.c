#include "solver/bounds.h"

#include "solver/aim.h"
#include "solver/relevance.h"

#include <string.h>

enum { MOST_CASES = 400000 };
enum { CRATE_FACTS = EVER_WEIGHED | EVER_BLOCKED | EVER_CRATE_LAMP };

/* Returns whether any of it is news. */
static bool note_tile(Bounds *bounds, Tile tile, unsigned facts) {
    uint8_t *known = &bounds->possible->tiles[tile_index(bounds->game->level, tile)];
    const bool is_news = (facts & ~(unsigned)*known) != 0;
    *known |= (uint8_t)facts;
    bounds->grew = bounds->grew || is_news;
    return is_news;
}

bool bounds_may_yield(const Bounds *bounds, int index) {
    const Thing *thing = &bounds->game->things.items[index];
    if (kind_is(thing->kind, TRAIT_GATE))
        return thing_ever(bounds->possible, index, EVER_ON);
    return kind_is(thing->kind, TRAIT_FRAGILE) ||
           (thing_is(bounds->game, thing, TRAIT_PUSHED) &&
            tile_ever(bounds->possible, thing->tile, EVER_VACATED));
}

static bool may_pass(const Bounds *bounds, Tile tile, Mover mover) {
    const Game *game = bounds->game;
    if (world_is_wall(game->world, tile))
        return tile_ever(bounds->possible, tile, EVER_BROKEN);
    bool swallows = mover == MOVER_WALKER && terrain_is(game->world, tile, TRAIT_SWALLOWS);
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Kind kind = game->things.items[i].kind;
        const bool yields = bounds_may_yield(bounds, i);
        if (thing_stops(game, &game->things.items[i], mover) && !yields)
            return false;
        swallows = swallows && !(kind_is(kind, TRAIT_SPANS) && yields);
    }
    return !swallows;
}

static bool may_let_missile_by(const void *bounds, Tile tile) {
    return may_pass(bounds, tile, MOVER_MISSILE);
}

bool bounds_may_hit(const Bounds *bounds, Tile target, float reach) {
    const int radius = (int)(reach + CORNER_SLACK);
    if (!tile_ever(bounds->possible, target, EVER_OPEN_TO_AIR))
        return false;
    for (int y = target.y - radius; y <= target.y + radius; y++)
        for (int x = target.x - radius; x <= target.x + radius; x++)
            if (tile_ever(bounds->possible, (Tile){x, y}, EVER_TRODDEN) &&
                tile_distance((Tile){x, y}, target) < reach + CORNER_SLACK &&
                line_may_join((Tile){x, y}, target, may_let_missile_by, bounds))
                return true;
    return false;
}

static Tiles tiles_with(const Bounds *bounds, TileFact fact) {
    const Level *level = bounds->game->level;
    Tiles tiles = {0};
    for (int i = 0; i < tile_count(level); i++)
        if (bounds->possible->tiles[i] & fact)
            ARRAY_PUSH(tiles, tile_of_index(level, i));
    return tiles;
}

static void spread(Bounds *bounds, TileFact fact, Mover mover) {
    const bool fetches = mover == MOVER_WALKER && !kit_is_empty(bounds->wanted);
    Tiles open = tiles_with(bounds, fact);
    for (int turn = 0; open.count > 0 && !budget_spent_by(bounds->budget, turn); turn++) {
        const Tile tile = open.items[--open.count];
        /* Nothing can be fetched from beyond an exit. */
        if (fetches && thing_with(bounds->game, tile, TRAIT_EXIT) != NO_THING)
            continue;
        for (int n = 0; n < 9 && mover == MOVER_WALKER && bounds->has[ITEM_BOMB]; n++)
            if (tile_is_breakable(bounds->game->level, tile_around(tile, n)))
                note_tile(bounds, tile_around(tile, n), EVER_BROKEN);
        for (int side = 0; side < 4; side++) {
            const Tile next = tile_step(tile, side);
            if (!tile_ever(bounds->possible, next, fact) && may_pass(bounds, next, mover) &&
                !(mover == MOVER_WALKER && is_cliff(bounds->game->level, tile, next)) &&
                note_tile(bounds, next, fact))
                ARRAY_PUSH(open, next);
        }
    }
    free(open.items);
}

bool bounds_may_push(const Bounds *bounds, Tile tile, int side) {
    const Tile to = tile_step(tile, side);
    return tile_ever(bounds->possible, tile_step(tile, side ^ 2), EVER_TRODDEN) &&
           tile_takes_crate(bounds->game, tile, to) && may_pass(bounds, to, MOVER_WALKER);
}

static void push_crates(Bounds *bounds) {
    const Game *game = bounds->game;
    Tiles open = tiles_with(bounds, EVER_WEIGHED);
    for (int turn = 0; open.count > 0 && !budget_spent_by(bounds->budget, turn); turn++) {
        const Tile tile = open.items[--open.count];
        const unsigned facts = bounds->possible->tiles[tile_index(game->level, tile)] & CRATE_FACTS;
        for (int side = 0; side < 4; side++) {
            const Tile to = tile_step(tile, side);
            if (!bounds_may_push(bounds, tile, side))
                continue;
            note_tile(bounds, tile, EVER_VACATED);
            if (note_tile(bounds, to, facts))
                ARRAY_PUSH(open, to);
        }
    }
    free(open.items);
}

static unsigned facts_if(bool on, bool off) {
    return (on ? EVER_ON : 0) | (off ? EVER_OFF : 0);
}

static unsigned wire_facts(const Bounds *bounds, const Wire *wire) {
    bool any_on = false, all_off = true;
    for (int i = 0; i < wire->count; i++) {
        const int channel = wire->channels[i], senders = bounds->game->channels[channel].senders;
        const bool on =
            senders > 0 && bounds->senders_on[channel] == senders && bounds->lit_together[channel];
        const bool off = senders == 0 || bounds->senders_off[channel] > 0;
        any_on = any_on || (wire->inverted[i] ? off : on);
        all_off = all_off && (wire->inverted[i] ? on : off);
    }
    return facts_if(any_on, all_off);
}

/* What a thing can be, beyond what it starts as. */
static unsigned thing_facts(const Bounds *bounds, int index) {
    const Thing *thing = &bounds->game->things.items[index];
    const Part *part = thing_part(bounds->game, thing);
    const Possible *possible = bounds->possible;
    const bool *has = bounds->has;
    if (kind_is(thing->kind, TRAIT_LISTENS) && part->wire.count > 0)
        return wire_facts(bounds, &part->wire);
    if (part_changes_by(part, BY_LIGHT))
        return 0;
    const bool unlocked = part->key == NO_NAME || bounds->keys_held[part->key];
    const bool armed = has[ITEM_DAGGER] || has[ITEM_WAND] || has[ITEM_BOMB];
    const bool worked = part_changes_by(
        part, (unlocked && tile_ever_touched(possible, thing->tile) ? BY_HAND : 0) |
                  (tile_ever(possible, thing->tile, EVER_TRODDEN) ? BY_STEP : 0) |
                  (tile_ever(possible, thing->tile, EVER_WEIGHED) ? BY_WEIGHT : 0) |
                  (armed && tile_ever(possible, thing->tile, EVER_OPEN_TO_AIR) ? BY_SLAYING : 0));
    const bool shot = !worked && has[ITEM_WAND] && part_changes_by(part, BY_BOLT) &&
                      !thing_ever(possible, index, EVER_ON) &&
                      bounds_may_hit(bounds, thing->tile, BOLT_REACH);
    const bool doused = bounds->has_douser && part_changes_by(part, BY_DOUSING);
    return facts_if(worked || shot, worked || doused || kind_is(thing->kind, TRAIT_SENDS));
}

static void take(Bounds *bounds, const Part *part) {
    const Item item = RULES[part->kind]->gives;
    bounds->has[item] = item != ITEM_BOMB || !bounds->keeps_bombs;
    if (item == ITEM_KEY && part->key != NO_NAME)
        bounds->keys_held[part->key] = true;
    kit_take(&bounds->gathered, part);
}

void bounds_note_thing(Bounds *bounds, int index, unsigned facts) {
    const Part *part = thing_part(bounds->game, &bounds->game->things.items[index]);
    const unsigned news = facts & ~(unsigned)bounds->possible->things[index];
    bounds->possible->things[index] |= (uint8_t)news;
    bounds->grew |= news != 0;
    if (kind_is(part->kind, TRAIT_PICKUP) && news & EVER_TAKEN)
        take(bounds, part);
    if (kind_is(part->kind, TRAIT_SENDS) && part->wire.count > 0) {
        bounds->senders_on[part->wire.channels[0]] += (news & EVER_ON) != 0;
        bounds->senders_off[part->wire.channels[0]] += (news & EVER_OFF) != 0;
    }
}

static void update_thing(Bounds *bounds, int index) {
    const Thing *thing = &bounds->game->things.items[index];
    const bool trodden = tile_ever(bounds->possible, thing->tile, EVER_TRODDEN);
    bounds->reaches_exit |= trodden && kind_is(thing->kind, TRAIT_EXIT);
    if (kind_is(thing->kind, TRAIT_PICKUP))
        bounds_note_thing(bounds, index, trodden ? EVER_TAKEN : 0);
    else if (bounds->possible->things[index] != (EVER_ON | EVER_OFF))
        bounds_note_thing(bounds, index, thing_facts(bounds, index));
    Tile far_end;
    if (trodden && thing_ever(bounds->possible, index, EVER_ON) &&
        pairs_far_end(bounds->game->pairs, thing_part(bounds->game, thing), thing->tile,
                      &far_end) &&
        may_pass(bounds, far_end, MOVER_WALKER))
        note_tile(bounds, far_end, EVER_TRODDEN | EVER_OPEN_TO_AIR);
}

static void note_start(Bounds *bounds) {
    const Game *game = bounds->game;
    note_tile(bounds, tile_at(game->player.at), EVER_TRODDEN | EVER_OPEN_TO_AIR);
    bounds->gathered = kit_of(&game->player.inventory);
    for (int item = 0; item < ITEM_COUNT; item++)
        bounds->has[item] = bounds->gathered.count[item] > 0;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        /* Senders are read before anything listens, so how they start does not count. */
        if (!kind_is(thing->kind, TRAIT_SENDS))
            bounds->possible->things[i] = thing->on ? EVER_ON : EVER_OFF;
        if (thing_is(game, thing, TRAIT_PUSHED))
            note_tile(bounds, thing->tile,
                      EVER_WEIGHED | (kind_is(thing->kind, TRAIT_OPAQUE) ? EVER_BLOCKED : 0));
        if (carrier_is(game, thing, TRAIT_PUSHED))
            note_tile(bounds, thing->tile, EVER_CRATE_LAMP);
        if (carrier_is(game, thing, TRAIT_MONSTER))
            note_tile(bounds, thing->tile, EVER_MONSTER_LAMP);
        bounds->has_douser |= rules_of(thing)->breed && rules_of(thing)->breed->douses;
    }
}

static Bounds bounds_create(const Game *game, Possible *possible, Budget *budget) {
    const Level *level = game->level;
    Bounds bounds = {game,
                     possible,
                     budget,
                     memory_zeroed(level->keys.list.count, sizeof(bool)),
                     memory_zeroed(game->channel_count, sizeof(int)),
                     memory_zeroed(game->channel_count, sizeof(int)),
                     memory_zeroed(game->channel_count, sizeof(bool)),
                     .most_cases = MOST_CASES};
    memset(bounds.lit_together, true, (size_t)game->channel_count);
    for (int n = 0; n < game->sensors.count; n++) {
        const Wire *wire = &thing_part(game, &game->things.items[game->sensors.items[n]])->wire;
        if (wire->count > 0)
            bounds.lit_together[wire->channels[0]] = false;
    }
    if (game->sensors.count > 0 && !budget_spent(budget)) {
        bounds.brightest = world_create(level);
        bounds.darkest = world_create(level);
    }
    note_start(&bounds);
    bounds.grew = false;
    return bounds;
}

static void bounds_free(Bounds *bounds) {
    if (bounds->sensing)
        sensing_end(bounds->sensing);
    world_destroy(bounds->brightest);
    world_destroy(bounds->darkest);
    free(bounds->keys_held);
    free(bounds->senders_on);
    free(bounds->senders_off);
    free(bounds->lit_together);
}

static bool may_win(const Bounds *bounds) {
    return bounds->reaches_exit && kit_covers(bounds->gathered, bounds->wanted);
}

/* Does a step of looking at the light. Returns false when that is finished. */
static bool feel_light(Bounds *bounds) {
    if (!bounds->sensing) {
        bounds->sensing = sensing_begin(bounds);
    } else if (!sensing_step(bounds->sensing)) {
        sensing_end(bounds->sensing);
        bounds->sensing = NULL;
    }
    return bounds->sensing;
}

/* Does a round, or a step of one. Returns false once there is no need of more. */
static bool grow(Bounds *bounds) {
    const Game *game = bounds->game;
    if (!bounds->sensing && (bounds->idle == 2 || may_win(bounds) || budget_spent(bounds->budget)))
        return false;
    /* Light is dear, so it is looked at only when nothing else can grow. */
    if (bounds->idle > 0 && feel_light(bounds))
        return true;
    spread(bounds, EVER_TRODDEN, MOVER_WALKER);
    spread(bounds, EVER_OPEN_TO_AIR, MOVER_MISSILE);
    spread(bounds, EVER_MONSTER_LAMP, MOVER_FLIER);
    push_crates(bounds);
    for (int i = SPAWN_SLOTS; i < game->things.count && !budget_spent(bounds->budget); i++)
        update_thing(bounds, i);
    bounds->idle = bounds->grew ? 0 : bounds->brightest ? bounds->idle + 1 : 2;
    bounds->grew = false;
    return true;
}

bool bounds_rule_out_exit(const Game *game, Kit wanted, Possible *possible, Budget *budget) {
    if (first_silent_thing(game) != NO_THING)
        return false;
    Bounds bounds = bounds_create(game, possible, budget);
    bounds.wanted = wanted;
    bounds.keeps_bombs =
        wanted.count[ITEM_BOMB] > 0 && wanted.count[ITEM_BOMB] < MAX_CARRIED &&
        wanted.count[ITEM_BOMB] >= kit_with_pickups(bounds.gathered, game->level).count[ITEM_BOMB];
    bounds.has[ITEM_BOMB] &= !bounds.keeps_bombs;
    while (grow(&bounds))
        continue;
    bounds_free(&bounds);
    return !may_win(&bounds) && budget->status == BUDGET_LEFT;
}

struct GoalHunt {
    Possible possible;
    Bounds bounds;
    Goals *goals;
};

GoalHunt *goal_hunt_begin(const Game *game, Goals *goals, Budget *budget) {
    GoalHunt *hunt = memory_zeroed(1, sizeof *hunt);
    if (game->sensors.count > 0 && rgb_max(brightest_beam(game)) > 0) {
        hunt->goals = goals;
        hunt->possible = possible_create(game);
        hunt->bounds = bounds_create(game, &hunt->possible, budget);
    }
    return hunt;
}

bool goal_hunt_step(GoalHunt *hunt) {
    Bounds *bounds = &hunt->bounds;
    if (!hunt->goals || budget_spent(bounds->budget))
        return false;
    if (!bounds->goals && grow(bounds))
        return true;
    bounds->goals = hunt->goals;
    return !budget_spent(bounds->budget) && feel_light(bounds);
}

void goal_hunt_end(GoalHunt *hunt) {
    bounds_free(&hunt->bounds);
    possible_free(&hunt->possible);
    free(hunt);
}

void bounds_grant_everything(const Game *game, Possible *possible) {
    Bounds bounds = bounds_create(game, possible, &(Budget){.seconds = HUGE_VAL});
    bounds.most_cases = MOST_CASES / 20;
    for (int i = 0; i < tile_count(game->level); i++) {
        const Tile tile = tile_of_index(game->level, i);
        if (!tile_is_bedrock(game->level, tile))
            note_tile(&bounds, tile, EVER_TRODDEN | EVER_OPEN_TO_AIR | EVER_BROKEN);
    }
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Part *part = thing_part(game, &game->things.items[i]);
        if (kind_is(part->kind, TRAIT_PICKUP))
            bounds_note_thing(&bounds, i, EVER_TAKEN);
        else if (!part_changes_by(part, BY_LIGHT) &&
                 (part->wire.count > 0 || part_changes_by(part, ~(unsigned)BY_NOTHING)))
            bounds_note_thing(&bounds, i, EVER_ON | EVER_OFF);
    }
    spread(&bounds, EVER_MONSTER_LAMP, MOVER_FLIER);
    do {
        bounds.grew = false;
        push_crates(&bounds);
    } while (bounds.grew);
    while (bounds.brightest && feel_light(&bounds))
        continue;
    bounds_free(&bounds);
}
