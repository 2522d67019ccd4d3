/* Written as short loops of fixed length, which compilers turn into SSE2 or NEON. */
#include "sight.h"

/* GCC would unroll a short loop first, and then fail to vectorise it. */
#ifdef __clang__
#define KEEP_ROLLED
#else
#define KEEP_ROLLED _Pragma("GCC unroll 1")
#endif

static void fill_costs(uint16_t *costs, const uint8_t *clear, size_t stride, int rows,
                       uint16_t step) {
    static const uint16_t tile_bits[FLOOD_BLOCK] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                    256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    for (; rows > 0; rows--, clear += stride, costs += FLOOD_BLOCK) {
        uint16_t bits = (uint16_t)(clear[0] | clear[1] << 8);
        KEEP_ROLLED
        for (int i = 0; i < FLOOD_BLOCK; i++)
            costs[i] = bits & tile_bits[i] ? step : UINT16_MAX;
    }
}

static inline bool flow(uint16_t *restrict levels, const uint16_t *restrict costs, ptrdiff_t onward,
                        bool fed) {
    uint16_t carried[FLOOD_BLOCK], risen[FLOOD_BLOCK] = {0};
    memcpy(carried, fed ? levels - onward : levels, sizeof carried);
    for (int row = 0; row < FLOOD_BLOCK; row++) {
        KEEP_ROLLED
        for (int i = 0; i < FLOOD_BLOCK; i++) {
            uint16_t own = levels[row * onward + i], cost = costs[row * onward + i];
            uint16_t arriving = carried[i] > cost ? (uint16_t)(carried[i] - cost) : 0;
            uint16_t rise = arriving > own ? (uint16_t)(arriving - own) : 0;
            risen[i] |= rise;
            levels[row * onward + i] = carried[i] = (uint16_t)(own + rise);
        }
    }
    const uint16_t none[FLOOD_BLOCK] = {0};
    return memcmp(risen, none, sizeof risen) != 0;
}

static bool flow_down(uint16_t *levels, const uint16_t *costs, bool fed) {
    return flow(levels, costs, FLOOD_BLOCK, fed);
}

static bool flow_up(uint16_t *levels, const uint16_t *costs, bool fed) {
    const int last_row = FLOOD_BLOCK_TILES - FLOOD_BLOCK;
    return flow(levels + last_row, costs + last_row, -FLOOD_BLOCK, fed);
}

static inline void shuffle(uint16_t *restrict to, const uint16_t *restrict from) {
    for (int i = 0; i < FLOOD_BLOCK_TILES / 2; i++) {
        to[2 * i] = from[i];
        to[2 * i + 1] = from[FLOOD_BLOCK_TILES / 2 + i];
    }
}

/* A perfect shuffle rotates each index by a bit, so four of them swap row and column. */
static void transpose(uint16_t *to, const uint16_t *from) {
    uint16_t between[FLOOD_BLOCK_TILES];
    shuffle(between, from);
    shuffle(to, between);
    shuffle(between, to);
    shuffle(to, between);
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
            const shadow *cast = shadow_of_group(&casts[row], clear, group);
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
    static const int32_t tile_bits[SUBCHUNK] = {1, 2, 4, 8, 16, 32, 64, 128};
    const beam source = *term->source;
    float across[SUBCHUNK], down[SUBCHUNK];
    for (int i = 0; i < SUBCHUNK; i++) {
        across[i] = beam_loss_squared(&source, x + i, source.x);
        down[i] = beam_loss_squared(&source, y + i, source.y);
    }
    for (int row = 0; row < SUBCHUNK; row++) {
        int32_t seen = term->seen[row];
        if (!seen)
            continue;
        KEEP_ROLLED
        for (int i = 0; i < SUBCHUNK; i++) {
            union {
                float value;
                int32_t bits;
            } amount = {source.brightness - sqrtf(across[i] + down[row])};
            /* Masking the bits, where a choice of floats would leave a branch in the loop. */
            amount.bits &= -((amount.bits > 0) & ((seen & tile_bits[i]) != 0));
            int tile = row * SUBCHUNK + i;
            float added = sums->rgba[3][tile] * amount.value;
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
    static const kernels portable = {fill_costs, flow_down,     flow_up,
                                     transpose,  look_up_sight, add_lamps};
    return &portable;
}
