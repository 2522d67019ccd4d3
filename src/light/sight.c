#include "sight.h"

#include "line.h"

void crli_sight_compute(const opacity *map, int x, int y, int radius, uint8_t *seen) {
    memset(seen, 0, sight_size(radius));
    int left = sight_origin(x, radius) * SUBCHUNK, top = sight_origin(y, radius) * SUBCHUNK;
    int height = sight_span(radius) * SUBCHUNK;
    rect tiles = rect_clip(rect_around(x, y, radius), map->bounds);
    for (int to_y = tiles.top; to_y < tiles.bottom; to_y++)
        for (int to_x = tiles.left; to_x < tiles.right; to_x++)
            if (!crli_line_walk(map, x, y, to_x, to_y).blocked)
                seen[(to_x - left) / 8 * height + to_y - top] |= (uint8_t)(1u << to_x % 8);
}
