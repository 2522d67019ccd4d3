#include "world.h"

#include <stdlib.h>

enum { BAKE_CHUNKS = 4 }; /* A side of the squares that are baked at once, to share one margin. */

bool crli_glow_init(crl_world *world, float falloff) {
    glow_field *glow = &world->glow;
    rect chunks = rect_coarsen(world->map.bounds, CHUNK);
    glow->columns = chunks.right;
    glow->rows = chunks.bottom;
    /* 8000 levels a unit keep CRL_MAX_GLOW within 16 bits, and round decimals exact. */
    glow->step = (uint16_t)(falloff * 8000 + 0.5f);
    glow->levels_per_unit = (float)glow->step / falloff;
    glow->solver.run = world->run;
    glow->chunks = crli_allocate_zeroed(&world->heap, (size_t)glow->columns * glow->rows,
                                        sizeof *glow->chunks);
    return glow->chunks != NULL;
}

void crli_glow_free(glow_field *glow) {
    free(glow->chunks);
    crli_flood_free(&glow->solver);
}

static glow_chunk *chunk_at(const glow_field *glow, int chunk_x, int chunk_y) {
    return &glow->chunks[chunk_y * glow->columns + chunk_x];
}

static unsigned subchunk_in_chunk(unsigned column, unsigned row) {
    return row % CHUNK_SUBCHUNKS * CHUNK_SUBCHUNKS + column % CHUNK_SUBCHUNKS;
}

/* The bits of a chunk's sub-chunks that lie in `subchunks`, which overlaps it. */
static uint64_t subchunk_bits(rect subchunks, int chunk_x, int chunk_y) {
    rect chunk = rect_scale(rect_around(chunk_x, chunk_y, 0), CHUNK_SUBCHUNKS);
    rect part = rect_clip(subchunks, chunk);
    uint64_t row = (1u << (part.right - chunk.left)) - (1u << (part.left - chunk.left));
    uint64_t rows = UINT64_C(0x0101010101010101) >> 8 * (8 - (part.bottom - part.top));
    return row * rows << 8 * (part.top - chunk.top);
}

static void mark_unsolved(crl_world *world, int x, int y, int reach) {
    rect tiles = rect_clip(rect_around(x, y, reach), world->map.bounds);
    rect subchunks = rect_coarsen(tiles, SUBCHUNK), chunks = rect_coarsen(tiles, CHUNK);
    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++) {
            glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
            if (chunk->solved)
                chunk->solved &= ~subchunk_bits(subchunks, chunk_x, chunk_y);
        }
}

int crli_glow_reach(const crl_world *world, rect tiles) {
    rect near = rect_clip(rect_grow(tiles, world->glow.reach), world->map.bounds);
    rect chunks = rect_coarsen(near, CHUNK);
    int reach = 0;
    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++) {
            int own = chunk_at(&world->glow, chunk_x, chunk_y)->reach;
            rect lit = rect_grow(rect_scale(rect_around(chunk_x, chunk_y, 0), CHUNK), own);
            if (!rect_is_empty(rect_clip(lit, tiles)))
                reach = max_int(reach, own);
        }
    return reach;
}

void crli_glow_tile_toggled(crl_world *world, int x, int y) {
    mark_unsolved(world, x, y, crli_glow_reach(world, rect_around(x, y, 0)));
}

glow_source crli_glow_source_at(const glow_field *glow, int x, int y) {
    return crli_glow_sources_get(&chunk_at(glow, x / CHUNK, y / CHUNK)->sources,
                                 tile_in_chunk(x, y));
}

static int reach_of(const glow_field *glow, glow_source source) {
    return max_int(0, glow_source_peak(source) - 1) / glow->step;
}

crl_status crl_set_glow(crl_world *world, int x, int y, crl_rgb glow) {
    if (!rect_has(world->map.bounds, x, y))
        return CRL_ERROR_ARGUMENT;
    glow_field *field = &world->glow;
    glow_source source = {.tile = tile_in_chunk(x, y)};
    const float channels[3] = {glow.r, glow.g, glow.b};
    for (int channel = 0; channel < 3; channel++) {
        if (!(channels[channel] >= 0 && channels[channel] <= CRL_MAX_GLOW))
            return CRL_ERROR_ARGUMENT;
        source.levels[channel] = (uint16_t)(channels[channel] * field->levels_per_unit + 0.5f);
    }

    glow_source old = crli_glow_source_at(field, x, y);
    if (memcmp(old.levels, source.levels, sizeof old.levels) == 0)
        return CRL_OK;
    glow_chunk *chunk = chunk_at(field, x / CHUNK, y / CHUNK);
    if (!crli_glow_sources_put(&chunk->sources, &world->heap, source))
        return CRL_ERROR_MEMORY;
    int reach = reach_of(field, source);
    chunk->reach = chunk->sources.count ? max_int(chunk->reach, reach) : 0;
    field->reach = max_int(field->reach, reach);
    mark_unsolved(world, x, y, max_int(reach, reach_of(field, old)));
    return CRL_OK;
}

static void seed_flood(crl_world *world, rect tiles, int channel) {
    rect chunks = rect_coarsen(tiles, CHUNK);
    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++) {
            const glow_sources *sources = &chunk_at(&world->glow, chunk_x, chunk_y)->sources;
            int first = crli_glow_sources_seek(sources, (tiles.top - chunk_y * CHUNK) * CHUNK);
            int end = crli_glow_sources_seek(sources, (tiles.bottom - chunk_y * CHUNK) * CHUNK);
            for (int i = first; i < end; i++) {
                const glow_source *source = &sources->items[i];
                int x = chunk_x * CHUNK + source->tile % CHUNK;
                int y = chunk_y * CHUNK + source->tile / CHUNK;
                if (x >= tiles.left && x < tiles.right && opacity_is_clear(&world->map, x, y))
                    flood_seed(&world->glow.solver, x, y, source->levels[channel]);
            }
        }
}

static bool holds_solution(const uint16_t *kept, const uint16_t *solution) {
    for (int row = 0; row < SUBCHUNK; row++)
        if (memcmp(kept + row * SUBCHUNK, solution + row * FLOOD_BLOCK, SUBCHUNK * sizeof *kept) !=
            0)
            return false;
    return true;
}

/* Copies one channel of a chunk's share of `subchunks` out of the flood, and stamps what is new. */
static void keep_channel(crl_world *world, rect subchunks, int chunk_x, int chunk_y, int channel) {
    glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
    for (uint64_t due = subchunk_bits(subchunks, chunk_x, chunk_y); due; due &= due - 1) {
        int index = __builtin_ctzll(due);
        const uint16_t *solution =
            flood_levels(&world->glow.solver, chunk_x * CHUNK + index % CHUNK_SUBCHUNKS * SUBCHUNK,
                         chunk_y * CHUNK + index / CHUNK_SUBCHUNKS * SUBCHUNK);
        uint16_t *kept = chunk->values->levels[channel][index];
        if (chunk->stamped >> index & 1 && holds_solution(kept, solution))
            continue;
        for (int row = 0; row < SUBCHUNK; row++)
            memcpy(kept + row * SUBCHUNK, solution + row * FLOOD_BLOCK, SUBCHUNK * sizeof *kept);
        chunk->values->stamps[index] = ++world->last_stamp;
    }
}

static bool solve(crl_world *world, rect subchunks) {
    glow_field *glow = &world->glow;
    rect chunks = rect_coarsen(subchunks, CHUNK_SUBCHUNKS);
    world->resident_chunks = rect_join(world->resident_chunks, chunks);
    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++) {
            glow_chunk *chunk = chunk_at(glow, chunk_x, chunk_y);
            if (!chunk->values)
                chunk->values = crli_block_take(&world->heap, sizeof *chunk->values);
            if (!chunk->values)
                return false;
        }

    rect wanted = rect_scale(subchunks, SUBCHUNK);
    rect near = rect_clip(rect_grow(wanted, crli_glow_reach(world, wanted)), world->map.bounds);
    if (!crli_flood_open(&glow->solver, &world->heap, &world->map, rect_join(near, wanted),
                         glow->step))
        return false;
    for (int channel = 0; channel < 3; channel++) {
        crli_flood_clear(&glow->solver);
        seed_flood(world, near, channel);
        crli_flood_spread(&glow->solver);
        for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
            for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++)
                keep_channel(world, subchunks, chunk_x, chunk_y, channel);
    }

    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++) {
            glow_chunk *chunk = chunk_at(glow, chunk_x, chunk_y);
            chunk->solved |= subchunk_bits(subchunks, chunk_x, chunk_y);
            chunk->stamped |= chunk->solved;
        }
    world->counters.glow_tiles +=
        (uint64_t)(wanted.right - wanted.left) * (wanted.bottom - wanted.top);
    return true;
}

/* The smallest rectangle round the sub-chunks of a chunk that need solving. */
static rect unsolved_subchunks(const crl_world *world, int chunk_x, int chunk_y) {
    uint64_t unsolved = subchunk_bits(world->subchunks, chunk_x, chunk_y) &
                        ~chunk_at(&world->glow, chunk_x, chunk_y)->solved;
    if (!unsolved)
        return (rect){0};
    unsigned columns = 0;
    for (int row = 0; row < CHUNK_SUBCHUNKS; row++)
        columns |= unsolved >> 8 * row & 0xff;
    int left = chunk_x * CHUNK_SUBCHUNKS, top = chunk_y * CHUNK_SUBCHUNKS;
    return (rect){left + __builtin_ctz(columns), top + __builtin_ctzll(unsolved) / 8,
                  left + 32 - __builtin_clz(columns), top + 8 - __builtin_clzll(unsolved) / 8};
}

static bool solve_chunks(crl_world *world, rect chunks) {
    rect unsolved = {0};
    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++) {
            rect part = unsolved_subchunks(world, chunk_x, chunk_y);
            if (!rect_is_empty(part))
                unsolved = rect_join(unsolved, part);
        }
    return rect_is_empty(unsolved) || solve(world, unsolved);
}

crl_status crl_bake_glow(crl_world *world) {
    rect all = {0, 0, world->glow.columns, world->glow.rows};
    for (int top = 0; top < all.bottom; top += BAKE_CHUNKS)
        for (int left = 0; left < all.right; left += BAKE_CHUNKS) {
            rect chunks = {left, top, left + BAKE_CHUNKS, top + BAKE_CHUNKS};
            if (!solve_chunks(world, rect_clip(chunks, all)))
                return CRL_ERROR_MEMORY;
        }
    return CRL_OK;
}

/* The values of the chunk that holds a sub-chunk, with that one current; or NULL. */
static const glow_values *solved_values(crl_world *world, int column, int row) {
    int chunk_x = column / CHUNK_SUBCHUNKS, chunk_y = row / CHUNK_SUBCHUNKS;
    const glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
    bool solved = chunk->solved >> subchunk_in_chunk(column, row) & 1;
    return solved || solve_chunks(world, rect_around(chunk_x, chunk_y, 0)) ? chunk->values : NULL;
}

bool crli_glow_read(crl_world *world, int column, int row, glow_planes *planes, uint64_t *stamp) {
    const glow_values *values = solved_values(world, column, row);
    if (!values)
        return false;
    unsigned index = subchunk_in_chunk(column, row);
    float levels_per_unit = world->glow.levels_per_unit;
    for (int channel = 0; channel < 3; channel++)
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
            planes->rgb[channel][tile] =
                (float)values->levels[channel][index][tile] / levels_per_unit;
    *stamp = values->stamps[index];
    return true;
}

bool crli_glow_read_tile(crl_world *world, int x, int y, crl_rgb *light) {
    const glow_values *values = solved_values(world, x / SUBCHUNK, y / SUBCHUNK);
    if (!values)
        return false;
    unsigned index = subchunk_in_chunk(x / SUBCHUNK, y / SUBCHUNK);
    int tile = tile_in_subchunk(x, y);
    *light = (crl_rgb){glow_from_level(&world->glow, values->levels[0][index][tile]),
                       glow_from_level(&world->glow, values->levels[1][index][tile]),
                       glow_from_level(&world->glow, values->levels[2][index][tile])};
    return true;
}

void crli_glow_release(crl_world *world, int chunk_x, int chunk_y) {
    glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
    crli_block_give(&world->heap, chunk->values, sizeof *chunk->values);
    chunk->values = NULL;
    chunk->solved = chunk->stamped = 0;
}
