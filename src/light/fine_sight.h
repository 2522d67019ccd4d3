/* What a lamp sees, finer than a tile: for each sample, the lit share of the square round it.
 *
 * Sights are kept in one ring of fixed size, where each new one pushes out the oldest. Nothing
 * tells a sight that it is stale: it remembers what it was made from, and is checked when wanted.
 */
#ifndef CRL_FINE_SIGHT_H
#define CRL_FINE_SIGHT_H

#include "cresset_light.h"
#include "rect.h"

enum { FINE_SAMPLES = CRL_FINE * CRL_FINE, FULLY_LIT = 255 };
enum { MAX_FINE_RADIUS = 33, MAX_FINE_SIDE = 2 * MAX_FINE_RADIUS + 1 };
enum { MAX_FINE_TILES = MAX_FINE_SIDE * MAX_FINE_SIDE };

/* The width of a shadow's soft edge, in tiles. If it were narrower, the samples would show as
 * steps. */
#define SOFT_WIDTH (1.5f / (CRL_FINE - 1))

/* How much of a lamp each sample of a tile sees, from 0 to FULLY_LIT. */
typedef struct tile_cover {
    uint8_t lit[FINE_SAMPLES];
} tile_cover;

/* One tile of a sight. */
typedef struct seen_tile {
    unsigned cover : 15; /* An index into the sight's covers, of which the first is fully lit. */
    unsigned tinted : 1; /* The three covers after that one are filters of red, green and blue. */
    uint8_t lit;         /* The mean of that cover. 0 is a tile that the lamp does not see. */
    uint8_t shaft;       /* How much of the floor round it is in this lamp's shadow. */
} seen_tile;

/* No sight takes more bytes than this. */
enum { LARGEST_FINE_SIGHT = (MAX_FINE_TILES + 1) * (sizeof(seen_tile) + 4 * sizeof(tile_cover)) };

typedef struct fine_sight {
    const seen_tile *seen; /* One for each of the cache's `tiles`, in reading order. */
    const tile_cover *covers;
} fine_sight;

/* Where a lamp's fine sight is kept, and what it was made from. All zero means that it has none. */
typedef struct fine_sight_cache {
    uint64_t ring_offset;   /* Counts from the first byte ever written, without wrapping. */
    uint64_t input_hash;    /* A hash of all that the sight depends on. */
    uint64_t walls_version; /* The version of the walls for which that hash holds. */
    float x, y, range;
    rect tiles;    /* Encloses every tile that is in range. */
    uint32_t size; /* The bytes that are reserved for it in the ring. */
    bool current;  /* The sight in the ring was made from `input_hash`. */
} fine_sight_cache;

/* A doorway that is only partly open. */
typedef struct door_gap {
    int x, y;
    float width;
    bool north_south;
} door_gap;

static inline float distance_outside(float position, int low, int high) {
    const float before = (float)low - position, after = position - (float)high;
    const float most = before > after ? before : after;
    return most > 0 ? most : 0;
}

/* Whether any point of the tiles is in range of (x, y). */
static inline bool is_in_range(float x, float y, float range, rect tiles) {
    const float across = distance_outside(x, tiles.left, tiles.right);
    const float down = distance_outside(y, tiles.top, tiles.bottom);
    return across * across + down * down < range * range;
}

/* Where a sample lies across its tile, from 0 to 1. */
static inline float sample_offset(int sample) {
    return (float)sample * (1.0f / (CRL_FINE - 1));
}

/* A sample stands for the square round it. One on the tile's edge has only the inner half. */
static inline float sample_width(int sample) {
    return sample == 0 || sample == CRL_FINE - 1 ? SOFT_WIDTH / 2 : SOFT_WIDTH;
}

static inline float sample_middle(int sample) {
    return sample == 0              ? SOFT_WIDTH / 4
           : sample == CRL_FINE - 1 ? 1 - SOFT_WIDTH / 4
                                    : sample_offset(sample);
}

struct lamp;

/* Marks a lamp's sight as stale if anything that it depends on has changed. */
void crli_fine_sight_check(const crl_world *world, struct lamp *subject);
/* The sight of a lamp that has just been checked. It lasts until the next call. */
fine_sight crli_fine_sight(crl_world *world, struct lamp *subject);

#endif
