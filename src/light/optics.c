#include "beams.h"
#include "world.h"

optic_cell *crli_optic_cell_take(crl_world *world, int x, int y) {
    optic_store *store = &world->optics;
    if (!store->cells) {
        store->columns = world->subchunks.right;
        store->cells = crli_allocate_zeroed(
            &world->heap, (size_t)store->columns * world->subchunks.bottom, sizeof(optic_cell *));
        if (!store->cells)
            return NULL;
    }
    optic_cell **cell = &store->cells[y / SUBCHUNK * store->columns + x / SUBCHUNK];
    if (!*cell) {
        *cell = crli_block_take(&world->heap, sizeof(optic_cell));
        if (*cell)
            **cell = (optic_cell){0};
    }
    return *cell;
}

pane_search crli_panes_in(const crl_world *world, rect tiles) {
    pane_search search = {&world->optics, rect_clip(tiles, world->map.bounds)};
    if (world->optics.pane_count > 0 && !rect_is_empty(search.tiles))
        search.cells = rect_coarsen(search.tiles, SUBCHUNK);
    search.column = search.cells.left - 1;
    search.row = search.cells.top;
    return search;
}

const optic *crli_next_pane(pane_search *search) {
    while (!search->rest) {
        if (++search->column == search->cells.right) {
            search->column = search->cells.left;
            search->row++;
        }
        if (search->row >= search->cells.bottom)
            return NULL;
        const optic_cell *cell =
            optic_cell_at(search->store, search->column * SUBCHUNK, search->row * SUBCHUNK);
        if (cell && cell->panes)
            search->rest = cell->panes & bits_within(search->tiles, search->column, search->row);
    }
    const int tile = __builtin_ctzll(search->rest);
    search->rest &= search->rest - 1;
    return optic_at(search->store, search->column * SUBCHUNK + tile % SUBCHUNK,
                    search->row * SUBCHUNK + tile / SUBCHUNK);
}

crl_optic crl_optic_at(const crl_world *world, int x, int y) {
    const bool inside = world && rect_has(world->map.bounds, x, y);
    const optic *found = inside ? optic_at(&world->optics, x, y) : NULL;
    return found ? found->desc : (crl_optic){0};
}

static crl_optic without_unused_fields(crl_optic desc) {
    switch (desc.kind) {
    case CRL_OPTIC_PANE: return (crl_optic){desc.kind, desc.color};
    case CRL_OPTIC_SOURCE: return (crl_optic){desc.kind, desc.color, desc.facing, .off = desc.off};
    case CRL_OPTIC_MIRROR: return (crl_optic){desc.kind, .slant = desc.slant};
    default: return (crl_optic){desc.kind};
    }
}

static bad_number check_optic(const crl_optic *desc) {
    if ((unsigned)desc->kind > CRL_OPTIC_PRISM)
        return (bad_number){"kind", "", (int)desc->kind, "a crl_optic_kind"};
    if ((unsigned)desc->facing > CRL_WEST)
        return (bad_number){"facing", "", (int)desc->facing, "a crl_compass"};
    if ((unsigned)desc->slant > CRL_BACKSLASH)
        return (bad_number){"slant", "", (int)desc->slant, "a crl_slant"};
    return crli_check_color("color", desc->color, 1, "from 0 to 1");
}

static bool optics_equal(const crl_optic *a, const crl_optic *b) {
    return a->kind == b->kind && rgb_equals(a->color, b->color) && a->facing == b->facing &&
           a->slant == b->slant && a->off == b->off;
}

static bool make_room(optic_cell *cell, memory *heap, int tile) {
    if (cell->optics &&
        __builtin_popcountll(cell->occupied | UINT64_C(1) << tile) <= cell->capacity)
        return true;
    const int capacity = max_int(2, 2 * cell->capacity);
    optic *optics = crli_block_grow(heap, cell->optics, cell->capacity * sizeof *optics,
                                    capacity * sizeof *optics);
    if (!optics)
        return false;
    cell->optics = optics;
    cell->capacity = capacity;
    return true;
}

/* Glow shares the map of opacity until the first pane. */
static bool split_glow_map(crl_world *world) {
    return world->glow_map.clear != world->map.clear ||
           crli_opacity_copy(&world->glow_map, &world->heap, &world->map);
}

static void store_optic(optic_cell *cell, int x, int y, const crl_optic *desc) {
    const int tile = tile_in_subchunk(x, y), index = optics_before(cell, tile);
    const uint64_t bit = UINT64_C(1) << tile;
    const bool was_there = cell->occupied & bit, is_there = desc->kind != CRL_OPTIC_NONE;
    if (was_there != is_there) {
        const int later = __builtin_popcountll(cell->occupied) - index - was_there;
        memmove(&cell->optics[index + is_there], &cell->optics[index + was_there],
                later * sizeof(optic));
        cell->occupied ^= bit;
    }
    if (is_there)
        cell->optics[index] = (optic){*desc, x, y};
    cell->panes = desc->kind == CRL_OPTIC_PANE ? cell->panes | bit : cell->panes & ~bit;
}

crl_status crl_set_optic(crl_world *world, int x, int y, crl_optic desc) {
    if (!world || !rect_has(world->map.bounds, x, y))
        return crli_refuse_tile(world, __func__, x, y);
    desc = without_unused_fields(desc);
    const bad_number bad = check_optic(&desc);
    if (bad.rule)
        return crli_refuse_number(world, __func__, bad);
    const crl_optic old = crl_optic_at(world, x, y);
    if (optics_equal(&old, &desc))
        return CRL_OK;

    const bool was_pane = old.kind == CRL_OPTIC_PANE, is_pane = desc.kind == CRL_OPTIC_PANE;
    optic_cell *cell = crli_optic_cell_take(world, x, y);
    if (!cell || !make_room(cell, &world->heap, tile_in_subchunk(x, y)) ||
        (is_pane && !split_glow_map(world)))
        return CRL_ERROR_MEMORY;

    crli_beams_cut(world, x, y);
    store_optic(cell, x, y, &desc);
    world->optics.pane_count += is_pane - was_pane;
    if (was_pane || is_pane)
        crli_world_tile_changed(world, x, y);
    return CRL_OK;
}
