#include "base/diag.h"

#include <stdlib.h>
#include <string.h>

/* Messages quote users' files, whose control characters must not reach a terminal. */
static void hide_controls(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0)
            at[0] = at[1] = '?';
        else if (*at < ' ' || *at == 0x7f)
            *at = *at == '\t' ? ' ' : '?';
    }
}

static bool comes_after(const Diagnostic *a, const Diagnostic *b) {
    return a->file && b->file && b->line > 0 && strcmp(a->file, b->file) == 0 &&
           (a->line > b->line || (a->line == b->line && a->column > b->column));
}

VPRINTF_LIKE(4)
static void add(Diag *diag, bool is_error, Place place, const char *format, va_list arguments) {
    if ((is_error ? ++diag->errors : ++diag->warnings) > DIAG_LIMIT)
        return;
    Buffer message = {0}, full = {0};
    buffer_vformat(&message, format, arguments);
    buffer_format(&full, "%s", place.file ? place.file : "cresset");
    if (place.line > 0)
        buffer_format(&full, ":%d", place.line);
    if (place.line > 0 && place.column > 0)
        buffer_format(&full, ":%d", place.column);
    buffer_format(&full, ": %s: %s", is_error ? "error" : "warning", message.text);
    hide_controls(full.text);

    const Diagnostic added = {.is_error = is_error,
                              .file = place.file ? text_copy(place.file) : NULL,
                              .line = place.line,
                              .column = place.column,
                              .message = message.text,
                              .full = full.text};
    ARRAY_PUSH(diag->list, added);
    Diagnostic *items = diag->list.items;
    int at = diag->list.count - 1;
    for (; at > 0 && comes_after(&items[at - 1], &added); at--)
        items[at] = items[at - 1];
    items[at] = added;
}

bool diag_error(Diag *diag, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, true, place, format, arguments);
    va_end(arguments);
    return false;
}

void diag_warning(Diag *diag, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, false, place, format, arguments);
    va_end(arguments);
}

bool diag_full(const Diag *diag) {
    return diag->errors > DIAG_LIMIT;
}

void diag_print(const Diag *diag, FILE *stream) {
    for (int i = 0; i < diag->list.count; i++)
        fprintf(stream, "%s\n", diag->list.items[i].full);
    if (diag->warnings > DIAG_LIMIT)
        fprintf(stream, "cresset: %d more warnings are not shown\n", diag->warnings - DIAG_LIMIT);
    if (diag_full(diag))
        fprintf(stream, "cresset: stopped after %d errors\n", DIAG_LIMIT);
}

void diag_clear(Diag *diag) {
    for (int i = 0; i < diag->list.count; i++) {
        free(diag->list.items[i].file);
        free(diag->list.items[i].message);
        free(diag->list.items[i].full);
    }
    free(diag->list.items);
    *diag = (Diag){0};
}

bool diag_flush(Diag *diag) {
    const bool clean = diag->errors == 0;
    diag_print(diag, stderr);
    diag_clear(diag);
    return clean;
}
