#include "opacity.h"

#include <stdlib.h>

static uint8_t pack_clear_tiles(const uint8_t *opaque, int count) {
    unsigned bits = 0;
    for (int i = 0; i < count; i++)
        bits |= (unsigned)(opaque[i] == 0) << i;
    return (uint8_t)bits;
}

bool crli_opacity_init(opacity *map, memory *heap, int width, int height, const uint8_t *opaque) {
    map->bounds = (rect){0, 0, width, height};
    map->stride = (size_t)(width + 7 + 2 * OPACITY_MARGIN) / 8;
    map->clear = crli_allocate_zeroed(heap, (size_t)height + 2 * OPACITY_MARGIN, map->stride);
    if (!map->clear)
        return false;

    const uint8_t all_clear[8] = {0};
    for (int y = 0; y < height; y++) {
        uint8_t *row = opacity_byte(map, 0, y);
        for (int x = 0; x < width; x += 8) {
            const uint8_t *tiles = opaque ? &opaque[y * width + x] : all_clear;
            row[x / 8] = pack_clear_tiles(tiles, min_int(8, width - x));
        }
    }
    return true;
}

bool crli_opacity_copy(opacity *copy, memory *heap, const opacity *map) {
    const size_t rows = (size_t)map->bounds.bottom + 2 * OPACITY_MARGIN;
    uint8_t *clear = crli_allocate_zeroed(heap, rows, map->stride);
    if (!clear)
        return false;
    memcpy(clear, map->clear, rows * map->stride);
    *copy = (opacity){clear, map->stride, map->bounds};
    return true;
}

void crli_opacity_free(opacity *map) {
    free(map->clear);
}
