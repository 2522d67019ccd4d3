/* What the tests that write WAV files share. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

static inline void add_little_endian(Buffer *bytes, int64_t value, int size) {
    for (int i = 0; i < size; i++) {
        const char byte = (char)((uint64_t)value >> 8 * i);
        buffer_add(bytes, (Span){&byte, &byte + 1});
    }
}
