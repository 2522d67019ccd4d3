/* The inner loops, once in plain C and once for AVX2. Both give the same bits.
 *
 * A world picks its set when it is made. Every buffer here is aligned to 32 bytes.
 */
#ifndef CRL_KERNELS_H
#define CRL_KERNELS_H

#include "beam.h"
#include "opacity.h"
#include "shadows.h"

/* Glow is solved in square blocks of levels, in reading order. */
enum { FLOOD_BLOCK = 16, FLOOD_BLOCK_TILES = FLOOD_BLOCK * FLOOD_BLOCK };

/* A lamp in a clear tile, with a radius that the shadow table covers. */
typedef struct sight_job {
    const shadow_table *shadows;
    const opacity *map;
    int x, y, radius;
    uint32_t own_row; /* What it sees of its own row, laid out as the table's rows are. */
} sight_job;

/* One lamp's part in a sub-chunk. */
typedef struct lamp_term {
    const beam *source;
    uint8_t seen[2 * SUBCHUNK]; /* A byte a row, and room to load several from the last. */
} lamp_term;

/* Red, green, blue and alpha of a sub-chunk. */
typedef struct lamp_planes {
    _Alignas(32) float rgba[4][SUBCHUNK_TILES];
} lamp_planes;

typedef struct kernels {
    /* Fills rows of blocks with what it costs glow to enter each tile: `step`, or all it has. Each
     * row takes two bytes of opacity, `stride` on from the last. */
    void (*fill_costs)(uint16_t *costs, const uint8_t *clear, size_t stride, int rows,
                       uint16_t step);
    /* Carry glow along a block's columns. If `fed`, it also comes in from the block that lies just
     * before this one in memory, or just after. They return whether any level rose. */
    bool (*flow_down)(uint16_t *levels, const uint16_t *costs, bool fed);
    bool (*flow_up)(uint16_t *levels, const uint16_t *costs, bool fed);
    void (*transpose)(uint16_t *to, const uint16_t *from);

    /* Fills a sight, as sight.h lays it out. */
    void (*look_up_sight)(const sight_job *job, uint8_t *seen);

    /* Adds terms in order to the sub-chunk whose first tile is (x, y), starting from black. Returns
     * whether the result differs from what the planes held. */
    bool (*add_lamps)(lamp_planes *planes, const lamp_term *terms, size_t count, int x, int y);
} kernels;

const kernels *crli_portable_kernels(void);
/* NULL where the processor has no AVX2. */
const kernels *crli_avx2_kernels(void);

#endif
