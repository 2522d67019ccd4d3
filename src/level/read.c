/* Reads a level in two passes, so that its sections may come in any order: the first learns the
 * format and the lights' names, and the second reads everything. */
#include "level/read.h"

#include "level/reader.h"
#include "level/values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Inside an entry that was quoted as a whole, `at` points into a copy. */
static bool is_in_line(const Reader *reader, const char *at) {
    const Span line = reader->scanner.lines.line;
    return (uintptr_t)at - (uintptr_t)line.start <= span_length(line);
}

Place reader_place(const Reader *reader, const char *at) {
    if (reader->level->from_tiled)
        return reader->element;
    const Lines *lines = &reader->scanner.lines;
    return lines_place(lines, is_in_line(reader, at) ? at : lines->line.start);
}

void reader_report_unknown_key(Reader *reader, const Key *keys, Span name, const char *owner) {
    Guess guess = {.typed = name};
    Buffer known = {0};
    buffer_format(&known, "; %s takes %s", owner, keys->name ? "" : "no keys");
    for (const Key *key = keys; key->name; key++) {
        guess_offer(&guess, key->name);
        buffer_format(&known, "%s%s", key == keys ? "" : ", ", key->name);
    }
    const Kind kind = kind_find(span_of(owner));
    if (kind < KIND_COUNT && !kind_is(kind, TRAIT_TERRAIN) &&
        key_find(KINDS[KIND_FLOOR].keys, name)) {
        buffer_format(&known, ". For the floor under it, write 'floor %.*s=... + %s'",
                      SPAN_ARGS(name), owner);
        guess.nearest = NULL;
    }
    diag_error(reader->diag, reader_place(reader, name.start), "unknown key '%.*s'%s",
               SPAN_ARGS(name), guess.nearest ? guess.hint : known.text);
    free(known.text);
}

static void warn_repeated(Reader *reader, Span name) {
    diag_warning(reader->diag, reader_place(reader, name.start),
                 "repeated key '%.*s'; the last one wins", SPAN_ARGS(name));
}

/* Returns where a byte of a quoted entry's copy stands in the line, whose quotes are doubled. */
static const char *written_at(const Reader *reader, const char *at) {
    if (is_in_line(reader, at))
        return at;
    const char *written = reader->quoted_entry.written + 1;
    for (const char *copy = reader->quoted_entry.copy; copy < at; copy++)
        written += *copy == '"' ? 2 : 1;
    return written;
}

static void note_shown(Reader *reader, Span value) {
    const Span written = {written_at(reader, value.start), written_at(reader, value.end)};
    shown_texts_add(&reader->level->shown, written, reader_place(reader, written.start), true);
}

void reader_set(Reader *reader, const Key *keys, void *record, Span name, Span value,
                const char *owner) {
    const Key *key = key_find(keys, name);
    if (!key) {
        reader_report_unknown_key(reader, keys, name, owner);
        return;
    }
    if (key_given(keys, *(const uint32_t *)record, key->name))
        warn_repeated(reader, name);
    if (value_is_shown(key->type))
        note_shown(reader, value);
    key_read(reader->level, keys, key, record, unquote(value, &reader->scratch),
             reader_place(reader, value.start), reader->diag);
}

void reader_set_look(Reader *reader, Span name, Span value) {
    Level *level = reader->level;
    const int number =
        constants_require(reader->constants, name, reader_place(reader, name.start), reader->diag);
    if (number < 0)
        return;
    const Constant *constant = &reader->constants->list.items[number];
    LookSetting setting = {.line = reader_place(reader, NULL).line};
    if (!constant_read(constant, unquote(value, &reader->scratch), &setting.value,
                       reader_place(reader, value.start), reader->diag))
        return;
    for (int i = 0; i < level->look.count; i++) {
        if (strcmp(level->look.items[i].name, constant->name) == 0) {
            warn_repeated(reader, name);
            setting.name = level->look.items[i].name;
            level->look.items[i] = setting;
            return;
        }
    }
    setting.name = text_copy(constant->name);
    ARRAY_PUSH(level->look, setting);
}

/* "Level 2: The Cistern" is a title, but "nmae: The Cistern" is a mistake. */
static bool is_title(Span content) {
    Span name, value;
    if (!split_setting(content, &name, &value))
        return true;
    Guess guess = {.typed = name};
    for (const Key *key = HEADER_KEYS; key->name; key++)
        guess_offer(&guess, key->name);
    return !guess.nearest && (*span_find(content, "=:") == ':' || span_find(name, " ") < name.end);
}

static void read_setting(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    Level *level = reader->level;
    Span name, value;
    if (!split_setting(scanner->content, &name, &value))
        diag_error(reader->diag, reader_place(reader, scanner->content.start),
                   "expected 'key = value', not '%.*s'", SPAN_ARGS(scanner->content));
    else if (scanner->section <= SECTION_LEVEL)
        reader_set(reader, HEADER_KEYS, &level->header, name, value, "[level]");
    else if (scanner->section == SECTION_LOOK && reader->constants)
        reader_set_look(reader, name, value);
    else if (scanner->section == SECTION_LIGHT && reader->light != NO_NAME)
        reader_set(reader, LIGHT_KEYS, &level->lights.items[reader->light], name, value, "a light");
}

static void read_header(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    const Place place = reader_place(reader, scanner->content.start);
    const bool named = !span_empty(scanner->section_name);
    const bool closed = span_find(scanner->content, "]") == scanner->content.end - 1;
    const bool has_word = isalpha((unsigned char)span_first(scanner->section_word));
    if (scanner->section == SECTION_UNKNOWN && !(closed && has_word)) {
        diag_error(reader->diag, place,
                   "'[' cannot be a symbol: it begins a section header, which has a name and ends "
                   "with its ']'");
    } else if (!closed) {
        diag_error(reader->diag, place, "a section header ends with its ']'");
    } else if (scanner->section == SECTION_UNKNOWN) {
        Guess guess = {.typed = scanner->section_word};
        for (Section section = SECTION_LEVEL; section < SECTION_UNKNOWN; section++)
            guess_offer(&guess, SECTION_NAMES[section]);
        diag_error(reader->diag, place, "unknown section '%.*s'%s",
                   SPAN_ARGS(scanner->section_word),
                   guess.nearest ? guess.hint : "; there are level, look, light, legend and map");
    } else if (named != (scanner->section == SECTION_LIGHT)) {
        diag_error(reader->diag, place, named ? "[%s] takes no name" : "[%s NAME] needs its name",
                   SECTION_NAMES[scanner->section]);
    }
    if (scanner->section == SECTION_LIGHT)
        reader->light = names_find(&reader->level->light_names,
                                   unquote(scanner->section_name, &reader->scratch));
    if (scanner->section == SECTION_MAP && reader->map_line) {
        diag_error(reader->diag, place, "a second [map]; the first is on line %d",
                   reader->map_line);
        reader->scanner.section = SECTION_UNKNOWN;
    } else if (scanner->section == SECTION_MAP) {
        reader->map_line = place.line;
    }
}

bool reader_declare_light(Reader *reader, Span name) {
    Level *level = reader->level;
    if (span_empty(name) || names_add(&level->light_names, name) < level->lights.count)
        return true;
    Light light = {.line = reader_place(reader, NULL).line};
    keys_reset(LIGHT_KEYS, &light);
    ARRAY_PUSH(level->lights, light);
    return level->lights.count <= LEVEL_MAX_ENTRIES ||
           diag_error(reader->diag, reader_place(reader, NULL), "more lights than the limit of %d",
                      LEVEL_MAX_ENTRIES);
}

bool reader_check_format(Reader *reader, Span value) {
    float format;
    if (!parse_number(unquote(value, &reader->scratch), &format) || format <= LEVEL_FORMAT)
        return true;
    return diag_error(reader->diag, reader_place(reader, value.start),
                      "format %g is newer than this Cresset, which reads format %d; upgrade it",
                      (double)format, LEVEL_FORMAT);
}

static bool first_pass_line(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    const bool is_row = scanner->section == SECTION_MAP && scanner->kind == LINE_CONTENT;
    if (scanner->kind <= LINE_COMMENT || is_row)
        return true;
    if (span_length(scanner->content) > LEVEL_MAX_LINE)
        return diag_error(reader->diag, reader_place(reader, NULL),
                          "the line is longer than the limit of %d bytes", LEVEL_MAX_LINE);
    if (scanner->kind == LINE_HEADER)
        return scanner->section != SECTION_LIGHT ||
               reader_declare_light(reader, unquote(scanner->section_name, &reader->scratch));
    Span name, value;
    return scanner->section > SECTION_LEVEL || !split_setting(scanner->content, &name, &value) ||
           !span_is(name, "format") || reader_check_format(reader, value);
}

static void second_pass_line(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    if (!reader->stray_row && span_length(scanner->content) >= 2 &&
        span_first(scanner->content) == '#' &&
        span_find(scanner->content, " ") == scanner->content.end)
        reader->stray_row = scanner->lines.number;
    const bool title = scanner->kind == LINE_CONTENT && scanner->section == SECTION_TOP &&
                       is_title(scanner->content);
    if (title)
        diag_warning(reader->diag, reader_place(reader, scanner->content.start),
                     "this line above the first section is ignored; start it with ';'");
    else if (scanner->kind == LINE_HEADER)
        read_header(reader);
    else if (scanner->section == SECTION_MAP)
        map_read_line(reader);
    else if (scanner->kind == LINE_CONTENT && scanner->section == SECTION_LEGEND)
        legend_read_line(reader);
    else if (scanner->kind == LINE_COMMENT && scanner->section == SECTION_LEGEND)
        legend_check_comment(reader);
    else if (scanner->kind == LINE_CONTENT && scanner->section != SECTION_UNKNOWN)
        read_setting(reader);
    comments_read_line(reader, title);
}

static void finish_light(Reader *reader, Light *light) {
    const bool color = key_given(LIGHT_KEYS, light->given, "to_color"),
               range = key_given(LIGHT_KEYS, light->given, "to_range"),
               brightness = key_given(LIGHT_KEYS, light->given, "to_brightness");
    light->to = (Shine){color ? light->to.color : light->from.color,
                        range ? light->to.range : light->from.range,
                        brightness ? light->to.brightness : light->from.brightness};
    light->animated = color || range || brightness;
    if (!light->animated && key_given(LIGHT_KEYS, light->given, "transition"))
        diag_warning(reader->diag, (Place){reader->level->path, light->line, 1},
                     "this light has a transition but no to_ key, so it does not change");
}

static void put_one_tile(Reader *reader) {
    Level *level = reader->level;
    level->width = level->height = 1;
    level->tiles = memory_copy(&(uint16_t){ENTRY_BROKEN_WALL}, sizeof(uint16_t));
    level->row_lines = memory_copy(&reader->rows.items[0].line, sizeof(int));
}

static void read_text(Reader *reader, Span text, bool with_map) {
    Level *level = reader->level;
    const Scanner start = scanner_start(level->path, text);
    for (reader->scanner = start; scanner_next(&reader->scanner);)
        if (!first_pass_line(reader))
            return;
    legend_add_built_ins(reader);
    for (reader->scanner = start; scanner_next(&reader->scanner);) {
        second_pass_line(reader);
        if (reader->stopped || diag_full(reader->diag))
            return;
    }
    comments_finish(reader);
    if (with_map || reader->rows.count == 0)
        map_finish(reader);
    else
        put_one_tile(reader);
}

Reader reader_start(const char *path, const Constants *constants, Diag *diag) {
    Level *level = memory_zeroed(1, sizeof *level);
    level->path = text_copy(path);
    level->sources.keep_case = level->texts.keep_case = true;
    level->textures.keep_case = level->sprites.keep_case = true;
    for (int i = 0; BUILT_IN_TEXTURES[i]; i++)
        names_add(&level->textures, span_of(BUILT_IN_TEXTURES[i]));
    keys_reset(HEADER_KEYS, &level->header);
    return (Reader){.level = level,
                    .constants = constants,
                    .diag = diag,
                    .errors_before = diag->errors,
                    .entry_of_symbol = memory_zeroed(0x110000, sizeof(uint16_t))};
}

Level *reader_finish(Reader *reader) {
    Level *level = reader->level;
    for (int i = 0; level->tiles && i < level->lights.count; i++)
        finish_light(reader, &level->lights.items[i]);
    if (level->tiles)
        legend_finish(reader);
    free(reader->entry_of_symbol);
    free(reader->scratch.text);
    free(reader->rows.items);
    free(reader->gaps.items);
    free(reader->comments.waiting.text);
    free(reader->comments.section.text);
    if (reader->diag->errors == reader->errors_before && level->tiles)
        return level;
    level_free(level);
    return NULL;
}

static Level *read_level(const char *path, Span text, const Constants *constants, bool with_map,
                         Diag *diag) {
    if (!lines_check_encoding(path, text, diag))
        return NULL;
    Reader reader = reader_start(path, constants, diag);
    read_text(&reader, text, with_map);
    return reader_finish(&reader);
}

Level *level_read(const char *path, Span text, const Constants *constants, Diag *diag) {
    return read_level(path, text, constants, true, diag);
}

Level *level_read_without_map(const char *path, Span text, const Constants *constants, Diag *diag) {
    return read_level(path, text, constants, false, diag);
}
