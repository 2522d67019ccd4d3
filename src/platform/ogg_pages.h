/* Looks over an Ogg file without decoding it, which is quick enough to do while a level loads.
 * libvorbisfile would skip damage in silence or meet it minutes later, and it trusts a header to
 * ask for a sane amount of memory. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

/* Returns NULL if the file is one whole Vorbis stream, and otherwise what is wrong with it. */
const char *ogg_pages_fault(const Buffer *bytes);
/* Returns the checksum that a page should carry, whatever it carries now. */
uint32_t ogg_page_checksum(const char *page, int size);

static inline uint32_t little_endian(const char *bytes, int size) {
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | (uint8_t)bytes[size];
    return number;
}
