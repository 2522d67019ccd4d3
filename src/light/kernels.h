/* The inner loops, once for any processor and once for AVX2. Both give the same bits.
 *
 * A world picks its set when it is made. Every buffer here is aligned to 32 bytes.
 */
#ifndef CRL_KERNELS_H
#define CRL_KERNELS_H

#include "fine.h"
#include "lamps.h"
#include "opacity.h"
#include "shadows.h"

/* Glow is solved in square blocks of levels, in reading order. */
enum { FLOOD_BLOCK = 16, FLOOD_BLOCK_TILES = FLOOD_BLOCK * FLOOD_BLOCK };

/* The level of an opaque tile. Nothing can raise it, and adding one wraps it round to darkness, so
 * the sweeps need no separate plane of walls. */
enum { FLOOD_WALL = UINT16_MAX };

/* A lamp in a clear tile, with a radius that the shadow table covers. */
typedef struct sight_job {
    const shadow_table *shadows;
    const opacity *map;
    int x, y, radius;
    uint32_t own_row; /* What it sees of its own row, laid out as the table's rows are. */
} sight_job;

/* A lamp, and the tiles that it sees of one sub-chunk. */
typedef struct lamp_term {
    uint32_t slot;
    uint8_t seen[SUBCHUNK]; /* A byte for each row, with a bit for each tile. */
} lamp_term;

/* Red, green, blue and alpha of a sub-chunk. */
typedef struct lamp_planes {
    _Alignas(32) float rgba[4][SUBCHUNK_TILES];
} lamp_planes;

/* Stores sums whose alpha plane holds the room that is left. Returns whether any value changed. */
static inline bool planes_take_sums(lamp_planes *restrict planes, lamp_planes *restrict sums) {
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums->rgba[3][tile] = 1 - sums->rgba[3][tile];
    int changed = 0;
    for (int channel = 0; channel < 4; channel++)
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
            changed |= planes->rgba[channel][tile] != sums->rgba[channel][tile];
    *planes = *sums;
    return changed;
}

/* One wedge of light across a tile, in the terms of wedges.c. */
typedef struct wedge_job {
    float x, y;           /* The tile's first corner, as seen from the lamp. */
    float step_x, step_y; /* 1 where its samples run away from the lamp, and otherwise -1. */
    float from, to;       /* The angles of its sides, or NO_SIDE for one that misses the tile. */
} wedge_job;

#define NO_SIDE (-1.0f)
/* The cover of a sample on a wedge's side. It is just over half, so that two halves make a
 * whole. */
#define HALF_LIT 128.1f

typedef struct kernels {
    /* Sets the clear tiles of a strip to 0 and the others to FLOOD_WALL. Each row reads two bytes
     * of opacity, which lie `stride` bytes after those of the row before. */
    void (*clear_levels)(uint16_t *levels, const uint8_t *clear, size_t stride, int rows);
    /* Carries glow down a column of blocks and up it, losing `step` a tile. */
    void (*sweep_whole_strip)(uint16_t *levels, int rows, uint16_t step);
    /* The same, where only the `unsettled` blocks, a bit each, hold anything new. Returns the
     * blocks in which a level rose. */
    uint64_t (*sweep_strip)(uint16_t *levels, int blocks, uint64_t unsettled, uint16_t step);
    void (*transpose)(uint16_t *to, const uint16_t *from);
    /* Copies a sub-chunk out of a column of blocks, with its walls black. */
    void (*copy_subchunk)(uint16_t *to, const uint16_t *from);

    /* Fills a sight, as sight.h lays it out. */
    void (*look_up_sight)(const sight_job *job, uint8_t *seen);

    /* Adds terms in order to the sub-chunk whose first tile is (x, y), starting from black. Returns
     * whether the result differs from what the planes held. */
    bool (*add_lamps)(lamp_planes *planes, const lamp *slots, const lamp_term *terms, size_t count,
                      int x, int y);
    /* The same for terms of which some have a cone, or shine through glass. */
    bool (*add_filtered)(const crl_world *world, lamp_planes *planes, const lamp_term *terms,
                         size_t count, rect tiles);

    /* Adds to a cover the share of each sample's square that lies in a wedge. */
    void (*cover_wedge)(tile_cover *cover, const wedge_job *job);
    /* Adds a lamp to the samples of tile (x, y). Returns the most room that any has left. */
    float (*add_fine)(fine_sum *sum, const emitter *source, const tile_cover *cover, int x, int y);
    /* The same through glass: the cover is followed by filters of red, green and blue. */
    float (*add_tinted)(fine_sum *sum, const emitter *source, const tile_cover *covers, int x,
                        int y);
    void (*round_fine)(uint8_t *rgba, const fine_sum *sum, uint8_t alpha);
} kernels;

const kernels *crli_portable_kernels(void);
/* NULL where the processor has no AVX2. */
const kernels *crli_avx2_kernels(void);

#endif
