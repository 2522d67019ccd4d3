#include "filter.h"

#include "filtered_sum.h"

lamp_filter crli_find_filter(const crl_world *world, const lamp *source, int x, int y) {
    lamp_filter filter = {{1, 1, 1}, 1};
    if (source->coned && !is_own_tile(source, x, y)) {
        const cone shape = crli_cone_of(&source->desc);
        filter.cone = cone_share(&shape, (float)x - source->light.x, (float)y - source->light.y);
    }
    pane_search search = panes_between(world, source, rect_around(x, y, 0));
    for (const optic *pane; (pane = crli_next_pane(&search));) {
        const crl_rgb color = pane->desc.color, glass = filter.glass;
        if (!is_own_tile(source, pane->x, pane->y) &&
            meets((float)(pane->x - source->x), (float)(pane->y - source->y),
                  (float)(x - source->x), (float)(y - source->y)))
            filter.glass = (crl_rgb){min_float(glass.r, color.r), min_float(glass.g, color.g),
                                     min_float(glass.b, color.b)};
    }
    return filter;
}

bool crli_needs_filters(const crl_world *world, const lamp_term *terms, size_t count, int column,
                        int row) {
    for (size_t i = 0; i < count; i++) {
        const lamp *source = &world->lamps.slots[terms[i].slot];
        pane_search search = panes_between(world, source, subchunk_tiles(column, row));
        if (source->coned || crli_next_pane(&search))
            return true;
    }
    return false;
}
