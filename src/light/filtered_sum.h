/* The kernel add_filtered, which both sets compile from this one source. It goes a row of tiles at
 * a time, since most lamps see only a few rows of a sub-chunk, and a pane colours fewer still. The
 * loops along a row must not be unrolled, or they are not vectorised. */
#ifndef CRL_FILTERED_SUM_H
#define CRL_FILTERED_SUM_H

#include "cone.h"
#include "world.h"

#define IN_KERNEL __attribute__((always_inline)) static inline

/* Whether the line from a lamp's tile to (x, y) enters or grazes a pane. Both count from the lamp,
 * in whole numbers. With floats and no branch, a loop of it is vectorised on any processor. */
static inline bool meets(float pane_x, float pane_y, float x, float y) {
    const int past = (pane_x * x >= pane_x * pane_x) & (pane_y * y >= pane_y * pane_y);
    return past & (2 * fabsf(pane_x * y - pane_y * x) <= fabsf(x) + fabsf(y));
}

static inline pane_search panes_between(const crl_world *world, const lamp *source, rect tiles) {
    const rect lit = rect_clip(tiles, rect_around(source->x, source->y, source->radius));
    return crli_panes_in(world, rect_join(rect_around(source->x, source->y, 0), lit));
}

static inline bool is_own_tile(const lamp *source, int x, int y) {
    return x == source->x && y == source->y;
}

/* What passes the panes between one lamp and each tile, in red, green and blue. */
typedef struct glass_row {
    _Alignas(32) float passed[3][SUBCHUNK];
} glass_row;

IN_KERNEL void find_glass(glass_row *restrict rows, const crl_world *world, const lamp *source,
                          const lamp_term *term, rect tiles) {
    for (int row = 0; row < SUBCHUNK; row++)
#pragma GCC unroll 1
        for (int n = 0; n < SUBCHUNK; n++)
            rows[row].passed[0][n] = rows[row].passed[1][n] = rows[row].passed[2][n] = 1;
    const int left = tiles.left - source->x, top = tiles.top - source->y;
    pane_search search = panes_between(world, source, tiles);
    for (const optic *pane; (pane = crli_next_pane(&search));) {
        if (is_own_tile(source, pane->x, pane->y))
            continue;
        const int x = pane->x - source->x, y = pane->y - source->y;
        const crl_rgb color = pane->desc.color;
        const int end = y < 0 ? min_int(y - top + 1, SUBCHUNK) : SUBCHUNK;
        for (int row = y > 0 ? max_int(y - top, 0) : 0; row < end; row++) {
            float(*passed)[SUBCHUNK] = rows[row].passed;
            if (!term->seen[row])
                continue;
#pragma GCC unroll 1
            for (int n = 0; n < SUBCHUNK; n++) {
                /* Adding 1 makes the pane clear to the tiles that it misses. */
                const float missed =
                    (float)!meets((float)x, (float)y, (float)(left + n), (float)(top + row));
                passed[0][n] = min_float(passed[0][n], color.r + missed);
                passed[1][n] = min_float(passed[1][n], color.g + missed);
                passed[2][n] = min_float(passed[2][n], color.b + missed);
            }
        }
    }
}

IN_KERNEL void find_amounts(float *restrict amounts, const lamp *source, const cone *shape,
                            int seen, int left, int y) {
    static const int bits[SUBCHUNK] = {1, 2, 4, 8, 16, 32, 64, 128};
    const emitter light = source->light;
#pragma GCC unroll 1
    for (int n = 0; n < SUBCHUNK; n++)
        amounts[n] = emitter_amount(&light, left + n, y);
#pragma GCC unroll 1
    for (int n = 0; n < SUBCHUNK; n++)
        amounts[n] *= (float)min_int(seen & bits[n], 1);
    if (!source->coned)
        return;
    float shares[SUBCHUNK];
#pragma GCC unroll 1
    for (int n = 0; n < SUBCHUNK; n++)
        shares[n] = cone_share(shape, (float)(left + n) - light.x, (float)y - light.y);
    if (y == source->y && source->x >= left && source->x < left + SUBCHUNK)
        shares[source->x - left] = 1;
#pragma GCC unroll 1
    for (int n = 0; n < SUBCHUNK; n++)
        amounts[n] *= shares[n];
}

IN_KERNEL bool filtered_sum(const crl_world *world, lamp_planes *planes, const lamp_term *terms,
                            size_t count, rect tiles) {
    /* The alpha plane holds the room that is left, until the end. */
    lamp_planes sums = {0};
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums.rgba[3][tile] = 1;
    for (const lamp_term *term = terms; term < terms + count; term++) {
        const lamp *source = &world->lamps.slots[term->slot];
        const crl_rgb color = source->light.color;
        const cone shape = source->coned ? crli_cone_of(&source->desc) : (cone){0};
        glass_row glass[SUBCHUNK];
        find_glass(glass, world, source, term, tiles);
        for (int row = 0; row < SUBCHUNK; row++) {
            if (!term->seen[row])
                continue;
            float amounts[SUBCHUNK], (*passed)[SUBCHUNK] = glass[row].passed;
            find_amounts(amounts, source, &shape, term->seen[row], tiles.left, tiles.top + row);
#pragma GCC unroll 1
            for (int n = 0; n < SUBCHUNK; n++) {
                const int tile = row * SUBCHUNK + n;
                const crl_rgb filtered =
                    rgb_product(color, (crl_rgb){passed[0][n], passed[1][n], passed[2][n]});
                const float added = sums.rgba[3][tile] * amounts[n];
                sums.rgba[0][tile] += filtered.r * added;
                sums.rgba[1][tile] += filtered.g * added;
                sums.rgba[2][tile] += filtered.b * added;
                sums.rgba[3][tile] -= added * room_taken(color, filtered);
            }
        }
    }
    return planes_take_sums(planes, &sums);
}

#endif
