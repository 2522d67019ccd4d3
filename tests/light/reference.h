/* The lighting rules written the obvious way, sharing nothing with the library. The tests take
 * them as the truth, and the benchmark as baselines. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Grid {
    int width, height;
    uint8_t *opaque; /* A byte a tile in reading order. */
} Grid;

static inline bool grid_is_opaque(const Grid *grid, int x, int y) {
    return x < 0 || y < 0 || x >= grid->width || y >= grid->height ||
           grid->opaque[y * grid->width + x];
}

/* One channel of glow: sweeps the map in place, in reading order, until nothing changes. */
void reference_glow(const Grid *grid, const float *sources, float falloff, float *glow);

/* Tries the corners of every opaque tile between the two against the line. */
bool reference_sees(const Grid *grid, int from_x, int from_y, int to_x, int to_y);
