/* Allocation and growable arrays. Every input is bounded before memory is asked for, so running
 * out is not the input's fault: it ends the program with a message. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

void *memory_zeroed(size_t count, size_t size);
void *memory_copy(const void *bytes, size_t size);
/* Returns a block that a library allocated, or ends the program if it is NULL. */
void *memory_checked(void *block);
/* Returns `items`, moved if need be, with room for `wanted` of them. */
void *memory_reserve(void *items, int *capacity, int wanted, size_t size);
/* How often this thread has allocated through these calls. A steady frame adds nothing. */
uint64_t memory_allocations(void);

/* All zero is an empty array. Free its `items`; set `count` to 0 to reuse it. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        int count, capacity;                                                                       \
    }

#define ARRAY_RESERVE(array, wanted)                                                               \
    ((array).items =                                                                               \
         memory_reserve((array).items, &(array).capacity, (wanted), sizeof *(array).items))

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1), (array).items[(array).count] = (__VA_ARGS__),        \
     (void)(array).count++)
