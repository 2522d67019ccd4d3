/* Lamps that have a cone, or that shine through glass.
 *
 * Nothing is kept: the panes between a lamp and a tile are found whenever it is added. A white
 * filter and a whole cone give the very bits of the plain sum, so a sub-chunk takes this slower
 * path only if one of its lamps needs it.
 */
#ifndef CRL_FILTER_H
#define CRL_FILTER_H

#include "world.h"

/* What glass and the cone leave of a lamp on one tile. */
typedef struct lamp_filter {
    crl_rgb glass;
    float cone;
} lamp_filter;

lamp_filter crli_find_filter(const crl_world *world, const lamp *source, int x, int y);

/* The tile is within the lamp's radius. */
static inline lamp_filter filter_at(const crl_world *world, const lamp *source, int x, int y) {
    const bool plain = !source->coned && world->optics.pane_count == 0;
    return plain ? (lamp_filter){{1, 1, 1}, 1} : crli_find_filter(world, source, x, y);
}

/* Adds a lamp to one tile. Returns the part of `amount` that found room. */
static inline float tile_sum_add(tile_sum *sum, crl_rgb color, float amount, lamp_filter filter) {
    const float added = sum->room * (amount * filter.cone);
    const crl_rgb filtered = rgb_product(color, filter.glass);
    sum->rgb = rgb_sum(sum->rgb, rgb_scaled(filtered, added));
    sum->room -= rgb_equals(color, filtered) ? added : added * room_taken(color, filtered);
    return added;
}

/* Whether any of a sub-chunk's terms has a cone, or a pane that may be in its way. */
bool crli_needs_filters(const crl_world *world, const lamp_term *terms, size_t count, int column,
                        int row);

#endif
