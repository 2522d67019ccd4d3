/* Which tiles are clear: a bit a tile, row by row.
 *
 * An opaque margin surrounds the map, wide enough that a lamp's or a flood's window never needs
 * clipping. A byte holds one row of a sub-chunk, with its leftmost tile in the lowest bit.
 */
#ifndef CRL_OPACITY_H
#define CRL_OPACITY_H

#include "heap.h"
#include "rect.h"

#include <string.h>

enum { OPACITY_MARGIN = 64 };

typedef struct opacity {
    uint8_t *clear;
    size_t stride; /* The bytes in a row. */
    rect bounds;
} opacity;

bool crli_opacity_init(opacity *map, memory *heap, int width, int height, const uint8_t *opaque);
/* False if memory runs out, and then `copy` is as it was. */
bool crli_opacity_copy(opacity *copy, memory *heap, const opacity *map);
void crli_opacity_free(opacity *map);

/* The functions below take a tile of the map or its margin. */

static inline uint8_t *opacity_byte(const opacity *map, int x, int y) {
    return map->clear + (size_t)(y + OPACITY_MARGIN) * map->stride +
           (size_t)(x + OPACITY_MARGIN) / 8;
}

static inline unsigned opacity_bit(int x) {
    return (unsigned)x % 8;
}

static inline bool opacity_is_clear(const opacity *map, int x, int y) {
    return *opacity_byte(map, x, y) >> opacity_bit(x) & 1;
}

static inline void opacity_toggle(opacity *map, int x, int y) {
    *opacity_byte(map, x, y) ^= (uint8_t)(1u << opacity_bit(x));
}

/* At least 57 tiles from (x, y) rightward, the first in the lowest bit; 1 is clear. */
static inline uint64_t opacity_row(const opacity *map, int x, int y) {
    uint64_t bits;
    memcpy(&bits, opacity_byte(map, x, y), sizeof bits);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bits = __builtin_bswap64(bits);
#endif
    return bits >> opacity_bit(x);
}

#endif
