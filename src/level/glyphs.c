#include "level/glyphs.h"

#include "base/memory.h"
#include "level/lines.h"

#include <utf8proc.h>

enum {
    FIRST_FONT_EXTRA = 0x80,
    LATIN = FIRST_OF_ALPHABETS,
    GREEK = LATIN + 0x80,
    CYRILLIC = GREEK + 0x60,
    FIRST_ALPHABETS_EXTRA = CYRILLIC + 0x60,
    NO_BREAK_SPACE = 0xa0,
    MOST_PARTS = 16, /* No writing piles as many accents on a letter. */
};

/* The font keeps these where Latin-1 has only control codes. */
static const uint_least32_t FONT_EXTRAS[] = U"‘’“”–—…←↑→↓•€Œœ";
/* These follow the blocks of alphabets.png, as in tools/art/lettering/alphabets.py. */
static const uint_least32_t ALPHABETS_EXTRAS[] = U"ȘșȚțẞҐґƏəẀẁẂẃẄẅỲỳ"
                                                 U"‚„‛‟‹›′″†‡‰№™"
                                                 U"−≠≤≥≈₴₽↔★♥✓";

/* Code points in a row that have cells in a row. */
typedef struct Run {
    int32_t first, last;
    int glyph;
} Run;

static const Run RUNS[] = {
    {' ', '~', ' '},
    {0xa0, 0xff, 0xa0},
    {0x100, 0x17f, LATIN},
    {0x375, 0x375, GREEK + 0x05},
    {0x384, 0x386, GREEK + 0x14},
    {0x388, 0x38a, GREEK + 0x18},
    {0x38c, 0x38c, GREEK + 0x1c},
    {0x38e, 0x3a1, GREEK + 0x1e},
    {0x3a3, 0x3ce, GREEK + 0x33},
    {0x400, 0x45f, CYRILLIC},
};

/* Returns the character whose cell this one shares, or else itself. */
static int32_t look_alike(int32_t code_point) {
    switch (code_point) {
    case '\t': return ' ';
    case 0x2b9: return 0x2032; /* Greek writes this after a numeral. */
    case 0x2bb: return 0x2018;
    case 0x2bc: return 0x2019; /* This is the apostrophe of Ukrainian and Belarusian. */
    case 0x2010:
    case 0x2011: return '-';
    case 0x2012: return 0x2013;
    case 0x2015: return 0x2014;
    case 0x2044: return '/';
    default: return code_point;
    }
}

static int find(const uint_least32_t *list, int32_t code_point) {
    for (int i = 0; list[i]; i++)
        if ((int32_t)list[i] == code_point)
            return i;
    return -1;
}

static bool is_invisible(int32_t code_point) {
    return utf8proc_get_property(code_point)->ignorable;
}

static int glyph_of(int32_t code_point) {
    code_point = look_alike(code_point);
    /* The font has the ligatures too, and comes first since a user may have repainted it. */
    const int extra = code_point > 0xff ? find(FONT_EXTRAS, code_point) : -1;
    if (extra >= 0)
        return FIRST_FONT_EXTRA + extra;
    for (int i = 0; i < COUNT_OF(RUNS); i++)
        if (code_point >= RUNS[i].first && code_point <= RUNS[i].last)
            return RUNS[i].glyph + code_point - RUNS[i].first;
    const int other = find(ALPHABETS_EXTRAS, code_point);
    if (other >= 0)
        return FIRST_ALPHABETS_EXTRA + other;
    if (utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS)
        return NO_BREAK_SPACE;
    return is_invisible(code_point) ? GLYPH_NONE : GLYPH_MISSING;
}

/* Besides accents, the vowels and finals of Korean join what is before them. */
static bool starts_with_joiner(Span text) {
    if (span_empty(text) || (unsigned char)*text.start < 0x80)
        return false;
    const int32_t code_point = utf8_take(&text);
    const utf8proc_category_t category = utf8proc_category(code_point);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
           (code_point >= 0x1160 && code_point <= 0x11ff);
}

/* Unicode's composed form also settles twins, such as the Greek question mark and ';'. */
static Character compose(Span written, int32_t first) {
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_int32_t parts[MOST_PARTS];
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)written.start,
                           (utf8proc_ssize_t)span_length(written), parts, MOST_PARTS, options);
    if (count <= 0 || count > MOST_PARTS)
        return (Character){GLYPH_MISSING, first};
    count = utf8proc_normalize_utf32(parts, count, options);
    Character character = {glyph_of(parts[0]), parts[0]};
    for (int i = 1; i < count && !character.lost_accent; i++)
        character.lost_accent = is_invisible(parts[i]) ? 0 : parts[i];
    return character;
}

/* A message that outgrew its buffer may end in the middle of a character. */
static bool is_cut_short(Span text) {
    const unsigned char lead = (unsigned char)*text.start;
    const size_t size = lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (span_length(text) >= size)
        return false;
    while (++text.start < text.end)
        if ((*text.start & 0xc0) != 0x80)
            return false;
    return true;
}

Character character_take(Span *text) {
    if (is_cut_short(*text)) {
        text->start = text->end;
        return (Character){GLYPH_NONE};
    }
    const char *start = text->start;
    const int32_t first = utf8_take(text);
    const int glyph = glyph_of(first);
    if (glyph != GLYPH_MISSING && !starts_with_joiner(*text))
        return (Character){glyph, first};
    while (starts_with_joiner(*text))
        utf8_take(text);
    return compose((Span){start, text->start}, first);
}
