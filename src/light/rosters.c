#include "world.h"

#include <stdlib.h>

/* Marks a cell whose lamps, or what they see of it, may have changed. */
static void forget(layer_cell *cell, memory *heap) {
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
    forget(cell, heap);
    cell->roster = roster;
    cell->capacity = capacity;
    return true;
}

static void release_if_empty(layer_cell *cell, memory *heap) {
    if (cell->count > 0)
        return;
    crli_block_give(heap, cell->roster, cell->capacity * sizeof *cell->roster);
    cell->roster = NULL;
    cell->capacity = 0;
}

/* From the back, since a lamp that is added or moves is most often among the newest. */
static void enrol(layer_cell *cell, const lamp *slots, uint32_t slot, lamp_rank rank) {
    uint32_t place = cell->count++;
    for (; place > 0 && rank_precedes(rank, slots[cell->roster[place - 1]].rank); place--)
        cell->roster[place] = cell->roster[place - 1];
    cell->roster[place] = slot;
}

static void strike_off(layer_cell *cell, uint32_t slot) {
    uint32_t carried = cell->roster[--cell->count];
    for (uint32_t place = cell->count; carried != slot; place--) {
        uint32_t displaced = cell->roster[place - 1];
        cell->roster[place - 1] = carried;
        carried = displaced;
    }
}

static void forget_all(crl_world *world, layer_kind layer, rect cells) {
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            forget(world_cell(world, layer, column, row), &world->heap);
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
    /* Where it stays, it keeps its place. */
    rect kept = {0};
    if (from_layer == to_layer && before->rank.order == after->rank.order) {
        if (rect_equals(from, to)) {
            forget_all(world, to_layer, to);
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
            forget(cell, &world->heap);
            strike_off(cell, slot);
            if (from_layer != to_layer || !rect_has(to, column, row))
                release_if_empty(cell, &world->heap);
        }

    for (int row = to.top; row < to.bottom; row++)
        for (int column = to.left; column < to.right; column++) {
            layer_cell *cell = world_cell(world, to_layer, column, row);
            forget(cell, &world->heap);
            if (!rect_has(kept, column, row))
                enrol(cell, world->lamps.slots, slot, after->rank);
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
            near->sighted = false;
            if (!near->off)
                forget_all(world, layer, world_footprint(world, near->x, near->y, near->radius));
        }
    }
}
