/* This file warns of characters that the game cannot draw. */
#include "check/lint.h"

#include "level/glyphs.h"
#include "level/lines.h"

/* One sign in Japanese would otherwise crowd out every other warning. */
enum { MOST_PER_TEXT = 8 };

typedef struct Finding {
    Character character;
    int column;
} Finding;

static void warn(Place place, Character character, const char *ending, Diag *diag) {
    const Utf8 shown = utf8_encode(character.code_point);
    const unsigned code = (unsigned)character.code_point;
    if (character.glyph != GLYPH_MISSING)
        diag_warning(diag, place, "the font cannot draw the accent U+%04X on '%s%s' (U+%04X)%s",
                     (unsigned)character.lost_accent, shown.text,
                     utf8_encode(character.lost_accent).text, code, ending);
    else if (utf8_is_printable(character.code_point))
        diag_warning(diag, place, "the font cannot draw '%s' (U+%04X), and shows a box%s",
                     shown.text, code, ending);
    else
        diag_warning(diag, place, "the font cannot draw U+%04X, and shows a box%s", code, ending);
}

static bool is_among(const Finding *findings, int count, Character character) {
    for (int i = 0; i < count; i++)
        if (findings[i].character.code_point == character.code_point &&
            findings[i].character.lost_accent == character.lost_accent)
            return true;
    return false;
}

static void check_text(const ShownText *shown, Diag *diag) {
    Finding findings[MOST_PER_TEXT + 1];
    int count = 0, column = shown->column;
    for (Span rest = span_of(shown->text); !span_empty(rest) && count <= MOST_PER_TEXT;) {
        const char *at = rest.start;
        const Character character = character_take(&rest);
        const bool is_drawn = character.glyph != GLYPH_MISSING && !character.lost_accent;
        if (!is_drawn && character.code_point != '\n' && !is_among(findings, count, character))
            findings[count++] = (Finding){character, column};
        for (; shown->is_verbatim && at < rest.start; at++)
            column += (*at & 0xc0) != 0x80;
    }
    for (int i = 0; i < count && i < MOST_PER_TEXT; i++)
        warn((Place){shown->file, shown->line, findings[i].column}, findings[i].character,
             i + 1 == MOST_PER_TEXT && count > MOST_PER_TEXT ? "; this text has more of them" : "",
             diag);
}

void lint_lettering(const ShownTexts *texts, Diag *diag) {
    for (int i = 0; i < texts->list.count; i++)
        check_text(&texts->list.items[i], diag);
}
