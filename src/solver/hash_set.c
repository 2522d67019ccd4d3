#include "solver/hash_set.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static uint64_t *slot_for(const HashSet *set, uint64_t hash) {
    size_t at = hash & (set->capacity - 1);
    while (set->slots[at] != 0 && set->slots[at] != hash)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

bool set_add(HashSet *set, uint64_t hash) {
    if (set->count * 2 >= set->capacity) {
        const HashSet old = *set;
        set->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
        set->slots = memory_zeroed(set->capacity, sizeof *set->slots);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.slots[i] != 0)
                *slot_for(set, old.slots[i]) = old.slots[i];
        free(old.slots);
    }
    hash |= UINT64_C(1) << 63; /* 0 marks an empty slot. */
    uint64_t *slot = slot_for(set, hash);
    const bool is_new = *slot == 0;
    *slot = hash;
    set->count += is_new;
    return is_new;
}
