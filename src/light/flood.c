#include "flood.h"

#include <stdlib.h>

static int count_blocks(int length) {
    return (length + FLOOD_BLOCK - 1) / FLOOD_BLOCK;
}

static size_t block_start(const flood_plane *plane, int strip, int block) {
    return (size_t)(strip * plane->blocks + block) * FLOOD_BLOCK_TILES;
}

static size_t area_of(const flood_plane *plane) {
    return block_start(plane, plane->strips, 0);
}

static bool reserve(flood *solver, memory *heap, size_t tiles) {
    if (tiles <= solver->capacity)
        return true;
    size_t capacity = 2 * tiles;
    uint16_t *planes = crli_allocate_aligned(heap, 4 * capacity * sizeof *planes);
    if (!planes)
        return false;
    free(solver->upright.levels);
    solver->upright.levels = planes;
    solver->capacity = capacity;
    return true;
}

bool crli_flood_open(flood *solver, memory *heap, const opacity *map, rect tiles, uint16_t step) {
    flood_plane *upright = &solver->upright, *turned = &solver->turned;
    int left = tiles.left / SUBCHUNK * SUBCHUNK;
    upright->strips = turned->blocks = count_blocks(tiles.right - left);
    upright->blocks = turned->strips = count_blocks(tiles.bottom - tiles.top);
    size_t area = area_of(upright);
    if (!reserve(solver, heap, area))
        return false;

    solver->window = (rect){left, tiles.top, left + upright->strips * FLOOD_BLOCK,
                            tiles.top + upright->blocks * FLOOD_BLOCK};
    turned->levels = upright->levels + area;
    upright->costs = upright->levels + 2 * area;
    turned->costs = upright->levels + 3 * area;
    for (int strip = 0; strip < upright->strips; strip++) {
        solver->run->fill_costs(upright->costs + block_start(upright, strip, 0),
                                opacity_byte(map, left + strip * FLOOD_BLOCK, tiles.top),
                                map->stride, upright->blocks * FLOOD_BLOCK, step);
        for (int block = 0; block < upright->blocks; block++)
            solver->run->transpose(turned->costs + block_start(turned, block, strip),
                                   upright->costs + block_start(upright, strip, block));
    }
    return true;
}

void crli_flood_clear(flood *solver) {
    memset(solver->upright.levels, 0, 2 * area_of(&solver->upright) * sizeof(uint16_t));
}

/* Returns the blocks in which something rose. */
static uint64_t sweep_strip(const kernels *run, flood_plane *plane, int strip) {
    uint16_t *levels = plane->levels + block_start(plane, strip, 0);
    const uint16_t *costs = plane->costs + block_start(plane, strip, 0);
    const uint64_t unsettled = plane->unsettled[strip];
    const int last = plane->blocks - 1;
    uint64_t risen = 0;
    plane->unsettled[strip] = 0;

    uint64_t due = (unsettled | unsettled << 1) & ((UINT64_C(2) << last) - 1);
    while (due) {
        int block = __builtin_ctzll(due), first = block * FLOOD_BLOCK_TILES;
        uint64_t rose = run->flow_down(levels + first, costs + first, block > 0);
        risen |= rose << block;
        due = (due & (due - 1)) | (rose & (block < last)) << block << 1;
    }
    due = unsettled | unsettled >> 1;
    while (due) {
        int block = 63 - __builtin_clzll(due), first = block * FLOOD_BLOCK_TILES;
        uint64_t rose = run->flow_up(levels + first, costs + first, block < last);
        risen |= rose << block;
        due = (due ^ UINT64_C(1) << block) | rose << block >> 1;
    }
    return risen;
}

/* Settles one plane's columns, and hands what rose to the other. Returns whether anything did. */
static bool sweep(const kernels *run, flood_plane *plane, flood_plane *other) {
    bool any = false;
    for (int strip = 0; strip < plane->strips; strip++)
        for (uint64_t risen = sweep_strip(run, plane, strip); risen; risen &= risen - 1) {
            int block = __builtin_ctzll(risen);
            run->transpose(other->levels + block_start(other, block, strip),
                           plane->levels + block_start(plane, strip, block));
            other->unsettled[block] |= UINT64_C(1) << strip;
            any = true;
        }
    return any;
}

void crli_flood_spread(flood *solver) {
    do
        sweep(solver->run, &solver->upright, &solver->turned);
    while (sweep(solver->run, &solver->turned, &solver->upright));
}

void crli_flood_free(flood *solver) {
    free(solver->upright.levels);
}
