#include "glow_sources.h"

#include <string.h>

int crli_glow_sources_seek(const glow_sources *sources, int tile) {
    int low = 0, high = sources->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sources->items[middle].tile < tile)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool holds(const glow_sources *sources, int index, uint16_t tile) {
    return index < sources->count && sources->items[index].tile == tile;
}

glow_source crli_glow_sources_get(const glow_sources *sources, uint16_t tile) {
    int index = crli_glow_sources_seek(sources, tile);
    return holds(sources, index, tile) ? sources->items[index] : (glow_source){.tile = tile};
}

static bool make_room(glow_sources *sources, memory *heap) {
    if (sources->count < sources->capacity)
        return true;
    int capacity = max_int(8, 2 * sources->capacity);
    glow_source *items = crli_block_grow(heap, sources->items, sources->capacity * sizeof *items,
                                         capacity * sizeof *items);
    if (!items)
        return false;
    sources->items = items;
    sources->capacity = capacity;
    return true;
}

bool crli_glow_sources_put(glow_sources *sources, memory *heap, glow_source source) {
    int index = crli_glow_sources_seek(sources, source.tile);
    if (holds(sources, index, source.tile)) {
        sources->count--;
        memmove(&sources->items[index], &sources->items[index + 1],
                (sources->count - index) * sizeof source);
    }
    if (glow_source_peak(source) == 0)
        return true;
    if (!make_room(sources, heap))
        return false;
    memmove(&sources->items[index + 1], &sources->items[index],
            (sources->count - index) * sizeof source);
    sources->items[index] = source;
    sources->count++;
    return true;
}
