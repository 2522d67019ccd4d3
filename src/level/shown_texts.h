/* The texts of a level or a pack that the game shows, each with where it is written, so that a
 * warning can point at one character. All zero is empty. */
#pragma once

#include "base/diag.h"
#include "level/names.h"

typedef struct ShownText {
    char *text, *file;
    int line, column;
    bool is_verbatim; /* The file has just these characters from that column on, quotes and all. */
} ShownText;

typedef struct ShownTexts {
    ARRAY(ShownText) list;
    Names places; /* Tiled's tilesets and templates are read once for each use. */
} ShownTexts;

/* Adds a text, unless it is plain ASCII or its place has been added before. */
void shown_texts_add(ShownTexts *texts, Span text, Place place, bool is_verbatim);
void shown_texts_free(ShownTexts *texts);
