/* What a world is made of.
 *
 * Opacity, optics, glow sources and lamps are its state. Everything else is a cache of a pure
 * function of that state and the clock, which is why it can be marked, let go and computed in any
 * order.
 */
#ifndef CRL_WORLD_H
#define CRL_WORLD_H

#include "errors.h"
#include "fine.h"
#include "glow.h"
#include "layers.h"
#include "optics.h"

struct crl_world {
    memory heap;
    const kernels *kernels;
    opacity map;
    rect subchunks; /* The map's bounds, in sub-chunks. */

    glow_field glow;
    lamp_store lamps;
    lamp_clock clock;
    shadow_table *shadows;          /* NULL until the first sight. */
    layer_cell *cells[LAYER_COUNT]; /* In reading order. */
    fine_store fine;
    optic_store optics;
    opacity glow_map; /* Panes are opaque in it. It shares the bits of `map` until there is one. */
    rect changed;     /* For crl_take_changes. It may reach outside the map. */

    rect resident_chunks; /* No light is kept outside it, so trimming looks no farther. */
    uint64_t last_stamp;
    crl_counters counters;

    glow_planes glow_read, beam_read; /* What crl_read_subchunk last handed out. */
    char error[ERROR_TEXT_SIZE];
};

/* Marks the glow and lamps round a tile whose opacity or pane has changed. */
void crli_world_tile_changed(crl_world *world, int x, int y);

static inline void world_note_change(crl_world *world, rect tiles) {
    world->changed = rect_join(world->changed, tiles);
}

static inline layer_cell *world_cell(const crl_world *world, layer_kind layer, int column,
                                     int row) {
    return &world->cells[layer][row * world->subchunks.right + column];
}

static inline rect world_footprint(const crl_world *world, int x, int y, int radius) {
    return rect_coarsen(rect_clip(rect_around(x, y, radius), world->map.bounds), SUBCHUNK);
}

#endif
