/* The lines of a UTF-8 text, however it was saved: with any line ends, with or without a
 * byte-order mark or a last newline. */
#pragma once

#include "base/diag.h"

typedef struct Lines {
    const char *file;
    Span rest;
    Span line; /* Without its line end. */
    int number;
} Lines;

Lines lines_start(const char *file, Span text);
bool lines_next(Lines *lines);
/* `at` points into the current line. */
Place lines_place(const Lines *lines, const char *at);
/* Reports the first byte that is not UTF-8 text. */
bool lines_check_encoding(const char *file, Span text, Diag *diag);
/* Returns the line end that the text uses. */
const char *lines_ending(Span text);

/* Takes one code point off the front of a span that is not empty; U+FFFD for a stray byte. */
int32_t utf8_take(Span *span);

typedef struct Utf8 {
    char text[5];
} Utf8;

Utf8 utf8_encode(int32_t code_point);
bool utf8_is_printable(int32_t code_point);
