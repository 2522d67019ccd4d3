#include "level/write_level.h"

#include "level/keys.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

typedef struct Writer {
    Buffer *text;
    const Level *level;
    bool *written;       /* Whether each comment has been written. */
    const char *section; /* The current section, as a comment's label names it. */
    bool in_map;
} Writer;

/* Puts ';' before any line that would not read back as a comment. Imported text may be anything,
 * and '#' does not begin a comment everywhere. */
static void write_comment(Writer *writer, int number, bool beside) {
    if (number == NO_NAME || writer->written[number])
        return;
    writer->written[number] = true;
    Lines lines = lines_start("", buffer_span(&writer->level->comments.texts.items[number]));
    while (lines_next(&lines)) {
        const Span line = span_trim(lines.line);
        const bool is_comment =
            span_first(line) == ';' ||
            (span_first(line) == '#' && !beside && !writer->in_map && !defines_symbol(line));
        buffer_format(writer->text, "%s%s%.*s%s", beside ? " " : "", is_comment ? "" : "; ",
                      (int)span_length(line), line.start, beside ? "" : "\n");
    }
}

static int find_comment(const Writer *writer, const char *side, const char *subject) {
    if (writer->level->comments.texts.count == 0)
        return NO_NAME;
    char *label = comment_label(side, writer->section, subject);
    const int number = names_find(&writer->level->comments.labels, span_of(label));
    free(label);
    return number;
}

static void begin_line(Writer *writer, const char *subject) {
    write_comment(writer, find_comment(writer, "above", subject), false);
}

static void end_line(Writer *writer, const char *subject) {
    write_comment(writer, find_comment(writer, "beside", subject), true);
    buffer_add(writer->text, span_of("\n"));
}

/* Returns the next unwritten comment from `first` on whose section's name begins with `section`. */
static int next_orphan_comment(const Writer *writer, const char *section, int first) {
    const Names *labels = &writer->level->comments.labels;
    for (int i = first; i < labels->list.count; i++) {
        const char *bracket = strchr(names_text(labels, i), '[');
        if (!writer->written[i] &&
            strncmp(bracket ? bracket + 1 : "", section, strlen(section)) == 0)
            return i;
    }
    return NO_NAME;
}

/* A comment whose line no longer exists is still written in its section. */
static void write_orphan_comments(Writer *writer, const char *section) {
    for (int i = 0; (i = next_orphan_comment(writer, section, i)) != NO_NAME;)
        write_comment(writer, i, false);
}

/* Begins a section, unless it would hold nothing at all. */
static bool begin_section(Writer *writer, const char *section, bool has_lines) {
    if (!has_lines && next_orphan_comment(writer, section, 0) == NO_NAME)
        return false;
    writer->section = section;
    begin_line(writer, "");
    buffer_format(writer->text, "[%s]", section);
    end_line(writer, "");
    return true;
}

static void end_section(Writer *writer) {
    write_orphan_comments(writer, writer->section);
    buffer_add(writer->text, span_of("\n"));
}

/* Outside the legend, fewer values need quotes. */
static void write_setting_value(Buffer *text, Span value) {
    if (span_find(value, "\";]") == value.end &&
        span_length(span_trim(value)) == span_length(value))
        buffer_add(text, value);
    else
        write_quoted(text, value);
}

static void write_settings(Writer *writer, const Key *keys, const void *record) {
    for (int i = 0; keys[i].name; i++) {
        if (!(*(const uint32_t *)record >> i & 1))
            continue;
        Buffer value = {0};
        key_write(&value, writer->level, &keys[i], record);
        begin_line(writer, keys[i].name);
        buffer_format(writer->text, "%s = ", keys[i].name);
        write_setting_value(writer->text, buffer_span(&value));
        end_line(writer, keys[i].name);
        free(value.text);
    }
}

static void write_look(Writer *writer, const Constants *constants) {
    const Level *level = writer->level;
    if (!begin_section(writer, "look", level->look.count > 0))
        return;
    for (int i = 0; i < level->look.count; i++) {
        const LookSetting *setting = &level->look.items[i];
        begin_line(writer, setting->name);
        buffer_format(writer->text, "%s = ", setting->name);
        constant_write(writer->text,
                       &constants->list.items[constants_find(constants, span_of(setting->name))],
                       setting->value);
        end_line(writer, setting->name);
    }
    end_section(writer);
}

static void write_light(Writer *writer, int number) {
    const char *name = names_text(&writer->level->light_names, number);
    char *section = text_format("light %s", name);
    writer->section = section;
    begin_line(writer, "");
    buffer_format(writer->text, "[light ");
    write_setting_value(writer->text, span_of(name));
    buffer_format(writer->text, "]");
    end_line(writer, "");
    write_settings(writer, LIGHT_KEYS, &writer->level->lights.items[number]);
    write_comment(writer, find_comment(writer, "below", ""), false);
    buffer_format(writer->text, "\n");
    writer->section = "";
    free(section);
}

static bool is_built_in(const Level *level, const Entry *entry) {
    const Part *part = entry->thing_count == 1 && entry->borrows_look ? level_thing(level, entry, 0)
                       : entry->thing_count == 0                      ? &entry->terrain
                                                                      : NULL;
    return entry->line == 0 ||
           (part && !part->given && KINDS[part->kind].symbols[0] == entry->symbol);
}

/* A built-in entry needs no line in the legend, unless a comment is about it. */
static bool needs_line(const Writer *writer, int number) {
    const Entry *entry = &writer->level->entries.items[number];
    const Utf8 symbol = utf8_encode(entry->symbol);
    return !is_built_in(writer->level, entry) ||
           ((find_comment(writer, "above", symbol.text) != NO_NAME ||
             find_comment(writer, "beside", symbol.text) != NO_NAME) &&
            level_find_entry(writer->level, entry->symbol) == number);
}

/* Spaces at the end of a row would be lost, and the map's size with them. So what is outside is
 * written as '#', which looks the same, unless that is no wall. */
static int32_t outside_symbol(const Level *level) {
    bool has_outside = false;
    for (int i = 0; i < level->width * level->height && !has_outside; i++)
        has_outside = level->tiles[i] == ENTRY_OUTSIDE;
    if (!has_outside ||
        level->entries.items[level_find_entry(level, '#')].terrain.kind == KIND_WALL)
        return '#';
    bool *taken = memory_zeroed(0x110000, sizeof *taken);
    for (int i = 0; i < level->entries.count; i++)
        taken[level->entries.items[i].symbol] = true;
    int32_t symbol = '#';
    while (taken[symbol] || symbol == ';' || symbol == '[' || !utf8_is_printable(symbol))
        symbol++;
    free(taken);
    return symbol;
}

static void write_legend(Writer *writer, int32_t outside) {
    const Level *level = writer->level;
    bool has_lines = outside != '#';
    writer->section = "legend";
    for (int i = 0; i < level->entries.count && !has_lines; i++)
        has_lines = needs_line(writer, i);
    if (!begin_section(writer, "legend", has_lines))
        return;
    for (int i = 0; i < level->entries.count; i++) {
        if (!needs_line(writer, i))
            continue;
        const Utf8 symbol = utf8_encode(level->entries.items[i].symbol);
        begin_line(writer, symbol.text);
        buffer_format(writer->text, "%s = ", symbol.text);
        entry_write(writer->text, level, &level->entries.items[i]);
        end_line(writer, symbol.text);
    }
    if (outside != '#')
        buffer_format(writer->text, "%s = wall\n", utf8_encode(outside).text);
    end_section(writer);
}

static void write_map(Writer *writer, int32_t outside) {
    const Level *level = writer->level;
    Utf8 *symbols = memory_zeroed(level->entries.count, sizeof *symbols);
    for (int i = 0; i < level->entries.count; i++)
        symbols[i] = utf8_encode(i == ENTRY_OUTSIDE ? outside : level->entries.items[i].symbol);
    begin_section(writer, "map", true);
    writer->in_map = true;
    for (int y = 0; y < level->height; y++) {
        char *row = text_format("%d", y);
        begin_line(writer, row);
        free(row);
        for (int x = 0; x < level->width; x++)
            buffer_add(writer->text, span_of(symbols[level->tiles[y * level->width + x]].text));
        buffer_format(writer->text, "\n");
    }
    write_orphan_comments(writer, "");
    free(symbols);
}

void level_write(Buffer *text, const Level *level, const Constants *constants) {
    Writer writer = {text, level, memory_zeroed(level->comments.texts.count, sizeof(bool))};
    const int top = names_find(&level->comments.labels, span_of("top"));
    write_comment(&writer, top, false);
    buffer_add(text, span_of(top == NO_NAME ? "" : "\n"));
    if (begin_section(&writer, "level", level->header.given != 0)) {
        write_settings(&writer, HEADER_KEYS, &level->header);
        end_section(&writer);
    }
    write_look(&writer, constants);
    for (int i = 0; i < level->lights.count; i++)
        write_light(&writer, i);
    if (next_orphan_comment(&writer, "light", 0) != NO_NAME) {
        writer.section = "light";
        end_section(&writer);
    }
    const int32_t outside = outside_symbol(level);
    write_legend(&writer, outside);
    write_map(&writer, outside);
    free(writer.written);
}
