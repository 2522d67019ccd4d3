#include "editor/relocate.h"

#include "base/file.h"
#include "base/system.h"
#include "level/keys.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

typedef struct Move {
    const char *from, *to;
    bool failed;
} Move;

/* A text is copied from front to back, and some of its values are replaced on the way. */
typedef struct Copy {
    Buffer *out;
    Span rest;
} Copy;

static void replace_value(Copy *copy, Span old, Span fresh) {
    buffer_add(copy->out, (Span){copy->rest.start, old.start});
    write_quoted(copy->out, fresh);
    copy->rest.start = old.end;
}

static bool is_relative_path(const Key *key, const char *value) {
    return key && !system_path_is_absolute(value) && value_names_file(key->type, value);
}

static void move_value(Move *move, Copy *copy, const Key *key, Span value) {
    Buffer unquoted = {0};
    char *link = span_copy(unquote(value, &unquoted));
    if (is_relative_path(key, link)) {
        char *moved = path_moved(move->from, link, move->to);
        char *printable = text_copy(moved);
        text_hide_controls(printable);
        if (strcmp(moved, printable) != 0)
            move->failed = true;
        else if (strcmp(moved, link) != 0)
            replace_value(copy, value, span_of(moved));
        free(printable);
        free(moved);
    }
    free(link);
    free(unquoted.text);
}

/* Takes "=" or ":" off the front, if one is there. */
static bool take_separator(Span *rest) {
    const bool found = span_first(*rest) == '=' || span_first(*rest) == ':';
    *rest = span_trim((Span){rest->start + found, rest->end});
    return found;
}

/* A misspelt kind may be mended later, so a key's name alone says whether it holds a path. */
static const Key *key_of_any_kind(Span name) {
    const Key *key = NULL;
    for (Kind kind = 0; kind < KIND_COUNT && !key; kind++)
        key = key_find(KINDS[kind].keys, name);
    return key;
}

static void move_parts(Move *move, Copy *copy, Span rest) {
    while (!span_empty(rest)) {
        rest.start += span_first(rest) == '+';
        const Span word = take_token(&rest, "+=:");
        Span value;
        if (!take_separator(&rest))
            continue;
        if (!take_legend_value(&rest, &value))
            return;
        move_value(move, copy, key_of_any_kind(word), value);
    }
}

/* An entry may be quoted as a whole, so its parts are moved in a copy of their own. */
static void move_entry(Move *move, Copy *copy, Span rest) {
    utf8_take(&rest);
    rest = span_trim(rest);
    take_separator(&rest);
    Buffer unquoted = {0}, moved = {0};
    const Span parts = unquote(rest, &unquoted);
    Copy inner = {&moved, parts};
    move_parts(move, unquoted.text ? &inner : copy, parts);
    if (moved.text) {
        buffer_add(&moved, inner.rest);
        replace_value(copy, rest, buffer_span(&moved));
    }
    free(moved.text);
    free(unquoted.text);
}

bool relocate_text(Buffer *out, Span text, const char *from, const char *to) {
    Move move = {from, to};
    Copy copy = {out, text};
    out->length = 0;
    const bool moves = !path_same_folder(from, to);
    for (Scanner scanner = scanner_start("", text); moves && scanner_next(&scanner);) {
        Span name, value;
        if (scanner.kind != LINE_CONTENT)
            continue;
        if (scanner.section == SECTION_LEGEND)
            move_entry(&move, &copy, scanner.content);
        else if (scanner.section <= SECTION_LEVEL && split_setting(scanner.content, &name, &value))
            move_value(&move, &copy, key_find(HEADER_KEYS, name), value);
    }
    buffer_add(out, copy.rest);
    return !move.failed;
}
