/* A set of 64-bit hashes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero is empty. Free its `slots`. */
typedef struct HashSet {
    uint64_t *slots;
    size_t count, capacity;
} HashSet;

/* Returns whether it is new. */
bool set_add(HashSet *set, uint64_t hash);

static inline uint64_t combine(uint64_t a, uint64_t b) {
    uint64_t hash = (a ^ a >> 31) * UINT64_C(0x9e3779b97f4a7c15) + b;
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 32;
}
