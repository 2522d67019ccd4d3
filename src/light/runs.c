/* Lists the straight runs of beam that touch an area, for drawing. */
#include "beams.h"
#include "world.h"

typedef struct run_list {
    rect area;
    crl_run *runs;
    size_t capacity, count;
} run_list;

static void add_run(const crl_world *world, run_list *list, const optic *from, int direction) {
    if (list->count++ >= list->capacity)
        return;
    const beam_run *run = &from->runs[direction];
    const int x = from->x + run->length * compass_x(direction);
    const int y = from->y + run->length * compass_y(direction);
    list->runs[list->count - 1] = (crl_run){
        .from_x = from->x,
        .from_y = from->y,
        .to_x = x,
        .to_y = y,
        .direction = (crl_compass)direction,
        .color = run_color(run),
        .start = from->desc.kind,
        .end = crl_is_opaque(world, x, y) ? CRL_OPTIC_NONE : crl_optic_at(world, x, y).kind,
    };
}

/* Each run is listed at its first tile in the area. */
static void add_runs_of_tile(const crl_world *world, run_list *list, int x, int y) {
    const optic *own = optic_at(&world->optics, x, y);
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        if (!rect_has(list->area, x - compass_x(direction), y - compass_y(direction))) {
            const optic *outside = crli_beam_origin(&world->optics, x, y, direction);
            if (outside)
                add_run(world, list, outside, direction);
        }
        if (own && own->runs[direction].length)
            add_run(world, list, own, direction);
    }
}

crl_status crl_read_runs(crl_world *world, crl_rect area, crl_run *runs, size_t capacity,
                         size_t *count) {
    if (!world || !count || (!runs && capacity > 0))
        return crli_refuse_null(world, __func__, count ? "runs" : "count");
    if (!crli_beams_trace(world))
        return CRL_ERROR_MEMORY;
    run_list list = {rect_clip(area, world->map.bounds), runs, capacity};
    const bool any = world->optics.cells && !rect_is_empty(list.area);
    const rect cells = any ? rect_coarsen(list.area, SUBCHUNK) : (rect){0};
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++) {
            if (!optic_cell_at(&world->optics, column * SUBCHUNK, row * SUBCHUNK))
                continue;
            const rect tiles = rect_clip(list.area, subchunk_tiles(column, row));
            for (int y = tiles.top; y < tiles.bottom; y++)
                for (int x = tiles.left; x < tiles.right; x++)
                    add_runs_of_tile(world, &list, x, y);
        }
    *count = list.count;
    return CRL_OK;
}
