#include "level/pack.h"

#include "base/file.h"
#include "base/mount.h"
#include "level/syntax.h"
#include "level/values.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MIB = 1, FOLDERS_SEARCHED = 4 };

static const char *const KEYS[PACK_KEY_COUNT] = {"name", "author", "about", "start", "credits"};

static bool read_format(Span value, Place place, Diag *diag) {
    float format;
    if (!parse_number(value, &format) || format < 1 || format != floorf(format))
        return diag_error(diag, place, "'format' must be a whole number, not '%.*s'",
                          SPAN_ARGS(value));
    return format <= PACK_FORMAT ||
           diag_error(diag, place,
                      "pack format %g is newer than this Cresset, which reads format %d",
                      (double)format, PACK_FORMAT);
}

static void read_setting(Pack *pack, const Lines *lines, Span name, Span written, Buffer *scratch,
                         Diag *diag) {
    const Place place = lines_place(lines, name.start);
    const Span value = unquote(written, scratch);
    Guess guess = {.typed = name};
    PackKey key = 0;
    for (; key < PACK_KEY_COUNT && !span_is(name, KEYS[key]); key++)
        guess_offer(&guess, KEYS[key]);
    if (key == PACK_KEY_COUNT) {
        diag_error(diag, place, "unknown key '%.*s'%s", SPAN_ARGS(name),
                   guess.nearest ? guess.hint
                                 : "; [pack] takes name, author, about, start, credits and format");
        return;
    }
    if (span_length(value) > PACK_MAX_TEXT)
        diag_error(diag, place, "'%s' is longer than the limit of %d bytes", KEYS[key],
                   PACK_MAX_TEXT);
    if (*pack->texts[key])
        diag_warning(diag, place, "repeated key '%s'; the last one wins", KEYS[key]);
    free(pack->texts[key]);
    pack->texts[key] = span_copy(value);
    pack->start_line = key == PACK_START ? lines->number : pack->start_line;
    if (key != PACK_START)
        shown_texts_add(&pack->shown, written, lines_place(lines, written.start), true);
}

/* The format is read in a pass of its own, since a newer one may have keys that are unknown here.
 */
static bool read_lines(Pack *pack, const char *path, Span text, bool format_alone, Diag *diag) {
    const int errors = diag->errors;
    Scanner scanner = {lines_start(path, text), SECTION_TOP};
    Buffer scratch = {0};
    while (scanner_next(&scanner) && !diag_full(diag)) {
        const Place place = lines_place(&scanner.lines, scanner.content.start);
        Span name, value;
        scanner.section = SECTION_TOP;
        const bool is_setting =
            scanner.kind == LINE_CONTENT && split_setting(scanner.content, &name, &value);
        if (is_setting && span_is(name, "format"))
            read_format(unquote(value, &scratch), place, diag);
        else if (format_alone)
            continue;
        else if (is_setting)
            read_setting(pack, &scanner.lines, name, value, &scratch, diag);
        else if (scanner.kind == LINE_CONTENT)
            diag_error(diag, place, "expected 'key = value' on one line, not '%.*s'",
                       SPAN_ARGS(scanner.content));
        else if (scanner.kind == LINE_HEADER && !span_is(scanner.section_word, "pack"))
            diag_error(diag, place, "unknown section '%.*s'; there is only [pack]",
                       SPAN_ARGS(scanner.content));
    }
    free(scratch.text);
    return diag->errors == errors;
}

bool pack_parse(const char *path, Span text, Pack *pack, Diag *diag) {
    for (PackKey key = 0; key < PACK_KEY_COUNT; key++)
        pack->texts[key] = text_copy("");
    if (!lines_check_encoding(path, text, diag) || !read_lines(pack, path, text, true, diag) ||
        !read_lines(pack, path, text, false, diag))
        return false;
    return *pack->texts[PACK_START] ||
           diag_error(diag, (Place){path, 1, 1},
                      "no level to begin with; add a line such as 'start = levels/1.level'");
}

static bool is_zip(const char *path) {
    return path_has_extension(path, ".zip") && file_is_regular(path);
}

bool pack_is_named(const char *path) {
    return path_is_folder(path) || is_zip(path) || span_is(span_of(path_name(path)), PACK_FILE);
}

/* It has no slash at its end, so that the paths within it can be known by how they begin. */
static char *folder_of(Span path) {
    while (span_length(path) > 1 && path.end[-1] == '/')
        path.end--;
    return span_empty(path) ? text_copy(".") : span_copy(path);
}

/* Letter case makes no difference in a pack, even to this. */
static bool has_pack_file(const char *folder) {
    Names names = {0};
    data_list(&(Data){.own = folder}, "", &names);
    const bool has = names_find(&names, span_of(PACK_FILE)) != NO_NAME;
    names_free(&names);
    return has;
}

/* Returns the zip that a path goes through, or a folder of a pack that is a little above it. */
static char *pack_round(const char *path, char **name) {
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        char *zip = span_copy((Span){path, slash});
        if (is_zip(zip)) {
            *name = text_copy(slash + 1);
            return zip;
        }
        free(zip);
    }
    char *folder = folder_of((Span){path, path_name(path)});
    for (int up = 0; up < FOLDERS_SEARCHED && !has_pack_file(folder); up++) {
        const char *last = path_name(folder);
        char *above = *last && *last != '.'      ? folder_of((Span){folder, last})
                      : strcmp(folder, ".") == 0 ? text_copy("..")
                                                 : path_join(folder, "..");
        free(folder);
        folder = above;
    }
    char *file = path_join(folder, PACK_FILE),
         *within = has_pack_file(folder) ? path_relative(file, path) : NULL;
    *name = within ? path_within(within) : NULL;
    free(within);
    free(file);
    if (!*name)
        free(folder);
    return *name ? folder : NULL;
}

static bool read_pack_file(const char *file, Pack *pack, Diag *diag) {
    Buffer text = {0};
    const bool good =
        file_read(file, MAX_MIB, &text, diag) && pack_parse(file, buffer_span(&text), pack, diag);
    free(text.text);
    return good;
}

static char *find_start(const char *file, const Pack *pack, Diag *diag) {
    char *level = path_beside(file, pack->texts[PACK_START]);
    if (!file_absence(level))
        return level;
    diag_error(diag, (Place){file, pack->start_line, 1}, "cannot start with '%s': %s",
               pack->texts[PACK_START], file_absence(level));
    free(level);
    return NULL;
}

char *pack_reread(Pack *pack, Diag *diag) {
    Pack fresh = {text_copy(pack->root)};
    char *file = path_join(pack->root, PACK_FILE);
    char *start = read_pack_file(file, &fresh, diag) ? find_start(file, &fresh, diag) : NULL;
    for (PackKey key = 0; start && key < PACK_KEY_COUNT; key++) {
        free(pack->texts[key]);
        pack->texts[key] = text_copy(fresh.texts[key]);
    }
    pack_free(&fresh);
    free(file);
    return start;
}

char *pack_enter(Pack *pack, Data *data, const char *path, Diag *diag) {
    char *name = NULL, *level = NULL, *root = NULL;
    pack_leave(pack, data);
    if (pack_is_named(path))
        root = folder_of(path_is_folder(path) || is_zip(path) ? span_of(path)
                                                              : (Span){path, path_name(path)});
    else if (path_descriptor(path) < 0)
        root = pack_round(path, &name);
    if (!root)
        return text_copy(path);
    char *file = path_join(root, PACK_FILE);
    const char *const under[] = {data->mine, data->own, NULL};
    data->pack = pack->root = root;
    if (mount_open(root, PACK_FILE, under + !data->mine, diag) && read_pack_file(file, pack, diag))
        level = name ? path_beside(file, name) : find_start(file, pack, diag);
    if (!level)
        pack_leave(pack, data);
    free(file);
    free(name);
    return level;
}

void pack_leave(Pack *pack, Data *data) {
    mount_close();
    data->pack = NULL;
    pack_free(pack);
}

void pack_free(Pack *pack) {
    for (PackKey key = 0; key < PACK_KEY_COUNT; key++)
        free(pack->texts[key]);
    shown_texts_free(&pack->shown);
    free(pack->root);
    *pack = (Pack){0};
}
