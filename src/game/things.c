/* Where things are kept, and how they are found by tile. */
#include "game/rules.h"

#include "level/keys.h"
#include "level/tiles.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(Thing) == 56, "a Thing must have no padding");

static int bucket_of(const Game *game, Tile tile) {
    return (int)(((unsigned)tile.y * 4099u + (unsigned)tile.x) & (unsigned)game->bucket_mask);
}

/* Several tiles share a bucket. */
static int first_in_tile(const Game *game, int index, Tile tile) {
    while (index != NO_THING && !tile_equal(game->things.items[index].tile, tile))
        index = game->links.items[index].next;
    return index;
}

int thing_first(const Game *game, Tile tile) {
    return first_in_tile(game, game->buckets[bucket_of(game, tile)], tile);
}

int thing_next(const Game *game, int index) {
    /* A thing that is taken out keeps its `next`, so a walk can go on past it. */
    int next = index;
    do
        next = first_in_tile(game, game->links.items[next].next, game->things.items[index].tile);
    while (next != NO_THING && game->things.items[next].gone);
    return next;
}

int thing_find(const Game *game, Tile tile, Kind kind) {
    int index = thing_first(game, tile);
    while (index != NO_THING && game->things.items[index].kind != kind)
        index = thing_next(game, index);
    return index;
}

int thing_with(const Game *game, Tile tile, unsigned traits) {
    int index = thing_first(game, tile);
    while (index != NO_THING && !thing_is(game, &game->things.items[index], traits))
        index = thing_next(game, index);
    return index;
}

const Part *thing_part(const Game *game, const Thing *thing) {
    return thing->part < 0 ? &BLANK_PART : &game->level->things.items[thing->part];
}

Point thing_between_ticks(const Game *game, int index, float share) {
    const ThingLinks *links = &game->links.items[index];
    const Point at = game->things.items[index].at;
    if (links->moved != game->tick || game->tick == 0)
        return at;
    return (Point){mix(links->previous.x, at.x, share), mix(links->previous.y, at.y, share)};
}

/* A bucket is kept in order of index, so that no rule can depend on who arrived first. */
static void sync_bucket(Game *game, int index) {
    const Thing *thing = &game->things.items[index];
    ThingLinks *links = game->links.items;
    const int bucket = thing->gone ? -1 : bucket_of(game, thing->tile);
    if (bucket == links[index].bucket)
        return;
    if (links[index].bucket >= 0) {
        int *link = &game->buckets[links[index].bucket];
        while (*link != index)
            link = &links[*link].next;
        *link = links[index].next;
    }
    links[index].bucket = bucket;
    if (bucket >= 0) {
        int *link = &game->buckets[bucket];
        while (*link > index)
            link = &links[*link].next;
        links[index].next = *link;
        *link = index;
    }
}

static Cover cover_of(const Game *game, const Thing *thing) {
    const KindRules *rules = rules_of(thing);
    return rules->cover ? rules->cover(thing, thing_part(game, thing)) : COVER_NONE;
}

Cover cover_in(const Game *game, Tile tile) {
    Cover cover = COVER_NONE;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
        cover = (Cover)max_int((int)cover, (int)cover_of(game, &game->things.items[i]));
    return cover;
}

static void sync_cover(Game *game, Tile tile) {
    const Cover cover = cover_in(game, tile);
    if (cover != world_cover(game->world, tile)) {
        world_set_cover(game->world, tile, cover);
        lamps_note_opacity(game, tile);
    }
}

crl_optic optic_in(const Game *game, Tile tile) {
    const int index = thing_with(game, tile, TRAIT_OPTIC);
    return index == NO_THING ? (crl_optic){0} : thing_optic(game, &game->things.items[index]);
}

static void sync_optic(Game *game, Tile tile) {
    world_expect(crl_set_optic(game->world->light, tile.x, tile.y, optic_in(game, tile)));
    lamps_note_opacity(game, tile);
}

static void sync_channel(Game *game, int index) {
    const Thing *thing = &game->things.items[index];
    const Wire *wire = &thing_part(game, thing)->wire;
    const bool sending = thing_is_sending(thing);
    if (wire->count == 0 || sending == game->links.items[index].sending)
        return;
    game->links.items[index].sending = sending;
    Channel *channel = &game->channels[wire->channels[0]];
    const bool was_on = channel->senders_on >= channel->senders;
    channel->senders_on += sending ? 1 : -1;
    assert(channel->senders_on >= 0);
    game->rewired = true;
    if (was_on != (channel->senders_on >= channel->senders))
        channel_changed(game, wire->channels[0]);
}

bool thing_is_on_the_move(const Game *game, const Thing *thing) {
    if (kind_is(thing->kind, TRAIT_GATE))
        return thing->timer != (thing->on ? LIFT_TICKS : 0);
    return thing_is(game, thing, TRAIT_PUSHED) && thing->timer > 0;
}

uint32_t thing_digest(const Game *game, int index) {
    const Thing *thing = &game->things.items[index];
    const int32_t facts[] = {index, thing->on + 2 * thing->flame, thing->health};
    const uint64_t hash =
        hash_bytes(hash_bytes(HASH_START, facts, sizeof facts), &thing->at, sizeof thing->at);
    return thing->gone ? 0 : (uint32_t)(hash >> 32);
}

/* The game's digest is the XOR of its things', so it costs nothing for those that lie still. */
static void sync_digest(Game *game, int index) {
    const uint32_t digest = thing_digest(game, index);
    game->digest ^= game->links.items[index].digest ^ digest;
    game->links.items[index].digest = digest;
}

bool things_equal(const Thing *a, const Thing *b) {
    return memcmp(a, b, sizeof *a) == 0; /* NOLINT(bugprone-suspicious-memory-comparison) */
}

void thing_sync(Game *game, int index) {
    assert(index >= 0 && index < game->things.count);
    const Thing *thing = &game->things.items[index];
    ThingLinks *links = &game->links.items[index];
    bits_add(&game->touched, index);
    sync_bucket(game, index);
    sync_digest(game, index);
    lamp_sync(game, index);
    if (kind_is(thing->kind, TRAIT_MONSTER) && thing->gone && thing->health == 0)
        bits_add(&game->fallen, index);
    else
        bits_remove(&game->fallen, index);
    if (kind_is(thing->kind, TRAIT_SENDS))
        sync_channel(game, index);
    if (kind_is(thing->kind, TRAIT_OPAQUE)) {
        sync_cover(game, links->covered);
        sync_cover(game, links->covered = thing->tile);
    }
    if (kind_is(thing->kind, TRAIT_OPTIC)) {
        sync_optic(game, links->covered);
        sync_optic(game, links->covered = thing->tile);
    }
    if (thing_is_held(thing) || game->held == index)
        game->held = thing_is_held(thing) && !thing->gone ? index : NO_THING;
    if (!links->busy && thing_is_on_the_move(game, thing)) {
        links->busy = true;
        ARRAY_PUSH(game->busy, index);
    }
}

/* Syncs a thing and the lamps that it carries, which were made with it and so lie beside it. */
static void sync_with_lamps(Game *game, int index) {
    const Thing *carrier = &game->things.items[index];
    thing_sync(game, index);
    if (index < SPAWN_SLOTS)
        return;
    const int last = min_int(index + LEVEL_MAX_ENTRY_THINGS, game->things.count) - 1;
    for (int i = index - LEVEL_MAX_ENTRY_THINGS; i <= last; i++) {
        Thing *lamp = &game->things.items[i];
        if (lamp->carrier != index)
            continue;
        game->links.items[i].previous = game->links.items[index].previous;
        game->links.items[i].moved = game->links.items[index].moved;
        lamp->at = carrier->at;
        lamp->tile = carrier->tile;
        lamp->gone = carrier->gone;
        thing_sync(game, i);
    }
}

void thing_move(Game *game, int index, Point to) {
    Thing *thing = &game->things.items[index];
    ThingLinks *links = &game->links.items[index];
    if (links->moved != game->tick)
        links->previous = thing->at;
    links->moved = game->tick;
    thing->at = to;
    if (!thing_is(game, thing, TRAIT_PUSHED))
        thing->tile = tile_at(to);
    sync_with_lamps(game, index);
}

void thing_remove(Game *game, int index) {
    game->things.items[index].gone = true;
    sync_with_lamps(game, index);
}

void thing_switch(Game *game, int index, bool on) {
    Thing *thing = &game->things.items[index];
    if (thing->on == on)
        return;
    thing->on = on;
    if (thing_is_disguised(game, thing)) {
        thing->mode = SECRET_FOUND;
        game_emit(game, EVENT_SECRET, thing->at, index);
    }
    thing_sync(game, index);
    game_emit(game, rules_of(thing)->events[on], thing->at, index);
}

void thing_toggle(Game *game, int index) {
    thing_switch(game, index, !game->things.items[index].on);
}

void thing_break(Game *game, int index) {
    thing_remove(game, index);
    game_emit(game, EVENT_SHATTER, game->things.items[index].at, index);
}

bool tile_break_one(Game *game, Tile tile) {
    const int index = thing_with(game, tile, TRAIT_FRAGILE);
    if (index != NO_THING)
        thing_break(game, index);
    return index != NO_THING;
}

/* Sparks would take the slot of the monster that they came from, and with it its remains. */
static bool is_free_slot(const Game *game, int index) {
    return game->things.items[index].gone &&
           !(game->ruleset->sparks && index < SPAWN_SLOTS / 4 && bits_has(&game->fallen, index));
}

int thing_spawn(Game *game, Thing made) {
    assert(kind_is(made.kind, TRAIT_SPAWNED | TRAIT_MONSTER));
    int index = 0;
    while (index < SPAWN_SLOTS && !is_free_slot(game, index))
        index++;
    if (index == SPAWN_SLOTS)
        return NO_THING;
    made.part = -1;
    made.carrier = NO_THING;
    made.birth = game->births++;
    made.tile = tile_at(made.at);
    game->things.items[index] = made;
    game->links.items[index].moved = 0;
    thing_sync(game, index);
    return index;
}

Tile thing_home(const Game *game, const Thing *thing) {
    return tile_of_index(game->level, (int)thing->birth);
}

Thing thing_fresh(const Game *game, int index) {
    if (index < SPAWN_SLOTS)
        return (Thing){.kind = KIND_BOLT, .gone = true, .part = -1, .carrier = NO_THING};
    const Thing *now = &game->things.items[index];
    const Part *part = thing_part(game, now);
    const Tile home = thing_home(game, now);
    Thing thing = {.kind = (uint8_t)part->kind,
                   .part = now->part,
                   .carrier = now->carrier,
                   .birth = now->birth,
                   .tile = home,
                   .at = tile_centre(home),
                   .health = (int16_t)part->health};
    if (RULES[part->kind]->start)
        RULES[part->kind]->start(&thing, part);
    return thing;
}

void thing_enlist(Game *game, int index) {
    const Thing *thing = &game->things.items[index];
    const Wire *wire = &thing_part(game, thing)->wire;
    for (int term = 0; term < wire->count; term++)
        if (game->channels[wire->channels[term]].number == 0)
            game->channels[wire->channels[term]].number = ++game->channels_numbered;
    if (kind_is(thing->kind, TRAIT_SENDS) && wire->count > 0)
        game->channels[wire->channels[0]].senders++;
    for (int term = 0; term < wire->count && kind_is(thing->kind, TRAIT_LISTENS); term++)
        ARRAY_PUSH(game->channels[wire->channels[term]].listeners, index);
    if (rules_of(thing)->feels)
        ARRAY_PUSH(game->sensors, index);
    if (rules_of(thing)->optic)
        ARRAY_PUSH(game->optics, index);
    game->sleepers += rules_of(thing)->breed || rules_of(thing)->step;
}

void things_add_tile(Game *game, Tile tile, const Entry *entry) {
    const int first = game->things.count;
    int carrier = NO_THING;
    for (int i = 0; i < entry->thing_count; i++) {
        const Kind kind = level_thing(game->level, entry, i)->kind;
        if (kind_is(kind, TRAIT_MARK))
            continue;
        if (part_is(level_thing(game->level, entry, i), TRAIT_CARRIES) && carrier == NO_THING)
            carrier = game->things.count;
        ARRAY_PUSH(game->things,
                   (Thing){.kind = (uint8_t)kind,
                           .part = entry->first_thing + i,
                           .birth = (uint32_t)(tile.y * game->level->width + tile.x)});
        ARRAY_PUSH(game->links, (ThingLinks){.bucket = -1, .covered = tile});
    }
    for (int i = first; i < game->things.count; i++) {
        Thing *thing = &game->things.items[i];
        thing->carrier = kind_is(thing->kind, TRAIT_RIDES) ? carrier : NO_THING;
        *thing = thing_fresh(game, i);
        thing_enlist(game, i);
        thing_sync(game, i);
    }
}

/* Finds, while the level loads, the few things that the first tick will change. */
static void note_first_changes(Game *game) {
    game->touched.count = game->relit_count = 0;
    world_expect(crl_take_changes(game->world->light, &(crl_rect){0}));
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        const Part *part = thing_part(game, thing);
        if (rules_of(thing)->weigh && thing_with(game, thing->tile, TRAIT_PUSHED) != NO_THING)
            bits_add(&game->touched, i);
        if (rules_of(thing)->feels && rules_of(thing)->feels(game, thing))
            bits_add(&game->to_feel, i);
        if (wire_is_inverted(&part->wire) && (!thing->on || part->latch))
            bits_add(&game->to_listen, i);
    }
}

void things_create(Game *game) {
    const Level *level = game->level;
    int bucket_count = 4096;
    while (bucket_count < level->thing_count * 2)
        bucket_count *= 2;
    game->bucket_mask = bucket_count - 1;
    game->buckets = memory_zeroed(bucket_count, sizeof *game->buckets);
    memset(game->buckets, 0xff, (size_t)bucket_count * sizeof *game->buckets);

    ARRAY_RESERVE(game->things, SPAWN_SLOTS + level->thing_count);
    ARRAY_RESERVE(game->links, SPAWN_SLOTS + level->thing_count);
    for (int i = 0; i < SPAWN_SLOTS; i++) {
        ARRAY_PUSH(game->things, thing_fresh(game, i));
        ARRAY_PUSH(game->links, (ThingLinks){.bucket = -1});
    }
    for (int i = 0; i < level->width * level->height; i++) {
        const Entry *entry = &level->entries.items[level->tiles[i]];
        if (entry->thing_count > 0)
            things_add_tile(game, (Tile){i % level->width, i / level->width}, entry);
    }
    note_first_changes(game);
}
