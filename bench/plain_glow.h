/* The two quickest ways that we know to solve glow in plain C, as baselines.
 *
 * Both work in 16-bit levels as the library does, on a grid with a border of walls that spares them
 * any test of bounds. Like the library, they get their memory and their list of sources beforehand.
 */
#pragma once

#include "maps.h"

/* The fourth channel is spare, so that the compiler can treat a tile as one vector. */
typedef struct Levels {
    _Alignas(8) int16_t channels[4];
} Levels;

typedef struct GlowSource {
    int tile;
    Levels levels;
} GlowSource;

typedef struct PlainGlow {
    int stride, rows; /* Of the grid with its border. */
    int16_t step;     /* Levels lost with each step. */
    float levels_per_unit;
    ARRAY(GlowSource) sources;
    Levels *clear; /* Every bit is set in a clear tile, and none in a wall. */
    Levels *levels;
    int *queue; /* A ring, whose size is a power of two. */
    unsigned queue_size;
    bool *queued;
} PlainGlow;

PlainGlow plain_glow_create(const Map *map);
void plain_glow_free(PlainGlow *glow);

/* Each takes a PlainGlow, and solves all of it from darkness. */
void plain_glow_flood(void *context);
void plain_glow_sweep(void *context);

float plain_glow_at(const PlainGlow *glow, int x, int y, int channel);
