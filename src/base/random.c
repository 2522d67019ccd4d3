#include "base/random.h"

/* The generator is SplitMix64. */
uint32_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

int random_below(Random *random, int count) {
    return (int)((uint64_t)random_next(random) * (uint64_t)count >> 32);
}

float random_between(Random *random, float low, float high) {
    return low + (high - low) * (float)(random_next(random) >> 8) / (1 << 24);
}

/* The hash is FNV-1a. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ byte[i]) * UINT64_C(0x100000001b3);
    return hash;
}

uint32_t hash_tile(int x, int y) {
    return random_next(&(Random){(uint64_t)(uint32_t)y << 32 | (uint32_t)x});
}
