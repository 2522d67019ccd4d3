/* Written as short loops of fixed length, which compilers turn into SSE2 or NEON. */
#include "sight.h"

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

/* What is seen of one band, above the lamp or below, given the rows that can shade it. */
static void shade_band(uint32_t visible[SHADOW_BAND], const sight_job *job, const shadow_row *casts,
                       int row_count, int downward) {
    int first = (SHADOW_CENTRE - job->radius) / SHADOW_GROUP;
    int last = (SHADOW_CENTRE + job->radius) / SHADOW_GROUP;
    shadow marks = {0};
    for (int row = 0; row < row_count; row++) {
        uint64_t clear = opacity_row(job->map, job->x - SHADOW_CENTRE, job->y + row * downward);
        for (int group = first; group <= last; group++) {
            const shadow *cast =
                &casts[row].groups[group][(clear >> group * SHADOW_GROUP) % SHADOW_PATTERNS];
            for (int i = 0; i < SHADOW_BAND; i++) {
                marks.left[i] |= cast->left[i];
                marks.right[i] |= cast->right[i];
            }
        }
    }
    for (int i = 0; i < SHADOW_BAND; i++)
        visible[i] = ~(marks.left[i] & marks.right[i]);
}

static void store_sight_row(const sight_job *job, uint8_t *seen, int row, uint32_t visible) {
    int radius = job->radius;
    uint64_t tiles = sight_align_row(job, visible);
    uint8_t *bytes = seen + SUBCHUNK + sight_half_height(radius) + row;
    for (int strip = 0; strip < sight_strips(radius); strip++)
        bytes[strip * sight_stride(radius)] = (uint8_t)(tiles >> SUBCHUNK * strip);
}

static void look_up_sight(const sight_job *job, uint8_t *seen) {
    memset(seen, 0, sight_size(job->radius));
    store_sight_row(job, seen, 0, job->own_row);
    for (int downward = -1; downward <= 1; downward += 2) {
        uint32_t visible[2 * SHADOW_BAND];
        shade_band(visible, job, job->shadows->near, min_int(job->radius, SHADOW_BAND) + 1,
                   downward);
        if (job->radius > SHADOW_BAND)
            shade_band(visible + SHADOW_BAND, job, job->shadows->far, job->radius + 1, downward);
        for (int row = 1; row <= job->radius; row++)
            store_sight_row(job, seen, row * downward, visible[row - 1]);
    }
}

/* The alpha plane of `sums` holds the room that is left. */
static void add_lamp(lamp_planes *restrict sums, const lamp_term *term, int x, int y) {
    const int tile_bits[SUBCHUNK] = {1, 2, 4, 8, 16, 32, 64, 128};
    const beam source = *term->source;
    for (int row = 0; row < SUBCHUNK; row++) {
        int seen = term->seen[row];
        if (!seen)
            continue;
#pragma GCC unroll 1 /* Unrolled first, it would not be vectorised. */
        for (int i = 0; i < SUBCHUNK; i++) {
            int tile = row * SUBCHUNK + i;
            float visible = (float)((seen & tile_bits[i]) != 0);
            float added = sums->rgba[3][tile] * (beam_amount(&source, x + i, y + row) * visible);
            sums->rgba[0][tile] += source.color.r * added;
            sums->rgba[1][tile] += source.color.g * added;
            sums->rgba[2][tile] += source.color.b * added;
            sums->rgba[3][tile] -= added;
        }
    }
}

static bool add_lamps(lamp_planes *planes, const lamp_term *terms, size_t count, int x, int y) {
    lamp_planes sums = {0};
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums.rgba[3][tile] = 1;
    for (size_t i = 0; i < count; i++)
        add_lamp(&sums, &terms[i], x, y);
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums.rgba[3][tile] = 1 - sums.rgba[3][tile];

    int changed = 0;
    for (int channel = 0; channel < 4; channel++)
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
            changed |= planes->rgba[channel][tile] != sums.rgba[channel][tile];
    *planes = sums;
    return changed;
}

const kernels *crli_portable_kernels(void) {
    static const kernels portable = {fill_costs, sweep_columns, transpose, look_up_sight,
                                     add_lamps};
    return &portable;
}
