/* Lamp light at several samples a tile. Only the lamps' sights are kept: a sum is made whenever it
 * is asked for, and a stamp tells the caller when that is worth doing. */
#ifndef CRL_FINE_H
#define CRL_FINE_H

#include "emitter.h"
#include "fine_sight.h"

#include <string.h>

enum { FINE_RING_SIZE = 16 << 20 };

/* Red, green, blue, and the room that is left, for each sample of a tile. */
typedef struct fine_sum {
    _Alignas(32) float planes[4][FINE_SAMPLES];
} fine_sum;

typedef struct fine_store {
    unsigned char *ring; /* NULL until fine light is first read, as are the next two. */
    struct lit_square *square;
    fine_sum *sums;              /* One for each tile of the sub-chunk that is being read. */
    struct tinted_square *tints; /* NULL until it is read in a world with panes. */
    uint64_t written;            /* Counts every byte that the ring has ever been given. */
    uint64_t walls_version;      /* Grows with each change of opacity, a pane or a gap. */
    door_gap gaps[CRL_MAX_GAPS];
    int gap_count;
    struct near_lamp *near; /* The lamps that reach the sub-chunk that is being read. */
    size_t near_capacity;
} fine_store;

void crli_fine_free(fine_store *fine);

static inline bool is_still_in_ring(const fine_store *fine, const fine_sight_cache *cache) {
    return cache->size > 0 && fine->written - cache->ring_offset < FINE_RING_SIZE;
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

/* The kernel add_tinted, which both sets compile from this one source. */
__attribute__((always_inline)) static inline float
fine_add_tinted(fine_sum *restrict sum, const emitter *source, const tile_cover *restrict covers,
                int x, int y) {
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

static inline uint64_t hash_mix(uint64_t hash, uint64_t bits) {
    hash = (hash ^ bits) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static inline uint64_t hash_mix_floats(uint64_t hash, float a, float b) {
    uint64_t bits;
    memcpy(&bits, (float[]){a, b}, sizeof bits);
    return hash_mix(hash, bits);
}

#endif
