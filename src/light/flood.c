#include "flood.h"

#include <stdlib.h>

static int whole_blocks(int length) {
    return (length + FLOOD_BLOCK - 1) / FLOOD_BLOCK * FLOOD_BLOCK;
}

static bool reserve(flood *solver, memory *heap, size_t tiles) {
    if (tiles <= solver->capacity)
        return true;
    size_t capacity = 2 * tiles;
    uint16_t *planes = crli_allocate_aligned(heap, 4 * capacity * sizeof *planes);
    if (!planes)
        return false;
    free(solver->levels);
    solver->levels = planes;
    solver->capacity = capacity;
    return true;
}

bool crli_flood_open(flood *solver, memory *heap, const opacity *map, rect tiles, uint16_t step) {
    int left = tiles.left / SUBCHUNK * SUBCHUNK;
    int width = whole_blocks(tiles.right - left), height = whole_blocks(tiles.bottom - tiles.top);
    size_t area = (size_t)width * height;
    if (!reserve(solver, heap, area))
        return false;

    solver->window = (rect){left, tiles.top, left + width, tiles.top + height};
    solver->width = width;
    solver->height = height;
    solver->costs = solver->levels + area;
    solver->turned_levels = solver->levels + 2 * area;
    solver->turned_costs = solver->levels + 3 * area;
    solver->run->fill_costs(solver->costs, map, solver->window, step);
    solver->run->transpose(solver->turned_costs, solver->costs, width, height);
    return true;
}

void crli_flood_clear(flood *solver) {
    memset(solver->levels, 0, (size_t)solver->width * solver->height * sizeof *solver->levels);
}

void crli_flood_spread(flood *solver) {
    const kernels *run = solver->run;
    int columns = solver->width, rows = solver->height;
    run->sweep_columns(solver->levels, solver->costs, columns, rows);
    do {
        run->transpose(solver->turned_levels, solver->levels, columns, rows);
        if (!run->sweep_columns(solver->turned_levels, solver->turned_costs, rows, columns))
            return;
        run->transpose(solver->levels, solver->turned_levels, rows, columns);
    } while (run->sweep_columns(solver->levels, solver->costs, columns, rows));
}

void crli_flood_free(flood *solver) {
    free(solver->levels);
}
