#include "shine.h"

#include <math.h>

#define PI 3.14159265358979323846
#define FLICKER_TARGETS 4294967296.0 /* The noise repeats after this many beats. */

bool crli_shine_equals(crl_shine a, crl_shine b) {
    return a.color.r == b.color.r && a.color.g == b.color.g && a.color.b == b.color.b &&
           a.range == b.range && a.brightness == b.brightness;
}

static uint32_t scramble(uint32_t bits) {
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x9e3779b1u + 1;
    return bits;
}

uint32_t crli_flicker_seed(int x, int y) {
    return scramble((uint32_t)(y * CRL_MAX_SIDE + x));
}

static double flicker_target(uint32_t seed, uint32_t number) {
    return (scramble(seed + number) >> 8) / (double)(1 << 24);
}

static double flicker(uint32_t seed, double beats) {
    uint64_t whole = (uint64_t)beats;
    double part = beats - (double)whole;
    double from = flicker_target(seed, (uint32_t)whole);
    double to = flicker_target(seed, (uint32_t)whole + 1);
    return from + (to - from) * part * part * (3 - 2 * part);
}

/* How many durations have gone by, wrapped into the range from 0 to `period`. */
static double count_beats(double seconds, double duration, double period) {
    double beats = fmod(seconds, period * duration) / duration;
    return beats < 0 ? beats + period : beats;
}

static double progress(const crl_lamp_desc *desc, uint32_t seed, const lamp_clock *clock) {
    double seconds = clock->seconds + (double)desc->phase;
    double duration = (double)(desc->duration > clock->calm ? desc->duration : clock->calm);
    if (desc->transition == CRL_FLICKER)
        return flicker(seed, count_beats(seconds, duration, FLICKER_TARGETS));

    double beats = count_beats(seconds, duration, 2);
    if (desc->transition == CRL_SMOOTH)
        return beats <= 1 ? beats : 2 - beats;
    if (desc->transition == CRL_STEP && clock->calm == 0)
        return beats < 1 ? 0 : 1;
    return (1 - cos(PI * beats)) / 2;
}

/* The mix is worked in double precision and clamped, so that it never leaves the span from a to b.
 */
static float mix(float a, float b, double k) {
    float mixed = (float)((double)a + ((double)b - (double)a) * k);
    float low = a < b ? a : b, high = a < b ? b : a;
    return mixed < low ? low : mixed > high ? high : mixed;
}

static crl_shine mix_shines(crl_shine a, crl_shine b, double k) {
    return (crl_shine){
        .color = {mix(a.color.r, b.color.r, k), mix(a.color.g, b.color.g, k),
                  mix(a.color.b, b.color.b, k)},
        .range = mix(a.range, b.range, k),
        .brightness = mix(a.brightness, b.brightness, k),
    };
}

crl_shine crli_shine_at(const crl_lamp_desc *desc, uint32_t flicker_seed, const lamp_clock *clock) {
    if (desc->transition == CRL_STEADY)
        return desc->shine;
    return mix_shines(desc->shine, desc->to, progress(desc, flicker_seed, clock));
}

crl_shine crli_shine_halfway(const crl_lamp_desc *desc) {
    return desc->transition == CRL_STEADY ? desc->shine : mix_shines(desc->shine, desc->to, 0.5);
}
