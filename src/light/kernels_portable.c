/* The compiler's own vector types, which become SSE2, NEON or WebAssembly's SIMD. */
#include "filtered_sum.h"
#include "kernels.h"
#include "sight.h"

/* All three have vectors of 16 bytes. */
#define VECTOR __attribute__((vector_size(16), may_alias))
typedef uint16_t levels8 VECTOR;
typedef float floats4 VECTOR;
typedef int32_t ints4 VECTOR;
typedef uint32_t bits4 VECTOR;

static inline floats4 square_root(floats4 a) {
    return (floats4){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

/* A comparison gives all ones where it holds, so a mask takes the place of a branch. */
static inline floats4 only_where(ints4 mask, floats4 a) {
    return (floats4)((ints4)a & mask);
}

static inline ints4 clamped(ints4 a, int32_t most) {
    const ints4 over = a > most;
    return (a & (a > 0) & ~over) | (most & over);
}

/* Each takes turns between the two, from their first halves or from their second. */
static inline levels8 weave_low(levels8 a, levels8 b) {
    return (levels8){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]};
}

static inline levels8 weave_high(levels8 a, levels8 b) {
    return (levels8){a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
}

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

/* A perfect shuffle rotates each index by a bit, so three of them swap row and column of eight. */
static void transpose(uint16_t *to, const uint16_t *from) {
    for (int quarter = 0; quarter < 4; quarter++) {
        const int top = quarter / 2 * 8, left = quarter % 2 * 8;
        levels8 rows[8], mixed[8];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            rows[i] = *(const levels8 *)(from + (top + i) * FLOOD_BLOCK + left);
#pragma GCC unroll 3
        for (int round = 0; round < 3; round++) {
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++) {
                mixed[2 * i] = weave_low(rows[i], rows[i + 4]);
                mixed[2 * i + 1] = weave_high(rows[i], rows[i + 4]);
            }
            memcpy(rows, mixed, sizeof rows);
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            *(levels8 *)(to + (left + i) * FLOOD_BLOCK + top) = rows[i];
    }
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
    bits4 left[2] = {0}, right[2] = {0};
    for (int row = 0; row < row_count; row++) {
        uint64_t clear = opacity_row(job->map, job->x - SHADOW_CENTRE, job->y + row * downward);
        for (int group = first; group <= last; group++) {
            const shadow *cast = shadow_of_group(&casts[row], clear, group);
            for (int half = 0; half < 2; half++) {
                left[half] |= ((const bits4 *)cast->left)[half];
                right[half] |= ((const bits4 *)cast->right)[half];
            }
        }
    }
    const bits4 seen[2] = {~(left[0] & right[0]), ~(left[1] & right[1])};
    memcpy(visible, seen, sizeof seen);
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

/* Adds an amount of light to four places, from the nth of each plane on. The last plane holds the
 * room that is left, which is also returned. */
static inline floats4 add_amount(float (*planes)[FINE_SAMPLES], int n, crl_rgb color,
                                 floats4 amount) {
    floats4 *room = (floats4 *)&planes[3][n];
    const floats4 added = *room * amount;
    *(floats4 *)&planes[0][n] += color.r * added;
    *(floats4 *)&planes[1][n] += color.g * added;
    *(floats4 *)&planes[2][n] += color.b * added;
    return *room -= added;
}

static void add_lamp(lamp_planes *restrict sums, const emitter source, const lamp_term *term, int x,
                     int y) {
    static const ints4 tile_bits[2] = {{1, 2, 4, 8}, {16, 32, 64, 128}};
    const floats4 columns = (floats4){0, 1, 2, 3} + (float)x;
    const floats4 losses[2] = {(columns - source.x) * source.slope,
                               (columns + 4 - source.x) * source.slope};
    const floats4 across[2] = {losses[0] * losses[0], losses[1] * losses[1]};
    for (int row = 0; row < SUBCHUNK; row++) {
        const int32_t seen = term->seen[row];
        if (!seen)
            continue;
        const float down = emitter_loss_squared(&source, y + row, source.y);
        for (int half = 0; half < 2; half++) {
            const floats4 amount = source.brightness - square_root(across[half] + down);
            add_amount(sums->rgba, row * SUBCHUNK + 4 * half, source.color,
                       only_where((amount > 0) & ((tile_bits[half] & seen) != 0), amount));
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

static bool add_filtered(const crl_world *world, lamp_planes *planes, const lamp_term *terms,
                         size_t count, rect tiles) {
    return filtered_sum(world, planes, terms, count, tiles);
}

/* Takes from `lit` the share of each square that lies behind a side. `sign` is 1 for a side that
 * has the light at greater angles. */
static void cut_side(ints4 lit[CRL_FINE][2], const wedge_job *job, float angle, float sign) {
    floats4 across[2], scales[2][2];
    for (int half = 0; half < 2; half++) {
        const int n = 4 * half;
        const floats4 middles = {sample_middle(n), sample_middle(n + 1), sample_middle(n + 2),
                                 sample_middle(n + 3)};
        const floats4 wide = angle * (floats4){sample_width(n), sample_width(n + 1),
                                               sample_width(n + 2), sample_width(n + 3)};
        across[half] = angle * (job->x + job->step_x * middles);
        for (int inner = 0; inner < 2; inner++) {
            const float high = (1 - angle) * sample_width(inner);
            scales[inner][half] = sign * FULLY_LIT / square_root(wide * wide + high * high);
        }
    }
    for (int row = 0; row < CRL_FINE; row++) {
        const float down = (1 - angle) * (job->y + job->step_y * sample_middle(row));
        const floats4 *scale = scales[row > 0 && row < CRL_FINE - 1];
        for (int half = 0; half < 2; half++) {
            const floats4 share = (down - across[half]) * scale[half] + HALF_LIT;
            lit[row][half] += clamped(__builtin_convertvector(share, ints4), FULLY_LIT) - FULLY_LIT;
        }
    }
}

static void cover_wedge(tile_cover *cover, const wedge_job *job) {
    ints4 lit[CRL_FINE][2];
    for (int row = 0; row < CRL_FINE; row++)
        lit[row][0] = lit[row][1] = (ints4){0} + FULLY_LIT;
    if (job->from != NO_SIDE)
        cut_side(lit, job, job->from, 1);
    if (job->to != NO_SIDE)
        cut_side(lit, job, job->to, -1);
    int32_t shares[FINE_SAMPLES];
    memcpy(shares, lit, sizeof shares);
    for (int n = 0; n < FINE_SAMPLES; n++)
        cover->lit[n] = (uint8_t)min_int(cover->lit[n] + max_int(shares[n], 0), FULLY_LIT);
}

/* The square of the brightness that a lamp loses on its way to each sample of tile (x, y). Distance
 * is measured from each sample's own place, so that two tiles get the same bits on their edge. */
static inline void fine_losses_squared(float *squares, const emitter *source, int x, int y) {
    float across[CRL_FINE], down[CRL_FINE];
    for (int n = 0; n < CRL_FINE; n++) {
        const float loss_x = ((float)x - 0.5f + sample_offset(n) - source->x) * source->slope;
        const float loss_y = ((float)y - 0.5f + sample_offset(n) - source->y) * source->slope;
        across[n] = loss_x * loss_x;
        down[n] = loss_y * loss_y;
    }
    for (int row = 0; row < CRL_FINE; row++)
        for (int n = 0; n < CRL_FINE; n++)
            squares[row * CRL_FINE + n] = across[n] + down[row];
}

static float add_fine(fine_sum *restrict sum, const emitter *light,
                      const tile_cover *restrict cover, int x, int y) {
    const emitter source = *light;
    _Alignas(floats4) float squares[FINE_SAMPLES], lit[FINE_SAMPLES];
    fine_losses_squared(squares, &source, x, y);
    for (int n = 0; n < FINE_SAMPLES; n++)
        lit[n] = (float)cover->lit[n] * (1.0f / FULLY_LIT);
    floats4 most = {0};
    for (int n = 0; n < FINE_SAMPLES; n += 4) {
        const floats4 amount = source.brightness - square_root(*(floats4 *)&squares[n]);
        const floats4 room = add_amount(sum->planes, n, source.color,
                                        only_where(amount > 0, amount) * *(floats4 *)&lit[n]);
        most = only_where(room > most, room) + only_where(room <= most, most);
    }
    return max_float(max_float(most[0], most[1]), max_float(most[2], most[3]));
}

static float add_tinted(fine_sum *restrict sum, const emitter *source,
                        const tile_cover *restrict covers, int x, int y) {
    const emitter light = *source;
    float squares[FINE_SAMPLES];
    fine_losses_squared(squares, &light, x, y);
    /* Floats are compared by their bits, because a choice of floats would leave a branch. */
    union {
        int32_t bits;
        float value;
    } most_room = {0}, amount, room;
    for (int n = 0; n < FINE_SAMPLES; n++) {
        amount.value = light.brightness - sqrtf(squares[n]);
        amount.bits = max_int(amount.bits, 0);
        const crl_rgb glass = {covers[1].lit[n], covers[2].lit[n], covers[3].lit[n]};
        const crl_rgb filtered = rgb_product(light.color, rgb_scaled(glass, 1.0f / FULLY_LIT));
        const float added =
            sum->planes[3][n] * (amount.value * ((float)covers[0].lit[n] * (1.0f / FULLY_LIT)));
        sum->planes[0][n] += filtered.r * added;
        sum->planes[1][n] += filtered.g * added;
        sum->planes[2][n] += filtered.b * added;
        room.value = sum->planes[3][n] -= added * room_taken(light.color, filtered);
        most_room.bits = max_int(most_room.bits, room.bits);
    }
    return most_room.value;
}

static inline bits4 as_channel(bits4 levels, int channel) {
    return levels << 8 * (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 - channel : channel);
}

static void round_fine(uint8_t *restrict rgba, const fine_sum *restrict sum, uint8_t alpha) {
    for (int n = 0; n < FINE_SAMPLES; n += 4) {
        bits4 pixels = as_channel((bits4){0} + alpha, 3);
        for (int channel = 0; channel < 3; channel++) {
            const floats4 level = *(const floats4 *)&sum->planes[channel][n] * 255 + 0.5f;
            pixels |= as_channel((bits4) __builtin_convertvector(level, ints4), channel);
        }
        memcpy(rgba + 4 * n, &pixels, sizeof pixels);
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
        .add_filtered = add_filtered,
        .cover_wedge = cover_wedge,
        .add_fine = add_fine,
        .add_tinted = add_tinted,
        .round_fine = round_fine,
    };
    return &portable;
}
