/* The tiles that a lamp sees, laid out for adding its light to sub-chunks. */
#ifndef CRL_SIGHT_H
#define CRL_SIGHT_H

#include "opacity.h"

/* Sub-chunks a side that a square of this radius can touch. */
static inline int sight_span(int radius) {
    return (2 * radius + 2 * SUBCHUNK - 1) / SUBCHUNK;
}

static inline size_t sight_size(int radius) {
    return (size_t)sight_span(radius) * sight_span(radius) * SUBCHUNK;
}

/* The first sub-chunk row or column of a sight; negative past the map's edge. */
static inline int sight_origin(int centre, int radius) {
    return (centre - radius + OPACITY_MARGIN) / SUBCHUNK - OPACITY_MARGIN / SUBCHUNK;
}

void crli_sight_compute(const opacity *map, int x, int y, int radius, uint8_t *seen);

#endif
