/* The panes, sources, mirrors and prisms of a world, kept by sub-chunk.
 *
 * A world has no cells until its first optic, and then only where an optic has stood or a beam has
 * been. The fields that hold beams belong to beams.h, which explains them.
 */
#ifndef CRL_OPTICS_H
#define CRL_OPTICS_H

#include "cresset_light.h"
#include "rect.h"

enum { COMPASS_POINTS = 4 };

/* One channel of a beam. All zero means that there is none. */
typedef struct ray {
    float value;
    int16_t source_x, source_y;
    int32_t steps; /* How many tiles it has come from its source. */
} ray;

/* The straight stretch of beam that leaves an optic in one direction. */
typedef struct beam_run {
    ray rays[3];
    int length; /* The steps to the tile that ends it. 0 while it is dark. */
} beam_run;

typedef struct optic {
    crl_optic desc; /* The fields that its kind does not use are zero. */
    int x, y;
    beam_run runs[COMPASS_POINTS];
} optic;

typedef struct optic_cell {
    uint64_t occupied, panes; /* Each has a bit for each tile, in reading order. */
    optic *optics;            /* One for each occupied tile, in that order. */
    int capacity;

    uint64_t loose;
    struct optic_cell *next_loose;
    uint64_t stamp; /* 0 if a beam here has changed since it was last read. */
    uint16_t behind[SUBCHUNK_TILES][COMPASS_POINTS];
} optic_cell;

typedef struct optic_store {
    optic_cell **cells; /* In reading order. NULL until the first optic. */
    int columns;
    int pane_count;
    optic_cell *first_loose;
} optic_store;

/* These take a tile of the map, and return NULL if it has none. */

static inline optic_cell *optic_cell_at(const optic_store *store, int x, int y) {
    const unsigned column = (unsigned)x / SUBCHUNK, row = (unsigned)y / SUBCHUNK;
    return store->cells ? store->cells[row * store->columns + column] : NULL;
}

static inline int optics_before(const optic_cell *cell, int tile) {
    return __builtin_popcountll(cell->occupied & ((UINT64_C(1) << tile) - 1));
}

static inline optic *optic_at(const optic_store *store, int x, int y) {
    const optic_cell *cell = optic_cell_at(store, x, y);
    const int tile = tile_in_subchunk(x, y);
    return cell && cell->occupied >> tile & 1 ? &cell->optics[optics_before(cell, tile)] : NULL;
}

/* Makes the cell of a tile if there is none. NULL if memory runs out. */
optic_cell *crli_optic_cell_take(crl_world *world, int x, int y);

/* Lists the panes in a rectangle, sub-chunk by sub-chunk. */
typedef struct pane_search {
    const optic_store *store;
    rect tiles, cells;
    int column, row;
    uint64_t rest; /* The panes of that sub-chunk that are still to come. */
} pane_search;

/* `tiles` may reach outside the map. */
pane_search crli_panes_in(const crl_world *world, rect tiles);
/* NULL after the last. */
const optic *crli_next_pane(pane_search *search);

#endif
