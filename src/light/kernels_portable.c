/* Written as short loops of fixed length, which compilers turn into SSE2 or NEON. */
#include "kernels.h"

static void fill_costs(uint16_t *costs, const opacity *map, rect window, uint16_t step) {
    const uint16_t tile_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    for (int y = window.top; y < window.bottom; y++) {
        const uint8_t *clear = opacity_byte(map, window.left, y);
        for (int x = window.left; x < window.right; x += 8, costs += 8) {
            uint16_t bits = *clear++;
            for (int i = 0; i < 8; i++)
                costs[i] = bits & tile_bits[i] ? step : UINT16_MAX;
        }
    }
}

static bool flow_into_row(uint16_t *restrict row, const uint16_t *restrict from,
                          const uint16_t *restrict costs, int width) {
    uint16_t risen = 0;
    for (int x = 0; x < width; x++) {
        uint16_t arriving = from[x] > costs[x] ? (uint16_t)(from[x] - costs[x]) : 0;
        uint16_t best = arriving > row[x] ? arriving : row[x];
        risen |= best ^ row[x];
        row[x] = best;
    }
    return risen != 0;
}

static bool sweep_columns(uint16_t *levels, const uint16_t *costs, int width, int height) {
    bool risen = false;
    for (int row = width; row < height * width; row += width)
        risen |= flow_into_row(levels + row, levels + row - width, costs + row, width);
    for (int row = (height - 2) * width; row >= 0; row -= width)
        risen |= flow_into_row(levels + row, levels + row + width, costs + row, width);
    return risen;
}

static void transpose(uint16_t *to, const uint16_t *from, int width, int height) {
    for (int top = 0; top < height; top += 8)
        for (int x = 0; x < width; x++)
            for (int y = top; y < top + 8; y++)
                to[x * height + y] = from[y * width + x];
}

static bool add_lamps(lamp_planes *planes, const lamp_term *terms, size_t count, int x, int y) {
    tile_sum sums[SUBCHUNK_TILES];
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums[tile] = (tile_sum){.room = 1};
    for (const lamp_term *term = terms; term < terms + count; term++)
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
            if (term->seen[tile / 8] >> tile % 8 & 1)
                tile_sum_add(&sums[tile], term->source->color,
                             beam_amount(term->source, x + tile % 8, y + tile / 8));

    bool changed = false;
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
        tile_sum sum = sums[tile];
        float rgba[4] = {sum.rgb.r, sum.rgb.g, sum.rgb.b, 1 - sum.room};
        for (int channel = 0; channel < 4; channel++) {
            changed |= planes->rgba[channel][tile] != rgba[channel];
            planes->rgba[channel][tile] = rgba[channel];
        }
    }
    return changed;
}

const kernels *crli_portable_kernels(void) {
    static const kernels portable = {fill_costs, sweep_columns, transpose, add_lamps};
    return &portable;
}
