/* Lamp light at several samples a tile. Only the lamps' sights are kept: a sum is made whenever it
 * is asked for, and a stamp tells the caller when that is worth doing. */
#ifndef CRL_FINE_H
#define CRL_FINE_H

#include "beam.h"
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
    fine_sum *sums; /* Of one sub-chunk. */
    uint64_t written;
    uint64_t walls_version; /* Grows with each change of opacity or of a gap. */
    doorway gaps[CRL_MAX_GAPS];
    int gap_count;
    struct near_lamp *near; /* The lamps of the sub-chunk in hand. */
    size_t near_capacity;
} fine_store;

void crli_fine_free(fine_store *fine);

static inline uint64_t stir(uint64_t hash, uint64_t bits) {
    hash = (hash ^ bits) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static inline uint64_t stir_floats(uint64_t hash, float a, float b) {
    uint64_t bits;
    memcpy(&bits, (float[]){a, b}, sizeof bits);
    return stir(hash, bits);
}

#endif
