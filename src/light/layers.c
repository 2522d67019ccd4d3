#include "filter.h"
#include "sight.h"
#include "world.h"

void crli_lamp_drop_sight(crl_world *world, lamp *subject) {
    crli_block_give(&world->heap, subject->seen, sight_size(subject->radius));
    subject->seen = NULL;
    subject->sight_current = false;
}

static bool find_sight(crl_world *world, lamp *subject) {
    if (!world->shadows)
        world->shadows = crli_shadows_create(&world->heap);
    if (!subject->seen)
        subject->seen = crli_block_take(&world->heap, sight_size(subject->radius));
    if (!world->shadows || !subject->seen)
        return false;
    crli_sight_compute(world->kernels, world->shadows, &world->map, subject->x, subject->y,
                       subject->radius, subject->seen);
    subject->sight_current = true;
    world->counters.sights++;
    return true;
}

void crli_cell_drop_terms(layer_cell *cell, memory *heap) {
    crli_block_give(heap, cell->terms, cell->capacity * sizeof *cell->terms);
    cell->terms = NULL;
    cell->term_count = 0;
}

/* Lists the lamps that see some of a cell. Returns false if memory runs out. */
static bool gather_terms(crl_world *world, layer_cell *cell, int column, int row) {
    cell->animated = false;
    if (cell->count == 0)
        return true;
    lamp_term *term = cell->terms = crli_block_take(&world->heap, cell->capacity * sizeof *term);
    if (!term)
        return false;
    lamp *const slots = world->lamps.slots;
    for (const uint32_t *slot = cell->roster, *end = slot + cell->count; slot < end; slot++) {
        lamp *near = &slots[*slot];
        if (near->off)
            continue;
        if (!near->sight_current && !find_sight(world, near))
            return false;
        int index = near->sight_origin + column * near->sight_stride + row * SUBCHUNK;
        uint64_t seen;
        memcpy(&seen, near->seen + index, sizeof seen);
        if (near->animated && seen)
            cell->animated = true;
        term->slot = *slot;
        memcpy(term->seen, &seen, sizeof seen);
        term += seen != 0;
    }
    cell->term_count = (uint32_t)(term - cell->terms);
    return true;
}

/* Brings a cell's animated lamps up to the clock. Returns whether any looks different from when the
 * cell was last read. */
static bool animate_terms(crl_world *world, const layer_cell *cell) {
    bool changed = false;
    for (uint32_t i = 0; cell->animated && i < cell->term_count; i++) {
        lamp *near = &world->lamps.slots[cell->terms[i].slot];
        if (near->animated) {
            crli_lamp_animate(near, &world->clock);
            changed |= near->changed_at > cell->timed_at;
        }
    }
    return changed;
}

static void drop_planes(crl_world *world, layer_cell *cell) {
    crli_block_give(&world->heap, cell->planes, sizeof *cell->planes);
    cell->planes = NULL;
}

/* Adding up is bound by memory, as each cell leads to a roster, that to lamps, and those to sights.
 * Cells tend to be read left to right, so this fetches one link of that chain for each of the next
 * three. Where terms are kept, the chain is only terms and then lamps. */
static void prefetch_onward(const crl_world *world, const layer_cell *cell, int column) {
    if (column + 3 >= world->subchunks.right || cell[1].current)
        return;
    const lamp *slots = world->lamps.slots;
    if (cell[1].terms) {
        prefetch_two_lines(cell[2].terms);
        for (uint32_t i = 0; i < cell[1].term_count; i++)
            __builtin_prefetch(&slots[cell[1].terms[i].slot]);
        return;
    }
    prefetch_two_lines(cell[3].roster);
    for (uint32_t i = 0; i < cell[2].count; i++)
        __builtin_prefetch(&slots[cell[2].roster[i]]);
    for (uint32_t i = 0; i < cell[1].count; i++)
        prefetch_two_lines(slots[cell[1].roster[i]].seen);
}

/* Returns whether the cell's planes changed. */
static bool add_terms(const crl_world *world, const layer_cell *cell, int column, int row) {
    if ((world->optics.pane_count > 0 || world->lamps.has_had_cones) &&
        crli_needs_filters(world, cell->terms, cell->term_count, column, row))
        return world->kernels->add_filtered(world, cell->planes, cell->terms, cell->term_count,
                                            subchunk_tiles(column, row));
    return world->kernels->add_lamps(cell->planes, world->lamps.slots, cell->terms,
                                     cell->term_count, column * SUBCHUNK, row * SUBCHUNK);
}

static bool add_up(crl_world *world, layer_cell *cell, int column, int row) {
    if (!cell->terms && !gather_terms(world, cell, column, row))
        return false;
    animate_terms(world, cell);
    prefetch_onward(world, cell, column);
    const uint32_t count = cell->term_count;
    if (count > 0 && !cell->planes) {
        cell->planes = crli_block_take(&world->heap, sizeof *cell->planes);
        if (!cell->planes)
            return false;
        *cell->planes = (lamp_planes){0};
    }
    bool changed = cell->planes && add_terms(world, cell, column, row);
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
        cell->current = !animate_terms(world, cell);
    if (!cell->current) {
        cell->current = add_up(world, cell, column, row);
        if (!cell->current || layer == LAYER_STATIC)
            crli_cell_drop_terms(cell, &world->heap);
        if (!cell->current)
            return NULL;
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
        crli_cell_drop_terms(cell, &world->heap);
        cell->stamp = 0;
        cell->current = false;
    }
}
