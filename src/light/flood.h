/* Solves one channel of glow in a window of the map.
 *
 * A sweep down and up the columns carries glow along every straight vertical run, sixteen columns
 * at once. A transposed copy of the window lets the same sweep do the rows. The two take turns, so
 * the number of sweeps follows the bends in a path and not its length. Each passes to the other
 * only the 16x16 blocks in which something rose, and a sweep visits only those and what they spill
 * into: darkness and settled light cost little.
 *
 * A flood is scratch memory: it keeps nothing from one window to the next.
 */
#ifndef CRL_FLOOD_H
#define CRL_FLOOD_H

#include "kernels.h"

enum { FLOOD_MAX_BLOCKS = 63 }; /* The most blocks along a side of the window. */

/* The levels are stored strip after strip, each FLOOD_BLOCK tiles wide and in reading order. */
typedef struct flood_plane {
    uint16_t *levels;
    int strips, blocks;                   /* How many lie across the plane, and down a strip. */
    uint64_t unsettled[FLOOD_MAX_BLOCKS]; /* By strip, a bit for each block that awaits a sweep. */
} flood_plane;

typedef struct flood {
    const kernels *kernels;
    uint16_t step; /* Levels lost with each step. */
    rect window;
    flood_plane upright, transposed;
    size_t capacity; /* The tiles that each plane can hold. The two share one allocation. */
} flood;

/* Takes a window that covers `tiles`, a part of the map. False if memory runs out. */
bool crli_flood_open(flood *solver, memory *heap, rect tiles);
void crli_flood_clear(flood *solver, const opacity *map);
/* Spreads what was seeded since the flood was cleared. */
void crli_flood_spread(flood *solver);
void crli_flood_free(flood *solver);

static inline size_t flood_index(const flood_plane *plane, size_t across, size_t down) {
    return (across / FLOOD_BLOCK * plane->blocks * FLOOD_BLOCK + down) * FLOOD_BLOCK +
           across % FLOOD_BLOCK;
}

static inline void flood_seed(flood *solver, int x, int y, uint16_t level) {
    flood_plane *plane = &solver->upright;
    size_t across = x - solver->window.left, down = y - solver->window.top;
    uint16_t *tile = &plane->levels[flood_index(plane, across, down)];
    *tile |= level; /* A wall has every bit set, so it stays a wall. */
    plane->unsettled[across / FLOOD_BLOCK] |= (uint64_t)(level > 0) << down / FLOOD_BLOCK;
}

/* Points at the level of a tile. The tile below it is FLOOD_BLOCK levels farther on. */
static inline const uint16_t *flood_levels(const flood *solver, int x, int y) {
    const flood_plane *plane = &solver->upright;
    return &plane->levels[flood_index(plane, x - solver->window.left, y - solver->window.top)];
}

#endif
