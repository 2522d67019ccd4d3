/* The level file line by line: which section each stands in, and what is left of it without blanks
 * and comments. Whatever reads or rewrites a level's text walks it with a Scanner. */
#pragma once

#include "level/lines.h"

typedef enum Section {
    SECTION_TOP, /* Above the first header. */
    SECTION_LEVEL,
    SECTION_LOOK,
    SECTION_LIGHT,
    SECTION_LEGEND,
    SECTION_MAP,
    SECTION_UNKNOWN,
} Section;

extern const char *const SECTION_NAMES[SECTION_UNKNOWN];

typedef enum LineKind { LINE_BLANK, LINE_COMMENT, LINE_HEADER, LINE_CONTENT } LineKind;

typedef struct Scanner {
    Lines lines;
    Section section;
    Span section_word, section_name; /* In [light ember], these are "light" and "ember". */
    LineKind kind;
    Span content; /* A map row keeps its leading spaces. */
} Scanner;

Scanner scanner_start(const char *file, Span text);
bool scanner_next(Scanner *scanner);
/* Goes on to the next row of the map. */
bool scanner_next_row(Scanner *scanner);

/* Returns whether a line that begins with '#' or ';' is a legend entry and not a comment: "# =
 * wall" is an entry, and "# === walls ===" is not. */
bool defines_symbol(Span text);
/* Splits "key = value" or "key: value". The value keeps its quotes. */
bool split_setting(Span content, Span *key, Span *value);
/* Takes a word off the front, up to a space or any of `stops`. */
Span take_token(Span *rest, const char *stops);
/* Takes what follows "key=" in a legend entry, with its quotes. Fails if they are never closed. */
bool take_legend_value(Span *rest, Span *value);
/* Returns the end of the quoted value that `text` starts with, or NULL if it is never closed. */
const char *quoted_end(Span text);
/* Returns the value without any quotes. The result may point into `scratch`. */
Span unquote(Span value, Buffer *scratch);
