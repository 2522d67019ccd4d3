/* Which characters the game can draw, and from which cell of its two sheets of lettering. Glyphs
 * are numbered through font.png and then through alphabets.png, row by row. Both layouts are fixed,
 * because users repaint the sheets. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum {
    FONT_COLUMNS = 16,
    FONT_ROWS = 16,
    ALPHABETS_COLUMNS = 32,
    ALPHABETS_ROWS = 12,

    GLYPH_MISSING = 0, /* It is a box. */
    FIRST_OF_ALPHABETS = FONT_COLUMNS * FONT_ROWS,
    /* It has no cell and no width, and stands for a character that is meant to be invisible. */
    GLYPH_NONE = FIRST_OF_ALPHABETS + ALPHABETS_COLUMNS * ALPHABETS_ROWS,
    GLYPH_COUNT
};

/* What a reader takes for one character: a code point and the combining accents after it. */
typedef struct Character {
    int glyph;
    int32_t code_point;  /* It includes the accents for which Unicode has a composed form. */
    int32_t lost_accent; /* This is the first of the others, which are not drawn, or 0. */
} Character;

/* Takes one character off the front of a span that is not empty. */
Character character_take(Span *text);
