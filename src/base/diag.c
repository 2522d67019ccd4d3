#include "base/diag.h"

#include <stdlib.h>
#include <string.h>

static bool comes_after(const Diagnostic *a, const Diagnostic *b) {
    return a->file && b->file && b->line > 0 && strcmp(a->file, b->file) == 0 &&
           (a->line > b->line || (a->line == b->line && a->column > b->column));
}

/* Adds a diagnostic at the end of the list. Returns false if it is past the limit, and so only
 * counted. */
VPRINTF_LIKE(4)
static bool add(Diag *diag, bool is_error, Place place, const char *format, va_list arguments) {
    if ((is_error ? ++diag->errors : ++diag->warnings) > DIAG_LIMIT)
        return false;
    Buffer message = {0}, full = {0};
    buffer_vformat(&message, format, arguments);
    buffer_format(&full, "%s", place.file ? place.file : "cresset");
    if (place.line > 0)
        buffer_format(&full, ":%d", place.line);
    if (place.line > 0 && place.column > 0)
        buffer_format(&full, ":%d", place.column);
    buffer_format(&full, ": %s: %s", is_error ? "error" : "warning", message.text);
    text_hide_controls(full.text);

    const Diagnostic added = {.is_error = is_error,
                              .file = place.file ? text_copy(place.file) : NULL,
                              .line = place.line,
                              .column = place.column,
                              .message = message.text,
                              .full = full.text};
    ARRAY_PUSH(diag->list, added);
    return true;
}

static void sort_last(Diag *diag) {
    Diagnostic *items = diag->list.items;
    int at = diag->list.count - 1;
    const Diagnostic added = items[at];
    for (; at > 0 && comes_after(&items[at - 1], &added); at--)
        items[at] = items[at - 1];
    items[at] = added;
}

bool diag_error(Diag *diag, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (add(diag, true, place, format, arguments))
        sort_last(diag);
    va_end(arguments);
    return false;
}

bool diag_error_unsorted(Diag *diag, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diag, true, place, format, arguments);
    va_end(arguments);
    return false;
}

void diag_warning(Diag *diag, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (add(diag, false, place, format, arguments))
        sort_last(diag);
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

void diag_forgive(Diag *diag, Diag *faults, const char *instead) {
    int first = 0;
    while (first < faults->list.count && !faults->list.items[first].is_error)
        first++;
    if (first < faults->list.count) {
        const Diagnostic *fault = &faults->list.items[first];
        char *message = text_format("%s; %s", fault->message, instead);
        bool is_new = true;
        for (int n = 0; n < diag->list.count; n++)
            is_new &= diag->list.items[n].line != fault->line ||
                      strcmp(diag->list.items[n].message, message) != 0;
        if (is_new)
            diag_warning(diag, (Place){fault->file, fault->line, fault->column}, "%s", message);
        free(message);
    }
    diag_clear(faults);
}

static void add_json_list(const Diag *diag, const char *path, bool errors, Buffer *json) {
    buffer_format(json, ", \"%s\": [", errors ? "errors" : "warnings");
    const char *separator = "";
    for (int i = 0; i < diag->list.count; i++) {
        const Diagnostic *found = &diag->list.items[i];
        if (found->is_error != errors)
            continue;
        buffer_format(json, "%s{\"line\": %d, \"column\": %d, \"message\": ", separator,
                      found->line, found->column);
        buffer_json(json, found->message);
        if (found->file && strcmp(found->file, path) != 0) {
            buffer_format(json, ", \"file\": ");
            buffer_json(json, found->file);
        }
        buffer_format(json, "}");
        separator = ", ";
    }
    buffer_format(json, "]");
}

void diag_json(const Diag *diag, const char *path, Buffer *json) {
    buffer_format(json, "\"ok\": %s", diag->errors ? "false" : "true");
    add_json_list(diag, path, true, json);
    add_json_list(diag, path, false, json);
}
