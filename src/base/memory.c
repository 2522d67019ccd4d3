#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local uint64_t allocations;

void *memory_checked(void *block) {
    if (!block) {
        fputs("cresset: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    allocations++;
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_checked(calloc(count ? count : 1, size));
}

void *memory_copy(const void *bytes, size_t size) {
    void *copy = memory_checked(malloc(size ? size : 1));
    return size ? memcpy(copy, bytes, size) : copy;
}

void *memory_reserve(void *items, int *capacity, int wanted, size_t size) {
    if (items && wanted <= *capacity)
        return items;
    const int grown = *capacity + *capacity / 2 + 16;
    *capacity = wanted > grown ? wanted : grown;
    return memory_checked(realloc(items, (size_t)*capacity * size));
}

uint64_t memory_allocations(void) {
    return allocations;
}
