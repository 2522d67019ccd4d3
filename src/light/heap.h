/* Where a world's memory comes from.
 *
 * Blocks that come and go while playing are cut from slabs and recycled through a free list for
 * each power of two, so the system is asked for more only when a world holds more than it ever has.
 * Slabs go back when the world is destroyed.
 */
#ifndef CRL_HEAP_H
#define CRL_HEAP_H

#include <stddef.h>
#include <stdint.h>

enum { CACHE_LINE = 64, BLOCK_CLASSES = 32 };

typedef struct memory_link {
    struct memory_link *next;
} memory_link;

typedef struct memory {
    memory_link *free_blocks[BLOCK_CLASSES];
    memory_link *slabs;
    unsigned char *unused; /* The rest of the newest slab. */
    size_t unused_size;
    uint64_t allocations;
} memory;

/* Both may return NULL. What the first gives goes to free(), and the second's to the third. */
void *crli_allocate_zeroed(memory *heap, size_t count, size_t size);
void *crli_allocate_aligned(memory *heap, size_t size);
void crli_free_aligned(void *block);

/* A block of at least `size` bytes, aligned to a cache line if it fills one; or NULL. */
void *crli_block_take(memory *heap, size_t size);
/* `size` is the one it was taken with. NULL is ignored. */
void crli_block_give(memory *heap, void *block, size_t size);
/* Moves a block's contents to a larger one. On failure returns NULL and keeps the old. */
void *crli_block_grow(memory *heap, void *block, size_t size, size_t new_size);

void crli_memory_free(memory *heap);

/* A prefetch never faults, so the block may be shorter, or NULL. */
static inline void prefetch_two_lines(const void *block) {
    __builtin_prefetch(block);
    __builtin_prefetch((const void *)((uintptr_t)block + CACHE_LINE)); /* NOLINT(*-int-to-ptr) */
}

#endif
