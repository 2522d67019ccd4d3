#include "import/foreign_grid.h"

#include "level/level.h"
#include "level/values.h"

#include <stdlib.h>
#include <string.h>

bool foreign_refuse_size(const ForeignGrid *grid, int line, bool too_wide) {
    return diag_error(grid->diag, (Place){grid->path, line, too_wide ? LEVEL_MAX_SIDE + 1 : 1},
                      "the map is %s than the limit of %dx%d tiles", too_wide ? "wider" : "taller",
                      LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

bool foreign_add_row(ForeignGrid *grid, int line) {
    if (grid->rows.count == LEVEL_MAX_SIDE)
        return foreign_refuse_size(grid, line, false);
    ARRAY_PUSH(grid->rows, (ForeignRow){grid->cells.count, 0, line});
    return true;
}

char *foreign_spelling(ForeignFormat format, Span text) {
    if (format != FOREIGN_TABLE)
        return span_copy(text);
    double number;
    if (parse_double(text, &number))
        return text_format("%.15g", number == 0 ? 0 : number);
    return span_copy(span_trim(text));
}

static int number_of(ForeignGrid *grid, Span text) {
    uint64_t packed = span_length(text) + 1;
    const bool is_short = span_length(text) < sizeof packed;
    for (const char *at = text.start; is_short && at < text.end; at++)
        packed = packed << 8 | (unsigned char)*at;
    const int slot = (int)(packed % FOREIGN_RECENT);
    if (is_short && grid->recent[slot].text == packed)
        return grid->recent[slot].number;
    char *spelling = foreign_spelling(grid->format, text);
    grid->names.keep_case = true;
    const int number = names_add(&grid->names, span_of(spelling));
    free(spelling);
    if (is_short) {
        grid->recent[slot].text = packed;
        grid->recent[slot].number = number;
    }
    return number;
}

bool foreign_add_cell(ForeignGrid *grid, Span text, int column) {
    ForeignRow *row = &grid->rows.items[grid->rows.count - 1];
    if (row->width == LEVEL_MAX_SIDE)
        return foreign_refuse_size(grid, row->line, true);
    const int number = number_of(grid, text);
    if (number == FOREIGN_MAX_VALUES)
        return diag_error(grid->diag, (Place){grid->path, row->line, column},
                          "more different %s than the limit of 1,000,000",
                          grid->format == FOREIGN_PICTURE ? "colours" : "values");
    if (number == grid->values.count)
        ARRAY_PUSH(grid->values, (ForeignValue){.line = row->line, .column = column});
    grid->values.items[number].count++;
    ARRAY_PUSH(grid->cells, number);
    row->width++;
    grid->width = max_int(grid->width, row->width);
    return true;
}

Place foreign_place(const ForeignGrid *grid, int value) {
    return (Place){grid->path, grid->values.items[value].line, grid->values.items[value].column};
}

void foreign_free(ForeignGrid *grid) {
    free(grid->rows.items);
    free(grid->cells.items);
    free(grid->values.items);
    names_free(&grid->names);
}
