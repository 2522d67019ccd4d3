#include "level/pairs.h"

static void note_tile(Pair *pairs, const Level *level, Tile tile) {
    const Entry *entry = level_entry_at(level, tile);
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *part = level_thing(level, entry, i);
        if (!kind_is(part->kind, TRAIT_PAIRED))
            continue;
        Pair *pair = &pairs[part->pair - NO_NAME];
        pair->kind = part->kind;
        if (pair->count < COUNT_OF(pair->tiles))
            pair->tiles[pair->count] = tile;
        pair->count++;
    }
}

Pair *pairs_find(const Level *level) {
    bool any = false;
    for (int i = 0; i < level->things.count; i++)
        any |= kind_is(level->things.items[i].kind, TRAIT_PAIRED);
    if (!any)
        return NULL;
    Pair *pairs = memory_zeroed(level->pairs.list.count + 1, sizeof *pairs);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            note_tile(pairs, level, (Tile){x, y});
    return pairs;
}

bool pairs_far_end(const Pair *pairs, const Part *part, Tile tile, Tile *far_end) {
    if (!kind_is(part->kind, TRAIT_PAIRED))
        return false;
    const Pair *pair = &pairs[part->pair - NO_NAME];
    *far_end = pair->tiles[tile_equal(pair->tiles[0], tile)];
    return pair->count == 2 && !tile_equal(*far_end, tile);
}
