#include "editor/wires.h"

#include "level/pairs.h"

#include <stdlib.h>

typedef struct Senders {
    int count;
    Tile tiles[WIRES_MOST_SENDERS];
} Senders;

/* A key's name counts as one more channel. */
static Wire wire_of(const Level *level, const Part *thing) {
    return thing->key == NO_NAME ? thing->wire
                                 : (Wire){1, {level->channels.list.count + thing->key}};
}

static void visit(Wires *wires, Senders *senders, const Level *level, Tile tile, bool sending) {
    const Entry *entry = level_entry_at(level, tile);
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *thing = level_thing(level, entry, i);
        const Wire wire = wire_of(level, thing);
        for (int term = 0; term < wire.count && sending != kind_is(thing->kind, TRAIT_LISTENS);
             term++) {
            Senders *own = &senders[wire.channels[term]];
            if (sending && own->count < WIRES_MOST_SENDERS)
                own->tiles[own->count++] = tile;
            for (int n = 0; !sending && n < own->count && wires->links.count < WIRES_MOST; n++)
                ARRAY_PUSH(wires->links,
                           (Link){own->tiles[n], tile, wire.channels[term], wire.inverted[term]});
        }
    }
}

void wires_refresh(Wires *wires, const Document *document) {
    const Level *level = document->level;
    const int names = level->channels.list.count + level->keys.list.count;
    if (wires->version == document->version)
        return;
    wires->version = document->version;
    wires->links.count = 0;
    Senders *senders = memory_zeroed(names, sizeof *senders);
    for (int pass = 0; pass < 2 && names > 0; pass++)
        for (Tile tile = {0, 0}; tile.y < level->height; tile.y++)
            for (tile.x = 0; tile.x < level->width; tile.x++)
                visit(wires, senders, level, tile, pass == 0);
    free(senders);
    Pair *pairs = pairs_find(level);
    for (int i = 0; pairs && i <= level->pairs.list.count && wires->links.count < WIRES_MOST; i++)
        for (int end = 0; end < 2 && pairs[i].count == 2; end++)
            ARRAY_PUSH(wires->links, (Link){pairs[i].tiles[end], pairs[i].tiles[!end], names + i});
    free(pairs);
}

const char *link_name(const Level *level, const Link *link) {
    const int key = link->name - level->channels.list.count, pair = key - level->keys.list.count;
    return key < 0    ? names_text(&level->channels, link->name)
           : pair < 0 ? names_text(&level->keys, key)
                      : names_text(&level->pairs, pair + NO_NAME);
}
