/* Turns the pieces that lie on each tile into a map and a legend, with a symbol for each entry. */
#include "import/tmx_reader.h"
#include "level/tiles.h"

#include <ctype.h>
#include <stdlib.h>

/* The pieces of one tile: its terrain or NO_PIECE, and then its things. */
typedef struct Pile {
    int pieces[1 + LEVEL_MAX_ENTRY_THINGS + 1]; /* One extra lets the excess be reported. */
    int count;
} Pile;

/* The entry that each pile seen so far has become. */
typedef struct Piles {
    Names names;
    ARRAY(int) entries;
} Piles;

void tmx_hold_errors(TmxReader *tmx, Diag *held) {
    *held = (Diag){0};
    tmx->reader->diag = held;
}

void tmx_release_errors(TmxReader *tmx, Diag *held, Tile tile) {
    tmx->reader->diag = tmx->diag;
    for (int i = 0; i < held->list.count; i++) {
        const Diagnostic *found = &held->list.items[i];
        diag_error(tmx->diag, (Place){found->file, found->line, found->column}, "tile %d,%d: %s",
                   tile.x, tile.y, found->message);
    }
    diag_clear(held);
    tmx->reader->stopped |= diag_full(tmx->diag);
}

void tmx_place(TmxReader *tmx, int piece, Tile tile, Place place) {
    const Tile ours = {tile.x - tmx->origin.x, tile.y - tmx->origin.y};
    const Kind kind = tmx->pieces.items[piece].part.kind;
    if (!level_contains(tmx->level, ours)) {
        diag_error(tmx->diag, place, "tile %d,%d: this %s is outside the map", tile.x, tile.y,
                   KINDS[kind].name);
        tmx->reader->stopped |= diag_full(tmx->diag);
        return;
    }
    const int index = ours.y * tmx->level->width + ours.x;
    if (kind_is(kind, TRAIT_TERRAIN)) {
        tmx->terrain[index] = piece + 1;
    } else if (tmx->things.count < LEVEL_MAX_THINGS) {
        ARRAY_PUSH(tmx->things,
                   (PlacedThing){{index, place.line, place.column}, piece, tmx->things.count});
    } else {
        diag_error(tmx->diag, place, "more things than the limit of 1,000,000");
        tmx->reader->stopped = true;
    }
}

/* Returns where a pile's entry is stored. It holds -1 for a new pile. */
static int *entry_of_pile(Piles *piles, const Pile *pile) {
    Buffer name = {0};
    for (int i = 0; i < pile->count; i++)
        buffer_format(&name, "%d ", pile->pieces[i]);
    const int number = names_add(&piles->names, buffer_span(&name));
    free(name.text);
    if (number == piles->entries.count)
        ARRAY_PUSH(piles->entries, -1);
    return &piles->entries.items[number];
}

/* Records the pile of each entry already defined, so that a tile with that pile gets its symbol. */
static void index_legend(TmxReader *tmx, Piles *piles) {
    const Level *level = tmx->level;
    for (int i = level->entries.count - 1; i > ENTRY_BROKEN_WALL; i--) {
        const Entry *entry = &level->entries.items[i];
        Pile pile = {{NO_PIECE}, 1};
        if (!entry->borrows_look)
            pile.pieces[0] = tmx_add_piece(tmx, &(Piece){entry->terrain, .line = entry->line});
        for (int j = 0; j < entry->thing_count; j++)
            pile.pieces[pile.count++] = tmx_add_piece(tmx, &(Piece){*level_thing(level, entry, j)});
        *entry_of_pile(piles, &pile) = i;
    }
}

/* Errors are reported at `things`, which are those of the pile. */
static int add_entry(TmxReader *tmx, const Pile *pile, const PlacedThing *things, Tile tile) {
    Reader *reader = tmx->reader;
    Level *level = tmx->level;
    Entry entry = legend_blank_entry(level, 0);
    entry.line = things ? things->place.line : level->row_lines[tile.y];
    Place place = {level->path, entry.line};
    if (level->entries.count - reader->built_ins >= LEVEL_MAX_ENTRIES) {
        diag_error(tmx->diag, place, "more different tiles than the limit of %d",
                   LEVEL_MAX_ENTRIES);
        reader->stopped = true;
        return ENTRY_OUTSIDE;
    }
    Diag held;
    tmx_hold_errors(tmx, &held);
    for (int i = pile->pieces[0] == NO_PIECE; i < pile->count && held.errors == 0; i++) {
        if (things && i > 0)
            place = (Place){level->path, things[i - 1].place.line, things[i - 1].place.column};
        legend_add_part(reader, &entry, &tmx->pieces.items[pile->pieces[i]].part, place);
    }
    tmx_release_errors(tmx, &held, (Tile){tile.x + tmx->origin.x, tile.y + tmx->origin.y});
    ARRAY_PUSH(level->entries, entry);
    return level->entries.count - 1;
}

static int entry_for(TmxReader *tmx, Piles *piles, int index, const PlacedThing *things,
                     int count) {
    Pile pile = {{tmx->terrain[index] - 1}, 1};
    Piece *terrain = pile.pieces[0] == NO_PIECE ? NULL : &tmx->pieces.items[pile.pieces[0]];
    if (count == 0 && (!terrain || terrain->entry))
        return terrain ? terrain->entry : ENTRY_OUTSIDE;
    if (count > 0 && terrain && terrain->borrows)
        pile.pieces[0] = NO_PIECE;
    for (int i = 0; i < count && pile.count < COUNT_OF(pile.pieces); i++)
        pile.pieces[pile.count++] = things[i].piece;
    int *entry = entry_of_pile(piles, &pile);
    if (*entry < 0)
        *entry = add_entry(tmx, &pile, count > 0 ? things : NULL,
                           (Tile){index % tmx->level->width, index / tmx->level->width});
    if (count == 0)
        terrain->entry = *entry;
    return *entry;
}

static int compare_things(const void *a, const void *b) {
    const PlacedThing *first = a, *second = b;
    const int by_tile = first->place.tile - second->place.tile;
    return by_tile ? by_tile : first->order - second->order;
}

/* Returns the next unused symbol. The alphabets hold enough for the largest legend. */
static int32_t spare_symbol(const uint16_t *entry_of_symbol, int32_t previous) {
    static const int32_t ranges[][2] = {{'0', '9'},       {'A', 'Z'},        {'a', 'z'},
                                        {0xc0, 0x24f},    {0x410, 0x44f},    {0x4e00, 0x9fff},
                                        {0xac00, 0xd7a3}, {0x20000, 0x2a6df}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        for (int32_t symbol = max_int(ranges[i][0], previous); symbol <= ranges[i][1]; symbol++)
            if (!entry_of_symbol[symbol])
                return symbol;
    return 0;
}

/* Returns a symbol that suggests the entry: its thing's built-in symbol if the map does not use
 * that, or else a letter of its name. Returns 0 if all are taken. */
static int32_t mnemonic_symbol(const TmxReader *tmx, const Entry *entry, const bool *used) {
    const Level *level = tmx->level;
    const uint16_t *taken = tmx->reader->entry_of_symbol;
    const KindInfo *kind =
        &KINDS[entry->thing_count ? level_thing(level, entry, 0)->kind : entry->terrain.kind];
    const int own = taken[(int)kind->symbols[0]] - 1;
    if (entry->thing_count && own >= 0 && !used[own] && level->entries.items[own].line == 0)
        return kind->symbols[0];
    for (const char *letter = kind->name; *letter; letter++) {
        if (!taken[toupper(*letter)])
            return toupper(*letter);
        if (!taken[(int)*letter])
            return *letter;
    }
    return 0;
}

static void choose_symbols(TmxReader *tmx) {
    Level *level = tmx->level;
    bool *used = memory_zeroed(level->entries.count, sizeof *used);
    for (int i = 0; i < level->width * level->height; i++)
        used[level->tiles[i]] = true;
    int32_t spare = 0;
    for (int i = 0; i < level->entries.count; i++) {
        Entry *entry = &level->entries.items[i];
        if (!entry->symbol)
            entry->symbol = mnemonic_symbol(tmx, entry, used);
        if (!entry->symbol)
            entry->symbol = spare = spare_symbol(tmx->reader->entry_of_symbol, spare);
        tmx->reader->entry_of_symbol[entry->symbol] = (uint16_t)(i + 1);
    }
    free(used);
}

/* The legend would find these errors too, but could not say which tile to look at in Tiled. */
static void check_headroom(TmxReader *tmx) {
    const Level *level = tmx->level;
    bool *checked = memory_zeroed(tmx->pieces.count, sizeof *checked);
    for (int i = 0; i < tile_count(level) && !diag_full(tmx->diag); i++) {
        const int piece = tmx->terrain[i] - 1;
        const Entry *entry = &level->entries.items[level->tiles[i]];
        if (piece == NO_PIECE || checked[piece] || entry->borrows_look)
            continue;
        checked[piece] = true;
        const Part *part = &entry->terrain;
        const bool has_own = key_given(KINDS[part->kind].keys, part->given, "height");
        const float roof = has_own ? part->height : level->header.height;
        const Tile tile = tile_of_index(level, i);
        if (!kind_is(part->kind, TRAIT_OPAQUE) && !part->sky &&
            roof - part->rise <= LEAST_HEADROOM - HEIGHT_SLACK)
            diag_error(tmx->diag, level_place(level, tile),
                       "tile %d,%d: the headroom must be at least %d, and this %s has a rise of %g "
                       "under %s height of %g",
                       tile.x + tmx->origin.x, tile.y + tmx->origin.y, LEAST_HEADROOM,
                       KINDS[part->kind].name, (double)part->rise, has_own ? "a" : "the map's",
                       (double)roof);
    }
    free(checked);
}

void tmx_finish_grid(TmxReader *tmx) {
    Level *level = tmx->level;
    const int count = level->width * level->height;
    Piles piles = {.names.keep_case = true};
    index_legend(tmx, &piles);
    ARRAY_RESERVE(tmx->things, 1);
    qsort(tmx->things.items, tmx->things.count, sizeof *tmx->things.items, compare_things);
    level->tiles = memory_zeroed(count, sizeof *level->tiles);
    const PlacedThing *next = tmx->things.items, *end = next + tmx->things.count;
    for (int i = 0; i < count && !tmx->reader->stopped; i++) {
        const PlacedThing *first = next;
        while (next < end && next->place.tile == i)
            next++;
        if (next > first)
            ARRAY_PUSH(level->thing_places, first->place);
        level->tiles[i] = (uint16_t)entry_for(tmx, &piles, i, first, (int)(next - first));
    }
    names_free(&piles.names);
    free(piles.entries.items);
    choose_symbols(tmx);
    if (tmx->diag->errors == tmx->reader->errors_before)
        check_headroom(tmx);
}
