#include "level/look.h"

#include "base/file.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

Look look_of(const Constants *constants, const Level *level) {
    Look look = {.constants = constants};
    for (int i = 0; i < constants->list.count; i++)
        look.values[i] = constants->list.items[i].value;
    for (int i = 0; level && i < level->look.count; i++) {
        const int number = constants_find(constants, span_of(level->look.items[i].name));
        if (number >= 0) {
            look.values[number] = level->look.items[i].value;
            look.sources[number] = FROM_LEVEL;
        }
    }
    return look;
}

bool look_set(Look *look, Span setting, LookSource source, Place place, Diag *diag) {
    Span name, value;
    if (!split_setting(setting, &name, &value))
        return diag_error(diag, place, "expected NAME=VALUE, not '%.*s'", SPAN_ARGS(setting));
    const int number = constants_require(look->constants, name, place, diag);
    Buffer unquoted = {0};
    const bool good =
        number >= 0 && constant_read(&look->constants->list.items[number],
                                     unquote(value, &unquoted), &look->values[number], place, diag);
    if (good)
        look->sources[number] = source;
    free(unquoted.text);
    return good;
}

void look_list(const Data *data, Names *names) {
    Names files = {.keep_case = true};
    data_list(data, "shaders/looks", &files);
    for (int i = 0; i < files.list.count; i++) {
        const char *name = path_name(names_text(&files, i));
        if (path_has_extension(name, ".look"))
            names_add(names, (Span){name, strrchr(name, '.')});
    }
    names_free(&files);
}

/* Returns NULL after an error. */
static char *look_path(const Data *data, const char *name, Diag *diag) {
    Names known = {0};
    look_list(data, &known);
    const int number = names_find(&known, span_of(name));
    char *path = NULL;
    if (number != NO_NAME) {
        char *file = text_format("shaders/looks/%s.look", names_text(&known, number));
        path = data_path(data, file);
        free(file);
    } else if (strpbrk(name, "./")) {
        path = text_copy(name);
    } else {
        Guess guess = {.typed = span_of(name)};
        names_offer(&known, &guess);
        diag_error(diag, (Place){0}, "unknown look '%s'%s", name,
                   guess.nearest ? guess.hint : "; they are the files in shaders/looks/");
    }
    names_free(&known);
    return path;
}

bool look_load(Look *look, const Data *data, const char *name, LookSource source, Diag *diag) {
    char *path = look_path(data, name, diag);
    Buffer text = {0};
    bool good = path && file_read(path, LEVEL_MAX_MIB, &text, diag) &&
                lines_check_encoding(path, buffer_span(&text), diag),
         found = false;
    for (Scanner scanner = scanner_start(path, buffer_span(&text));
         good && scanner_next(&scanner);) {
        found = found || scanner.section == SECTION_LOOK;
        if (scanner.section == SECTION_LOOK && scanner.kind == LINE_CONTENT)
            good = look_set(look, scanner.content, source,
                            lines_place(&scanner.lines, scanner.content.start), diag);
    }
    good = good && (found || diag_error(diag, (Place){.file = path}, "there is no [look] section"));
    free(text.text);
    free(path);
    return good;
}

ConstantValue look_value(const Look *look, const char *name, float fallback) {
    const int number = constants_find(look->constants, span_of(name));
    return number >= 0 ? look->values[number]
                       : (ConstantValue){{fallback, fallback, fallback, fallback}};
}

/* Where a level's text sets each constant, and where more lines can go. */
typedef struct LookLines {
    Span values[CONSTANTS_MAX];
    const char *last_end; /* The end of the last line of content in [look], or NULL. */
    const char *map_start;
    bool is_bare_grid;
} LookLines;

static LookLines find_lines(Span text, const Constants *constants) {
    Scanner scanner = scanner_start("", text);
    LookLines found = {.map_start = scanner.lines.rest.start,
                       .is_bare_grid = scanner.section == SECTION_MAP};
    while (scanner_next(&scanner)) {
        Span name, value;
        if (scanner.section == SECTION_MAP && scanner.kind == LINE_HEADER)
            found.map_start = scanner.lines.line.start;
        if (scanner.section != SECTION_LOOK || scanner.kind <= LINE_COMMENT)
            continue;
        found.last_end = scanner.lines.line.end;
        if (scanner.kind == LINE_CONTENT && split_setting(scanner.content, &name, &value)) {
            Diag ignored = {0};
            const int number = constants_require(constants, name, (Place){0}, &ignored);
            if (number >= 0)
                found.values[number] = value;
            diag_clear(&ignored);
        }
    }
    return found;
}

/* Returns the chosen constant whose line comes first from `after` on, or -1. */
static int next_line(const LookLines *found, const bool *chosen, int count, const char *after) {
    int next = -1;
    for (int i = 0; i < count; i++) {
        const char *start = found->values[i].start;
        if (chosen[i] && start && start > after && (next < 0 || start < found->values[next].start))
            next = i;
    }
    return next;
}

void look_rewrite_level(Span level_text, const Constants *constants, const ConstantValue *values,
                        const bool *chosen, Buffer *text) {
    const LookLines found = find_lines(level_text, constants);
    const Constant *list = constants->list.items;
    const char *ending = lines_ending(level_text);
    Span rest = level_text;
    for (int i; (i = next_line(&found, chosen, constants->list.count, rest.start)) >= 0;) {
        buffer_add(text, (Span){rest.start, found.values[i].start});
        constant_write(text, &list[i], values[i]);
        rest.start = found.values[i].end;
    }

    Buffer added = {0};
    for (int i = 0; i < constants->list.count; i++) {
        if (chosen[i] && !found.values[i].start) {
            buffer_format(&added, "%s%s = ", ending, list[i].name);
            constant_write(&added, &list[i], values[i]);
        }
    }
    if (added.text) {
        const char *at = found.last_end ? found.last_end : found.map_start;
        buffer_add(text, (Span){rest.start, at});
        rest.start = at;
        if (found.last_end)
            buffer_add(text, buffer_span(&added));
        else
            buffer_format(text, "[look]%s%s%s", added.text, ending, ending);
        if (found.is_bare_grid)
            buffer_format(text, "[map]%s", ending);
    }
    buffer_add(text, rest);
    free(added.text);
}
