#include "import/foreign_table.h"

#include "level/level.h"
#include "level/syntax.h"
#include "level/values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_LINES = 64, SAMPLE_CELLS = 512 };

/* Walks the cells of one line. */
typedef struct Cells {
    Span rest;
    char separator;
    int count; /* How many have been taken. */
    bool done;
    Span cell; /* Without the spaces round it, but with its quotes. */
} Cells;

/* Where the cells that hold something lie. A sheet's empty margins are no part of the map. */
typedef struct Bounds {
    int first_line, last_line, left, right;
    int most_cells, fewest_filled; /* In any line that holds something. */
} Bounds;

static bool next_cell(Cells *cells) {
    if (cells->done)
        return false;
    const char *start = cells->rest.start, *end = cells->rest.end;
    while (start < end && *start == ' ')
        start++;
    const char *closed = start < end && *start == '"' ? quoted_end((Span){start, end}) : NULL;
    const char *at = closed ? closed : start;
    while (at < end && *at != cells->separator)
        at++;
    cells->cell = span_trim((Span){start, at});
    cells->done = at == end;
    cells->rest.start = at + !cells->done;
    cells->count++;
    return true;
}

static bool is_filled(Span cell) {
    return !span_empty(cell) && !span_equal(cell, span_of("\"\""));
}

/* A map's cell is a number, one character or a word. Only numbers are parted by spaces, which in a
 * grid of characters are tiles. */
static bool is_plausible(Span cell, char separator) {
    if (parse_double(cell, &(double){0}))
        return true;
    if (separator == ' ')
        return false;
    if (span_first(cell) == '"' && quoted_end(cell) == cell.end)
        return true;
    const bool is_word = isalpha((unsigned char)span_first(cell));
    utf8_take(&cell);
    while (is_word && isalpha((unsigned char)span_first(cell)))
        cell.start++;
    return span_empty(cell);
}

static TableFit fit_of(Lines lines, char separator) {
    TableFit fit = {separator};
    while (fit.rows + fit.misfits < SAMPLE_LINES && lines_next(&lines)) {
        Cells cells = {lines.line, separator};
        int filled = 0, walls = 0;
        bool plausible = true;
        while (plausible && cells.count < SAMPLE_CELLS && next_cell(&cells)) {
            walls = span_equal(cells.cell, span_of("#")) ? walls + 1 : 0;
            fit.has_walls = fit.has_walls || walls == 3;
            filled += is_filled(cells.cell);
            plausible = !is_filled(cells.cell) || is_plausible(cells.cell, separator);
        }
        if (filled > 0 && plausible && (separator == ' ' ? filled : cells.count) > 1)
            fit.rows++;
        else
            fit.misfits += filled > 0;
    }
    return fit;
}

/* Passes over the line in which Excel may name the separator, and returns that, or 0. */
static char take_named_separator(Lines *lines) {
    Lines ahead = *lines;
    if (!lines_next(&ahead))
        return 0;
    const Span line = {ahead.line.start + (span_first(ahead.line) == '"'), ahead.line.end};
    if (span_length(line) < 5 || !span_is((Span){line.start, line.start + 4}, "sep="))
        return 0;
    *lines = ahead;
    return line.start[4];
}

TableFit foreign_table_fit(Span text) {
    Lines lines = lines_start("", text);
    const char named = take_named_separator(&lines);
    if (named)
        return fit_of(lines, named);
    /* A comma may be a decimal one, so the others win a tie. */
    TableFit best = fit_of(lines, ',');
    for (const char *separator = " ;\t"; *separator; separator++) {
        const TableFit fit = fit_of(lines, *separator);
        if (fit.rows > best.rows || (fit.rows > 0 && fit.rows == best.rows && *separator != ' '))
            best = fit;
    }
    return best;
}

/* Refuses a table that is too large before any of it is stored. */
static bool measure(const ForeignGrid *grid, Lines lines, char separator, Bounds *bounds) {
    *bounds = (Bounds){.left = INT32_MAX, .fewest_filled = INT32_MAX};
    for (int rows = 0; lines_next(&lines);) {
        Cells cells = {lines.line, separator};
        int filled = 0;
        while (next_cell(&cells)) {
            if (!is_filled(cells.cell))
                continue;
            filled++;
            bounds->left = min_int(bounds->left, cells.count - 1);
            bounds->right = max_int(bounds->right, cells.count);
            if (bounds->right - bounds->left > LEVEL_MAX_SIDE)
                return foreign_refuse_size(grid, lines.number, true);
        }
        if (filled == 0)
            continue;
        if (++rows > LEVEL_MAX_SIDE)
            return foreign_refuse_size(grid, lines.number, false);
        bounds->first_line = rows == 1 ? lines.number : bounds->first_line;
        bounds->last_line = lines.number;
        bounds->most_cells = max_int(bounds->most_cells, cells.count);
        bounds->fewest_filled = min_int(bounds->fewest_filled, filled);
    }
    return true;
}

/* Returns the number of a line's last cell that is a tile, or 0 if the line is no row. A sheet
 * gives each row as many cells, so the empty ones that end a shorter line are only separators. A
 * row with nothing in it counts only in a table that leaves other cells empty too. */
static int last_cell_of(Cells cells, const Bounds *bounds) {
    int last = 0;
    while (next_cell(&cells))
        last = is_filled(cells.cell) ? cells.count : last;
    const bool has_holes = bounds->fewest_filled < bounds->right - bounds->left;
    return has_holes && cells.count == bounds->most_cells ? bounds->right : last;
}

/* Data frames are saved under a heading of 0, 1, 2, which would pass for a row of tiles. */
static void warn_of_numbered_columns(const ForeignGrid *grid) {
    const ForeignRow *row = grid->rows.items;
    bool numbered = grid->rows.count > 1 && row->width > 3;
    double last = 0;
    for (int x = 1; numbered && x < row->width; x++) {
        const double expected = last + 1;
        numbered = parse_double(span_of(names_text(&grid->names, grid->cells.items[x])), &last) &&
                   (x == 1 ? last <= 2 : last == expected);
    }
    if (numbered)
        diag_warning(grid->diag, (Place){grid->path, row->line, 1},
                     "this row is read as tiles; if it only numbers the columns, delete it");
}

bool foreign_read_table(ForeignGrid *grid, Span text) {
    const char separator = foreign_table_fit(text).separator;
    Lines lines = lines_start(grid->path, text);
    take_named_separator(&lines);
    Bounds bounds;
    Buffer scratch = {0};
    bool good = measure(grid, lines, separator, &bounds);
    while (good && lines_next(&lines) && lines.number <= bounds.last_line) {
        Cells cells = {lines.line, separator};
        const int last = lines.number < bounds.first_line ? 0 : last_cell_of(cells, &bounds);
        good = last == 0 || foreign_add_row(grid, lines.number);
        while (good && cells.count < last && next_cell(&cells))
            if (cells.count > bounds.left)
                good = foreign_add_cell(grid, unquote(cells.cell, &scratch), cells.count);
    }
    free(scratch.text);
    if (good)
        warn_of_numbered_columns(grid);
    return good;
}
