/* Lamp light, kept by layer and sub-chunk and added up when it is read.
 *
 * Each cell has a roster of the lamps that may reach it, always in the order in which they add, so
 * a read neither searches nor sorts. A change to a lamp marks the cells of its footprint as stale.
 * The clock marks nothing: a cell with animated lamps asks them, when read, whether they look
 * different.
 *
 * A dynamic cell also keeps its terms: the lamps that see some of it, and what they see. These last
 * through a flicker or a move within a tile, so the next sum reads neither roster nor sights.
 */
#ifndef CRL_LAYERS_H
#define CRL_LAYERS_H

#include "kernels.h"
#include "lamps.h"

typedef struct layer_cell {
    uint32_t *roster; /* The slots of its lamps, in the order in which they add. */
    uint32_t count, capacity;
    lamp_planes *planes; /* NULL while no lamp lights it. */
    uint64_t stamp;      /* 0 until it is first read. */
    uint64_t timed_at;   /* The tick for which an animated cell is known to be right. */
    lamp_term *terms;    /* Has the roster's capacity. NULL unless the terms are up to date. */
    uint32_t term_count;
    bool current, animated;
} layer_cell;

/* Which rosters list a lamp, and where in them. All zero means that none does. */
typedef struct placement {
    rect footprint; /* The sub-chunks that it may light. */
    layer_kind layer;
    lamp_rank rank;
} placement;

/* Takes a lamp off the rosters of one placement, puts it on those of another, and marks both. If
 * memory runs out it returns false and has changed no roster. */
bool crli_rosters_update(crl_world *world, uint32_t slot, const placement *before,
                         const placement *after);
/* Marks the cells of a lamp that still sees the same tiles, but lights them differently. */
void crli_rosters_mark(crl_world *world, const placement *place);
void crli_rosters_tile_toggled(crl_world *world, int x, int y);

/* A cell of the map with its light current, or NULL if memory runs out. */
const layer_cell *crli_layer_read(crl_world *world, layer_kind layer, int column, int row);
/* Lets go of a sub-chunk's light in both layers, and of the sight of the lamps that gave it. */
void crli_layers_release(crl_world *world, int column, int row);
void crli_cell_drop_terms(layer_cell *cell, memory *heap);
void crli_lamp_drop_sight(crl_world *world, lamp *subject);

#endif
