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
