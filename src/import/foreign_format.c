#include "import/foreign_format.h"

#include "base/path.h"
#include "import/foreign_picture.h"
#include "import/foreign_table.h"
#include "import/foreign_text.h"
#include "import/tmx_read.h"
#include "level/read.h"
#include "level/syntax.h"

ForeignFormat foreign_format_of_name(const char *path) {
    if (path_has_extension(path, ".csv") || path_has_extension(path, ".tsv"))
        return FOREIGN_TABLE;
    if (path_has_extension(path, ".png"))
        return FOREIGN_PICTURE;
    return path_has_extension(path, ".map") ? FOREIGN_MOVING_AI : FOREIGN_NONE;
}

/* A row of another game's grid may begin with '[' too, so only the known headers count. */
static bool has_sections(Span text) {
    for (Scanner scanner = scanner_start("", text); scanner_next(&scanner);)
        if (scanner.kind == LINE_HEADER && scanner.section != SECTION_UNKNOWN)
            return true;
    return false;
}

static bool is_blank(Span text) {
    for (Lines lines = lines_start("", text); lines_next(&lines);)
        if (!span_empty(span_trim(lines.line)))
            return false;
    return true;
}

static bool reads_as_level(Span text) {
    Diag ignored = {0};
    Level *level = level_read("", text, NULL, &ignored);
    const bool reads = level != NULL;
    level_free(level);
    diag_clear(&ignored);
    return reads;
}

/* Nobody draws a wall with water in every other tile. */
static bool is_plainly_table(TableFit fit) {
    return fit.rows > 1 && fit.misfits == 0 && fit.has_walls;
}

bool foreign_resembles_table(Span text) {
    return is_plainly_table(foreign_table_fit(text));
}

ForeignFormat foreign_format_of(const char *path, Span text, bool insists) {
    if (foreign_is_picture(text))
        return FOREIGN_PICTURE;
    if (tmx_recognise(path, text) || has_sections(text) || is_blank(text))
        return FOREIGN_NONE;
    if (foreign_is_moving_ai(text))
        return FOREIGN_MOVING_AI;
    const ForeignFormat named = foreign_format_of_name(path);
    const bool named_level = path_has_extension(path, ".level") && !insists;
    const TableFit fit = foreign_table_fit(text);
    const bool fits = fit.rows > fit.misfits;
    if (named_level)
        return fits && fit.rows > 1 && !reads_as_level(text) ? FOREIGN_TABLE : FOREIGN_NONE;
    if (is_plainly_table(fit) || (named == FOREIGN_TABLE && (fits || fit.misfits == 0)))
        return FOREIGN_TABLE;
    if (reads_as_level(text))
        return insists ? FOREIGN_TEXT : FOREIGN_NONE;
    if (named == FOREIGN_PICTURE)
        return FOREIGN_PICTURE;
    return fits || named == FOREIGN_TABLE ? FOREIGN_TABLE : FOREIGN_TEXT;
}
