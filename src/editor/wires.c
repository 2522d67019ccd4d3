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

static const char *link_name(const Level *level, int number) {
    const int key = number - level->channels.list.count, pair = key - level->keys.list.count;
    return key < 0    ? names_text(&level->channels, number)
           : pair < 0 ? names_text(&level->keys, key)
                      : names_text(&level->pairs, pair + NO_NAME);
}

static void add_link(Wires *wires, const Level *level, Link link) {
    snprintf(link.name, sizeof link.name, "%s", link_name(level, link.number));
    ARRAY_PUSH(*wires, link);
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
            for (int n = 0; !sending && n < own->count && wires->count < WIRES_MOST; n++)
                add_link(wires, level,
                         (Link){own->tiles[n], tile, wire.channels[term], wire.inverted[term]});
        }
    }
}

Wires wires_of(const Level *level) {
    const int names = level->channels.list.count + level->keys.list.count;
    Wires wires = {0};
    Senders *senders = memory_zeroed(names, sizeof *senders);
    for (int pass = 0; pass < 2 && names > 0; pass++)
        for (Tile tile = {0, 0}; tile.y < level->height; tile.y++)
            for (tile.x = 0; tile.x < level->width; tile.x++)
                visit(&wires, senders, level, tile, pass == 0);
    free(senders);
    Pair *pairs = pairs_find(level);
    for (int i = 0; pairs && i <= level->pairs.list.count && wires.count < WIRES_MOST; i++)
        for (int end = 0; end < 2 && pairs[i].count == 2; end++)
            add_link(&wires, level, (Link){pairs[i].tiles[end], pairs[i].tiles[!end], names + i});
    free(pairs);
    return wires;
}
