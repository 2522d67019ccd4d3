#include "game/revise.h"

#include "game/rules.h"

#include <stdlib.h>

bool game_suits_level(const Game *game, const Level *level) {
    const Level *old = game->level;
    return level->header.glow_falloff == old->header.glow_falloff &&
           level->header.height == old->header.height;
}

void game_empty_tiles(Game *game, const Tiles *tiles) {
    for (int i = 0; i < tiles->count; i++) {
        const Tile tile = tiles->items[i];
        for (int thing; (thing = thing_first(game, tile)) != NO_THING;) {
            const Thing *gone = &game->things.items[thing];
            game->rewired |= thing_part(game, gone)->wire.count > 0 || rules_of(gone)->optic;
            thing_remove(game, thing);
        }
        /* Its entry may be about to go from the legend. */
        game->world->tiles[tile_index(game->level, tile)] = ENTRY_OUTSIDE;
    }
}

typedef struct FirstUse {
    uint64_t order;
    int channel;
} FirstUse;

static int compare_uses(const void *a, const void *b) {
    const uint64_t one = ((const FirstUse *)a)->order, other = ((const FirstUse *)b)->order;
    return (one < other) - (one > other);
}

/* Lists again what the picture reads of channels and optics. Channels get their numbers, and so
 * their emblems, in the order of the map, though edited things stand last in the game's own. */
static void list_things(Game *game) {
    for (int i = 0; i < game->channel_count; i++)
        free(game->channels[i].listeners.items);
    free(game->channels);
    game->channel_count = game->level->channels.list.count;
    game->channels = memory_zeroed(game->channel_count, sizeof *game->channels);
    game->optics.count = game->sensors.count = game->channels_numbered = 0;
    FirstUse *uses = memory_zeroed(game->channel_count, sizeof *uses);
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (thing->gone)
            continue;
        const Wire *wire = &thing_part(game, thing)->wire;
        thing_enlist(game, i);
        if (kind_is(thing->kind, TRAIT_SENDS) && wire->count > 0)
            game->channels[wire->channels[0]].senders_on += game->links.items[i].sending;
        for (int term = 0; term < wire->count; term++) {
            /* It is inverted, so that the earliest is the greatest and 0 is none. */
            const uint64_t order =
                ~((uint64_t)thing->birth << 32 | (uint64_t)(thing->part * WIRE_TERMS + term));
            if (order > uses[wire->channels[term]].order)
                uses[wire->channels[term]] = (FirstUse){order, wire->channels[term]};
        }
    }
    qsort(uses, game->channel_count, sizeof *uses, compare_uses);
    for (int i = 0; i < game->channels_numbered; i++)
        game->channels[uses[i].channel].number = i + 1;
    free(uses);
    game->rewired = false;
}

void game_change_level(Game *game, const Level *level, const int *entries) {
    const Level *old = game->level;
    int *parts = memory_zeroed(old->things.count, sizeof *parts);
    for (int i = 0; i < old->entries.count; i++)
        for (int n = 0; entries[i] >= 0 && n < old->entries.items[i].thing_count; n++)
            parts[old->entries.items[i].first_thing + n] =
                level->entries.items[entries[i]].first_thing + n;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        Thing *thing = &game->things.items[i];
        thing->part = thing->gone ? -1 : parts[thing->part];
    }
    free(parts);
    game->level = game->world->level = level;
    /* Only the rules ask for pairs, and these are numbered as the old level's were. */
    free(game->pairs);
    game->pairs = NULL;
    list_things(game);
}

static void rehang_lamps(Game *game, Tile centre) {
    for (int y = centre.y - BORROW_REACH; y <= centre.y + BORROW_REACH; y++)
        for (int x = centre.x - BORROW_REACH; x <= centre.x + BORROW_REACH; x++)
            for (int i = thing_first(game, (Tile){x, y}); i != NO_THING; i = thing_next(game, i))
                lamp_sync(game, i);
}

void game_fill_tiles(Game *game, const Tiles *tiles) {
    const Level *level = game->level;
    const int first = game->things.count;
    for (int i = 0; i < tiles->count; i++)
        world_set_tile(game->world, tiles->items[i],
                       level->tiles[tile_index(level, tiles->items[i])]);
    for (int i = 0; i < tiles->count; i++) {
        rehang_lamps(game, tiles->items[i]);
        things_add_tile(game, tiles->items[i], level_entry_at(level, tiles->items[i]));
    }
    for (int i = first; i < game->things.count; i++)
        game->rewired |= thing_part(game, &game->things.items[i])->wire.count > 0;
    if (game->rewired)
        list_things(game);
}
