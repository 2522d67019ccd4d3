/* Errors and warnings as data. Readers add to a list and go on; whoever called them prints it, or
 * shows it on screen. All zero is an empty list. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>

enum {
    DIAG_LIMIT = 50
}; /* This many errors and as many warnings are kept. The rest are only counted. */

/* Lines and columns count from 1, columns in code points. 0 and NULL leave a part out. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

typedef struct Diagnostic {
    bool is_error;
    char *file; /* May be NULL. */
    int line, column;
    char *message;
    char *full; /* "file:line:column: error: message". */
} Diagnostic;

typedef struct Diag {
    ARRAY(Diagnostic) list; /* Those of one file are in the order of its lines. */
    int errors, warnings;
} Diag;

/* Returns false, so that a caller can fail in the same breath. */
PRINTF_LIKE(3) bool diag_error(Diag *diag, Place place, const char *format, ...);
/* Adds an error at the end of the list, whatever its line. It is for a compiler's messages, which
 * name the cause first and then what follows from it. */
PRINTF_LIKE(3) bool diag_error_unsorted(Diag *diag, Place place, const char *format, ...);
PRINTF_LIKE(3) void diag_warning(Diag *diag, Place place, const char *format, ...);
/* Adds the first error of `faults` as a warning that ends with `instead`, unless it has been given
 * already, and clears them. */
void diag_forgive(Diag *diag, Diag *faults, const char *instead);
/* Returns whether there are so many errors that a reader should stop looking. */
bool diag_full(const Diag *diag);
void diag_print(const Diag *diag, FILE *stream);
/* Adds the members "ok", "errors" and "warnings" of an object. A finding names its file unless that
 * is `path`. */
void diag_json(const Diag *diag, const char *path, Buffer *json);
/* Frees the list and leaves it empty. */
void diag_clear(Diag *diag);
/* Prints to standard error and clears. Returns whether there was no error. */
bool diag_flush(Diag *diag);
