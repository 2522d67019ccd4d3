#include "render/glsl.h"

#include "base/file.h"
#include "level/lines.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 32, MAX_MIB = 1 };

typedef struct OpenFile {
    Buffer text;
    Lines lines;
    int number;
} OpenFile;

static void add_line(Glsl *glsl, Span line, GlslLine origin) {
    const int start = glsl->text.length;
    buffer_add(&glsl->text, line);
    /* Some drivers refuse anything but ASCII, even in a comment. */
    for (int i = start; i < glsl->text.length; i++)
        if (glsl->text.text[i] & 0x80)
            glsl->text.text[i] = ' ';
    buffer_add(&glsl->text, span_of("\n"));
    ARRAY_PUSH(glsl->lines, origin);
}

static bool open_file(Glsl *glsl, const char *path, const Constants *constants, Place asked_at,
                      OpenFile *file, Diag *diag) {
    *file = (OpenFile){.number = names_add(&glsl->files, span_of(path))};
    path = names_text(&glsl->files, file->number);
    if (strcmp(path_name(path), "constants.glsl") == 0)
        constants_as_uniforms(constants, &file->text);
    else if (asked_at.file && !file_is_regular(path))
        return diag_error(diag, asked_at, "there is no file '%s' to include", path);
    else if (!file_read(path, MAX_MIB, &file->text, diag))
        return false;
    file->lines = lines_start(path, buffer_span(&file->text));
    return lines_check_encoding(path, buffer_span(&file->text), diag);
}

/* The path that an #include line names, or NULL if it is not well formed. */
static char *included_path(const Lines *lines, Span rest) {
    const char *close =
        span_first(rest) == '"' ? span_find((Span){rest.start + 1, rest.end}, "\"") : rest.end;
    if (close == rest.end)
        return NULL;
    char *name = span_copy((Span){rest.start + 1, close});
    char *path = path_beside(lines->file, name);
    free(name);
    return path;
}

bool glsl_read(Glsl *glsl, const char *path, const Constants *constants, Diag *diag) {
    *glsl = (Glsl){.files.keep_case = true};
    OpenFile stack[MAX_FILES];
    int depth = 1;
    bool good = open_file(glsl, path, constants, (Place){0}, &stack[0], diag);
    add_line(glsl, span_of("#version 330 core"), (GlslLine){0, 1});
    while (depth > 0) {
        OpenFile *file = &stack[depth - 1];
        if (!good || !lines_next(&file->lines)) {
            free(file->text.text);
            depth--;
            continue;
        }
        Span rest = file->lines.line;
        const Span word = span_take_word(&rest);
        if (!span_is(word, "#include")) {
            if (!span_is(word, "#version"))
                add_line(glsl, file->lines.line, (GlslLine){file->number, file->lines.number});
            continue;
        }
        const Place place = lines_place(&file->lines, rest.start);
        char *included = included_path(&file->lines, rest);
        if (!included)
            good = diag_error(diag, place, "expected #include \"FILE\"");
        else if (glsl->files.list.count == MAX_FILES)
            good = diag_error(diag, place, "more included files than the limit of %d", MAX_FILES);
        else if (names_find(&glsl->files, span_of(included)) == NO_NAME)
            good = open_file(glsl, included, constants, place, &stack[depth++], diag);
        free(included);
    }
    return good;
}

/* Drivers begin a message with "0:12(5): error: ", "0(12) : error C1: " or "ERROR: 0:12: ". */
static void report_line(const Glsl *glsl, const char *message, Diag *diag) {
    Place place = {.file = names_text(&glsl->files, 0)};
    const char *at = message + (strncmp(message, "ERROR: ", 7) == 0 ? 7 : 0);
    if (at[0] == '0' && (at[1] == ':' || at[1] == '(')) {
        char *end;
        const long line = strtol(at + 2, &end, 10);
        const GlslLine origin =
            glsl->lines
                .items[line < 1 || line > glsl->lines.count ? glsl->lines.count - 1 : line - 1];
        place = (Place){names_text(&glsl->files, origin.file), origin.line};
        if (*end == '(')
            place.column = (int)strtol(end + 1, &end, 10);
        at = end + strspn(end, "): ");
    }
    if (strncmp(at, "warning", 7) != 0 && strncmp(at, "WARNING", 7) != 0)
        diag_error(diag, place, "%s", at + (strncmp(at, "error: ", 7) == 0 ? 7 : 0));
}

void glsl_report(const Glsl *glsl, const char *log, Diag *diag) {
    const int errors_before = diag->errors;
    for (Lines lines = lines_start("", span_of(log)); lines_next(&lines);) {
        char *message = span_copy(span_trim(lines.line));
        /* A driver may say the same thing several times over. */
        if (*message && strstr(log, message) == span_trim(lines.line).start)
            report_line(glsl, message, diag);
        free(message);
    }
    if (diag->errors == errors_before)
        diag_error(diag, (Place){.file = names_text(&glsl->files, 0)}, "the driver refused it");
}

void glsl_free(Glsl *glsl) {
    free(glsl->text.text);
    free(glsl->lines.items);
    names_free(&glsl->files);
}
