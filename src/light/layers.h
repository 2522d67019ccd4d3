/* Lamp light, kept by layer and sub-chunk and added up when it is read.
 *
 * Each cell has a roster of the lamps that may reach it, always in the order in which they add, so
 * a read neither searches nor sorts. A change to a lamp marks the cells of its footprint. The clock
 * marks nothing: a cell with animated lamps asks them, when read, whether they look different.
 */
#ifndef CRL_LAYERS_H
#define CRL_LAYERS_H

#include "kernels.h"
#include "lamps.h"

typedef struct layer_cell {
    uint32_t *roster; /* Slots of lamps. */
    uint32_t count, capacity;
    lamp_planes *planes; /* NULL while no lamp lights it. */
    uint64_t stamp;      /* 0 until it is first read. */
    uint64_t timed_at;   /* The tick for which an animated cell is known to be right. */
    bool current, animated;
} layer_cell;

/* Where a lamp stands in the rosters. All zero is nowhere. */
typedef struct placement {
    rect footprint; /* The sub-chunks that it may light. */
    layer_kind layer;
    lamp_rank rank;
} placement;

/* Takes a lamp off the rosters of one placement, puts it on those of another, and marks both. If
 * memory runs out it returns false and has changed no roster. */
bool crli_rosters_update(crl_world *world, uint32_t slot, const placement *before,
                         const placement *after);
void crli_rosters_tile_toggled(crl_world *world, int x, int y);

/* A cell of the map with its light current, or NULL if memory runs out. */
const layer_cell *crli_layer_read(crl_world *world, layer_kind layer, int column, int row);
/* Lets go of a sub-chunk's light in both layers, and of the sight of the lamps that gave it. */
void crli_layers_release(crl_world *world, int column, int row);
void crli_lamp_drop_sight(crl_world *world, lamp *subject);

#endif
