/* The tiles that a lamp sees in the square round it, laid out for adding its light.
 *
 * A sight is cut into strips that match the map's columns of sub-chunks. A strip has a byte for
 * each row, top to bottom, and zeros lie between strips. So any sub-chunk's share of a sight is
 * eight bytes in a row, wherever the lamp stands.
 *
 * Up to SHADOW_MAX_RADIUS a sight comes from the shadow table. Wider ones are rare, their table
 * would be large, and they are found by following the gaps between walls.
 */
#ifndef CRL_SIGHT_H
#define CRL_SIGHT_H

#include "kernels.h"

enum { LARGEST_SIGHT = 1024 }; /* More than sight_size gives for any radius. */

/* Rows that a strip has above the lamp's, and below. */
static inline int sight_half_height(int radius) {
    return (radius + SHADOW_BAND - 1) / SHADOW_BAND * SHADOW_BAND;
}

static inline int sight_stride(int radius) {
    return 2 * sight_half_height(radius) + SUBCHUNK;
}

static inline int sight_strips(int radius) {
    return sight_half_height(radius) / (SUBCHUNK / 2) + 1;
}

static inline size_t sight_size(int radius) {
    return (size_t)sight_strips(radius) * sight_stride(radius) + SUBCHUNK;
}

/* Where the byte of sub-chunk column 0 and map row 0 would be in the sight of a lamp at (x, y). */
static inline int sight_origin(int x, int y, int radius) {
    int first_column = (x - radius + OPACITY_MARGIN) / SUBCHUNK - OPACITY_MARGIN / SUBCHUNK;
    return SUBCHUNK + sight_half_height(radius) - y - first_column * sight_stride(radius);
}

/* Cuts a row of the shadow table down to the radius, and lines its bytes up with the strips. */
static inline uint64_t sight_align_row(const sight_job *job, uint32_t row) {
    uint64_t tiles = row >> (SHADOW_CENTRE - job->radius) & ((2u << 2 * job->radius) - 1);
    return tiles << opacity_bit(job->x - job->radius);
}

/* Fills sight_size(radius) bytes. The radius is at least 1. */
void crli_sight_compute(const kernels *run, const shadow_table *shadows, const opacity *map, int x,
                        int y, int radius, uint8_t *seen);
/* Sets the bits of a sight that is all zeros, for a lamp in a clear tile. */
void crli_sight_wide(const opacity *map, int x, int y, int radius, uint8_t *seen);

#endif
