#include "solver/novelty.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024, LIGHT_GRADES = 8 };
typedef enum Subject { OF_SWITCH, OF_CRATE, OF_WALL, OF_FLARE, OF_LIGHT, OF_HANDS } Subject;

static uint64_t combine(uint64_t a, uint64_t b) {
    uint64_t hash = (a ^ a >> 31) * UINT64_C(0x9e3779b97f4a7c15) + b;
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 32;
}

static uint64_t fact(Subject subject, int which, int value) {
    return combine(combine(subject + 1, (uint64_t)which), (uint64_t)value);
}

static uint64_t *slot_for(const HashSet *set, uint64_t hash) {
    size_t at = hash & (set->capacity - 1);
    while (set->slots[at] != 0 && set->slots[at] != hash)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

/* Returns whether it is new. */
static bool set_add(HashSet *set, uint64_t hash) {
    if (set->count * 2 >= set->capacity) {
        const HashSet old = *set;
        set->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
        set->slots = memory_zeroed(set->capacity, sizeof *set->slots);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.slots[i] != 0)
                *slot_for(set, old.slots[i]) = old.slots[i];
        free(old.slots);
    }
    hash |= UINT64_C(1) << 63; /* 0 marks an empty slot. */
    uint64_t *slot = slot_for(set, hash);
    const bool is_new = *slot == 0;
    *slot = hash;
    set->count += is_new;
    return is_new;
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
            fact(OF_SWITCH, index, thing->on | thing->gone << 1 | thing->latched << 2);
        /* Crates of one legend entry are alike, so it does not matter which stands where. */
        ARRAY_PUSH(novelty->present,
                   kind_is(thing->kind, TRAIT_PUSHED)
                       ? fact(OF_CRATE, thing->part, tile_index(game->level, thing->tile))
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
        const float felt =
            hue_strength(thing_part(game, sensor)->hue, game_light(game, sensor->tile, false));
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
