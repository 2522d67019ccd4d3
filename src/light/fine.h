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
