#include "import/foreign_text.h"

#include "level/level.h"
#include "level/lines.h"
#include "level/values.h"

static bool add_row(ForeignGrid *grid, Span row, int line) {
    bool good = foreign_add_row(grid, line);
    for (int column = 1; good && !span_empty(row); column++) {
        const char *start = row.start;
        utf8_take(&row);
        good = foreign_add_cell(grid, (Span){start, row.start}, column);
    }
    return good;
}

bool foreign_read_text(ForeignGrid *grid, Span text) {
    int first = 0, last = 0;
    for (Lines lines = lines_start(grid->path, text); lines_next(&lines);) {
        last = span_empty(span_trim(lines.line)) ? last : lines.number;
        first = first ? first : last;
    }
    bool good = true, warned = false;
    for (Lines lines = lines_start(grid->path, text); good && lines_next(&lines);) {
        if (lines.number < first || lines.number > last)
            continue;
        if (!span_empty(lines.line)) {
            good = add_row(grid, lines.line, lines.number);
        } else if (!warned) {
            diag_warning(grid->diag, (Place){grid->path, lines.number, 1},
                         "empty lines are skipped; put a character on one to make it a row");
            warned = true;
        }
    }
    return good;
}

/* Steps to the next line that is not blank, and takes its first word off `rest`. */
static Span next_word(Lines *lines, Span *rest) {
    *rest = span_of("");
    while (span_empty(*rest) && lines_next(lines))
        *rest = span_trim(lines->line);
    return span_take_word(rest);
}

bool foreign_is_moving_ai(Span text) {
    Lines lines = lines_start("", text);
    Span rest;
    return span_is(next_word(&lines, &rest), "type") && !span_empty(rest);
}

static bool read_heading(const ForeignGrid *grid, Lines *lines, Tile *size) {
    Span rest, word;
    next_word(lines, &rest);
    while (word = next_word(lines, &rest), span_is(word, "width") || span_is(word, "height")) {
        const bool is_width = span_is(word, "width");
        double side;
        if (!parse_double(rest, &side) || side < 1 || side != floor(side))
            return diag_error(grid->diag, lines_place(lines, word.start),
                              "the %.*s must be a whole number from 1, not '%.*s'", SPAN_ARGS(word),
                              SPAN_ARGS(rest));
        if (side > LEVEL_MAX_SIDE)
            return foreign_refuse_size(grid, lines->number, is_width);
        *(is_width ? &size->x : &size->y) = (int)side;
    }
    return (span_is(word, "map") && size->x && size->y) ||
           diag_error(grid->diag, (Place){grid->path, lines->number, 1},
                      "a map of Moving AI's has the lines 'type', 'height', 'width' and 'map' "
                      "above its rows");
}

bool foreign_read_moving_ai(ForeignGrid *grid, Span text) {
    Lines lines = lines_start(grid->path, text);
    Tile size = {0, 0};
    if (!read_heading(grid, &lines, &size))
        return false;
    while (lines_next(&lines)) {
        const Span row = span_trim(lines.line);
        const Place place = {grid->path, lines.number, 1};
        if (span_empty(row))
            continue;
        if (grid->rows.count == size.y)
            return diag_error(grid->diag, place, "more rows than the height of %d", size.y);
        if (!add_row(grid, row, lines.number))
            return false;
        const int width = grid->rows.items[grid->rows.count - 1].width;
        if (width != size.x)
            return diag_error(grid->diag, place, "this row has %d tiles, but the width is %d",
                              width, size.x);
    }
    return grid->rows.count == size.y ||
           diag_error(grid->diag, (Place){grid->path, lines.number, 1},
                      "the file ends after %d of its %d rows", grid->rows.count, size.y);
}
