#include "flood.h"

#include <assert.h>
#include <stdlib.h>

/* Glow usually rises almost everywhere in this many sweeps. */
enum { EARLY_TURNS = 3 };

static int count_blocks(int length) {
    return (length + FLOOD_BLOCK - 1) / FLOOD_BLOCK;
}

static size_t block_start(const flood_plane *plane, int strip, int block) {
    return (size_t)(strip * plane->blocks + block) * FLOOD_BLOCK_TILES;
}

static uint64_t all_blocks(const flood_plane *plane) {
    return (UINT64_C(1) << plane->blocks) - 1;
}

static size_t area_of(const flood_plane *plane) {
    return block_start(plane, plane->strips, 0);
}

static bool reserve(flood *solver, memory *heap, size_t tiles) {
    if (tiles <= solver->capacity)
        return true;
    size_t capacity = 2 * tiles;
    uint16_t *planes = crli_allocate_aligned(heap, 2 * capacity * sizeof *planes);
    if (!planes)
        return false;
    crli_free_aligned(solver->upright.levels);
    solver->upright.levels = planes;
    solver->capacity = capacity;
    return true;
}

bool crli_flood_open(flood *solver, memory *heap, rect tiles) {
    flood_plane *upright = &solver->upright, *transposed = &solver->transposed;
    int left = tiles.left / SUBCHUNK * SUBCHUNK;
    upright->strips = transposed->blocks = count_blocks(tiles.right - left);
    upright->blocks = transposed->strips = count_blocks(tiles.bottom - tiles.top);
    assert(upright->strips <= FLOOD_MAX_BLOCKS && upright->blocks <= FLOOD_MAX_BLOCKS);
    size_t area = area_of(upright);
    if (!reserve(solver, heap, area))
        return false;

    solver->window = (rect){left, tiles.top, left + upright->strips * FLOOD_BLOCK,
                            tiles.top + upright->blocks * FLOOD_BLOCK};
    transposed->levels = upright->levels + area;
    return true;
}

void crli_flood_clear(flood *solver, const opacity *map) {
    const flood_plane *plane = &solver->upright;
    for (int strip = 0; strip < plane->strips; strip++) {
        int left = solver->window.left + strip * FLOOD_BLOCK;
        solver->kernels->clear_levels(plane->levels + block_start(plane, strip, 0),
                                      opacity_byte(map, left, solver->window.top), map->stride,
                                      plane->blocks * FLOOD_BLOCK);
    }
}

/* Returns the blocks that may have risen. In an `early` sweep of a well-lit strip nearly all do,
 * and it is quicker not to look. */
static uint64_t settle_strip(const flood *solver, flood_plane *plane, int strip, bool early) {
    uint16_t *levels = plane->levels + block_start(plane, strip, 0);
    const uint64_t unsettled = plane->unsettled[strip];
    plane->unsettled[strip] = 0;
    if (early && 4 * __builtin_popcountll(unsettled) > 3 * plane->blocks) {
        solver->kernels->sweep_whole_strip(levels, plane->blocks * FLOOD_BLOCK, solver->step);
        return all_blocks(plane);
    }
    return unsettled ? solver->kernels->sweep_strip(levels, plane->blocks, unsettled, solver->step)
                     : 0;
}

/* Settles one plane's columns, and hands what rose to the other. Returns whether anything did. */
static bool sweep(const flood *solver, flood_plane *plane, flood_plane *other, int turn) {
    uint64_t any = 0;
    for (int strip = 0; strip < plane->strips; strip++) {
        /* On the first turn the other plane is blank, so it gets every block, and must sweep those
         * that hold seeds. */
        uint64_t risen = turn == 0 ? plane->unsettled[strip] : 0;
        risen |= settle_strip(solver, plane, strip, turn < EARLY_TURNS);
        any |= risen;
        for (uint64_t due = turn == 0 ? all_blocks(plane) : risen; due; due &= due - 1) {
            int block = __builtin_ctzll(due);
            solver->kernels->transpose(other->levels + block_start(other, block, strip),
                                       plane->levels + block_start(plane, strip, block));
            other->unsettled[block] |= (risen >> block & 1) << strip;
        }
    }
    return any != 0;
}

void crli_flood_spread(flood *solver) {
    flood_plane *planes[] = {&solver->upright, &solver->transposed};
    int turn = 0;
    while (sweep(solver, planes[turn % 2], planes[1 - turn % 2], turn))
        turn++;
}

void crli_flood_free(flood *solver) {
    crli_free_aligned(solver->upright.levels);
}
