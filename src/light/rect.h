/* Rectangles of tiles, sub-chunks or chunks. The right and bottom edges lie outside. */
#ifndef CRL_RECT_H
#define CRL_RECT_H

#include <stdbool.h>

enum { SUBCHUNK = 8, SUBCHUNK_TILES = 64, CHUNK = 64, CHUNK_SUBCHUNKS = 8 };

typedef struct rect {
    int left, top, right, bottom;
} rect;

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline rect rect_around(int x, int y, int radius) {
    return (rect){x - radius, y - radius, x + radius + 1, y + radius + 1};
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

#endif
