/* An emitter is a lamp reduced to the numbers that adding its light needs.
 *
 * The kernels do these same operations in this same order, which is why every path gives the same
 * bits. A tile tracks 1 - A, the room left for more light, because that takes fewer operations.
 */
#ifndef CRL_EMITTER_H
#define CRL_EMITTER_H

#include "rgb.h"

#include <float.h>
#include <math.h>

typedef struct emitter {
    float x, y; /* The position less a half, so that tile centres are whole numbers. */
    float brightness;
    float slope; /* Brightness lost with each tile of distance. */
    crl_rgb color;
} emitter;

typedef struct tile_sum {
    crl_rgb rgb;
    float room;
} tile_sum;

static inline void emitter_move(emitter *source, float x, float y) {
    source->x = x - 0.5f;
    source->y = y - 0.5f;
}

static inline emitter emitter_of(float x, float y, crl_shine shine) {
    float slope = shine.brightness / shine.range;
    emitter source = {.brightness = shine.brightness,
                      .slope = slope < FLT_MAX ? slope : FLT_MAX,
                      .color = shine.color};
    emitter_move(&source, x, y);
    return source;
}

/* The square of the brightness that is lost along one axis. Scaling before the square root saves
 * a multiplication for each tile. */
static inline float emitter_loss_squared(const emitter *source, int tile, float position) {
    float loss = ((float)tile - position) * source->slope;
    return loss * loss;
}

static inline float emitter_amount(const emitter *source, int x, int y) {
    float amount = source->brightness - sqrtf(emitter_loss_squared(source, x, source->x) +
                                              emitter_loss_squared(source, y, source->y));
    return amount > 0 ? amount : 0;
}

/* The part of the room that a lamp still takes behind glass. */
static inline float room_taken(crl_rgb color, crl_rgb filtered) {
    /* For a black lamp this is 1 / 1. A choice after the division would leave a branch in loops. */
    const float black = rgb_peak(color) > 0 ? 0 : 1;
    return (rgb_peak(filtered) + black) / (rgb_peak(color) + black);
}

/* `base` is the sum of glow and beams. */
static inline crl_rgb merge_layers(crl_rgb base, crl_rgb fixed, float fixed_a, crl_rgb dynamic) {
    float room = 1 - fixed_a;
    return (crl_rgb){base.r + 2 * (fixed.r + room * dynamic.r),
                     base.g + 2 * (fixed.g + room * dynamic.g),
                     base.b + 2 * (fixed.b + room * dynamic.b)};
}

#endif
