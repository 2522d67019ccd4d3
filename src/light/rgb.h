/* Arithmetic on colours, channel by channel. */
#ifndef CRL_RGB_H
#define CRL_RGB_H

#include "cresset_light.h"

/* Unlike fminf and fmaxf, these are one instruction, and loops of them are vectorised. */
static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float rgb_channel(crl_rgb color, int channel) {
    return channel == 0 ? color.r : channel == 1 ? color.g : color.b;
}

static inline float rgb_peak(crl_rgb color) {
    return max_float(color.r, max_float(color.g, color.b));
}

static inline bool rgb_equals(crl_rgb a, crl_rgb b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static inline crl_rgb rgb_sum(crl_rgb a, crl_rgb b) {
    return (crl_rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline crl_rgb rgb_product(crl_rgb a, crl_rgb b) {
    return (crl_rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline crl_rgb rgb_scaled(crl_rgb color, float factor) {
    return (crl_rgb){color.r * factor, color.g * factor, color.b * factor};
}

static inline crl_rgb rgb_brighter(crl_rgb a, crl_rgb b) {
    return (crl_rgb){max_float(a.r, b.r), max_float(a.g, b.g), max_float(a.b, b.b)};
}

#endif
