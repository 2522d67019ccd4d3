/* This file makes the shapes of paint.h. */
#include "editor/paint.h"

#include <stdlib.h>

void shape_line(Tiles *tiles, Tile from, Tile to) {
    const Tile length = {abs(to.x - from.x), abs(to.y - from.y)};
    const Tile step = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    ARRAY_PUSH(*tiles, from);
    for (Tile gone = {0, 0}; !tile_equal(gone, length);) {
        /* It steps over whichever grid line the true line crosses next. */
        if ((2 * gone.x + 1) * length.y < (2 * gone.y + 1) * length.x)
            gone.x++;
        else
            gone.y++;
        ARRAY_PUSH(*tiles, (Tile){from.x + step.x * gone.x, from.y + step.y * gone.y});
    }
}

void shape_rectangle(Tiles *tiles, Area area, bool hollow) {
    const Area inside = {area.left + 1, area.top + 1, area.right - 1, area.bottom - 1};
    for (Tile tile = {.y = area.top}; tile.y <= area.bottom; tile.y++)
        for (tile.x = area.left; tile.x <= area.right; tile.x++)
            if (!hollow || !area_contains(inside, tile))
                ARRAY_PUSH(*tiles, tile);
}

void shape_flood(Tiles *tiles, const Grid *grid, Tile start) {
    if (!area_contains(grid_area(grid), start))
        return;
    bool *reached = memory_zeroed((size_t)grid->width * grid->height, sizeof *reached);
    reached[start.y * grid->width + start.x] = true;
    ARRAY_PUSH(*tiles, start);
    for (int next = tiles->count - 1; next < tiles->count; next++) {
        for (int side = 0; side < 4; side++) {
            const Tile tile = tile_step(tiles->items[next], side);
            if (!area_contains(grid_area(grid), tile) || reached[tile.y * grid->width + tile.x] ||
                grid_at(grid, tile) != grid_at(grid, start))
                continue;
            reached[tile.y * grid->width + tile.x] = true;
            ARRAY_PUSH(*tiles, tile);
        }
    }
    free(reached);
}
