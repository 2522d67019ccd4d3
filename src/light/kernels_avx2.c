/* Only these functions are compiled for AVX2, so the library still runs where there is none. */
#include "filtered_sum.h"
#include "kernels.h"
#include "sight.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi2")))
#define AVX2_INLINE __attribute__((target("avx2,bmi2"), always_inline)) inline

AVX2_INLINE static __m256i load(const void *from) {
    return _mm256_load_si256(from);
}

AVX2_INLINE static void store(void *to, __m256i value) {
    _mm256_store_si256(to, value);
}

/* ---- Glow ---- */

AVX2 static void clear_levels(uint16_t *levels, const uint8_t *clear, size_t stride, int rows) {
    const __m256i tile_bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                                4096, 8192, 16384, INT16_MIN);
    for (; rows > 0; rows--, clear += stride, levels += FLOOD_BLOCK) {
        int16_t bits;
        memcpy(&bits, clear, sizeof bits);
        store(levels,
              _mm256_cmpeq_epi16(_mm256_set1_epi16(bits) & tile_bits, _mm256_setzero_si256()));
    }
}

/* The levels one step away. Adding 1 first wraps a wall round to 0, so that it gives no glow. */
AVX2_INLINE static __m256i one_step_on(__m256i levels, uint16_t step) {
    return _mm256_subs_epu16(_mm256_add_epi16(levels, _mm256_set1_epi16(1)),
                             _mm256_set1_epi16((int16_t)(step + 1)));
}

/* Each row depends on the one before, so both directions run at once to keep the processor busy. */
AVX2 static void sweep_whole_strip(uint16_t *levels, int rows, uint16_t step) {
    __m256i falling = _mm256_setzero_si256(), climbing = falling;
    uint16_t *down = levels, *up = levels + rows * FLOOD_BLOCK;
#pragma GCC unroll 4
    for (; up > levels; down += FLOOD_BLOCK) {
        up -= FLOOD_BLOCK;
        falling = _mm256_max_epu16(load(down), one_step_on(falling, step));
        store(down, falling);
        climbing = _mm256_max_epu16(load(up), one_step_on(climbing, step));
        store(up, climbing);
    }
}

/* Carries glow through a block from one edge to the other. Returns whether any level rose. */
AVX2_INLINE static bool flow(__m256i *carried, uint16_t *levels, ptrdiff_t onward, bool unsettled,
                             uint16_t step) {
    __m256i risen = _mm256_setzero_si256();
    if (!unsettled) {
        risen = _mm256_subs_epu16(one_step_on(*carried, step), load(levels));
        if (_mm256_testz_si256(risen, risen)) {
            *carried = risen;
            return false;
        }
    }
#pragma GCC unroll 4 /* If it were unrolled in full, it would spill registers. */
    for (int row = 0; row < FLOOD_BLOCK; row++) {
        __m256i own = load(levels + row * onward);
        *carried = _mm256_max_epu16(own, one_step_on(*carried, step));
        risen |= own ^ *carried;
        store(levels + row * onward, *carried);
    }
    return !_mm256_testz_si256(risen, risen);
}

AVX2 static uint64_t sweep_strip(uint16_t *levels, int blocks, uint64_t unsettled, uint16_t step) {
    __m256i falling = _mm256_setzero_si256(), climbing = falling;
    uint64_t risen = 0;
    for (int down = 0, up = blocks - 1; up >= 0; down++, up--) {
        uint16_t *top = levels + down * FLOOD_BLOCK_TILES;
        uint16_t *bottom = levels + (up + 1) * FLOOD_BLOCK_TILES - FLOOD_BLOCK;
        risen |= (uint64_t)flow(&falling, top, FLOOD_BLOCK, unsettled >> down & 1, step) << down;
        risen |= (uint64_t)flow(&climbing, bottom, -FLOOD_BLOCK, unsettled >> up & 1, step) << up;
    }
    return risen;
}

/* Three perfect shuffles transpose the 8x8 block in each half of eight registers. */
AVX2_INLINE static void transpose_halves(__m256i rows[8]) {
    for (int round = 0; round < 3; round++) {
        __m256i mixed[8];
        for (int i = 0; i < 4; i++) {
            mixed[2 * i] = _mm256_unpacklo_epi16(rows[i], rows[i + 4]);
            mixed[2 * i + 1] = _mm256_unpackhi_epi16(rows[i], rows[i + 4]);
        }
        for (int i = 0; i < 8; i++)
            rows[i] = mixed[i];
    }
}

AVX2_INLINE static __m256i load_halves(const void *low, const void *high) {
    return _mm256_loadu2_m128i(high, low);
}

AVX2 static void transpose(uint16_t *to, const uint16_t *from) {
    for (int left = 0; left < FLOOD_BLOCK; left += 8) {
        __m256i rows[8];
        for (int i = 0; i < 8; i++)
            rows[i] =
                load_halves(from + i * FLOOD_BLOCK + left, from + (i + 8) * FLOOD_BLOCK + left);
        transpose_halves(rows);
        for (int i = 0; i < 8; i++)
            store(to + (left + i) * FLOOD_BLOCK, rows[i]);
    }
}

AVX2 static void copy_subchunk(uint16_t *to, const uint16_t *from) {
    for (int row = 0; row < SUBCHUNK; row += 2) {
        __m256i pair = load_halves(from + row * FLOOD_BLOCK, from + (row + 1) * FLOOD_BLOCK);
        store(to + row * SUBCHUNK, one_step_on(pair, 0));
    }
}

/* ---- Sight ---- */

/* What is seen of one band, above the lamp or below, given the rows that can shade it. */
AVX2_INLINE static __m256i shade_band(const sight_job *job, const shadow_row *casts, int row_count,
                                      int downward, bool wide) {
    const int first = wide ? 0 : SHADOW_NEAR_FIRST, end = wide ? SHADOW_GROUPS : SHADOW_NEAR_END;
    __m256i left = _mm256_setzero_si256(), right = left;
    for (int row = 0; row < row_count; row++) {
        uint64_t clear = opacity_row(job->map, job->x - SHADOW_CENTRE, job->y + row * downward);
        for (int group = first; group < end; group++) {
            const shadow *cast = shadow_of_group(&casts[row], clear, group);
            left = _mm256_or_si256(left, load(cast->left));
            right = _mm256_or_si256(right, load(cast->right));
        }
    }
    return _mm256_xor_si256(_mm256_and_si256(left, right), _mm256_set1_epi32(-1));
}

/* Regroups eight rows of four bytes as four strips of eight. */
AVX2_INLINE static __m256i rows_to_strips(__m256i rows) {
    const __m128i by_strip = _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    return _mm256_permutevar8x32_epi32(
        _mm256_shuffle_epi8(rows, _mm256_set_m128i(by_strip, by_strip)),
        _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

/* `own_row` is the byte of the lamp's row in the first strip. */
AVX2_INLINE static void look_up_band(const sight_job *job, uint8_t *own_row, int band, int downward,
                                     bool wide) {
    const int radius = job->radius, stride = sight_stride(wide ? SHADOW_MAX_RADIUS : SHADOW_BAND);
    __m256i rows = band == 0 ? shade_band(job, job->shadows->near, SHADOW_BAND + 1, downward, wide)
                             : shade_band(job, job->shadows->far, radius + 1, downward, wide);
    __m256i in_radius = _mm256_cmpgt_epi32(_mm256_set1_epi32(radius - band * SHADOW_BAND),
                                           _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    rows = _mm256_srl_epi32(_mm256_and_si256(rows, in_radius),
                            _mm_cvtsi32_si128(SHADOW_CENTRE - radius));
    rows = _mm256_and_si256(rows, _mm256_set1_epi32((int)((2u << 2 * radius) - 1)));
    if (downward < 0)
        rows = _mm256_permutevar8x32_epi32(rows, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));

    int indent = (int)opacity_bit(job->x - radius);
    _Alignas(32) uint64_t strips[8];
    store(strips, rows_to_strips(_mm256_sll_epi32(rows, _mm_cvtsi32_si128(indent))));
    if (wide)
        store(strips + 4, rows_to_strips(_mm256_srl_epi32(rows, _mm_cvtsi32_si128(32 - indent))));
    uint8_t *top = own_row + (downward > 0 ? 1 + band * SHADOW_BAND : -(band + 1) * SHADOW_BAND);
    for (int strip = 0; strip < (wide ? 5 : 3); strip++)
        memcpy(top + strip * stride, &strips[strip], sizeof *strips);
}

AVX2_INLINE static void look_up_bands(const sight_job *job, uint8_t *seen, bool wide) {
    const int widest = wide ? SHADOW_MAX_RADIUS : SHADOW_BAND;
    for (int strip = 0; strip <= sight_strips(widest); strip++)
        memset(seen + strip * sight_stride(widest), 0, SUBCHUNK);
    uint8_t *own_row = seen + SUBCHUNK + sight_half_height(widest);
    uint64_t tiles = sight_align_row(job, job->own_row);
    for (int strip = 0; strip < sight_strips(widest); strip++)
        own_row[strip * sight_stride(widest)] = (uint8_t)(tiles >> SUBCHUNK * strip);

    look_up_band(job, own_row, 0, -1, wide);
    look_up_band(job, own_row, 0, 1, wide);
    if (wide) {
        look_up_band(job, own_row, 1, -1, wide);
        look_up_band(job, own_row, 1, 1, wide);
    }
}

/* The body is inlined twice, so that each size has its loops unrolled. */
AVX2 static void look_up_sight(const sight_job *job, uint8_t *restrict seen) {
    if (job->radius <= SHADOW_BAND)
        look_up_bands(job, seen, false);
    else
        look_up_bands(job, seen, true);
}

/* ---- Lamps ---- */

typedef struct row_sum {
    __m256 red, green, blue, room;
} row_sum;

/* What all rows of a sub-chunk need of one lamp. */
typedef struct ready_term {
    __m256 across; /* The squared loss along each axis. */
    _Alignas(32) float down[SUBCHUNK];
    _Alignas(32) int32_t seen[SUBCHUNK];
    emitter source;
} ready_term;

enum { BATCH = 64, ROW_PAIRS = SUBCHUNK / 2 };

AVX2_INLINE static __m256 loss_squared(__m256 tiles, float position, float slope) {
    __m256 loss = (tiles - position) * slope;
    return loss * loss;
}

/* Returns what the lamp sees of each row, less the rows that are out of range even where they come
 * nearest. Those would add exactly nothing. */
AVX2_INLINE static __m256i make_ready(ready_term *ready, const lamp *slots, const lamp_term *term,
                                      __m256 xs, __m256 ys) {
    const emitter *source = &slots[term->slot].light;
    __m256 down = loss_squared(ys, source->y, source->slope);
    __m256 nearest = _mm256_min_ps(_mm256_max_ps(_mm256_set1_ps(source->x), _mm256_set1_ps(xs[0])),
                                   _mm256_set1_ps(xs[SUBCHUNK - 1]));
    __m256 in_range =
        _mm256_cmp_ps(loss_squared(nearest, source->x, source->slope) + down,
                      _mm256_set1_ps(source->brightness * source->brightness), _CMP_LE_OQ);
    __m256i seen = _mm256_cvtepu8_epi32(_mm_loadu_si64(term->seen)) & (__m256i)in_range;
    ready->source = *source;
    ready->across = loss_squared(xs, source->x, source->slope);
    _mm256_store_ps(ready->down, down);
    store(ready->seen, seen);
    return seen;
}

AVX2_INLINE static void add_to_row(row_sum *sum, const ready_term *term, int row) {
    const __m256i tile_bits = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    __m256 loss = _mm256_sqrt_ps(term->across + term->down[row]);
    __m256 amount = _mm256_max_ps(term->source.brightness - loss, _mm256_setzero_ps());
    __m256i seen = _mm256_and_si256(_mm256_set1_epi32(term->seen[row]), tile_bits);
    __m256 added = sum->room * (__m256)_mm256_sign_epi32((__m256i)amount, seen);
    sum->red += term->source.color.r * added;
    sum->green += term->source.color.g * added;
    sum->blue += term->source.color.b * added;
    sum->room -= added;
}

/* Adds to two rows at a time, because the sums of no more than two fit in the registers. */
AVX2_INLINE static void add_batch(row_sum sums[SUBCHUNK], const lamp *slots, const lamp_term *terms,
                                  size_t count, __m256 xs, __m256 ys) {
    ready_term ready[BATCH];
    __m256i seeing = _mm256_setzero_si256(), term_bit = _mm256_set1_epi64x(1);
    for (size_t i = 0; i < count; i++, term_bit = _mm256_slli_epi64(term_bit, 1)) {
        __m256i seen = make_ready(&ready[i], slots, &terms[i], xs, ys);
        seeing |= term_bit & _mm256_cmpgt_epi64(seen, _mm256_setzero_si256());
    }
    _Alignas(32) uint64_t terms_of_pair[ROW_PAIRS];
    store(terms_of_pair, seeing);

    for (int row = 0; row < SUBCHUNK; row += 2) {
        row_sum upper = sums[row], lower = sums[row + 1];
        for (uint64_t due = terms_of_pair[row / 2]; due; due &= due - 1) {
            add_to_row(&upper, &ready[__builtin_ctzll(due)], row);
            add_to_row(&lower, &ready[__builtin_ctzll(due)], row + 1);
        }
        sums[row] = upper;
        sums[row + 1] = lower;
    }
}

AVX2 static bool add_lamps(lamp_planes *planes, const lamp *slots, const lamp_term *terms,
                           size_t count, int x, int y) {
    const __m256 offsets = _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7), zero = _mm256_setzero_ps();
    row_sum sums[SUBCHUNK];
    for (size_t line = 0; line < sizeof *planes; line += CACHE_LINE)
        __builtin_prefetch((const char *)planes + line);
    for (int row = 0; row < SUBCHUNK; row++)
        sums[row] = (row_sum){zero, zero, zero, _mm256_set1_ps(1)};
    for (size_t first = 0; first < count; first += BATCH)
        add_batch(sums, slots, terms + first, count - first < BATCH ? count - first : BATCH,
                  offsets + (float)x, offsets + (float)y);

    __m256i changed = _mm256_setzero_si256();
    for (int row = 0; row < SUBCHUNK; row++) {
        const __m256 rgba[4] = {sums[row].red, sums[row].green, sums[row].blue, 1 - sums[row].room};
        for (int channel = 0; channel < 4; channel++) {
            float *kept = &planes->rgba[channel][row * SUBCHUNK];
            __m256i bits = _mm256_castps_si256(rgba[channel]);
            changed = _mm256_or_si256(changed, _mm256_xor_si256(bits, load(kept)));
            store(kept, bits);
        }
    }
    return !_mm256_testz_si256(changed, changed);
}

AVX2 static bool add_filtered(const crl_world *world, lamp_planes *planes, const lamp_term *terms,
                              size_t count, rect tiles) {
    return filtered_sum(world, planes, terms, count, tiles);
}

/* ---- Fine light: a vector is one row of samples ---- */

#define EACH_SAMPLE(of) _mm256_setr_ps(of(0), of(1), of(2), of(3), of(4), of(5), of(6), of(7))

AVX2_INLINE static __m256 lane_of(__m256 values, int lane) {
    return _mm256_permutevar8x32_ps(values, _mm256_set1_epi32(lane));
}

/* Each half of `lit` is four rows, in the order in which packing leaves them. */
AVX2_INLINE static void cut_side(__m256i lit[2], const wedge_job *job, float angle, float sign) {
    const __m256 across = angle * (job->x + job->step_x * EACH_SAMPLE(sample_middle));
    const __m256 down = (1 - angle) * (job->y + job->step_y * EACH_SAMPLE(sample_middle));
    const __m256 wide = angle * EACH_SAMPLE(sample_width);
    __m256 scales[2];
    for (int inner = 0; inner < 2; inner++) {
        const float high = (1 - angle) * sample_width(inner);
        scales[inner] = sign * FULLY_LIT / _mm256_sqrt_ps(wide * wide + high * high);
    }
    __m256i rows[CRL_FINE];
#pragma GCC unroll 8
    for (int row = 0; row < CRL_FINE; row++)
        rows[row] = _mm256_cvttps_epi32(
            (lane_of(down, row) - across) * scales[row > 0 && row < CRL_FINE - 1] + HALF_LIT);
    for (int half = 0; half < 2; half++) {
        const __m256i *four = rows + 4 * half;
        const __m256i shares = _mm256_packus_epi16(_mm256_packs_epi32(four[0], four[1]),
                                                   _mm256_packs_epi32(four[2], four[3]));
        lit[half] = _mm256_subs_epu8(lit[half], ~shares);
    }
}

AVX2 static void cover_wedge(tile_cover *cover, const wedge_job *job) {
    __m256i lit[2] = {_mm256_set1_epi8(-1), _mm256_set1_epi8(-1)};
    if (job->from != NO_SIDE)
        cut_side(lit, job, job->from, 1);
    if (job->to != NO_SIDE)
        cut_side(lit, job, job->to, -1);
    const __m256i reading_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    for (int half = 0; half < 2; half++) {
        __m256i_u *rows = (__m256i_u *)cover->lit + half;
        *rows = _mm256_adds_epu8(*rows, _mm256_permutevar8x32_epi32(lit[half], reading_order));
    }
}

AVX2_INLINE static __m256 row_of(const tile_cover *cover, int row) {
    return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(_mm_loadu_si64(cover->lit + row * CRL_FINE))) *
           (1.0f / FULLY_LIT);
}

AVX2_INLINE static float add_samples(fine_sum *sum, const emitter *light, const tile_cover *covers,
                                     int x, int y, bool tinted) {
    const emitter source = *light;
    const __m256 loss_x = ((float)x - 0.5f + EACH_SAMPLE(sample_offset) - source.x) * source.slope;
    const __m256 loss_y = ((float)y - 0.5f + EACH_SAMPLE(sample_offset) - source.y) * source.slope;
    const __m256 across = loss_x * loss_x, down = loss_y * loss_y, zero = _mm256_setzero_ps();
    const float peak = rgb_peak(source.color), black = peak > 0 ? 0 : 1; /* As in room_taken. */
    __m256(*planes)[CRL_FINE] = (__m256(*)[CRL_FINE])sum->planes;
    __m256 most = zero;
#pragma GCC unroll 8
    for (int row = 0; row < CRL_FINE; row++) {
        const __m256 amount =
            _mm256_max_ps(source.brightness - _mm256_sqrt_ps(across + lane_of(down, row)), zero);
        const __m256 added = planes[3][row] * (amount * row_of(covers, row));
        __m256 rgb[3], taken = added;
        for (int channel = 0; channel < 3; channel++) {
            rgb[channel] = _mm256_set1_ps(rgb_channel(source.color, channel));
            if (tinted)
                rgb[channel] *= row_of(&covers[1 + channel], row);
            planes[channel][row] += rgb[channel] * added;
        }
        if (tinted)
            taken *=
                (_mm256_max_ps(rgb[0], _mm256_max_ps(rgb[1], rgb[2])) + black) / (peak + black);
        most = _mm256_max_ps(most, planes[3][row] -= taken);
    }
    __m128 four = _mm_max_ps(_mm256_castps256_ps128(most), _mm256_extractf128_ps(most, 1));
    four = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_max_ss(four, _mm_movehdup_ps(four)));
}

AVX2 static float add_fine(fine_sum *sum, const emitter *light, const tile_cover *cover, int x,
                           int y) {
    return add_samples(sum, light, cover, x, y, false);
}

AVX2 static float add_tinted(fine_sum *sum, const emitter *light, const tile_cover *covers, int x,
                             int y) {
    return add_samples(sum, light, covers, x, y, true);
}

AVX2 static void round_fine(uint8_t *rgba, const fine_sum *sum, uint8_t alpha) {
    for (int n = 0; n < FINE_SAMPLES; n += CRL_FINE) {
        __m256i pixels = _mm256_set1_epi32(alpha);
        for (int channel = 2; channel >= 0; channel--)
            pixels = _mm256_slli_epi32(pixels, 8) |
                     _mm256_cvttps_epi32(_mm256_load_ps(&sum->planes[channel][n]) * 255 + 0.5f);
        _mm256_storeu_si256((__m256i_u *)(rgba + 4 * n), pixels);
    }
}

const kernels *crli_avx2_kernels(void) {
    static const kernels avx2 = {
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
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &avx2 : NULL;
}

#else

const kernels *crli_avx2_kernels(void) {
    return NULL;
}

#endif
