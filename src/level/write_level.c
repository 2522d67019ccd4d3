#include "level/write_level.h"

#include "level/keys.h"
#include "level/lines.h"

#include <stdlib.h>

/* Outside the legend, fewer values need quotes. */
static void write_setting_value(Buffer *text, Span value) {
    if (span_find(value, "\";]") == value.end &&
        span_length(span_trim(value)) == span_length(value))
        buffer_add(text, value);
    else
        write_quoted(text, value);
}

static void write_settings(Buffer *text, const Level *level, const Key *keys, const void *record) {
    for (int i = 0; keys[i].name; i++) {
        if (!(*(const uint32_t *)record >> i & 1))
            continue;
        Buffer value = {0};
        key_write(&value, level, &keys[i], record);
        buffer_format(text, "%s = ", keys[i].name);
        write_setting_value(text, buffer_span(&value));
        buffer_format(text, "\n");
        free(value.text);
    }
    buffer_format(text, "\n");
}

static void write_look(Buffer *text, const Level *level, const Constants *constants) {
    for (int i = 0; i < level->look.count; i++) {
        const LookSetting *setting = &level->look.items[i];
        buffer_format(text, "%s%s = ", i == 0 ? "[look]\n" : "", setting->name);
        constant_write(text,
                       &constants->list.items[constants_find(constants, span_of(setting->name))],
                       setting->value);
        buffer_format(text, i == level->look.count - 1 ? "\n\n" : "\n");
    }
}

static bool is_built_in(const Level *level, const Entry *entry) {
    const Part *part = entry->thing_count == 1 && entry->borrows_look ? level_thing(level, entry, 0)
                       : entry->thing_count == 0                      ? &entry->terrain
                                                                      : NULL;
    return entry->line == 0 || (part && !part->given && KINDS[part->kind].symbol == entry->symbol);
}

static void write_legend(Buffer *text, const Level *level) {
    const int start = text->length;
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        if (is_built_in(level, entry))
            continue;
        buffer_format(text, "%s%s = ", text->length == start ? "[legend]\n" : "",
                      utf8_encode(entry->symbol).text);
        entry_write(text, level, entry);
        buffer_format(text, "\n");
    }
    buffer_add(text, span_of(text->length > start ? "\n" : ""));
}

/* Spaces at the end of a row would be lost, and the map's size with them. So what is outside is
 * written as '#', which looks the same, unless that is no wall. */
static void write_map(Buffer *text, const Level *level) {
    const bool hash_is_wall =
        level->entries.items[level_find_entry(level, '#')].terrain.kind == KIND_WALL;
    Utf8 *symbols = memory_zeroed(level->entries.count, sizeof *symbols);
    for (int i = 0; i < level->entries.count; i++)
        symbols[i] = utf8_encode(level->entries.items[i].symbol);
    int32_t outside = '#';
    while (!hash_is_wall && (outside == ';' || outside == '[' || !utf8_is_printable(outside) ||
                             level_find_entry(level, outside) >= 0))
        outside++;
    symbols[ENTRY_OUTSIDE] = utf8_encode(outside);
    if (!hash_is_wall)
        buffer_format(text, "[legend]\n%s = wall\n\n", symbols[ENTRY_OUTSIDE].text);
    buffer_format(text, "[map]\n");
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            buffer_add(text, span_of(symbols[level->tiles[y * level->width + x]].text));
        buffer_format(text, "\n");
    }
    free(symbols);
}

void level_write(Buffer *text, const Level *level, const Constants *constants) {
    if (level->header.given) {
        buffer_format(text, "[level]\n");
        write_settings(text, level, HEADER_KEYS, &level->header);
    }
    write_look(text, level, constants);
    for (int i = 0; i < level->lights.count; i++) {
        buffer_format(text, "[light ");
        write_setting_value(text, span_of(names_text(&level->light_names, i)));
        buffer_format(text, "]\n");
        write_settings(text, level, LIGHT_KEYS, &level->lights.items[i]);
    }
    write_legend(text, level);
    write_map(text, level);
}
