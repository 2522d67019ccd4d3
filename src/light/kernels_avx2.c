/* Only these functions are compiled for AVX2, so the library still runs where there is none. */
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

AVX2 static void fill_costs(uint16_t *costs, const uint8_t *clear, size_t stride, int rows,
                            uint16_t step) {
    const __m256i tile_bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                                4096, 8192, 16384, INT16_MIN);
    const __m256i steps = _mm256_set1_epi16((int16_t)step);
    for (; rows > 0; rows--, clear += stride, costs += FLOOD_BLOCK) {
        int16_t bits;
        memcpy(&bits, clear, sizeof bits);
        __m256i opaque = _mm256_cmpeq_epi16(_mm256_and_si256(_mm256_set1_epi16(bits), tile_bits),
                                            _mm256_setzero_si256());
        store(costs, _mm256_or_si256(opaque, steps));
    }
}

AVX2_INLINE static bool flow(uint16_t *levels, const uint16_t *costs, ptrdiff_t onward, bool fed) {
    __m256i carried = load(fed ? levels - onward : levels), risen = _mm256_setzero_si256();
#pragma GCC unroll 4 /* Unrolled in full, it spills registers. */
    for (int row = 0; row < FLOOD_BLOCK; row++) {
        __m256i own = load(levels + row * onward);
        carried = _mm256_max_epu16(own, _mm256_subs_epu16(carried, load(costs + row * onward)));
        risen = _mm256_or_si256(risen, _mm256_xor_si256(own, carried));
        store(levels + row * onward, carried);
    }
    return !_mm256_testz_si256(risen, risen);
}

AVX2 static bool flow_down(uint16_t *levels, const uint16_t *costs, bool fed) {
    return flow(levels, costs, FLOOD_BLOCK, fed);
}

AVX2 static bool flow_up(uint16_t *levels, const uint16_t *costs, bool fed) {
    const int last_row = FLOOD_BLOCK_TILES - FLOOD_BLOCK;
    return flow(levels + last_row, costs + last_row, -FLOOD_BLOCK, fed);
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

/* Expanded twice, so that each size has its loops unrolled. */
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

AVX2_INLINE static void add_lamp(row_sum sums[SUBCHUNK], const lamp_term *term, __m256 xs,
                                 __m256 ys) {
    const __m256i tile_bits = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    const beam *source = term->source;
    __m256 across = (xs - source->x) * source->slope, down = (ys - source->y) * source->slope;
    across *= across;
    down *= down;
    for (int row = 0; row < SUBCHUNK; row++) {
        __m256 loss = _mm256_sqrt_ps(across + down[row]);
        __m256 amount = _mm256_max_ps(source->brightness - loss, _mm256_setzero_ps());
        int32_t rows_from_here;
        memcpy(&rows_from_here, &term->seen[row], sizeof rows_from_here);
        __m256i seen = _mm256_and_si256(_mm256_set1_epi32(rows_from_here), tile_bits);
        row_sum *sum = &sums[row];
        __m256 added = sum->room * (__m256)_mm256_sign_epi32((__m256i)amount, seen);
        sum->red += source->color.r * added;
        sum->green += source->color.g * added;
        sum->blue += source->color.b * added;
        sum->room -= added;
    }
}

AVX2 static bool add_lamps(lamp_planes *planes, const lamp_term *terms, size_t count, int x,
                           int y) {
    const __m256 offsets = _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7), zero = _mm256_setzero_ps();
    row_sum sums[SUBCHUNK];
    for (size_t line = 0; line < sizeof *planes; line += CACHE_LINE)
        __builtin_prefetch((const char *)planes + line);
    for (int row = 0; row < SUBCHUNK; row++)
        sums[row] = (row_sum){zero, zero, zero, _mm256_set1_ps(1)};
    for (size_t i = 0; i < count; i++)
        add_lamp(sums, &terms[i], offsets + (float)x, offsets + (float)y);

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

const kernels *crli_avx2_kernels(void) {
    static const kernels avx2 = {fill_costs, flow_down,     flow_up,
                                 transpose,  look_up_sight, add_lamps};
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &avx2 : NULL;
}

#else

const kernels *crli_avx2_kernels(void) {
    return NULL;
}

#endif
