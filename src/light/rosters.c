#include "world.h"

#include <assert.h>
#include <stdlib.h>

/* Marks a cell whose lamps, or what they see of it, may have changed. */
static void invalidate(layer_cell *cell, memory *heap) {
    cell->current = false;
    if (cell->terms)
        crli_cell_drop_terms(cell, heap);
}

static bool make_room(layer_cell *cell, memory *heap) {
    if (cell->count < cell->capacity)
        return true;
    uint32_t capacity = cell->capacity ? 2 * cell->capacity : 8;
    uint32_t *roster = crli_block_grow(heap, cell->roster, cell->capacity * sizeof *roster,
                                       capacity * sizeof *roster);
    if (!roster)
        return false;
    invalidate(cell, heap);
    cell->roster = roster;
    cell->capacity = capacity;
    return true;
}

static void release_if_empty(layer_cell *cell, memory *heap) {
    if (cell->count > 0)
        return;
    assert(!cell->terms && "terms are given back by the capacity that they were taken with");
    crli_block_give(heap, cell->roster, cell->capacity * sizeof *cell->roster);
    cell->roster = NULL;
    cell->capacity = 0;
}

/* This searches from the back, because a lamp that is added or moves is most often among the
 * newest. */
static void insert_in_order(layer_cell *cell, const lamp *slots, uint32_t slot, lamp_rank rank) {
    assert(cell->count < cell->capacity);
    uint32_t place = cell->count++;
    for (; place > 0 && rank_precedes(rank, slots[cell->roster[place - 1]].rank); place--)
        cell->roster[place] = cell->roster[place - 1];
    cell->roster[place] = slot;
}

static void remove_slot(layer_cell *cell, uint32_t slot) {
    assert(cell->count > 0);
    uint32_t carried = cell->roster[--cell->count];
    for (uint32_t place = cell->count; carried != slot; place--) {
        assert(place > 0 && "the roster lists the lamp");
        uint32_t displaced = cell->roster[place - 1];
        cell->roster[place - 1] = carried;
        carried = displaced;
    }
}

static void invalidate_all(crl_world *world, layer_kind layer, rect cells) {
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            invalidate(world_cell(world, layer, column, row), &world->heap);
}

void crli_rosters_mark(crl_world *world, const placement *place) {
    const rect cells = place->footprint;
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            world_cell(world, place->layer, column, row)->current = false;
}

bool crli_rosters_update(crl_world *world, uint32_t slot, const placement *before,
                         const placement *after) {
    const rect from = before->footprint, to = after->footprint;
    const layer_kind from_layer = before->layer, to_layer = after->layer;
    /* In the cells that go on listing the lamp, it keeps its place. */
    rect kept = {0};
    if (from_layer == to_layer && before->rank.order == after->rank.order) {
        if (rect_equals(from, to)) {
            invalidate_all(world, to_layer, to);
            return true;
        }
        kept = rect_clip(from, to);
    }

    for (int row = to.top; row < to.bottom; row++)
        for (int column = to.left; column < to.right; column++)
            if (!rect_has(kept, column, row) &&
                !make_room(world_cell(world, to_layer, column, row), &world->heap))
                return false;

    for (int row = from.top; row < from.bottom; row++)
        for (int column = from.left; column < from.right; column++) {
            if (rect_has(kept, column, row))
                continue;
            layer_cell *cell = world_cell(world, from_layer, column, row);
            invalidate(cell, &world->heap);
            remove_slot(cell, slot);
            if (from_layer != to_layer || !rect_has(to, column, row))
                release_if_empty(cell, &world->heap);
        }

    for (int row = to.top; row < to.bottom; row++)
        for (int column = to.left; column < to.right; column++) {
            layer_cell *cell = world_cell(world, to_layer, column, row);
            invalidate(cell, &world->heap);
            if (!rect_has(kept, column, row))
                insert_in_order(cell, world->lamps.slots, slot, after->rank);
        }
    return true;
}

void crli_rosters_tile_toggled(crl_world *world, int x, int y) {
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++) {
        const layer_cell *cell = world_cell(world, layer, x / SUBCHUNK, y / SUBCHUNK);
        for (uint32_t i = 0; i < cell->count; i++) {
            lamp *near = &world->lamps.slots[cell->roster[i]];
            if (abs(near->x - x) > near->radius || abs(near->y - y) > near->radius)
                continue;
            near->sight_current = false;
            if (near->off)
                continue;
            invalidate_all(world, layer, world_footprint(world, near->x, near->y, near->radius));
            world_note_change(world, rect_around(near->x, near->y, near->radius));
        }
    }
}
