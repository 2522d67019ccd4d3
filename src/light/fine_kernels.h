/* The inner loops of the fine light. They are plain enough for a compiler to vectorise, so each set
 * of kernels includes this one text and builds it for its own processor. */
#ifndef CRL_FINE_KERNELS_H
#define CRL_FINE_KERNELS_H

#include "fine.h"

#define INLINED static inline __attribute__((always_inline))

/* Returns whether any sample has room left for a step of light. */
INLINED bool add_fine_lamp(fine_sum *restrict sum, const beam *lamp_beam,
                           const tile_cover *restrict cover, int x, int y) {
    static const float across[FINE_SAMPLES] = {
#define ROW 0, 1, 2, 3, 4, 5, 6, 7
        ROW, ROW, ROW, ROW, ROW, ROW, ROW, ROW};
#undef ROW
    static const float down[FINE_SAMPLES] = {
#define ROW(n) n, n, n, n, n, n, n, n
        ROW(0), ROW(1), ROW(2), ROW(3), ROW(4), ROW(5), ROW(6), ROW(7)};
#undef ROW
    const beam source = *lamp_beam;
    const float left = ((float)x - 0.5f - source.x) * source.slope;
    const float top = ((float)y - 0.5f - source.y) * source.slope;
    const float step = sample_offset(1) * source.slope;
    int has_room = 0;
    for (int n = 0; n < FINE_SAMPLES; n++) {
        const float loss_x = left + across[n] * step, loss_y = top + down[n] * step;
        union {
            float value;
            int32_t bits;
        } amount = {source.brightness - sqrtf(loss_x * loss_x + loss_y * loss_y)};
        /* Masking the bits, where a choice of floats would leave a branch in the loop. */
        amount.bits &= -(amount.bits > 0);
        const float added =
            sum->planes[3][n] * (amount.value * ((float)cover->lit[n] * (1.0f / FULLY_LIT)));
        sum->planes[0][n] += source.color.r * added;
        sum->planes[1][n] += source.color.g * added;
        sum->planes[2][n] += source.color.b * added;
        sum->planes[3][n] -= added;
        has_room |= sum->planes[3][n] > 0.5f / 255;
    }
    return has_room;
}

INLINED void round_fine_sum(uint8_t *restrict rgba, const fine_sum *restrict sum, uint8_t alpha) {
    for (int n = 0; n < FINE_SAMPLES; n++) {
        for (int channel = 0; channel < 3; channel++)
            rgba[4 * n + channel] = (uint8_t)(int32_t)(sum->planes[channel][n] * 255 + 0.5f);
        rgba[4 * n + 3] = alpha;
    }
}

#endif
