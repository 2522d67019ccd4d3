#include "tints.h"
#include "world.h"

#include <stdlib.h>

#define NO_ROOM (0.5f / 255) /* A tile with no more room than this adds no further lamps. */
#define LITTLE_ROOM 0.125f

typedef struct near_lamp {
    lamp *source;
} near_lamp;

void crli_fine_free(fine_store *fine) {
    crli_free_aligned(fine->ring);
    crli_free_aligned(fine->square);
    crli_free_aligned(fine->sums);
    crli_free_aligned(fine->tints);
    free(fine->near);
}

crl_status crl_set_gap(crl_world *world, int x, int y, float width, bool north_south) {
    if (!world || !rect_has(world->map.bounds, x, y))
        return crli_refuse_tile(world, __func__, x, y);
    if (!is_fraction(width))
        return crli_refuse_number(world, __func__,
                                  (bad_number){"width", "", (double)width, "from 0 to 1"});
    fine_store *fine = &world->fine;
    int n = 0;
    while (n < fine->gap_count && (fine->gaps[n].x != x || fine->gaps[n].y != y))
        n++;
    if (n == fine->gap_count && width == 1)
        return CRL_OK;
    if (n == CRL_MAX_GAPS)
        return crli_refuse_number(
            world, __func__,
            (bad_number){"width", "", (double)width, "1 while there are 32 other gaps"});
    fine->gap_count += n == fine->gap_count;
    fine->gaps[n] =
        width == 1 ? fine->gaps[--fine->gap_count] : (door_gap){x, y, width, north_south};
    fine->walls_version++;
    return CRL_OK;
}

static int compare_lamps(const void *first, const void *second) {
    const lamp *a = ((const near_lamp *)first)->source, *b = ((const near_lamp *)second)->source;
    return rank_precedes(a->rank, b->rank) ? -1 : 1;
}

static bool reserve_near(crl_world *world, rect cells) {
    size_t count = 1;
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++)
        for (int row = cells.top; row < cells.bottom; row++)
            for (int column = cells.left; column < cells.right; column++)
                count += world_cell(world, layer, column, row)->count;
    fine_store *fine = &world->fine;
    if (count <= fine->near_capacity)
        return true;
    near_lamp *near = crli_allocate_zeroed(&world->heap, 2 * count + 256, sizeof *near);
    if (!near)
        return false;
    free(fine->near);
    fine->near = near;
    fine->near_capacity = 2 * count + 256;
    return true;
}

static bool reaches(const lamp *source, rect tiles) {
    return !source->off &&
           is_in_range(source->desc.x, source->desc.y, fine_range(&source->desc), tiles);
}

/* A roster lists the lamps that reach a tile's centre, so it lacks those that reach only the edge
 * of the sub-chunk `own`. This finds them in the roster of a neighbouring cell, and returns how
 * many. A lamp counts only in the nearest cell that lists it, so that it is found once. */
static size_t find_edge_lamps(crl_world *world, const layer_cell *cell, rect own, int column,
                              int row, near_lamp *found) {
    const rect tiles = rect_scale(own, SUBCHUNK);
    size_t count = 0;
    for (uint32_t i = 0; i < cell->count; i++) {
        lamp *source = &world->lamps.slots[cell->roster[i]];
        const int across = max_int(tiles.left - source->x, source->x + 1 - tiles.right);
        const int down = max_int(tiles.top - source->y, source->y + 1 - tiles.bottom);
        if (max_int(across, down) <= source->radius || !reaches(source, tiles))
            continue;
        const rect listed = world_footprint(world, source->x, source->y, source->radius);
        if (column == min_int(max_int(own.left, listed.left), listed.right - 1) &&
            row == min_int(max_int(own.top, listed.top), listed.bottom - 1))
            found[count++].source = source;
    }
    return count;
}

/* Lists a layer's lamps from `next` on, and returns the end of the list. The edge lamps are first
 * collected past the space that the roster needs, and then merged with it in order. */
static near_lamp *gather_layer(crl_world *world, layer_kind layer, rect own, rect cells,
                               near_lamp *next) {
    const layer_cell *cell = world_cell(world, layer, own.left, own.top);
    near_lamp *edge_lamp = next + cell->count, *end = edge_lamp;
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            if (!rect_has(own, column, row))
                end += find_edge_lamps(world, world_cell(world, layer, column, row), own, column,
                                       row, end);
    qsort(edge_lamp, (size_t)(end - edge_lamp), sizeof *edge_lamp, compare_lamps);
    for (uint32_t i = 0; i < cell->count; i++) {
        lamp *source = &world->lamps.slots[cell->roster[i]];
        while (edge_lamp < end && rank_precedes(edge_lamp->source->rank, source->rank))
            *next++ = *edge_lamp++;
        if (reaches(source, rect_scale(own, SUBCHUNK)))
            next++->source = source;
    }
    while (edge_lamp < end)
        *next++ = *edge_lamp++;
    return next;
}

/* Lists the lit lamps in range of a sub-chunk, in the order in which they add, and brings them up
 * to date. False if memory runs out. */
static bool gather_lamps(crl_world *world, int column, int row, size_t *count) {
    const rect own = rect_around(column, row, 0);
    const rect cells = rect_clip(rect_grow(own, 1), world->subchunks);
    if (!reserve_near(world, cells))
        return false;
    near_lamp *end = world->fine.near;
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++)
        end = gather_layer(world, layer, own, cells, end);
    for (const near_lamp *near = world->fine.near; near < end; near++) {
        if (near->source->animated)
            crli_lamp_animate(near->source, &world->clock);
        crli_fine_sight_check(world, near->source);
    }
    *count = (size_t)(end - world->fine.near);
    return true;
}

crl_status crl_fine_stamp(crl_world *world, int column, int row, uint64_t *stamp) {
    size_t count;
    if (!world || !stamp)
        return crli_refuse_null(world, __func__, "stamp");
    if (!rect_has(world->subchunks, column, row))
        return crli_refuse_subchunk(world, __func__, column, row);
    if (!gather_lamps(world, column, row, &count))
        return CRL_ERROR_MEMORY;
    *stamp = 0;
    for (size_t i = 0; i < count; i++) {
        const lamp *source = world->fine.near[i].source;
        const emitter *light = &source->light;
        uint64_t hash = hash_mix_floats(source->fine.input_hash, light->brightness, light->slope);
        hash = hash_mix_floats(hash, light->color.r, light->color.g);
        hash = hash_mix_floats(hash, source->desc.spill, 0);
        *stamp = hash_mix(*stamp, hash_mix_floats(hash, light->color.b, source->desc.height));
    }
    return CRL_OK;
}

static bool reserve_store(crl_world *world) {
    fine_store *fine = &world->fine;
    if (!fine->ring)
        fine->ring = crli_allocate_aligned(&world->heap, FINE_RING_SIZE + LARGEST_FINE_SIGHT);
    if (!fine->square)
        fine->square = crli_allocate_aligned(&world->heap, sizeof *fine->square);
    if (!fine->sums)
        fine->sums = crli_allocate_aligned(&world->heap, SUBCHUNK_TILES * sizeof *fine->sums);
    const bool has_panes = world->optics.pane_count > 0;
    if (has_panes && !fine->tints)
        fine->tints = crli_allocate_aligned(&world->heap, sizeof *fine->tints);
    return fine->ring && fine->square && fine->sums && (fine->tints || !has_panes);
}

/* Near lamps count for more than their light, since they decide where shadows and relief point.
 * As the tile's room runs out they fade, so that nothing jumps when a flicker leaves one out. */
static void add_bearing(crl_bearing *bearing, float *shaft, const lamp *source,
                        const emitter *spill, seen_tile seen, int x, int y, float room) {
    const float across = source->light.x - (float)x, down = source->light.y - (float)y;
    const float square = across * across + down * down;
    const float own = source->light.brightness - sqrtf(square) * source->light.slope;
    const float amount = (own > 0 ? own : 0) + spill->brightness - sqrtf(square) * spill->slope;
    const float least = 0.01f * source->light.brightness;
    const float fade = room < LITTLE_ROOM ? (room - NO_ROOM) * (1 / (LITTLE_ROOM - NO_ROOM)) : 1;
    const float weight = (amount > least ? amount : least) * (float)seen.lit * (1.0f / FULLY_LIT) *
                         fade / ((1 + square) * (1 + square));
    bearing->weight += weight;
    bearing->x += weight * across;
    bearing->y += weight * down;
    bearing->height += weight * source->desc.height;
    bearing->square += weight * square;
    *shaft += weight * (float)seen.shaft;
}

crl_status crl_read_fine(crl_world *world, int column, int row, uint64_t wanted,
                         crl_fine_tile tiles[CRL_SUBCHUNK * CRL_SUBCHUNK]) {
    size_t count;
    if (!world || !tiles)
        return crli_refuse_null(world, __func__, "tiles");
    if (!rect_has(world->subchunks, column, row))
        return crli_refuse_subchunk(world, __func__, column, row);
    if (!reserve_store(world) || !gather_lamps(world, column, row, &count))
        return CRL_ERROR_MEMORY;
    fine_store *fine = &world->fine;

    float shafts[SUBCHUNK_TILES] = {0}, rooms[SUBCHUNK_TILES];
    uint64_t clear = 0, has_room = wanted;
    for (int y = 0; y < SUBCHUNK; y++)
        clear |= (uint64_t)*opacity_byte(&world->map, column * SUBCHUNK, row * SUBCHUNK + y)
                 << SUBCHUNK * y;
    for (uint64_t rest = wanted; rest; rest &= rest - 1) {
        fine_sum *sum = &fine->sums[__builtin_ctzll(rest)];
        tiles[__builtin_ctzll(rest)].bearing = (crl_bearing){0};
        rooms[__builtin_ctzll(rest)] = 1;
        for (int n = 0; n < FINE_SAMPLES; n++) {
            sum->planes[0][n] = sum->planes[1][n] = sum->planes[2][n] = 0;
            sum->planes[3][n] = 1;
        }
    }
    for (size_t i = 0; i < count && has_room & clear; i++) {
        const lamp *source = fine->near[i].source;
        const rect reach = source->fine.tiles;
        uint64_t rest = has_room & clear & bits_within(reach, column, row);
        if (!rest)
            continue;
        const fine_sight sight = crli_fine_sight(world, fine->near[i].source);
        emitter spill = source->light;
        spill.brightness *= source->desc.spill;
        spill.slope = spill.brightness / source->fine.range;
        for (; rest; rest &= rest - 1) {
            const int tile = __builtin_ctzll(rest);
            const int x = column * SUBCHUNK + tile % SUBCHUNK, y = row * SUBCHUNK + tile / SUBCHUNK;
            const seen_tile seen = sight.seen[square_index(reach, x, y)];
            if (!seen.lit)
                continue;
            add_bearing(&tiles[tile].bearing, &shafts[tile], source, &spill, seen, x, y,
                        rooms[tile]);
            const emitter *const lights[] = {&spill, &source->light};
            for (int n = spill.brightness == 0; n < 2; n++)
                rooms[tile] = (seen.tinted ? world->kernels->add_tinted : world->kernels->add_fine)(
                    &fine->sums[tile], lights[n], &sight.covers[seen.cover], x, y);
            if (rooms[tile] <= NO_ROOM)
                has_room &= ~(UINT64_C(1) << tile);
        }
    }
    for (uint64_t rest = wanted; rest; rest &= rest - 1) {
        const int tile = __builtin_ctzll(rest);
        const float weight = tiles[tile].bearing.weight;
        world->kernels->round_fine(&tiles[tile].rgba[0][0][0], &fine->sums[tile],
                                   (uint8_t)(weight > 0 ? fminf(shafts[tile] / weight, 255) : 0));
        world->counters.fine_tiles++;
    }
    return CRL_OK;
}
