#include "world.h"

#include "beams.h"
#include "line.h"

#include <stdlib.h>

#define DEFAULT_FALLOFF 0.2f

static bool fill_world(crl_world *world, const crl_world_desc *desc, float falloff) {
    const kernels *fastest = desc->portable ? NULL : crli_avx2_kernels();
    world->kernels = fastest ? fastest : crli_portable_kernels();
    if (!crli_opacity_init(&world->map, &world->heap, desc->width, desc->height, desc->opaque))
        return false;
    world->glow_map = world->map;
    world->subchunks = rect_coarsen(world->map.bounds, SUBCHUNK);
    size_t cell_count = (size_t)world->subchunks.right * world->subchunks.bottom;
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++) {
        world->cells[layer] = crli_allocate_zeroed(&world->heap, cell_count, sizeof(layer_cell));
        if (!world->cells[layer])
            return false;
    }
    return crli_glow_init(world, falloff);
}

crl_status crl_world_create(const crl_world_desc *desc, crl_world **world) {
    if (!desc || !world || crl_world_desc_error(desc))
        return CRL_ERROR_ARGUMENT;
    float falloff = desc->glow_falloff == 0 ? DEFAULT_FALLOFF : desc->glow_falloff;

    crl_world *made = calloc(1, sizeof *made);
    if (!made || !fill_world(made, desc, falloff)) {
        crl_world_destroy(made);
        return CRL_ERROR_MEMORY;
    }
    *world = made;
    return CRL_OK;
}

void crl_world_destroy(crl_world *world) {
    if (!world)
        return;
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++)
        free(world->cells[layer]);
    crli_free_aligned(world->shadows);
    crli_free_aligned(world->lamps.slots);
    crli_fine_free(&world->fine);
    crli_glow_free(&world->glow);
    free(world->optics.cells);
    if (world->glow_map.clear != world->map.clear)
        crli_opacity_free(&world->glow_map);
    crli_opacity_free(&world->map);
    crli_memory_free(&world->heap);
    free(world);
}

bool crl_is_opaque(const crl_world *world, int x, int y) {
    return !world || !rect_has(world->map.bounds, x, y) || !opacity_is_clear(&world->map, x, y);
}

void crli_world_tile_changed(crl_world *world, int x, int y) {
    const bool lets_glow_in =
        opacity_is_clear(&world->map, x, y) && crl_optic_at(world, x, y).kind != CRL_OPTIC_PANE;
    if (opacity_is_clear(&world->glow_map, x, y) != lets_glow_in)
        opacity_toggle(&world->glow_map, x, y);
    world->fine.walls_version++;
    crli_glow_tile_toggled(world, x, y);
    crli_rosters_tile_toggled(world, x, y);
}

crl_status crl_set_opaque(crl_world *world, int x, int y, bool opaque) {
    if (!world || !rect_has(world->map.bounds, x, y))
        return crli_refuse_tile(world, __func__, x, y);
    if (crl_is_opaque(world, x, y) != opaque) {
        crli_beams_cut(world, x, y);
        opacity_toggle(&world->map, x, y);
        crli_world_tile_changed(world, x, y);
    }
    return CRL_OK;
}

crl_status crl_take_changes(crl_world *world, crl_rect *area) {
    if (!world || !area)
        return crli_refuse_null(world, __func__, "area");
    if (!crli_beams_trace(world))
        return CRL_ERROR_MEMORY;
    *area = rect_clip(world->changed, world->map.bounds);
    world->changed = (rect){0};
    return CRL_OK;
}

bool crl_sees(const crl_world *world, int from_x, int from_y, int to_x, int to_y) {
    return !crl_is_opaque(world, from_x, from_y) && !crl_is_opaque(world, to_x, to_y) &&
           !crli_line_walk(&world->map, from_x, from_y, to_x, to_y).blocked;
}

crl_status crl_set_time(crl_world *world, double seconds) {
    if (!world || !isfinite(seconds))
        return crli_refuse_number(world, __func__, (bad_number){"seconds", "", seconds, "finite"});
    world->clock.tick += seconds != world->clock.seconds;
    world->clock.seconds = seconds;
    return CRL_OK;
}

crl_status crl_set_calm(crl_world *world, float seconds) {
    if (!world || !isfinite(seconds) || seconds < 0)
        return crli_refuse_number(
            world, __func__, (bad_number){"seconds", "", (double)seconds, "finite and at least 0"});
    world->clock.tick += seconds != world->clock.calm;
    world->clock.calm = seconds;
    return CRL_OK;
}

static void release_chunk(crl_world *world, int chunk_x, int chunk_y) {
    crli_glow_release(world, chunk_x, chunk_y);
    rect cells = rect_scale(rect_around(chunk_x, chunk_y, 0), CHUNK_SUBCHUNKS);
    cells = rect_clip(cells, world->subchunks);
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            crli_layers_release(world, column, row);
}

static int clamp_to_side(int64_t position) {
    return position < 0 ? 0 : position > CRL_MAX_SIDE ? CRL_MAX_SIDE : (int)position;
}

void crl_trim(crl_world *world, int x, int y, int radius) {
    if (!world)
        return;
    int64_t reach = radius;
    rect tiles = {clamp_to_side(x - reach), clamp_to_side(y - reach), clamp_to_side(x + reach + 1),
                  clamp_to_side(y + reach + 1)};
    rect kept = rect_is_empty(tiles) ? (rect){0} : rect_coarsen(tiles, CHUNK);
    rect resident = world->resident_chunks;
    for (int chunk_y = resident.top; chunk_y < resident.bottom; chunk_y++)
        for (int chunk_x = resident.left; chunk_x < resident.right; chunk_x++)
            if (!rect_has(kept, chunk_x, chunk_y))
                release_chunk(world, chunk_x, chunk_y);
    world->resident_chunks = rect_clip(resident, kept);
}

crl_counters crl_read_counters(const crl_world *world) {
    if (!world)
        return (crl_counters){0};
    crl_counters counters = world->counters;
    counters.allocations = world->heap.allocations;
    return counters;
}
