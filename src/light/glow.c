#include "world.h"

#include <stdlib.h>

/* A bake solves squares of this many chunks a side at once, so that they share one margin. */
enum { BAKE_CHUNKS = 4 };

enum { LONGEST_REACH = 160 }; /* CRL_MAX_GLOW / CRL_MIN_FALLOFF */
_Static_assert(BAKE_CHUNKS *CHUNK + 2 * LONGEST_REACH + SUBCHUNK <= FLOOD_MAX_BLOCKS * FLOOD_BLOCK,
               "a flood must hold the widest window");

bool crli_glow_init(crl_world *world, float falloff) {
    glow_field *glow = &world->glow;
    rect chunks = rect_coarsen(world->map.bounds, CHUNK);
    glow->columns = chunks.right;
    glow->rows = chunks.bottom;
    /* 8000 levels a unit keep CRL_MAX_GLOW within 16 bits, and make short decimals exact. */
    glow->solver.step = (uint16_t)(falloff * 8000 + 0.5f);
    glow->levels_per_unit = (float)glow->solver.step / falloff;
    glow->solver.kernels = world->kernels;
    glow->chunks = crli_allocate_zeroed(&world->heap, (size_t)glow->columns * glow->rows,
                                        sizeof *glow->chunks);
    return glow->chunks != NULL;
}

void crli_glow_free(glow_field *glow) {
    free(glow->chunks);
    crli_flood_free(&glow->solver);
}

/* The bits of a chunk's sub-chunks that lie in `subchunks`, which overlaps it. */
static uint64_t subchunk_bits(rect subchunks, int chunk_x, int chunk_y) {
    rect chunk = rect_scale(rect_around(chunk_x, chunk_y, 0), CHUNK_SUBCHUNKS);
    rect part = rect_clip(subchunks, chunk);
    uint64_t column = (1u << (part.bottom - chunk.top)) - (1u << (part.top - chunk.top));
    uint64_t columns = UINT64_C(0x0101010101010101) >> 8 * (8 - (part.right - part.left));
    return column * columns << 8 * (part.left - chunk.left);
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
    const int reach = crli_glow_reach(world, rect_around(x, y, 0));
    mark_unsolved(world, x, y, reach);
    world_note_change(world, rect_around(x, y, reach));
}

glow_source crli_glow_source_at(const glow_field *glow, int x, int y) {
    return crli_glow_sources_get(&chunk_at(glow, x / CHUNK, y / CHUNK)->sources,
                                 tile_in_chunk(x, y));
}

crl_status crl_set_glow(crl_world *world, int x, int y, crl_rgb glow) {
    if (!world || !rect_has(world->map.bounds, x, y))
        return crli_refuse_tile(world, __func__, x, y);
    const bad_number bad = crli_check_color("glow", glow, CRL_MAX_GLOW, "from 0 to 8");
    if (bad.rule)
        return crli_refuse_number(world, __func__, bad);
    glow_field *field = &world->glow;
    glow_source source = {.tile = tile_in_chunk(x, y)};
    const float channels[3] = {glow.r, glow.g, glow.b};
    for (int channel = 0; channel < 3; channel++)
        source.levels[channel] = (uint16_t)(channels[channel] * field->levels_per_unit + 0.5f);

    glow_source old = crli_glow_source_at(field, x, y);
    if (memcmp(old.levels, source.levels, sizeof old.levels) == 0)
        return CRL_OK;
    glow_chunk *chunk = chunk_at(field, x / CHUNK, y / CHUNK);
    if (!crli_glow_sources_put(&chunk->sources, &world->heap, source))
        return CRL_ERROR_MEMORY;
    int reach = glow_source_reach(field, source);
    chunk->reach = chunk->sources.count ? max_int(chunk->reach, reach) : 0;
    field->reach = max_int(field->reach, reach);
    mark_unsolved(world, x, y, max_int(reach, glow_source_reach(field, old)));
    return CRL_OK;
}

/* Writes one channel of a chunk's sources within `tiles` into the flood. */
static void seed_channel(crl_world *world, rect tiles, int chunk_x, int chunk_y, int channel) {
    const glow_sources *sources = &chunk_at(&world->glow, chunk_x, chunk_y)->sources;
    const int left = chunk_x * CHUNK, top = chunk_y * CHUNK;
    const int first =
        tiles.top > top ? crli_glow_sources_seek(sources, (tiles.top - top) * CHUNK) : 0;
    const int end_tile = (tiles.bottom - top) * CHUNK;
    for (int i = first; i < sources->count && sources->items[i].tile < end_tile; i++) {
        const glow_source *source = &sources->items[i];
        int x = left + source->tile % CHUNK, y = top + source->tile / CHUNK;
        if (x >= tiles.left && x < tiles.right)
            flood_seed(&world->glow.solver, x, y, source->levels[channel]);
    }
}

void crli_glow_flood(crl_world *world, rect tiles, int channel) {
    rect chunks = rect_coarsen(tiles, CHUNK);
    crli_flood_clear(&world->glow.solver, &world->glow_map);
    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++)
            seed_channel(world, tiles, chunk_x, chunk_y, channel);
    crli_flood_spread(&world->glow.solver);
}

/* Copies one channel of a chunk's share of `subchunks` out of the flood. */
static void keep_channel(crl_world *world, rect subchunks, int chunk_x, int chunk_y, int channel) {
    glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
    const rect part =
        rect_clip(subchunks, rect_scale(rect_around(chunk_x, chunk_y, 0), CHUNK_SUBCHUNKS));
    for (int column = part.left; column < part.right; column++) {
        const uint16_t *solution =
            flood_levels(&world->glow.solver, column * SUBCHUNK, part.top * SUBCHUNK);
        for (int row = part.top; row < part.bottom; row++, solution += SUBCHUNK * FLOOD_BLOCK) {
            unsigned index = subchunk_in_chunk(column, row);
            uint16_t *kept = chunk->values->levels[channel][index];
            /* The values are seldom in the cache, so this asks for those of the next column. */
            const unsigned next = subchunk_in_chunk(column + 1, row);
            prefetch_two_lines(chunk->values->levels[channel][next]);
            if (chunk->stamped >> index & 1) {
                _Alignas(32) uint16_t fresh[SUBCHUNK_TILES];
                world->kernels->copy_subchunk(fresh, solution);
                if (memcmp(kept, fresh, sizeof fresh) == 0)
                    continue;
                chunk->stamped ^= UINT64_C(1) << index;
            }
            world->kernels->copy_subchunk(kept, solution);
        }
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
    if (!crli_flood_open(&glow->solver, &world->heap, rect_join(near, wanted)))
        return false;
    for (int channel = 0; channel < 3; channel++) {
        crli_glow_flood(world, near, channel);
        for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
            for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++)
                keep_channel(world, subchunks, chunk_x, chunk_y, channel);
    }

    for (int chunk_y = chunks.top; chunk_y < chunks.bottom; chunk_y++)
        for (int chunk_x = chunks.left; chunk_x < chunks.right; chunk_x++)
            chunk_at(glow, chunk_x, chunk_y)->solved |= subchunk_bits(subchunks, chunk_x, chunk_y);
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
    unsigned rows = 0;
    for (int column = 0; column < CHUNK_SUBCHUNKS; column++)
        rows |= (uint8_t)(unsolved >> 8 * column);
    int left = chunk_x * CHUNK_SUBCHUNKS, top = chunk_y * CHUNK_SUBCHUNKS;
    return (rect){left + __builtin_ctzll(unsolved) / 8, top + __builtin_ctz(rows),
                  left + 8 - __builtin_clzll(unsolved) / 8, top + 32 - __builtin_clz(rows)};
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
    if (!world)
        return CRL_ERROR_ARGUMENT;
    rect all = {0, 0, world->glow.columns, world->glow.rows};
    for (int top = 0; top < all.bottom; top += BAKE_CHUNKS)
        for (int left = 0; left < all.right; left += BAKE_CHUNKS) {
            rect chunks = {left, top, left + BAKE_CHUNKS, top + BAKE_CHUNKS};
            if (!solve_chunks(world, rect_clip(chunks, all)))
                return CRL_ERROR_MEMORY;
        }
    return CRL_OK;
}

/* Solves a sub-chunk if it is stale, and returns its chunk, or NULL if memory runs out. */
static glow_chunk *solved_chunk(crl_world *world, int column, int row) {
    int chunk_x = column / CHUNK_SUBCHUNKS, chunk_y = row / CHUNK_SUBCHUNKS;
    glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
    bool solved = chunk->solved >> subchunk_in_chunk(column, row) & 1;
    return solved || solve_chunks(world, rect_around(chunk_x, chunk_y, 0)) ? chunk : NULL;
}

bool crli_glow_read(crl_world *world, int column, int row, glow_planes *planes, uint64_t *stamp) {
    glow_chunk *chunk = solved_chunk(world, column, row);
    if (!chunk)
        return false;
    glow_values *values = chunk->values;
    unsigned index = subchunk_in_chunk(column, row);
    float levels_per_unit = world->glow.levels_per_unit;
    for (int channel = 0; channel < 3; channel++)
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
            planes->rgb[channel][tile] =
                (float)values->levels[channel][index][tile] / levels_per_unit;
    if (!(chunk->stamped >> index & 1))
        values->stamps[index] = ++world->last_stamp;
    chunk->stamped |= UINT64_C(1) << index;
    *stamp = values->stamps[index];
    return true;
}

bool crli_glow_read_tile(crl_world *world, int x, int y, crl_rgb *light) {
    const glow_chunk *chunk = solved_chunk(world, x / SUBCHUNK, y / SUBCHUNK);
    if (!chunk)
        return false;
    const glow_values *values = chunk->values;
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
