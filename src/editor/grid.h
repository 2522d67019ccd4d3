/* The rows of a level's text as a rectangle of symbols, whether or not the level is sound, and the
 * way back: a text that differs only where the symbols do. */
#pragma once

#include "game/game.h"
#include "level/lines.h"

/* All zero is empty. Past the end of a short row, and outside, the symbol is a space. */
typedef struct Grid {
    int width, height;
    int32_t *symbols;
} Grid;

/* The grid is empty if the map is larger than a level may be. */
Grid grid_read(Span text);
void grid_free(Grid *grid);
int grid_count(const Grid *grid, int32_t symbol);

/* In these, `rock` is the symbol for wall that has to be added. The first adds one line of the map
 * to `out`, and the others replace it with a whole text. */
void row_write(Buffer *out, Span row, const int32_t *wanted, int width, int32_t rock);
void grid_write(Buffer *out, Span text, const Grid *grid, int32_t rock);
/* The map becomes `kept`, which may reach outside it. Comments between rows stay. */
void grid_resize(Buffer *out, Span text, Area kept, int32_t rock);

/* Returns a space once the row has run out. */
static inline int32_t row_take_symbol(Span *row) {
    if (row->start == row->end)
        return ' ';
    return (unsigned char)*row->start < 0x80 ? (unsigned char)*row->start++ : utf8_take(row);
}

static inline Area grid_area(const Grid *grid) {
    return (Area){0, 0, grid->width - 1, grid->height - 1};
}

static inline Area area_between(Tile a, Tile b) {
    return (Area){min_int(a.x, b.x), min_int(a.y, b.y), max_int(a.x, b.x), max_int(a.y, b.y)};
}

static inline Area area_moved(Area area, Tile by) {
    return (Area){area.left + by.x, area.top + by.y, area.right + by.x, area.bottom + by.y};
}

static inline Area area_overlap(Area a, Area b) {
    return (Area){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                  min_int(a.bottom, b.bottom)};
}

static inline Tile area_size(Area area) {
    return (Tile){area.right - area.left + 1, area.bottom - area.top + 1};
}

static inline bool area_contains(Area area, Tile tile) {
    return tile.x >= area.left && tile.x <= area.right && tile.y >= area.top &&
           tile.y <= area.bottom;
}

static inline int32_t grid_at(const Grid *grid, Tile tile) {
    return area_contains(grid_area(grid), tile) ? grid->symbols[tile.y * grid->width + tile.x]
                                                : ' ';
}
