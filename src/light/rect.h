/* Rectangles of tiles, sub-chunks or chunks. The right and bottom edges lie outside. */
#ifndef CRL_RECT_H
#define CRL_RECT_H

#include "cresset_light.h"

enum { SUBCHUNK = 8, SUBCHUNK_TILES = 64, CHUNK = 64, CHUNK_SUBCHUNKS = 8 };

typedef crl_rect rect;

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline rect rect_around(int x, int y, int radius) {
    return (rect){x - radius, y - radius, x + radius + 1, y + radius + 1};
}

/* The smallest rectangle that holds two tiles. */
static inline rect rect_between(int x, int y, int other_x, int other_y) {
    return (rect){min_int(x, other_x), min_int(y, other_y), max_int(x, other_x) + 1,
                  max_int(y, other_y) + 1};
}

static inline rect rect_grow(rect r, int margin) {
    return (rect){r.left - margin, r.top - margin, r.right + margin, r.bottom + margin};
}

static inline rect rect_clip(rect a, rect b) {
    return (rect){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                  min_int(a.bottom, b.bottom)};
}

static inline bool rect_is_empty(rect r) {
    return r.left >= r.right || r.top >= r.bottom;
}

static inline bool rect_equals(rect a, rect b) {
    return ((a.left ^ b.left) | (a.top ^ b.top) | (a.right ^ b.right) | (a.bottom ^ b.bottom)) == 0;
}

static inline rect rect_join(rect a, rect b) {
    if (rect_is_empty(a))
        return b;
    return (rect){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                  max_int(a.bottom, b.bottom)};
}

static inline bool rect_has(rect r, int x, int y) {
    return x >= r.left && x < r.right && y >= r.top && y < r.bottom;
}

/* The squares of side `side` that a rectangle with no negative edge touches. */
static inline rect rect_coarsen(rect r, unsigned side) {
    return (rect){(int)(r.left / side), (int)(r.top / side), (int)((r.right + side - 1) / side),
                  (int)((r.bottom + side - 1) / side)};
}

static inline rect rect_scale(rect r, int side) {
    return (rect){r.left * side, r.top * side, r.right * side, r.bottom * side};
}

static inline rect subchunk_tiles(int column, int row) {
    return rect_scale(rect_around(column, row, 0), SUBCHUNK);
}

static inline int tile_in_subchunk(unsigned x, unsigned y) {
    return (int)(y % SUBCHUNK * SUBCHUNK + x % SUBCHUNK);
}

/* The bits of those tiles of a sub-chunk that lie in a rectangle. */
static inline uint64_t bits_within(rect tiles, int column, int row) {
    const rect part = rect_clip(tiles, subchunk_tiles(column, row));
    if (rect_is_empty(part))
        return 0;
    const uint64_t one_row = (UINT64_C(1) << (part.right - part.left)) - 1;
    const uint64_t first_column =
        UINT64_C(0x0101010101010101) >> SUBCHUNK * (SUBCHUNK - (part.bottom - part.top));
    return one_row * first_column << tile_in_subchunk(part.left, part.top);
}

#endif
