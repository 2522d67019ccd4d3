#include "filter.h"

#include "cone.h"
#include "world.h"

/* Whether the line from a lamp's tile to (x, y) enters or grazes a pane. Both count from the lamp,
 * in whole numbers. With floats and no branch, a loop of it is vectorised on any processor. */
static inline bool meets(float pane_x, float pane_y, float x, float y) {
    const int past = (pane_x * x >= pane_x * pane_x) & (pane_y * y >= pane_y * pane_y);
    return past & (2 * fabsf(pane_x * y - pane_y * x) <= fabsf(x) + fabsf(y));
}

static pane_search panes_between(const crl_world *world, const lamp *source, rect tiles) {
    const rect lit = rect_clip(tiles, rect_around(source->x, source->y, source->radius));
    return crli_panes_in(world, rect_join(rect_around(source->x, source->y, 0), lit));
}

static bool is_own_tile(const lamp *source, int x, int y) {
    return x == source->x && y == source->y;
}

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

/* One lamp's light on the tiles of a sub-chunk. */
typedef struct filtered_term {
    float amount[SUBCHUNK_TILES];
    float glass[3][SUBCHUNK_TILES];
} filtered_term;

static void find_amounts(float *restrict amounts, const lamp *source, const lamp_term *term,
                         rect tiles) {
    const emitter light = source->light;
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        amounts[tile] =
            emitter_amount(&light, tiles.left + tile % SUBCHUNK, tiles.top + tile / SUBCHUNK);
    for (int row = 0; row < SUBCHUNK; row++)
        for (unsigned hidden = term->seen[row] ^ 0xffu; hidden; hidden &= hidden - 1)
            amounts[row * SUBCHUNK + __builtin_ctz(hidden)] = 0;
    if (!source->coned)
        return;
    const cone shape = crli_cone_of(&source->desc);
    float shares[SUBCHUNK_TILES];
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
        const int x = tiles.left + tile % SUBCHUNK, y = tiles.top + tile / SUBCHUNK;
        shares[tile] = cone_share(&shape, (float)x - light.x, (float)y - light.y);
    }
    if (rect_has(tiles, source->x, source->y))
        shares[tile_in_subchunk(source->x, source->y)] = 1;
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        amounts[tile] *= shares[tile];
}

static void find_glass(filtered_term *restrict term, const crl_world *world, const lamp *source,
                       rect tiles) {
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        term->glass[0][tile] = term->glass[1][tile] = term->glass[2][tile] = 1;
    float xs[SUBCHUNK_TILES], ys[SUBCHUNK_TILES];
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
        const int x = tiles.left + tile % SUBCHUNK, y = tiles.top + tile / SUBCHUNK;
        xs[tile] = (float)(x - source->x);
        ys[tile] = (float)(y - source->y);
    }
    pane_search search = panes_between(world, source, tiles);
    for (const optic *pane; (pane = crli_next_pane(&search));) {
        if (is_own_tile(source, pane->x, pane->y))
            continue;
        const float x = (float)(pane->x - source->x), y = (float)(pane->y - source->y);
        const crl_rgb color = pane->desc.color;
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
            /* Adding 1 makes the pane clear to the tiles that it misses. */
            const float missed = (float)!meets(x, y, xs[tile], ys[tile]);
            term->glass[0][tile] = min_float(term->glass[0][tile], color.r + missed);
            term->glass[1][tile] = min_float(term->glass[1][tile], color.g + missed);
            term->glass[2][tile] = min_float(term->glass[2][tile], color.b + missed);
        }
    }
}

bool crli_add_filtered(const crl_world *world, lamp_planes *planes, const lamp_term *terms,
                       size_t count, int column, int row) {
    /* The alpha plane holds the room that is left, until the end. */
    lamp_planes sums = {0};
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums.rgba[3][tile] = 1;
    for (size_t i = 0; i < count; i++) {
        const lamp *source = &world->lamps.slots[terms[i].slot];
        filtered_term term;
        find_amounts(term.amount, source, &terms[i], subchunk_tiles(column, row));
        find_glass(&term, world, source, subchunk_tiles(column, row));
        const crl_rgb color = source->light.color;
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
            const crl_rgb glass = {term.glass[0][tile], term.glass[1][tile], term.glass[2][tile]};
            const crl_rgb filtered = rgb_product(color, glass);
            const float added = sums.rgba[3][tile] * term.amount[tile];
            sums.rgba[0][tile] += filtered.r * added;
            sums.rgba[1][tile] += filtered.g * added;
            sums.rgba[2][tile] += filtered.b * added;
            sums.rgba[3][tile] -= added * room_taken(color, filtered);
        }
    }
    return planes_take_sums(planes, &sums);
}
