#include "platform/ogg_pages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* These are places in the head of a page, as RFC 3533 lays it out. */
enum { FLAGS = 5, SERIAL = 14, SEQUENCE = 18, CHECKSUM = 22, SEGMENT_COUNT = 26, SEGMENTS = 27 };
enum { CONTINUES = 1, LAST_PAGE = 4, FULL_SEGMENT = 255, SETUP_PACKET = 2 };
/* Encoders stay far below these. */
enum { MOST_BOOK_ENTRIES = 1 << 16, MOST_BOOK_VALUES = 1 << 21 };

#define DAMAGED "the Ogg file is damaged"
#define CUT_SHORT "the Ogg file is cut short"
#define CHAINED "the Ogg file holds more than one stream; save it as a single one"

uint32_t ogg_page_checksum(const char *page, int size) {
    static uint32_t table[256];
    for (uint32_t byte = 0; !table[255]; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++)
            sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7u : 0);
        table[byte] = sum;
    }
    uint32_t sum = 0;
    for (int i = 0; i < size; i++)
        sum = sum << 8 ^
              table[sum >> 24 ^ (i >= CHECKSUM && i < CHECKSUM + 4 ? 0 : (uint8_t)page[i])];
    return sum;
}

typedef struct Bits {
    const Buffer *bytes;
    int64_t at;
} Bits;

/* Past the end, every bit is 0. */
static int take(Bits *bits, int count) {
    int number = 0;
    for (int i = 0; i < count; i++, bits->at++)
        if (bits->at / 8 < bits->bytes->length)
            number |= ((uint8_t)bits->bytes->text[bits->at / 8] >> bits->at % 8 & 1) << i;
    return number;
}

/* Returns false if they never come to an end. */
static bool skip_code_lengths(Bits *bits, int entries) {
    const bool is_ordered = take(bits, 1);
    if (!is_ordered) {
        const bool is_sparse = take(bits, 1);
        for (int i = 0; i < entries; i++)
            take(bits, !is_sparse || take(bits, 1) ? 5 : 0);
        return true;
    }
    for (int length = take(bits, 5); entries > 0 && length < 32; length++)
        entries -= take(bits, ilogb(entries) + 1);
    return entries == 0;
}

/* A few bytes can describe a codebook of millions of entries, which libvorbis would unpack onto the
 * stack. Section 3.2.1 of the Vorbis I specification gives the layout. */
static bool has_modest_codebooks(const Buffer *setup) {
    Bits bits = {setup, 8 * (int64_t)strlen("\5vorbis")};
    int64_t values = 0;
    for (int books = take(&bits, 8) + 1; books > 0; books--) {
        take(&bits, 24);
        const int dimensions = take(&bits, 16), entries = take(&bits, 24);
        values += (int64_t)entries * dimensions;
        if (dimensions == 0 || entries > MOST_BOOK_ENTRIES || values > MOST_BOOK_VALUES ||
            !skip_code_lengths(&bits, entries))
            return false;
        const int lookup = take(&bits, 4);
        if (lookup == 0)
            continue;
        bits.at += 64;
        const int value_bits = take(&bits, 4) + 1;
        /* The small addition keeps an exact root from being rounded down. */
        const int count =
            lookup == 1 ? (int)(pow(entries, 1.0 / dimensions) + 1e-9) : entries * dimensions;
        bits.at += 1 + (int64_t)count * value_bits;
    }
    return true;
}

/* Returns 0 if the page does not fit in the `left` bytes. */
static int page_size(const char *page, int left) {
    if (left < SEGMENTS)
        return 0;
    const int segments = (uint8_t)page[SEGMENT_COUNT];
    int size = SEGMENTS + segments;
    for (int i = 0; i < segments && size <= left; i++)
        size += (uint8_t)page[SEGMENTS + i];
    return size <= left ? size : 0;
}

static const char *codec_fault(const char *packet, const char *end) {
    if (end - packet >= 7 && memcmp(packet, "\1vorbis", 7) == 0)
        return NULL;
    return end - packet >= 4 && memcmp(packet, "Opus", 4) == 0
               ? "this is Ogg Opus; convert it to WAV or Ogg Vorbis"
               : "this is an Ogg file, but not Vorbis; convert it to WAV or Ogg Vorbis";
}

/* It also gathers the packet that holds the codebooks. */
static const char *walk_pages(const Buffer *bytes, Buffer *setup) {
    const char *page = bytes->text, *end = page + bytes->length;
    int packet = 0;
    bool within_packet = false;
    for (uint32_t number = 0;; number++) {
        const int size = page_size(page, (int)(end - page));
        if (size == 0)
            return CUT_SHORT;
        const char *body = page + SEGMENTS + (uint8_t)page[SEGMENT_COUNT];
        if (number == 0 && codec_fault(body, page + size))
            return codec_fault(body, page + size);
        if (memcmp(page, "OggS\0", 5) != 0 ||
            little_endian(page + CHECKSUM, 4) != ogg_page_checksum(page, size))
            return DAMAGED;
        if (memcmp(page + SERIAL, bytes->text + SERIAL, 4) != 0)
            return CHAINED;
        if (little_endian(page + SEQUENCE, 4) != number ||
            (packet <= SETUP_PACKET && (page[FLAGS] & CONTINUES) != within_packet))
            return DAMAGED;
        for (int i = 0; i < (uint8_t)page[SEGMENT_COUNT] && packet <= SETUP_PACKET; i++) {
            const int length = (uint8_t)page[SEGMENTS + i];
            if (packet == SETUP_PACKET)
                buffer_add(setup, (Span){body, body + length});
            body += length;
            within_packet = length == FULL_SEGMENT;
            packet += !within_packet;
        }
        const bool is_last = page[FLAGS] & LAST_PAGE;
        page += size;
        /* Some programs leave a tag after the last page, which does no harm. */
        for (; is_last && end - page >= 4; page++)
            if (memcmp(page, "OggS", 4) == 0)
                return CHAINED;
        if (is_last)
            return NULL;
    }
}

const char *ogg_pages_fault(const Buffer *bytes) {
    Buffer setup = {0};
    const char *fault = walk_pages(bytes, &setup);
    if (!fault && !has_modest_codebooks(&setup))
        fault = "the Ogg file's Vorbis codebooks are damaged, or far too large";
    free(setup.text);
    return fault;
}
