/* The inner loops, once in plain C and once for AVX2. Both give the same bits.
 *
 * A world picks its set when it is made. Every buffer here is aligned to 32 bytes.
 */
#ifndef CRL_KERNELS_H
#define CRL_KERNELS_H

#include "beam.h"
#include "opacity.h"
#include "shadows.h"

enum { FLOOD_BLOCK = 16 }; /* The sides of a flood's planes are multiples of this. */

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
    uint8_t seen[SUBCHUNK]; /* A byte a row. */
} lamp_term;

/* Red, green, blue and alpha of a sub-chunk. */
typedef struct lamp_planes {
    _Alignas(32) float rgba[4][SUBCHUNK_TILES];
} lamp_planes;

typedef struct kernels {
    /* Fills a plane with what it costs glow to enter each tile: `step`, or all it has. The window
     * starts at a sub-chunk's left edge. */
    void (*fill_costs)(uint16_t *costs, const opacity *map, rect window, uint16_t step);
    /* Carries glow down every column and back up. Returns whether any value rose. */
    bool (*sweep_columns)(uint16_t *levels, const uint16_t *costs, int width, int height);
    void (*transpose)(uint16_t *to, const uint16_t *from, int width, int height);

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
