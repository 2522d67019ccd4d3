#include "render/glsl.h"

#include "base/file.h"
#include "base/mount.h"
#include "level/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#ifdef CRESSET_GLSL_ES
#define GLSL_HEAD                                                                                  \
    "#version 300 es\nprecision highp float; precision highp int; precision highp sampler2D;"
#else
#define GLSL_HEAD "#version 330 core"
#endif

#define INHERITED "/* inherited */" /* No other comment is left in the text. */

enum { MAX_FILES = 32, MAX_MIB = 1, MAX_EXPANDED_MIB = MAX_FILES * MAX_MIB };

typedef struct OpenFile {
    Buffer text;
    Lines lines;
    int number;
    bool in_comment;
} OpenFile;

/* Only the compiler knows which way an #if goes. So under one, a file is pasted inside a guard, and
 * a bad #include becomes an #error. */
typedef struct Reader {
    Glsl *glsl;
    const Data *data;
    const Constants *constants;
    Diag *diag;
    OpenFile stack[MAX_FILES];
    int depth, conditions;
    bool settled[MAX_FILES]; /* It is open, or has been included whichever way any #if goes. */
    Buffer code;
} Reader;

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool is_constants(const char *path) {
    return strcmp(path_name(path), path_name(CONSTANTS_FILE)) == 0;
}

static void add_line(Glsl *glsl, Span line, GlslLine origin) {
    buffer_add(&glsl->text, line);
    buffer_add(&glsl->text, span_of("\n"));
    ARRAY_PUSH(glsl->lines, origin);
}

/* Frees `line`. */
static void add_own_line(Reader *reader, char *line) {
    const OpenFile *file = &reader->stack[reader->depth - 1];
    /* Some drivers refuse anything but ASCII. */
    for (char *at = line; *at; at++)
        *at = *at & 0x80 ? ' ' : *at;
    add_line(reader->glsl, span_of(line), (GlslLine){file->number, file->lines.number});
    free(line);
}

static bool open_file(Reader *reader, int number) {
    OpenFile *file = &reader->stack[reader->depth++];
    const char *path = names_text(&reader->glsl->files, number);
    *file = (OpenFile){.number = number};
    reader->settled[number] = true;
    if (is_constants(path))
        constants_as_uniforms(reader->constants, &file->text);
    else if (!file_read(path, MAX_MIB, &file->text, reader->diag))
        return false;
    file->lines = lines_start(path, buffer_span(&file->text));
    add_own_line(reader, text_format("#ifndef CRESSET_FILE_%d", number));
    add_own_line(reader, text_format("#define CRESSET_FILE_%d", number));
    return lines_check_encoding(path, buffer_span(&file->text), reader->diag);
}

static bool close_file(Reader *reader, bool good) {
    OpenFile *file = &reader->stack[reader->depth - 1];
    if (good && file->in_comment)
        good = diag_error(reader->diag, (Place){file->lines.file, file->lines.number},
                          "the file ends inside a /* comment");
    if (is_constants(names_text(&reader->glsl->files, file->number)))
        add_own_line(reader, text_copy(INHERITED));
    add_own_line(reader, text_copy("#endif"));
    reader->settled[file->number] = reader->conditions == 0;
    free(file->text.text);
    reader->depth--;
    return good;
}

/* Frees `problem`. */
static bool refuse_include(Reader *reader, Place place, char *problem) {
    if (reader->conditions > 0)
        add_own_line(reader, text_format("#error %s", problem));
    else
        diag_error(reader->diag, place, "%s", problem);
    free(problem);
    return reader->conditions > 0;
}

static bool include(Reader *reader, Span rest) {
    const Lines *lines = &reader->stack[reader->depth - 1].lines;
    const Place place = lines_place(lines, lines->line.start + (rest.start - reader->code.text));
    const char *close =
        span_first(rest) == '"' ? span_find((Span){rest.start + 1, rest.end}, "\"") : rest.end;
    if (close == rest.end)
        return refuse_include(reader, place, text_copy("expected #include \"FILE\""));
    char *name = span_copy((Span){rest.start + 1, close});
    char *path = data_follow(reader->data, path_beside(lines->file, name));
    const int number = names_add(&reader->glsl->files, span_of(path));
    const bool exists = file_is_regular(path) || is_constants(path);
    bool good = true;
    if (number >= MAX_FILES || reader->glsl->text.length > MAX_EXPANDED_MIB << 20)
        good =
            diag_error(reader->diag, place, "more included files than the limit of %d", MAX_FILES);
    else if (!exists)
        good = refuse_include(reader, place,
                              text_format("there is no file '%s' to include%s", path,
                                          mount_refuses(path) ? ": it leads out of the pack" : ""));
    else if (!reader->settled[number])
        good = open_file(reader, number);
    free(path);
    free(name);
    return good;
}

/* The word after a line's '#', which is taken off `rest`; empty if it is no directive. */
static Span take_directive(Span *rest) {
    *rest = span_trim(*rest);
    if (span_first(*rest) != '#')
        return span_of("");
    *rest = span_trim((Span){rest->start + 1, rest->end});
    const Span word = {rest->start, span_find(*rest, " \t\"(!")};
    *rest = span_trim((Span){word.end, rest->end});
    return word;
}

static bool read_line(Reader *reader, OpenFile *file) {
    file->in_comment = glsl_blank_comments(file->lines.line, file->in_comment, &reader->code);
    Span rest = buffer_span(&reader->code);
    const Span word = take_directive(&rest);
    if (span_is(word, "include"))
        return include(reader, rest);
    reader->conditions += span_is(word, "if") || span_is(word, "ifdef") || span_is(word, "ifndef");
    reader->conditions -= span_is(word, "endif");
    if (!span_is(word, "version"))
        add_own_line(reader, text_copy(reader->code.text));
    return true;
}

/* A macro that is defined after `mark` is no hindrance to a declaration there. */
static bool declares(Span code, const char *name, const char *mark) {
    for (Span before = span_of(""); !span_empty(code);) {
        const Span word = glsl_take_token(&code);
        if (span_equal(word, span_of(name)) && is_word_letter(span_first(before)) &&
            !span_is(before, "return") && !span_is(before, "else") &&
            !(span_is(before, "define") && word.start > mark))
            return true;
        before = word;
    }
    return false;
}

/* Constants that the user's file lacks are declared after it, unless the shader was already using
 * the name for something of its own. */
static void declare_inherited(Glsl *glsl, const Constants *constants) {
    Buffer text = {0};
    for (Span rest = buffer_span(&glsl->text);;) {
        const char *mark = strstr(rest.start, INHERITED);
        buffer_add(&text, (Span){rest.start, mark ? mark : rest.end});
        if (!mark)
            break;
        for (int i = 0; i < constants->list.count; i++) {
            const Constant *constant = &constants->list.items[i];
            if (constant->inherited && !declares(buffer_span(&glsl->text), constant->name, mark))
                buffer_format(&text, "uniform %s %s;", constant_type_name(constant),
                              constant->name);
        }
        rest.start = mark + strlen(INHERITED);
    }
    free(glsl->text.text);
    glsl->text = text;
}

bool glsl_read(Glsl *glsl, const char *path, const char *macros, const Data *data,
               const Constants *constants, Diag *diag) {
    *glsl = (Glsl){.files.keep_case = true};
    Reader reader = {glsl, data, constants, diag};
    for (Lines head = lines_start("", span_of(GLSL_HEAD)); lines_next(&head);)
        add_line(glsl, head.line, (GlslLine){0, 1});
    for (Span rest = span_of(macros); !span_empty(rest);) {
        buffer_add(&glsl->text, span_of("#define "));
        add_line(glsl, span_take_word(&rest), (GlslLine){0, 1});
    }
    bool good = open_file(&reader, names_add(&glsl->files, span_of(path)));
    while (reader.depth > 0) {
        OpenFile *file = &reader.stack[reader.depth - 1];
        good =
            good && lines_next(&file->lines) ? read_line(&reader, file) : close_file(&reader, good);
    }
    free(reader.code.text);
    declare_inherited(glsl, constants);
    return good;
}

Place glsl_place(const Glsl *glsl, int line) {
    const GlslLine origin =
        glsl->lines.items[line < 1 || line > glsl->lines.count ? glsl->lines.count - 1 : line - 1];
    return (Place){names_text(&glsl->files, origin.file), origin.line};
}

Span glsl_take_token(Span *code) {
    while (!span_empty(*code) && isspace((unsigned char)*code->start))
        code->start++;
    const char *start = code->start;
    while (!span_empty(*code) && is_word_letter(*code->start))
        code->start++;
    code->start += code->start == start && !span_empty(*code);
    return (Span){start, code->start};
}

int glsl_mentions(const Glsl *glsl, Span word) {
    int count = 0;
    for (Span code = buffer_span(&glsl->text); !span_empty(code);)
        count += span_equal(glsl_take_token(&code), word);
    return count;
}

/* Drivers begin a message with "0:12(5): error: ", "0(12) : error C1: " or "ERROR: 0:12: ". */
static void report_line(const Glsl *glsl, const char *message, Diag *diag) {
    Place place = {.file = names_text(&glsl->files, 0)};
    const char *at = message + (strncmp(message, "ERROR: ", 7) == 0 ? 7 : 0);
    if (at[0] == '0' && (at[1] == ':' || at[1] == '(')) {
        char *end;
        place = glsl_place(glsl, (int)strtol(at + 2, &end, 10));
        if (*end == '(')
            place.column = (int)strtol(end + 1, &end, 10);
        at = end + strspn(end, "): ");
    }
    if (strncmp(at, "warning", 7) != 0 && strncmp(at, "WARNING", 7) != 0)
        diag_error_unsorted(diag, place, "%s", at + (strncmp(at, "error: ", 7) == 0 ? 7 : 0));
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
