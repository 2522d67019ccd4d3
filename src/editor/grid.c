#include "editor/grid.h"

#include "level/syntax.h"

#include <stdlib.h>

static void add_symbols(Buffer *out, int32_t symbol, int count) {
    const Utf8 encoded = utf8_encode(symbol);
    for (int i = 0; i < count; i++)
        buffer_add(out, span_of(encoded.text));
}

Grid grid_read(Span text) {
    const Scanner start = scanner_start("", text);
    Grid grid = {0};
    for (Scanner scanner = start; scanner_next_row(&scanner); grid.height++) {
        int width = 0;
        for (Span row = scanner.content; !span_empty(row); width++)
            row_take_symbol(&row);
        grid.width = max_int(grid.width, width);
    }
    if (grid.width > LEVEL_MAX_SIDE || grid.height > LEVEL_MAX_SIDE)
        return (Grid){0};
    grid.symbols = memory_zeroed((size_t)grid.width * grid.height, sizeof *grid.symbols);
    int32_t *next = grid.symbols;
    for (Scanner scanner = start; scanner_next_row(&scanner);)
        for (int x = 0; x < grid.width; x++)
            *next++ = row_take_symbol(&scanner.content);
    return grid;
}

void grid_free(Grid *grid) {
    free(grid->symbols);
    *grid = (Grid){0};
}

int grid_count(const Grid *grid, int32_t symbol) {
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++)
        count += grid->symbols[i] == symbol;
    return count;
}

void row_write(Buffer *out, Span row, const int32_t *wanted, int width, int32_t rock) {
    /* Blanks after a row are not part of it, but a new tile takes the place of one. */
    const char *copied = row.start, *end = span_trim_end(row).end;
    while (width > 0 && wanted[width - 1] == ' ')
        width--;
    for (int x = 0; x < width || row.start < end; x++) {
        const char *at = row.start;
        const bool is_padding = at >= end && wanted[x] == ' ';
        if (row_take_symbol(&row) == wanted[x] && !is_padding)
            continue;
        buffer_add(out, (Span){copied, at});
        add_symbols(out, wanted[x] == ' ' ? rock : wanted[x], 1);
        copied = row.start;
    }
    buffer_add(out, (Span){copied, row.end});
}

void grid_write(Buffer *out, Span text, const Grid *grid, int32_t rock) {
    const char *copied = text.start;
    const int32_t *wanted = grid->symbols;
    buffer_set(out, span_of(""));
    for (Scanner scanner = scanner_start("", text); scanner_next_row(&scanner);
         wanted += grid->width) {
        buffer_add(out, (Span){copied, scanner.lines.line.start});
        row_write(out, scanner.lines.line, wanted, grid->width, rock);
        copied = scanner.lines.line.end;
    }
    buffer_add(out, (Span){copied, text.end});
}

static void add_resized_row(Buffer *out, Span row, Area kept, int old_width, int32_t rock) {
    const int start = out->length;
    int x = 0;
    for (; x < kept.left; x++)
        row_take_symbol(&row);
    add_symbols(out, rock, min_int(kept.right + 1, 0) - kept.left);
    const char *first = row.start;
    for (; x <= kept.right && !span_empty(row); x++)
        row_take_symbol(&row);
    buffer_add(out, span_trim_end((Span){first, row.start}));
    /* A short row may stay short, unless the map grows past it or nothing is left of it. */
    Span written = {out->text + start, out->text + out->length};
    if (kept.right == old_width - 1 && !span_empty(written))
        return;
    int missing = area_size(kept).x;
    for (; !span_empty(written); missing--)
        row_take_symbol(&written);
    add_symbols(out, rock, missing);
}

void grid_resize(Buffer *out, Span text, Area kept, int32_t rock) {
    Grid old = grid_read(text);
    const Span ending = span_of(lines_ending(text));
    const char *copied = text.start;
    int y = 0;
    buffer_set(out, span_of(""));
    for (Scanner scanner = scanner_start("", text); scanner_next_row(&scanner); y++) {
        const Span line = scanner.lines.line;
        buffer_add(out, (Span){copied, line.start});
        copied = scanner.lines.rest.start;
        if (y < kept.top || y > kept.bottom)
            continue;
        for (int added = kept.top; y == 0 && added < 0; added++) {
            add_symbols(out, rock, area_size(kept).x);
            buffer_add(out, ending);
        }
        add_resized_row(out, scanner.content, kept, old.width, rock);
        for (int added = y; y == old.height - 1 && added < kept.bottom; added++) {
            buffer_add(out, ending);
            add_symbols(out, rock, area_size(kept).x);
        }
        copied = scanner.content.end;
    }
    buffer_add(out, (Span){copied, text.end});
    grid_free(&old);
}
