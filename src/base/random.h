/* Seeded random numbers and hashes. Replays and saves depend on their exact values. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Any seed will do. */
typedef struct Random {
    uint64_t state;
} Random;

uint32_t random_next(Random *random);
/* Returns a number from 0 up to, but not including, `count`. */
int random_below(Random *random, int count);
float random_between(Random *random, float low, float high);

#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
/* Returns well-mixed bits that are always the same for the same tile. */
uint32_t hash_tile(int x, int y);
