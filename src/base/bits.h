/* A set of small whole numbers, which is walked in rising order:
 * for (int i = bits_next(&set, 0); i >= 0; i = bits_next(&set, i + 1)) */
#pragma once

#include "base/memory.h"

#include <assert.h>

/* All zero is empty. Free its `items`. */
typedef ARRAY(uint64_t) Bits;

static inline void bits_add(Bits *bits, int n) {
    const int word = n / 64;
    assert(word >= 0);
    while (bits->count <= word)
        ARRAY_PUSH(*bits, 0);
    bits->items[word] |= UINT64_C(1) << n % 64;
}

static inline void bits_remove(Bits *bits, int n) {
    if (n / 64 < bits->count)
        bits->items[n / 64] &= ~(UINT64_C(1) << n % 64);
}

static inline bool bits_has(const Bits *bits, int n) {
    return n / 64 < bits->count && (bits->items[n / 64] >> n % 64 & 1);
}

/* Returns the least member that is `from` or more, or -1. */
static inline int bits_next(const Bits *bits, int from) {
    for (int word = from / 64; word < bits->count; word++) {
        const uint64_t left = bits->items[word] & UINT64_MAX << (word == from / 64 ? from % 64 : 0);
        if (left)
            return word * 64 + __builtin_ctzll(left);
    }
    return -1;
}
