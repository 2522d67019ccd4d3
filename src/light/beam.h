/* A lamp reduced to the numbers that adding its light needs, and that sum for a single tile.
 *
 * The kernels do these same operations in this same order, which is why every path gives the same
 * bits. A tile tracks 1 - A, the room left for more light, because that takes fewer operations.
 */
#ifndef CRL_BEAM_H
#define CRL_BEAM_H

#include "cresset_light.h"

#include <float.h>
#include <math.h>

typedef struct beam {
    float x, y; /* Less a half, so that tile centres are whole numbers. */
    float brightness;
    float slope; /* Brightness lost with each tile of distance. */
    crl_rgb color;
} beam;

typedef struct tile_sum {
    crl_rgb rgb;
    float room;
} tile_sum;

static inline void beam_move(beam *source, float x, float y) {
    source->x = x - 0.5f;
    source->y = y - 0.5f;
}

static inline beam beam_of(float x, float y, crl_shine shine) {
    float slope = shine.brightness / shine.range;
    beam source = {.brightness = shine.brightness,
                   .slope = slope < FLT_MAX ? slope : FLT_MAX,
                   .color = shine.color};
    beam_move(&source, x, y);
    return source;
}

/* Along one axis. Scaling before the square root saves a multiplication a tile. */
static inline float beam_loss_squared(const beam *source, int tile, float position) {
    float loss = ((float)tile - position) * source->slope;
    return loss * loss;
}

static inline float beam_amount(const beam *source, int x, int y) {
    float amount = source->brightness - sqrtf(beam_loss_squared(source, x, source->x) +
                                              beam_loss_squared(source, y, source->y));
    return amount > 0 ? amount : 0;
}

/* Returns the part of `amount` that found room. */
static inline float tile_sum_add(tile_sum *sum, crl_rgb color, float amount) {
    float added = sum->room * amount;
    sum->rgb.r += color.r * added;
    sum->rgb.g += color.g * added;
    sum->rgb.b += color.b * added;
    sum->room -= added;
    return added;
}

static inline crl_rgb merge_layers(crl_rgb glow, crl_rgb fixed, float fixed_a, crl_rgb dynamic) {
    float room = 1 - fixed_a;
    return (crl_rgb){glow.r + 2 * (fixed.r + room * dynamic.r),
                     glow.g + 2 * (fixed.g + room * dynamic.g),
                     glow.b + 2 * (fixed.b + room * dynamic.b)};
}

#endif
