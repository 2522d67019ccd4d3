#include "solver/novelty.h"

#include <stdlib.h>

enum { LIGHT_GRADES = 8 };
typedef enum Subject { OF_SWITCH, OF_CRATE, OF_WALL, OF_FLARE, OF_LIGHT, OF_HANDS } Subject;

static uint64_t fact(Subject subject, int which, int value) {
    return combine(combine(subject + 1, (uint64_t)which), (uint64_t)value);
}

/* Lists the facts. Returns a hash of the senders that are on. */
static uint64_t gather_facts(Novelty *novelty, const DryRun *dry_run) {
    const Game *game = dry_run->game;
    uint64_t senders = 0;
    novelty->present.count = 0;
    for (int n = 0; n < dry_run->relevance.things.count; n++) {
        const int index = dry_run->relevance.things.items[n];
        const Thing *thing = &game->things.items[index];
        const uint64_t setting =
            fact(OF_SWITCH, index,
                 thing->on | thing->gone << 1 | thing->latched << 2 | thing_is_held(thing) << 3 |
                     (thing->on ? thing->flame << 4 : 0));
        /* Crates of one legend entry are alike, so it does not matter which stands where. */
        ARRAY_PUSH(novelty->present, thing_is(game, thing, TRAIT_PUSHED)
                                         ? fact(OF_CRATE, 2 * thing->part + thing->on,
                                                tile_index(game->level, thing->tile))
                                         : setting);
        senders += kind_is(thing->kind, TRAIT_SENDS) ? setting : 0;
    }
    for (int i = 0; i < game->broken_walls.count; i++)
        ARRAY_PUSH(novelty->present,
                   fact(OF_WALL, 0, tile_index(game->level, game->broken_walls.items[i])));
    ARRAY_PUSH(novelty->present,
               fact(OF_HANDS, game->player.inventory.bombs, game->player.inventory.flares));
    return senders;
}

static uint64_t state_hash(const Novelty *novelty, const DryRun *dry_run) {
    const Game *game = dry_run->game;
    uint64_t sum = 0;
    for (int i = 0; i < novelty->present.count; i++)
        sum += novelty->present.items[i];
    for (int i = 0; i < SPAWN_SLOTS; i++)
        if (!game->things.items[i].gone)
            sum += fact(OF_FLARE, 0, tile_index(game->level, game->things.items[i].tile));
    /* One who has stepped onto one of a pair may yet be sent, and one who came out there not. */
    sum += game->player.stepped_in &&
           thing_with(game, tile_at(game->player.at), TRAIT_PAIRED) != NO_THING;
    return combine(sum, (uint64_t)dry_run->reach.anchor);
}

/* Where a flare lies is no news in itself, but how much a sensor feels is. */
static void add_light_facts(Novelty *novelty, const DryRun *dry_run) {
    const Game *game = dry_run->game;
    for (int n = 0; n < game->sensors.count; n++) {
        const Thing *sensor = &game->things.items[game->sensors.items[n]];
        const float felt = sensor_reading(thing_part(game, sensor),
                                          game_light(game, sensor->tile, FELT_BY_SENSORS));
        ARRAY_PUSH(novelty->present, fact(OF_LIGHT, n, (int)(felt * LIGHT_GRADES)));
    }
}

static bool add_facts(Novelty *novelty, uint64_t context) {
    bool any_new = false;
    for (int i = 0; i < novelty->present.count; i++)
        any_new = set_add(&novelty->facts, combine(context, novelty->present.items[i])) || any_new;
    return any_new;
}

Freshness novelty_judge(Novelty *novelty, const DryRun *dry_run, int progress) {
    const uint64_t senders = gather_facts(novelty, dry_run);
    if (!set_add(&novelty->states, state_hash(novelty, dry_run)))
        return FRESH_NOT;
    add_light_facts(novelty, dry_run);
    const Inventory *has = &dry_run->game->player.inventory;
    const uint64_t context = combine((uint64_t)progress, (uint64_t)dry_run->reach.anchor);
    const bool for_senders =
        add_facts(novelty, combine(context, senders + fact(OF_HANDS, has->bombs, has->flares)));
    if (add_facts(novelty, context))
        return FRESH_FOR_PROGRESS;
    return for_senders ? FRESH_FOR_SENDERS : FRESH_MIX;
}

size_t novelty_bytes(const Novelty *novelty) {
    return (novelty->states.capacity + novelty->facts.capacity) * sizeof(uint64_t);
}

void novelty_free(Novelty *novelty) {
    free(novelty->states.slots);
    free(novelty->facts.slots);
    free(novelty->present.items);
}
