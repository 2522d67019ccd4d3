/* The inner loops of the fine light. They are plain enough for a compiler to vectorise, so each set
 * of kernels includes this one text and builds it for its own processor. */
#ifndef CRL_FINE_KERNELS_H
#define CRL_FINE_KERNELS_H

#include "fine.h"

#define INLINED static inline __attribute__((always_inline))

/* Returns the most room that any sample has left. */
INLINED float add_fine_lamp(fine_sum *restrict sum, const beam *lamp_beam,
                            const tile_cover *restrict cover, int x, int y) {
    const beam source = *lamp_beam;
    /* Measured from each sample's own place, so that two tiles get the same bits on their edge. */
    float across[CRL_FINE], down[CRL_FINE];
    for (int n = 0; n < CRL_FINE; n++) {
        const float loss_x = ((float)x - 0.5f + sample_offset(n) - source.x) * source.slope;
        const float loss_y = ((float)y - 0.5f + sample_offset(n) - source.y) * source.slope;
        across[n] = loss_x * loss_x;
        down[n] = loss_y * loss_y;
    }
    float squares[FINE_SAMPLES];
    for (int row = 0; row < CRL_FINE; row++)
        for (int n = 0; n < CRL_FINE; n++)
            squares[row * CRL_FINE + n] = across[n] + down[row];

    /* Floats are compared by their bits, where a choice of floats would leave a branch. */
    union {
        int32_t bits;
        float value;
    } most_room = {0}, amount, room;
    for (int n = 0; n < FINE_SAMPLES; n++) {
        amount.value = source.brightness - sqrtf(squares[n]);
        amount.bits = max_int(amount.bits, 0);
        const float added =
            sum->planes[3][n] * (amount.value * ((float)cover->lit[n] * (1.0f / FULLY_LIT)));
        sum->planes[0][n] += source.color.r * added;
        sum->planes[1][n] += source.color.g * added;
        sum->planes[2][n] += source.color.b * added;
        room.value = sum->planes[3][n] -= added;
        most_room.bits = max_int(most_room.bits, room.bits);
    }
    return most_room.value;
}

INLINED void round_fine_sum(uint8_t *restrict rgba, const fine_sum *restrict sum, uint8_t alpha) {
    for (int n = 0; n < FINE_SAMPLES; n++) {
        for (int channel = 0; channel < 3; channel++)
            rgba[4 * n + channel] = (uint8_t)(int32_t)(sum->planes[channel][n] * 255 + 0.5f);
        rgba[4 * n + 3] = alpha;
    }
}

#endif
