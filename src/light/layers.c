#include "sight.h"
#include "world.h"

#include <stdlib.h>

void crli_lamp_drop_sight(crl_world *world, lamp *subject) {
    crli_block_give(&world->heap, subject->seen, sight_size(subject->radius));
    subject->seen = NULL;
    subject->sighted = false;
}

static bool find_sight(crl_world *world, lamp *subject) {
    if (!world->shadows)
        world->shadows = crli_shadows_create(&world->heap);
    if (!subject->seen)
        subject->seen = crli_block_take(&world->heap, sight_size(subject->radius));
    if (!world->shadows || !subject->seen)
        return false;
    crli_sight_compute(world->run, world->shadows, &world->map, subject->x, subject->y,
                       subject->radius, subject->seen);
    subject->sighted = true;
    world->counters.sights++;
    return true;
}

static bool reserve_terms(crl_world *world, size_t count) {
    if (count <= world->term_capacity)
        return true;
    size_t capacity = 2 * count + 64;
    lamp_term *terms = crli_allocate_aligned(&world->heap, capacity * sizeof *terms);
    if (!terms)
        return false;
    free(world->terms);
    world->terms = terms;
    world->term_capacity = capacity;
    return true;
}

/* Lists the lamps that see some of a cell in the world's terms. False if memory runs out. */
static bool gather_terms(crl_world *world, layer_cell *cell, int column, int row, size_t *count) {
    if (!reserve_terms(world, cell->count))
        return false;
    lamp_term *term = world->terms;
    cell->animated = false;
    for (uint32_t i = 0; i < cell->count; i++) {
        lamp *near = &world->lamps.slots[cell->roster[i]];
        if (near->off)
            continue;
        if (!near->sighted && !find_sight(world, near))
            return false;
        int index = near->sight_origin + column * near->sight_stride + row * SUBCHUNK;
        uint64_t seen;
        memcpy(&seen, near->seen + index, sizeof seen);
        if (near->animated && seen) {
            crli_lamp_animate(near, &world->clock);
            cell->animated = true;
        }
        term->source = &near->light;
        memcpy(term->seen, &seen, sizeof seen);
        term += seen != 0;
    }
    *count = (size_t)(term - world->terms);
    return true;
}

static bool has_moved_on(crl_world *world, const layer_cell *cell) {
    for (uint32_t i = 0; i < cell->count; i++) {
        lamp *near = &world->lamps.slots[cell->roster[i]];
        if (!near->animated || near->off)
            continue;
        crli_lamp_animate(near, &world->clock);
        if (near->changed_at > cell->timed_at)
            return true;
    }
    return false;
}

static void drop_planes(crl_world *world, layer_cell *cell) {
    crli_block_give(&world->heap, cell->planes, sizeof *cell->planes);
    cell->planes = NULL;
}

/* A prefetch never faults, so the block may be shorter, or NULL. */
static void prefetch_two_lines(const void *block) {
    __builtin_prefetch(block);
    __builtin_prefetch((const void *)((uintptr_t)block + CACHE_LINE)); /* NOLINT(*-int-to-ptr) */
}

/* Adding up is bound by memory, as each cell leads to a roster, that to lamps, and those to sights.
 * Cells tend to be read left to right, so this fetches one link each for the next three. */
static void prefetch_onward(const crl_world *world, const layer_cell *cell, int column) {
    if (column + 3 >= world->subchunks.right || cell[1].current)
        return;
    const lamp *slots = world->lamps.slots;
    prefetch_two_lines(cell[3].roster);
    for (uint32_t i = 0; i < cell[2].count; i++)
        __builtin_prefetch(&slots[cell[2].roster[i]]);
    for (uint32_t i = 0; i < cell[1].count; i++)
        prefetch_two_lines(slots[cell[1].roster[i]].seen);
}

static bool add_up(crl_world *world, layer_cell *cell, int column, int row) {
    size_t count;
    if (!gather_terms(world, cell, column, row, &count))
        return false;
    prefetch_onward(world, cell, column);
    if (count > 0 && !cell->planes) {
        cell->planes = crli_block_take(&world->heap, sizeof *cell->planes);
        if (!cell->planes)
            return false;
        *cell->planes = (lamp_planes){0};
    }
    bool changed = cell->planes && world->run->add_lamps(cell->planes, world->terms, count,
                                                         column * SUBCHUNK, row * SUBCHUNK);
    if (count == 0)
        drop_planes(world, cell);
    if (cell->stamp == 0) {
        rect chunk = rect_around(column / CHUNK_SUBCHUNKS, row / CHUNK_SUBCHUNKS, 0);
        world->resident_chunks = rect_join(world->resident_chunks, chunk);
    }
    if (changed || cell->stamp == 0)
        cell->stamp = ++world->last_stamp;
    return true;
}

const layer_cell *crli_layer_read(crl_world *world, layer_kind layer, int column, int row) {
    layer_cell *cell = world_cell(world, layer, column, row);
    if (cell->current && cell->animated && cell->timed_at != world->clock.tick)
        cell->current = !has_moved_on(world, cell);
    if (!cell->current) {
        if (!add_up(world, cell, column, row))
            return NULL;
        cell->current = true;
        world->counters.static_subchunks += layer == LAYER_STATIC;
        world->counters.dynamic_subchunks += layer == LAYER_DYNAMIC;
    }
    cell->timed_at = world->clock.tick;
    return cell;
}

void crli_layers_release(crl_world *world, int column, int row) {
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++) {
        layer_cell *cell = world_cell(world, layer, column, row);
        if (cell->stamp == 0)
            continue;
        for (uint32_t i = 0; i < cell->count; i++)
            crli_lamp_drop_sight(world, &world->lamps.slots[cell->roster[i]]);
        drop_planes(world, cell);
        cell->stamp = 0;
        cell->current = false;
    }
}
