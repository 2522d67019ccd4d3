#include "heap.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <malloc.h>
#define aligned_alloc(alignment, size) _aligned_malloc(size, alignment)
#define free_aligned _aligned_free
#else
#define free_aligned free
#endif

enum { SMALLEST_CLASS = 4, SLAB_SIZE = 1 << 19 };

void *crli_allocate_zeroed(memory *heap, size_t count, size_t size) {
    heap->allocations++;
    return calloc(count, size);
}

void *crli_allocate_aligned(memory *heap, size_t size) {
    heap->allocations++;
    return aligned_alloc(CACHE_LINE, (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
}

void crli_free_aligned(void *block) {
    free_aligned(block);
}

static int class_of(size_t size) {
    return size <= 1u << SMALLEST_CLASS ? SMALLEST_CLASS : 64 - __builtin_clzll(size - 1);
}

static void *cut_from_slab(memory *heap, size_t size) {
    if (heap->unused_size < size) {
        size_t slab_size = size > SLAB_SIZE ? size : SLAB_SIZE;
        memory_link *slab = crli_allocate_aligned(heap, CACHE_LINE + slab_size);
        if (!slab)
            return NULL;
        slab->next = heap->slabs;
        heap->slabs = slab;
        heap->unused = (unsigned char *)slab + CACHE_LINE;
        heap->unused_size = slab_size;
    }
    heap->unused_size -= size;
    /* Small blocks come off the far end, which keeps the near end aligned for the large. */
    if (size < CACHE_LINE)
        return heap->unused + heap->unused_size;
    heap->unused += size;
    return heap->unused - size;
}

void *crli_block_take(memory *heap, size_t size) {
    int size_class = class_of(size);
    if (size_class >= BLOCK_CLASSES)
        return NULL;
    memory_link *block = heap->free_blocks[size_class];
    if (!block)
        return cut_from_slab(heap, (size_t)1 << size_class);
    heap->free_blocks[size_class] = block->next;
    return block;
}

void crli_block_give(memory *heap, void *block, size_t size) {
    if (!block)
        return;
    memory_link **list = &heap->free_blocks[class_of(size)];
    memory_link *link = block;
    link->next = *list;
    *list = link;
}

void *crli_block_grow(memory *heap, void *block, size_t size, size_t new_size) {
    void *grown = crli_block_take(heap, new_size);
    if (grown && block) {
        memcpy(grown, block, size);
        crli_block_give(heap, block, size);
    }
    return grown;
}

void crli_memory_free(memory *heap) {
    while (heap->slabs) {
        memory_link *slab = heap->slabs;
        heap->slabs = slab->next;
        crli_free_aligned(slab);
    }
}
