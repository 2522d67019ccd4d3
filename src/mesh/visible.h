/* Which tiles the eye can see. Wedges of sight are cast through the grid a row of tiles at a time,
 * and narrowed by the walls that they meet: unlike single rays, they cannot miss a far tile. Where
 * the sky shows, a second cast goes on over the tops of the walls. */
#pragma once

#include "level/look.h"
#include "mesh/opening.h"
#include "world/world.h"

/* Below this slope the sky is all fog, as in shaders/sky.frag. What stands higher is drawn however
 * far off it is, since it hides stars. */
#define HAZE_SLOPE 0.125f

enum { VISIBLE_MAX_SUBCHUNKS = 8192 }; /* Past half a million tiles, the farthest are left out. */

/* Bit (y * 8 + x) of a mask stands for that tile of the sub-chunk. */
typedef struct SeenSubchunk {
    int column, row;
    uint64_t faces;  /* Tiles whose floor, roof or walls may show. */
    uint64_t things; /* Those and their neighbours, whose sprites may reach into view. */
    uint64_t ground; /* Those of `faces` that are not seen only over a wall. */
    Opening openings[CRL_SUBCHUNK * CRL_SUBCHUNK];
} SeenSubchunk;

typedef struct Wedge {
    float low, high; /* Slopes on the plan. */
    float climb;     /* Its rays rise at least this much in each row. */
} Wedge;

typedef ARRAY(Wedge) Wedges;

/* All zero is empty. Its memory is used again by each cast. */
typedef struct Visible {
    ARRAY(SeenSubchunk) list; /* Near to far. */
    ARRAY(int) slots;         /* By sub-chunk of the world: where in the list, if anywhere. */
    Wedges wedges[4], narrowed;
    bool sky; /* It may show. */
} Visible;

/* What lies within `depth` along the view axis, and is not hidden. */
void visible_cast(Visible *visible, const World *world, const Camera *camera, float depth);
/* Every tile within `radius`, hidden or not. */
void visible_all(Visible *visible, const World *world, const Camera *camera, int radius);
/* Whether the faces of a tile of the world may show. */
bool visible_has(const Visible *visible, const World *world, Tile tile);
/* The opening of a tile and of those round it, for what reaches out of its own. */
Opening visible_round(const Visible *visible, const World *world, Tile tile);
void visible_free(Visible *visible);

static inline int seen_index(Tile tile) {
    return tile.y % CRL_SUBCHUNK * CRL_SUBCHUNK + tile.x % CRL_SUBCHUNK;
}

static inline uint64_t seen_bit(Tile tile) {
    return UINT64_C(1) << seen_index(tile);
}

static inline crl_rect seen_area(const SeenSubchunk *seen) {
    const int left = seen->column * CRL_SUBCHUNK, top = seen->row * CRL_SUBCHUNK;
    return (crl_rect){left, top, left + CRL_SUBCHUNK, top + CRL_SUBCHUNK};
}

/* Takes the next tile out of a mask that is not empty. */
static inline Tile seen_take(const SeenSubchunk *seen, uint64_t *mask) {
    const int bit = __builtin_ctzll(*mask);
    *mask &= *mask - 1;
    return (Tile){seen->column * CRL_SUBCHUNK + bit % CRL_SUBCHUNK,
                  seen->row * CRL_SUBCHUNK + bit / CRL_SUBCHUNK};
}

/* Beyond `depth`, fog and darkness make everything `color`. */
typedef struct Horizon {
    float depth;
    Rgb color;
} Horizon;

Horizon horizon_of(const Look *look, const Level *level);
