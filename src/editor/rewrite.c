#include "editor/rewrite.h"

#include "level/keys.h"

#include <stdlib.h>
#include <string.h>

static bool in_section(const Scanner *scanner, Section section, const char *name) {
    if (section == SECTION_LEVEL)
        return scanner->section <= SECTION_LEVEL;
    if (scanner->section != section || !name)
        return scanner->section == section;
    Buffer unquoted = {0};
    const bool same = span_is(unquote(scanner->section_name, &unquoted), name);
    free(unquoted.text);
    return same;
}

/* A new section goes above the first that usually comes later, and above that one's comments. */
static const char *place_for_section(Scanner scanner, Section section) {
    const char *first = scanner.lines.rest.start, *lead = NULL;
    while (scanner_next(&scanner)) {
        const char *start = scanner.lines.line.start;
        if (scanner.kind == LINE_HEADER && scanner.section > section)
            return lead && lead > first ? lead : start;
        lead = scanner.kind != LINE_COMMENT ? NULL : lead ? lead : start;
    }
    return first;
}

/* Puts a line at the end of its section. */
static void add_line(Buffer *out, Span text, Section section, const char *name, Span line) {
    const Scanner start = scanner_start("", text);
    const char *ending = lines_ending(text), *at = NULL;
    for (Scanner scanner = start; scanner_next(&scanner);)
        if (scanner.kind > LINE_COMMENT && in_section(&scanner, section, name))
            at = scanner.lines.line.end;
    Buffer added = {0};
    if (!at)
        buffer_format(&added, "[%s%s%s]", SECTION_NAMES[section], name ? " " : "",
                      name ? name : "");
    buffer_add(&added, span_of(ending));
    buffer_add(&added, line);
    if (!at) {
        at = place_for_section(start, section);
        buffer_format(&added, "%s%s", ending, ending);
        if (start.section == SECTION_MAP)
            buffer_format(&added, "[map]%s", ending);
    }
    buffer_splice(out, text, (Span){at, at}, buffer_span(&added));
    free(added.text);
}

static bool names_key(Span name, const Key *key) {
    return key_find((const Key[]){*key, {0}}, name) != NULL;
}

static void rewrite_key(Buffer *out, Span text, Section section, const char *light, const Key *key,
                        const char *value) {
    Span old_value = {0}, old_line = {text.end, text.end};
    for (Scanner scanner = scanner_start("", text); scanner_next(&scanner);) {
        Span name, found;
        if (scanner.kind == LINE_CONTENT && in_section(&scanner, section, light) &&
            split_setting(scanner.content, &name, &found) && names_key(name, key)) {
            old_value = found;
            old_line = (Span){scanner.lines.line.start, scanner.lines.rest.start};
        }
    }
    if (!value) {
        buffer_splice(out, text, old_line, span_of(""));
        return;
    }
    Buffer line = {0};
    buffer_format(&line, "%s%s", old_value.start ? "" : key->name, old_value.start ? "" : " = ");
    if (strpbrk(value, ";\""))
        write_quoted(&line, span_of(value));
    else
        buffer_add(&line, span_of(value));
    if (old_value.start)
        buffer_splice(out, text, old_value, buffer_span(&line));
    else
        add_line(out, text, section, light, buffer_span(&line));
    free(line.text);
}

void rewrite_setting(Buffer *out, Span text, const char *light, const Key *key, const char *value) {
    rewrite_key(out, text, light ? SECTION_LIGHT : SECTION_LEVEL, light, key, value);
}

void rewrite_look(Buffer *out, Span text, const char *constant, const char *value) {
    rewrite_key(out, text, SECTION_LOOK, NULL, &(Key){constant}, value);
}

static bool at_separator(Span rest) {
    return span_find(rest, "=:") == rest.start && !span_empty(rest);
}

Span legend_definition(Span text, int32_t symbol) {
    Span definition = {0};
    for (Scanner scanner = scanner_start("", text); scanner_next(&scanner);) {
        Span rest = scanner.content;
        if (scanner.section == SECTION_LEGEND && scanner.kind == LINE_CONTENT &&
            utf8_take(&rest) == symbol && at_separator(span_trim(rest)))
            definition = span_trim((Span){span_trim(rest).start + 1, rest.end});
    }
    return definition;
}

void rewrite_legend(Buffer *out, Span text, int32_t symbol, Span definition) {
    const Span old = legend_definition(text, symbol);
    if (old.start) {
        buffer_splice(out, text, old, definition);
        return;
    }
    Buffer line = {0};
    buffer_format(&line, "%s = ", utf8_encode(symbol).text);
    buffer_add(&line, definition);
    add_line(out, text, SECTION_LEGEND, NULL, buffer_span(&line));
    free(line.text);
}

void rewrite_legend_without(Buffer *out, Span text, int32_t symbol) {
    const Span old = legend_definition(text, symbol);
    Span dropped = {text.end, text.end};
    for (Lines lines = lines_start("", text); old.start && lines_next(&lines);)
        if (span_trim_end(lines.line).end == old.end)
            dropped = (Span){lines.line.start, lines.rest.start};
    buffer_splice(out, text, dropped, span_of(""));
}

/* This says where one part of a definition and one of its keys stand. What is missing is NULL. */
typedef struct Found {
    Span part, value;
    Span pair; /* This is " key=value", with the blanks before it. */
} Found;

static Found take_part(Span *rest, const Key *key) {
    Found found = {.part = take_token(rest, "+=:")};
    while (!span_empty(*rest) && span_first(*rest) != '+') {
        const Span name = take_token(rest, "+=:");
        Span value;
        *rest = span_trim((Span){rest->start + at_separator(*rest), rest->end});
        if (!take_legend_value(rest, &value))
            break;
        if (key && names_key(name, key)) {
            found.value = value;
            found.pair = (Span){found.part.end, value.end};
        }
        found.part.end = value.end;
    }
    return found;
}

static Found find_part(Span rest, int part, const Key *key) {
    for (int things = 0; !span_empty(rest);) {
        Span name = rest;
        const Kind kind = kind_find(take_token(&name, "+=:"));
        const Found found = take_part(&rest, key);
        if (part == (kind < KIND_COUNT && kind_is(kind, TRAIT_TERRAIN) ? TERRAIN_PART : things++))
            return found;
        rest = span_trim((Span){rest.start + !span_empty(rest), rest.end});
    }
    return (Found){0};
}

void definition_set_key(Buffer *out, Span definition, int part, const Key *key, const char *value) {
    const Found found = find_part(definition, part, key);
    Buffer added = {0};
    Span replaced = found.pair;
    if (value && found.pair.start) {
        replaced = found.value;
        write_quoted(&added, span_of(value));
    } else if (value) {
        const char *at = found.part.start ? found.part.end : definition.start;
        replaced = (Span){at, at};
        buffer_format(&added, "%s %s=", found.part.start ? "" : KINDS[KIND_FLOOR].name, key->name);
        write_quoted(&added, span_of(value));
        buffer_add(&added, span_of(found.part.start ? "" : " + "));
    } else if (!found.pair.start) {
        replaced = (Span){definition.end, definition.end};
    }
    buffer_splice(out, definition, replaced, buffer_span(&added));
    free(added.text);
}

void definition_drop_thing(Buffer *out, Span definition, int part) {
    Span dropped = find_part(definition, part, NULL).part;
    if (!dropped.start) {
        buffer_set(out, definition);
        return;
    }
    /* One '+' goes with it. */
    const Span before = span_trim_end((Span){definition.start, dropped.start});
    const Span after = span_trim((Span){dropped.end, definition.end});
    if (!span_empty(before))
        dropped.start = span_trim_end((Span){before.start, before.end - 1}).end;
    else if (!span_empty(after))
        dropped.end = span_trim((Span){after.start + 1, after.end}).start;
    const bool nothing_left = span_empty(before) && span_empty(after);
    buffer_splice(out, definition, dropped, span_of(nothing_left ? KINDS[KIND_FLOOR].name : ""));
}

Span line_numbered(Span text, int number) {
    for (Lines lines = lines_start("", text); lines_next(&lines);)
        if (lines.number == number)
            return lines.line;
    return (Span){text.end, text.end};
}
