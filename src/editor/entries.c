#include "editor/entries.h"

#include "editor/ground.h"
#include "level/keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_unused(const Document *document, int32_t symbol) {
    /* A stand-in lacks the faulty entries, and the unknown symbols. */
    return level_find_entry(document->level, symbol) < 0 &&
           (document_is_sound(document) ||
            (!legend_definition(document_text(document), symbol).start &&
             document_count(document, symbol) == 0));
}

/* Tries the initial of the definition's last part, then what a keyboard has, then any letter. */
static int32_t fresh_symbol(const Document *document, Span definition) {
    static const int32_t ranges[][2] = {
        {'A', 'Z'}, {'a', 'z'}, {'0', '9'}, {0xc0, 0x17f}, {0x410, 0x44f}};
    for (const char *plus; (plus = span_find(definition, "+")) < definition.end;)
        definition.start = plus + 1;
    const int initial = (unsigned char)span_first(span_trim(definition));
    if (islower(initial) && is_unused(document, initial))
        return initial;
    if (islower(initial) && is_unused(document, toupper(initial)))
        return toupper(initial);
    for (int i = 0; i < COUNT_OF(ranges); i++)
        for (int32_t symbol = ranges[i][0]; symbol <= ranges[i][1]; symbol++)
            if (is_unused(document, symbol))
                return symbol;
    int32_t ideograph = 0x4e00;
    while (!is_unused(document, ideograph))
        ideograph++;
    return ideograph;
}

static bool define(Document *document, int32_t symbol, Span definition, Diag *why) {
    Buffer text = {0};
    rewrite_legend(&text, document_outline(document), symbol, definition);
    return document_take(document, &text, why);
}

/* Returns 0 if no symbol means it. */
static int32_t find_meaning(const Level *level, Span definition) {
    Buffer written = {0};
    int32_t symbol = 0;
    for (int i = ENTRY_BROKEN_WALL + 1; i < level->entries.count && !symbol; i++) {
        written.length = 0;
        entry_write(&written, level, &level->entries.items[i]);
        if (span_equal(buffer_span(&written), definition))
            symbol = level->entries.items[i].symbol;
    }
    free(written.text);
    return symbol;
}

int32_t symbol_meaning(Document *document, Span definition, Diag *why) {
    int32_t symbol = find_meaning(document->level, definition);
    if (symbol)
        return symbol;
    symbol = fresh_symbol(document, definition);
    return define(document, symbol, definition, why) ? symbol : 0;
}

int built_in_entry(const Level *level, Kind kind) {
    if (!KINDS[kind].symbols[0])
        return -1;
    const int number = level_find_entry(level, KINDS[kind].symbols[0]);
    const Entry *entry = &level->entries.items[number];
    if (kind_is(kind, TRAIT_TERRAIN))
        return entry->terrain.kind == kind && entry->thing_count == 0 ? number : -1;
    const bool leads = entry->thing_count > 0 && level_thing(level, entry, 0)->kind == kind;
    return leads && entry->terrain.kind == KIND_FLOOR ? number : -1;
}

int32_t symbol_of_kind(Document *document, Kind kind, Diag *why) {
    return built_in_entry(document->level, kind) >= 0
               ? KINDS[kind].symbols[0]
               : symbol_meaning(document, span_of(KINDS[kind].name), why);
}

int32_t symbol_of_ground(Document *document, Tile tile, Diag *why) {
    const Level *level = document->level;
    const Part ground = ground_at(level, tile);
    for (int side = 0; side < 4 && !ground_has_heights(&ground); side++) {
        const Entry *beside = level_entry_at(level, tile_step(tile, side));
        if (beside->thing_count == 0 && beside->terrain.kind == ground.kind &&
            !ground_has_heights(&beside->terrain))
            return beside->symbol;
    }
    if (!level->has_steps && !level->has_roofs)
        return symbol_of_kind(document, ground.kind, why);
    Buffer text = {0};
    part_write(&text, level, &ground);
    const int32_t symbol = symbol_meaning(document, buffer_span(&text), why);
    free(text.text);
    return symbol;
}

int32_t rock_symbol(const Level *level) {
    return built_in_entry(level, KIND_WALL) >= 0 ? KINDS[KIND_WALL].symbols[0] : ' ';
}

const Part *subject_part(const Level *level, Subject subject) {
    const Entry *entry = level_entry_at(level, subject.tile);
    return subject.part == TERRAIN_PART ? &entry->terrain : level_thing(level, entry, subject.part);
}

/* A space cannot be given a meaning, and takes its look from '#'. */
static int32_t symbol_at(const Document *document, Tile tile) {
    const int32_t symbol = level_entry_at(document->level, tile)->symbol;
    return symbol == ' ' ? rock_symbol(document->level) : symbol;
}

/* Returns it in the author's own words, where the legend has them. The caller frees it. */
static char *definition_at(const Document *document, Tile tile) {
    const Span line =
        legend_definition(document_shown_outline(document), symbol_at(document, tile));
    Buffer text = {0};
    if (!line.start)
        entry_write(&text, document->level, level_entry_at(document->level, tile));
    char *definition = span_copy(line.start ? unquote(line, &text) : buffer_span(&text));
    free(text.text);
    return definition;
}

static bool set_tiles(Document *document, const Tiles *tiles, int32_t symbol, Diag *why) {
    TileSymbols placements = {0};
    for (int i = 0; i < tiles->count; i++)
        ARRAY_PUSH(placements, (TileSymbol){tiles->items[i], symbol});
    const bool done = document_put(document, &placements, rock_symbol(document->level), why);
    free(placements.items);
    return done;
}

/* Frees `definition`. */
static bool redefine(Document *document, Subject subject, Buffer *definition, Diag *why) {
    const Entry *entry = level_entry_at(document->level, subject.tile);
    const int32_t old = symbol_at(document, subject.tile);
    /* A built-in symbol keeps its meaning for the tiles that are painted later. */
    const bool shared =
        document_count(document, old) > 1 || entry->symbol == ' ' ||
        (entry->line == 0 && !level_find_thing(document->level, entry, KIND_PLAYER));
    bool done;
    if ((subject.alone && shared) || old == ' ') {
        const int32_t symbol = symbol_meaning(document, buffer_span(definition), why);
        done = symbol && set_tiles(document, &(Tiles){&subject.tile, 1}, symbol, why);
    } else {
        done = define(document, old, buffer_span(definition), why);
    }
    free(definition->text);
    return done;
}

bool edit_key(Document *document, Subject subject, const Key *key, const char *value, Diag *why) {
    char *old = definition_at(document, subject.tile);
    Buffer definition = {0};
    Buffer whole = {0};
    if (subject.part == TERRAIN_PART &&
        level_entry_at(document->level, subject.tile)->borrows_look) {
        const Part ground = ground_at(document->level, subject.tile);
        part_write(&whole, document->level, &ground);
        buffer_add(&whole, span_of(" + "));
    }
    buffer_add(&whole, span_of(old));
    definition_set_key(&definition, buffer_span(&whole), subject.part, key, value);
    free(whole.text);
    free(old);
    return redefine(document, subject, &definition, why);
}

bool edit_drop_thing(Document *document, Subject subject, Diag *why) {
    char *old = definition_at(document, subject.tile);
    Buffer definition = {0};
    definition_drop_thing(&definition, span_of(old), subject.part);
    free(old);
    const Kind left = kind_find(buffer_span(&definition));
    if (left == KIND_COUNT || !subject.alone)
        return redefine(document, subject, &definition, why);
    free(definition.text);
    const int32_t symbol = left == KIND_FLOOR ? symbol_of_ground(document, subject.tile, why)
                                              : symbol_of_kind(document, left, why);
    return symbol && set_tiles(document, &(Tiles){&subject.tile, 1}, symbol, why);
}

/* A built-in symbol keeps its meaning for the tiles that are painted later, but there is only one
 * player. */
static bool may_be_rewritten(const Level *level, const Entry *entry) {
    bool is_built_in = entry->symbol == ' ';
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        is_built_in |=
            entry->symbol == KINDS[kind].symbols[0] || entry->symbol == KINDS[kind].symbols[1];
    return !is_built_in || level_find_thing(level, entry, KIND_PLAYER);
}

static bool undefine(Document *document, int32_t symbol, Diag *why) {
    Buffer text = {0};
    rewrite_legend_without(&text, document_outline(document), symbol);
    return document_take(document, &text, why);
}

static char *joined(const char *ground, const char *things) {
    return text_format("%s%s%s", ground, *ground && *things ? " + " : "", things);
}

bool edit_ground(Document *document, const Tiles *tiles, const char *ground, Diag *why) {
    const Level *level = document->level;
    Entry old = *level_entry_at(level, tiles->items[0]);
    const bool is_all =
        may_be_rewritten(level, &old) && document_count(document, old.symbol) == tiles->count;
    Buffer things = {0}, own_words = {0};
    if (old.thing_count > 0) {
        char *definition = definition_at(document, tiles->items[0]);
        definition_drop_thing(&own_words, span_of(definition), TERRAIN_PART);
        free(definition);
        old.borrows_look = true;
        entry_write(&things, level, &old);
    }
    char *meaning = joined(ground, buffer_span(&things).start),
         *words = joined(ground, buffer_span(&own_words).start);
    bool done;
    if (is_all && old.symbol == KINDS[KIND_PLAYER].symbols[0] &&
        kind_find(span_of(words)) == KIND_PLAYER) {
        done = define(document, old.symbol, span_of(words), why) &&
               undefine(document, old.symbol, why);
    } else if (is_all && !find_meaning(level, span_of(meaning))) {
        done = define(document, old.symbol, span_of(words), why);
    } else {
        const int32_t symbol = symbol_meaning(document, span_of(meaning), why);
        done = symbol && set_tiles(document, tiles, symbol, why) &&
               (!is_all || symbol == old.symbol || undefine(document, old.symbol, why));
    }
    free(meaning);
    free(words);
    free(things.text);
    free(own_words.text);
    return done;
}

bool edit_header(Document *document, const Key *key, const char *value, Diag *why) {
    Buffer text = {0};
    rewrite_setting(&text, document_outline(document), NULL, key, value);
    return document_take(document, &text, why);
}

bool edit_line(Document *document, int number, const char *line, Diag *why) {
    const Span old = document_text(document);
    Buffer text = {0};
    buffer_splice(&text, old, line_numbered(old, number), span_of(line));
    const bool done = document_draft(document, buffer_span(&text), (Tile){0, 0}, why);
    free(text.text);
    return done;
}
