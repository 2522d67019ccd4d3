/* Generic vectors and short loops of fixed length, which compilers turn into SSE2 or NEON. */
#include "kernels.h"
#include "sight.h"

/* GCC would unroll a short loop first, and then fail to vectorise it. */
#ifdef __clang__
#define KEEP_ROLLED
#else
#define KEEP_ROLLED _Pragma("GCC unroll 1")
#endif

/* Eight levels: the width of SSE2 and of NEON. */
typedef uint16_t levels8 __attribute__((vector_size(16), may_alias));

static void clear_levels(uint16_t *levels, const uint8_t *clear, size_t stride, int rows) {
    const levels8 tile_bits = {1, 2, 4, 8, 16, 32, 64, 128};
    for (; rows > 0; rows--, clear += stride, levels += FLOOD_BLOCK)
        for (int half = 0; half < 2; half++)
            ((levels8 *)levels)[half] = (levels8)((tile_bits & clear[half]) == 0);
}

static inline levels8 subtract_to_zero(levels8 a, levels8 b) {
    return (a - b) & (levels8)(a > b);
}

static inline levels8 one_step_on(levels8 levels, uint16_t step) {
    return subtract_to_zero(levels + 1, (levels8){0} + (uint16_t)(step + 1));
}

static inline bool is_zero(levels8 levels) {
    uint64_t halves[2];
    memcpy(halves, &levels, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

/* Carries glow through a block from one edge to the other. Returns whether any level rose. */
static inline bool flow(levels8 carried[2], uint16_t *levels, ptrdiff_t onward, bool unsettled,
                        uint16_t step) {
    levels8 risen = {0};
    for (int row = 0; row < FLOOD_BLOCK; row++) {
        levels8 *own = (levels8 *)(levels + row * onward);
        for (int half = 0; half < 2; half++) {
            levels8 rise = subtract_to_zero(one_step_on(carried[half], step), own[half]);
            risen |= rise;
            carried[half] = own[half] += rise;
        }
        if (row == 0 && !unsettled && is_zero(risen)) {
            carried[0] = carried[1] = risen;
            break;
        }
    }
    return !is_zero(risen);
}

static uint64_t sweep_strip(uint16_t *levels, int blocks, uint64_t unsettled, uint16_t step) {
    levels8 falling[2] = {0}, climbing[2] = {0};
    uint64_t risen = 0;
    for (int down = 0; down < blocks; down++) {
        int up = blocks - 1 - down;
        uint16_t *top = levels + down * FLOOD_BLOCK_TILES;
        uint16_t *bottom = levels + (up + 1) * FLOOD_BLOCK_TILES - FLOOD_BLOCK;
        risen |= (uint64_t)flow(falling, top, FLOOD_BLOCK, unsettled >> down & 1, step) << down;
        risen |= (uint64_t)flow(climbing, bottom, -FLOOD_BLOCK, unsettled >> up & 1, step) << up;
    }
    return risen;
}

static void sweep_whole_strip(uint16_t *levels, int rows, uint16_t step) {
    sweep_strip(levels, rows / FLOOD_BLOCK, UINT64_MAX, step);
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

static void copy_subchunk(uint16_t *to, const uint16_t *from) {
    for (int row = 0; row < SUBCHUNK; row++)
        ((levels8 *)to)[row] = one_step_on(*(const levels8 *)(from + row * FLOOD_BLOCK), 0);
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
static void add_lamp(lamp_planes *restrict sums, const emitter source, const lamp_term *term, int x,
                     int y) {
    static const int32_t tile_bits[SUBCHUNK] = {1, 2, 4, 8, 16, 32, 64, 128};
    float across[SUBCHUNK], down[SUBCHUNK];
    for (int i = 0; i < SUBCHUNK; i++) {
        across[i] = emitter_loss_squared(&source, x + i, source.x);
        down[i] = emitter_loss_squared(&source, y + i, source.y);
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
            /* The bits are masked, because a choice of floats would leave a branch in the loop. */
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

static bool add_lamps(lamp_planes *planes, const lamp *slots, const lamp_term *terms, size_t count,
                      int x, int y) {
    lamp_planes sums = {0};
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums.rgba[3][tile] = 1;
    for (size_t i = 0; i < count; i++)
        add_lamp(&sums, slots[terms[i].slot].light, &terms[i], x, y);
    return planes_take_sums(planes, &sums);
}

/* Takes from `lit` the share of each square that lies behind a side. `sign` is 1 for a side that
 * has the light at greater angles. */
static void cut_side(int16_t *restrict lit, const wedge_job *job, float angle, float sign) {
    float across[CRL_FINE], down[CRL_FINE], scales[2][CRL_FINE];
    for (int n = 0; n < CRL_FINE; n++) {
        across[n] = angle * (job->x + job->step_x * sample_middle(n));
        down[n] = (1 - angle) * (job->y + job->step_y * sample_middle(n));
    }
    for (int inner = 0; inner < 2; inner++) {
        for (int n = 0; n < CRL_FINE; n++) {
            const float wide = angle * sample_width(n), high = (1 - angle) * sample_width(inner);
            scales[inner][n] = sign * FULLY_LIT / sqrtf(wide * wide + high * high);
        }
    }
    int32_t shares[FINE_SAMPLES];
    for (int row = 0; row < CRL_FINE; row++) {
        const float *scale = scales[row > 0 && row < CRL_FINE - 1];
        for (int n = 0; n < CRL_FINE; n++)
            shares[row * CRL_FINE + n] = (int32_t)((down[row] - across[n]) * scale[n] + HALF_LIT);
    }
    for (int n = 0; n < FINE_SAMPLES; n++)
        lit[n] = (int16_t)(lit[n] - FULLY_LIT + min_int(max_int(shares[n], 0), FULLY_LIT));
}

static void cover_wedge(tile_cover *cover, const wedge_job *job) {
    int16_t lit[FINE_SAMPLES];
    for (int n = 0; n < FINE_SAMPLES; n++)
        lit[n] = FULLY_LIT;
    if (job->from != NO_SIDE)
        cut_side(lit, job, job->from, 1);
    if (job->to != NO_SIDE)
        cut_side(lit, job, job->to, -1);
    for (int n = 0; n < FINE_SAMPLES; n++)
        cover->lit[n] = (uint8_t)min_int(cover->lit[n] + max_int(lit[n], 0), FULLY_LIT);
}

static float add_fine(fine_sum *restrict sum, const emitter *light,
                      const tile_cover *restrict cover, int x, int y) {
    const emitter source = *light;
    float squares[FINE_SAMPLES];
    fine_losses_squared(squares, &source, x, y);

    /* Floats are compared by their bits, because a choice of floats would leave a branch. */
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

static float add_tinted(fine_sum *restrict sum, const emitter *source,
                        const tile_cover *restrict covers, int x, int y) {
    return fine_add_tinted(sum, source, covers, x, y);
}

static void round_fine(uint8_t *restrict rgba, const fine_sum *restrict sum, uint8_t alpha) {
    for (int n = 0; n < FINE_SAMPLES; n++) {
        for (int channel = 0; channel < 3; channel++)
            rgba[4 * n + channel] = (uint8_t)(int32_t)(sum->planes[channel][n] * 255 + 0.5f);
        rgba[4 * n + 3] = alpha;
    }
}

const kernels *crli_portable_kernels(void) {
    static const kernels portable = {
        .clear_levels = clear_levels,
        .sweep_whole_strip = sweep_whole_strip,
        .sweep_strip = sweep_strip,
        .transpose = transpose,
        .copy_subchunk = copy_subchunk,
        .look_up_sight = look_up_sight,
        .add_lamps = add_lamps,
        .cover_wedge = cover_wedge,
        .add_fine = add_fine,
        .add_tinted = add_tinted,
        .round_fine = round_fine,
    };
    return &portable;
}
