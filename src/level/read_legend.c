/* Reads [legend], whose lines have the form SYMBOL = terrain + thing key=value + thing ... */
#include "level/reader.h"
#include "level/tiles.h"

#include <stdlib.h>
#include <string.h>

static const Rgb LAVA_GLOW = {2.0f, 2.0f * 0x8c / 255, 2.0f * 0x33 / 255};

Entry legend_blank_entry(const Level *level, int32_t symbol) {
    return (Entry){.symbol = symbol,
                   .terrain = part_of_kind(KIND_FLOOR),
                   .borrows_look = true,
                   .first_thing = level->things.count};
}

static void add_part(Level *level, Entry *entry, const Part *part) {
    if (kind_is(part->kind, TRAIT_TERRAIN)) {
        entry->terrain = *part;
        entry->borrows_look = false;
    } else {
        ARRAY_PUSH(level->things, *part);
        entry->thing_count++;
    }
}

void legend_define(Reader *reader, const Entry *entry) {
    uint16_t *number = &reader->entry_of_symbol[entry->symbol];
    if (*number) {
        reader->level->entries.items[*number - 1] = *entry;
        return;
    }
    ARRAY_PUSH(reader->level->entries, *entry);
    *number = (uint16_t)reader->level->entries.count;
}

static void define_built_in(Reader *reader, int32_t symbol, Kind kind) {
    Entry entry = legend_blank_entry(reader->level, symbol);
    Part part = part_of_kind(kind);
    const Key *key = KINDS[kind].keys;
    if (symbol == KINDS[kind].symbols[1])
        key_read(reader->level, key, key, &part, span_of(key->choices[1]), (Place){0}, NULL);
    add_part(reader->level, &entry, &part);
    legend_define(reader, &entry);
}

void legend_add_built_ins(Reader *reader) {
    define_built_in(reader, ' ', KIND_WALL);
    ARRAY_PUSH(reader->level->entries, legend_blank_entry(reader->level, '.'));
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (KINDS[kind].symbols[0])
            define_built_in(reader, KINDS[kind].symbols[0], kind);
        if (KINDS[kind].symbols[1])
            define_built_in(reader, KINDS[kind].symbols[1], kind);
    }
    reader->built_ins = reader->level->entries.count;
}

static bool at_separator(Span rest) {
    return span_first(rest) == '=' || span_first(rest) == ':';
}

static bool take_value(Reader *reader, Span *rest, Span *value) {
    const Place place = reader_place(reader, rest->start);
    if (span_length(*rest) >= 3 && memcmp(rest->start, "\xe2\x80\x9c", 3) == 0)
        return diag_error(reader->diag, place, "this is a curly quote; type a straight one: \"");
    return take_legend_value(rest, value) ||
           diag_error(reader->diag, place, "this quote is never closed");
}

static bool take_keys(Reader *reader, Span *rest, Part *part) {
    const KindInfo *kind = &KINDS[part->kind];
    while (!span_empty(*rest) && span_first(*rest) != '+') {
        const Span name = take_token(rest, "+=:");
        Span value = {0};
        if (!at_separator(*rest))
            return diag_error(reader->diag, reader_place(reader, name.start),
                              kind_find(name) < KIND_COUNT && !key_find(kind->keys, name)
                                  ? "put a '+' before '%.*s'"
                                  : "expected key=value, not '%.*s'; a value with spaces needs "
                                    "double quotes",
                              SPAN_ARGS(name));
        *rest = span_trim((Span){rest->start + 1, rest->end});
        if (!take_value(reader, rest, &value))
            return false;
        reader_set(reader, kind->keys, part, name, value, kind->name);
    }
    return true;
}

bool legend_report_unknown_kind(Reader *reader, Span name) {
    const Place place = reader_place(reader, name.start);
    Guess guess = {.typed = name};
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (!kind_is(kind, TRAIT_SPAWNED))
            guess_offer(&guess, KINDS[kind].name);
    return diag_error(reader->diag, place, "unknown terrain or thing '%.*s'%s", SPAN_ARGS(name),
                      guess.nearest ? guess.hint : "; 'cresset kinds' lists them");
}

static const char *article_of(Kind kind) {
    if (kind == KIND_BARS || kind == KIND_SCENERY || kind == KIND_GLASS)
        return "";
    return strchr("aeiou", KINDS[kind].name[0]) ? "an " : "a ";
}

bool legend_add_part(Reader *reader, Entry *entry, const Part *part, Place place) {
    const bool is_terrain = kind_is(part->kind, TRAIT_TERRAIN);
    const Part *terrain = is_terrain ? part : &entry->terrain;
    if (is_terrain && !entry->borrows_look)
        return diag_error(reader->diag, place, "a tile has one terrain, and this one is already %s",
                          KINDS[entry->terrain.kind].name);
    if (kind_is(terrain->kind, TRAIT_OPAQUE) && (!is_terrain || entry->thing_count > 0)) {
        const Kind thing = is_terrain ? level_thing(reader->level, entry, 0)->kind : part->kind;
        return diag_error(reader->diag, place,
                          "%s%s cannot be inside a wall; put it on the tile beside it",
                          article_of(thing), KINDS[thing].name);
    }
    if (part->kind == KIND_DOOR && part->key != NO_NAME && part->wire.count > 0)
        return diag_error(reader->diag, place, "a door takes a key or a channel, not both");
    const Part *optic = entry_thing_with(reader->level, entry, TRAIT_OPTIC);
    if (optic && kind_is(part->kind, TRAIT_OPTIC))
        return diag_error(reader->diag, place, "%s%s cannot share a tile with %s%s",
                          article_of(part->kind), KINDS[part->kind].name, article_of(optic->kind),
                          KINDS[optic->kind].name);
    if (!is_terrain && entry->thing_count == LEVEL_MAX_ENTRY_THINGS)
        return diag_error(reader->diag, place, "more things in one entry than the limit of %d",
                          LEVEL_MAX_ENTRY_THINGS);
    add_part(reader->level, entry, part);
    return true;
}

static bool read_parts(Reader *reader, Span rest, Entry *entry) {
    for (;; rest = span_trim((Span){rest.start + 1, rest.end})) {
        const Span name = take_token(&rest, "+=:");
        const Kind kind = kind_find(name);
        if (span_empty(name) || at_separator(rest))
            return diag_error(reader->diag, reader_place(reader, name.start),
                              "expected a terrain or a thing, such as 'floor'");
        if (kind == KIND_COUNT)
            return legend_report_unknown_kind(reader, name);
        Part part = part_of_kind(kind);
        if (!take_keys(reader, &rest, &part) ||
            !legend_add_part(reader, entry, &part, reader_place(reader, name.start)))
            return false;
        if (span_empty(rest))
            return true;
    }
}

static bool check_symbol(Reader *reader, int32_t symbol, Span rest, Place place) {
    if (!utf8_is_printable(symbol))
        return diag_error(reader->diag, place, "U+%04X is invisible, and cannot be a symbol",
                          (unsigned)symbol);
    if (!at_separator(rest))
        return diag_error(reader->diag, place,
                          "expected 'SYMBOL = ...', where a symbol is one character and no space");
    return true;
}

/* An entry that a later one replaces still holds its things. */
static bool check_limits(Reader *reader, Place place) {
    const int most_things = (LEVEL_MAX_ENTRIES + reader->built_ins) * LEVEL_MAX_ENTRY_THINGS;
    reader->stopped =
        reader->own_entries > LEVEL_MAX_ENTRIES || reader->level->things.count > most_things;
    return !reader->stopped ||
           diag_error(reader->diag, place, "more legend entries than the limit of %d",
                      LEVEL_MAX_ENTRIES);
}

void legend_check_comment(Reader *reader) {
    const Span line = reader->scanner.content;
    if (span_first(line) != ';' || !defines_symbol(line))
        return;
    Span rest = span_trim((Span){span_find(line, "=:") + 1, line.end});
    if (kind_find(take_token(&rest, "+")) < KIND_COUNT)
        diag_warning(reader->diag, reader_place(reader, line.start),
                     "';' cannot be a symbol; this line, and any row that begins with ';', is a "
                     "comment");
}

void legend_read_line(Reader *reader) {
    Span rest = reader->scanner.content;
    const Place place = reader_place(reader, rest.start);
    const int32_t symbol = utf8_take(&rest);
    rest = span_trim(rest);
    if (!check_symbol(reader, symbol, rest, place))
        return;
    const int earlier = reader->entry_of_symbol[symbol] - 1;
    if (earlier >= 0 && reader->level->entries.items[earlier].line)
        diag_warning(reader->diag, place, "repeated symbol '%s'; the last entry wins",
                     utf8_encode(symbol).text);
    else
        reader->own_entries++;
    if (!check_limits(reader, place))
        return;

    Entry entry = legend_blank_entry(reader->level, symbol);
    entry.line = place.line;
    Buffer unquoted = {0};
    const Span written = span_trim((Span){rest.start + 1, rest.end});
    const Span parts = unquote(written, &unquoted);
    reader->quoted_entry.written = written.start;
    reader->quoted_entry.copy = parts.start;
    read_parts(reader, parts, &entry);
    free(unquoted.text);
    /* Even a faulty entry is defined, so that the map does not repeat its error. */
    legend_define(reader, &entry);
}

static Rgb entry_glow(const Level *level, const Entry *entry) {
    Rgb glow = entry->terrain.sky ? level_sky_glow(level) : (Rgb){0};
    if (entry->terrain.kind == KIND_LAVA && !level_find_thing(level, entry, KIND_GLOW))
        return rgb_greatest(glow, LAVA_GLOW);
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *thing = level_thing(level, entry, i);
        const Rgb own = rgb_scale(thing->color, thing->kind == KIND_GLOW ? thing->strength : 0);
        glow = rgb_greatest(glow, own);
    }
    return glow;
}

static void settle_heights(Level *level, Entry *entry) {
    const Part *terrain = &entry->terrain;
    const bool has_own = key_given(KINDS[terrain->kind].keys, terrain->given, "height");
    entry->roof = has_own ? terrain->height : level->header.height;
    entry->is_doorway = level_find_thing(level, entry, KIND_DOOR) != NULL;
    level->has_steps |= terrain->rise != 0;
    level->has_roofs |= has_own || terrain->sky;
    level->has_sky |= terrain->sky;
    level->tallest = fmaxf(level->tallest, fmaxf(entry->roof, terrain->rise + LEAST_HEADROOM));
}

/* The level's height may be written after the legend, so headroom can be judged only at the end. */
static void check_headroom(Reader *reader, const Entry *entry) {
    const Part *terrain = &entry->terrain;
    const float headroom = entry->roof - terrain->rise;
    if (!is_cramped(terrain, entry->roof))
        return;
    diag_error(reader->diag, (Place){reader->level->path, entry->line, 1},
               "the headroom is %g, and must be at least %d: this %s has a rise of %g under a "
               "height of %g",
               (double)headroom, LEAST_HEADROOM, KINDS[terrain->kind].name, (double)terrain->rise,
               (double)entry->roof);
}

/* '#' lends its look to the wall outside the map, and '.' its roof to terrain that names none. */
void legend_finish(Reader *reader) {
    Entry *entries = reader->level->entries.items;
    const Part wall = entries[reader->entry_of_symbol['#'] - 1].terrain;
    const Part floor = entries[reader->entry_of_symbol['.'] - 1].terrain;
    const bool floor_has_roof = !kind_is(floor.kind, TRAIT_OPAQUE);
    /* After an error a height may be what is missing, and another would mislead. */
    const bool is_whole = reader->diag->errors == reader->errors_before;
    if (wall.kind == KIND_WALL)
        entries[ENTRY_OUTSIDE].terrain = wall;
    for (int i = 0; i < reader->level->entries.count; i++) {
        Part *terrain = &entries[i].terrain;
        entries[i].glow = entry_glow(reader->level, &entries[i]);
        settle_heights(reader->level, &entries[i]);
        if (is_whole)
            check_headroom(reader, &entries[i]);
        if (terrain->roof != NO_NAME)
            continue;
        if (floor_has_roof && !key_given(KINDS[terrain->kind].keys, terrain->given, "roof_tint"))
            terrain->roof_tint = floor.roof_tint;
        terrain->roof = floor_has_roof && floor.roof != NO_NAME
                            ? floor.roof
                            : built_in_texture(span_of("vault"));
    }
}
