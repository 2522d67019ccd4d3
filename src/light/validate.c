/* Checks a world's lists against one another, and its caches against a fresh computation.
 *
 * Each check returns what is wrong, or NULL, and may rely on those before it. They work on a
 * shallow copy of the world that has scratch memory of its own, so that the world itself does not
 * change.
 */
#include "beams.h"
#include "filter.h"
#include "sight.h"
#include "tints.h"
#include "world.h"

#include <stdlib.h>

#define NO_MEMORY "there is not enough memory to validate the world"

static bool is_live(const lamp *slot) {
    return slot->generation % 2 == 1;
}

static bool is_resident(const crl_world *world, int column, int row) {
    return rect_has(world->resident_chunks, column / CHUNK_SUBCHUNKS, row / CHUNK_SUBCHUNKS);
}

static bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/* ---- Lamps ---- */

static const char *check_free_list(crl_world *world) {
    const lamp_store *store = &world->lamps;
    uint32_t free_slots = 0;
    for (uint32_t slot = 0; slot < store->count; slot++)
        free_slots += !is_live(&store->slots[slot]);
    uint32_t slot = store->first_free;
    for (; free_slots > 0; free_slots--, slot = store->slots[slot].next_free)
        if (slot >= store->count || is_live(&store->slots[slot]))
            return "the free list misses a free slot, or holds a lamp";
    return slot == store->count ? NULL : "the free list does not end after the last free slot";
}

static void compute_sight(const crl_world *world, const lamp *subject, uint8_t *seen) {
    crli_sight_compute(world->kernels, world->shadows, &world->map, subject->x, subject->y,
                       subject->radius, seen);
}

static const char *check_lamp(const crl_world *world, const lamp *kept) {
    lamp fresh = *kept;
    crli_lamp_describe(&fresh, &kept->desc, &world->clock);
    if (kept->x != fresh.x || kept->y != fresh.y || kept->radius != fresh.radius ||
        kept->sight_stride != fresh.sight_stride || kept->sight_origin != fresh.sight_origin ||
        kept->animated != fresh.animated || kept->coned != fresh.coned || kept->off != fresh.off ||
        kept->layer != fresh.layer || kept->rank.order != fresh.rank.order)
        return "a lamp does not match its description";
    if (kept->coned && !world->lamps.has_had_cones)
        return "a lamp has a cone that no sum looks for";
    if ((!kept->animated || kept->timed_at == world->clock.tick) &&
        !same_bits(&kept->light, &fresh.light, sizeof fresh.light))
        return "a lamp's light is stale";
    if (!kept->sight_current)
        return NULL;
    uint8_t seen[LARGEST_SIGHT];
    compute_sight(world, kept, seen);
    return kept->seen && same_bits(kept->seen, seen, sight_size(kept->radius))
               ? NULL
               : "a lamp's kept sight is stale";
}

static const char *check_lamps(crl_world *world) {
    const char *fault = NULL;
    for (uint32_t slot = 0; !fault && slot < world->lamps.count; slot++)
        if (is_live(&world->lamps.slots[slot]))
            fault = check_lamp(world, &world->lamps.slots[slot]);
    return fault;
}

/* ---- Layers ---- */

static rect footprint_of(const crl_world *world, const lamp *subject) {
    return world_footprint(world, subject->x, subject->y, subject->radius);
}

static const char *check_roster(const crl_world *world, layer_kind layer, int column, int row) {
    const layer_cell *cell = world_cell(world, layer, column, row);
    const lamp *slots = world->lamps.slots;
    if (cell->count > cell->capacity)
        return "a roster holds more than it has room for";
    for (uint32_t i = 0; i < cell->count; i++) {
        if (cell->roster[i] >= world->lamps.count || !is_live(&slots[cell->roster[i]]))
            return "a roster lists a slot that holds no lamp";
        const lamp *listed = &slots[cell->roster[i]];
        if (listed->layer != layer || !rect_has(footprint_of(world, listed), column, row))
            return "a roster lists a lamp outside its layer or its footprint";
        if (i > 0 && !rank_precedes(slots[cell->roster[i - 1]].rank, listed->rank))
            return "a roster is out of order";
    }
    return NULL;
}

static lamp_term term_of(const crl_world *world, uint32_t slot, int column, int row) {
    const lamp *near = &world->lamps.slots[slot];
    lamp_term term = {slot};
    if (near->off)
        return term;
    uint8_t fresh[LARGEST_SIGHT];
    if (!near->sight_current)
        compute_sight(world, near, fresh);
    const int index = near->sight_origin + column * near->sight_stride + row * SUBCHUNK;
    memcpy(term.seen, (near->sight_current ? near->seen : fresh) + index, sizeof term.seen);
    return term;
}

static bool planes_equal(const lamp_planes *planes, const tile_sum sums[SUBCHUNK_TILES]) {
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
        const tile_sum sum = sums[tile];
        const float rgba[4] = {sum.rgb.r, sum.rgb.g, sum.rgb.b, 1 - sum.room};
        for (int channel = 0; channel < 4; channel++)
            if (rgba[channel] != (planes ? planes->rgba[channel][tile] : 0))
                return false;
    }
    return true;
}

static const char *check_cell(const crl_world *world, const layer_cell *cell, int column, int row) {
    if ((cell->stamp || cell->planes || cell->terms) && !is_resident(world, column, row))
        return "lamp light is kept outside the resident chunks";
    if (cell->stamp > world->last_stamp || (cell->current && cell->stamp == 0))
        return "a sub-chunk has a stamp that was never given out";
    if (!cell->current && !cell->terms)
        return NULL;

    tile_sum sums[SUBCHUNK_TILES];
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++)
        sums[tile] = (tile_sum){.room = 1};
    uint32_t count = 0;
    bool animated = false, terms_match = true;
    for (uint32_t i = 0; i < cell->count; i++) {
        const lamp_term term = term_of(world, cell->roster[i], column, row);
        if (same_bits(term.seen, (uint8_t[SUBCHUNK]){0}, SUBCHUNK))
            continue;
        terms_match &=
            count < cell->term_count && same_bits(&cell->terms[count], &term, sizeof term);
        count++;
        const lamp *near = &world->lamps.slots[term.slot];
        animated |= near->animated;
        for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
            const int x = column * SUBCHUNK + tile % SUBCHUNK, y = row * SUBCHUNK + tile / SUBCHUNK;
            if (term.seen[tile / SUBCHUNK] >> tile % SUBCHUNK & 1)
                tile_sum_add(&sums[tile], near->light.color, emitter_amount(&near->light, x, y),
                             filter_at(world, near, x, y));
        }
    }
    if (animated != cell->animated ||
        ((cell->terms || animated) && (!terms_match || count != cell->term_count)))
        return "a sub-chunk's kept terms are stale";
    const bool fresh = cell->current && (!animated || cell->timed_at == world->clock.tick);
    return !fresh || planes_equal(cell->planes, sums) ? NULL : "a sub-chunk's lamp light is stale";
}

/* No roster lists a lamp twice or outside its footprint, so the totals show if one is missing. */
static const char *check_rosters(crl_world *world) {
    int64_t missing = 0;
    for (uint32_t slot = 0; slot < world->lamps.count; slot++) {
        const rect cells = footprint_of(world, &world->lamps.slots[slot]);
        if (is_live(&world->lamps.slots[slot]))
            missing += (cells.right - cells.left) * (cells.bottom - cells.top);
    }
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++)
        for (int row = 0; row < world->subchunks.bottom; row++)
            for (int column = 0; column < world->subchunks.right; column++) {
                const char *fault = check_roster(world, layer, column, row);
                if (fault)
                    return fault;
                missing -= world_cell(world, layer, column, row)->count;
            }
    return missing ? "a lamp is missing from a roster in its footprint" : NULL;
}

static const char *check_cells(crl_world *world) {
    const char *fault = NULL;
    for (layer_kind layer = 0; layer < LAYER_COUNT; layer++)
        for (int row = 0; row < world->subchunks.bottom; row++)
            for (int column = 0; !fault && column < world->subchunks.right; column++)
                fault = check_cell(world, world_cell(world, layer, column, row), column, row);
    return fault;
}

/* ---- Optics ---- */

static bool is_loose(const optic_cell *cell, int x, int y) {
    return cell->loose >> tile_in_subchunk(x, y) & 1;
}

/* A run crosses free tiles, each of which leads back to it, and stops at the first that is not. */
static bool is_laid(const crl_world *world, const optic *from, int direction) {
    const int length = from->runs[direction].length;
    for (int step = 1; step <= length; step++) {
        const int x = from->x + step * compass_x(direction);
        const int y = from->y + step * compass_y(direction);
        if (!rect_has(world->map.bounds, x, y))
            return step == length;
        const bool stops = crl_is_opaque(world, x, y) || optic_at(&world->optics, x, y);
        if (stops != (step == length) || crli_beam_origin(&world->optics, x, y, direction) != from)
            return false;
    }
    return true;
}

/* Each ray has come farther than the one before it, so none can feed itself round a loop. */
static const char *check_runs(const crl_world *world, const optic_cell *cell, const optic *from) {
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        const beam_run *run = &from->runs[direction];
        if ((run->length > 0) != (rgb_peak(run_color(run)) > 0) || !is_laid(world, from, direction))
            return "a beam's run does not match the tiles that it crosses";
        for (int channel = 0; channel < 3; channel++) {
            const ray fresh = crli_beam_leaving(world, from, direction, channel);
            const bool awaited = run->rays[channel].value == 0 && is_loose(cell, from->x, from->y);
            if (!awaited && !same_bits(&run->rays[channel], &fresh, sizeof fresh))
                return "a beam is stale";
        }
    }
    return NULL;
}

static const char *check_optic_tile(const crl_world *world, const optic_cell *cell, int x, int y) {
    const optic *own = optic_at(&world->optics, x, y);
    const bool is_pane = own && own->desc.kind == CRL_OPTIC_PANE;
    if ((own && (own->x != x || own->y != y || own->desc.kind == CRL_OPTIC_NONE)) ||
        is_pane != (cell->panes >> tile_in_subchunk(x, y) & 1))
        return "a sub-chunk's optics do not match its bits";
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        const int steps = cell->behind[tile_in_subchunk(x, y)][direction];
        const bool inside = rect_has(world->map.bounds, x - steps * compass_x(direction),
                                     y - steps * compass_y(direction));
        const optic *from = inside ? crli_beam_origin(&world->optics, x, y, direction) : NULL;
        if (steps > (from ? from->runs[direction].length : 0))
            return "a tile is lit by a beam that does not reach it";
    }
    return own ? check_runs(world, cell, own) : NULL;
}

static const char *check_optics(crl_world *world) {
    const optic_store *store = &world->optics;
    int panes = 0, loose_cells = 0;
    for (int n = 0; store->cells && n < store->columns * world->subchunks.bottom; n++) {
        const optic_cell *cell = store->cells[n];
        if (!cell)
            continue;
        panes += __builtin_popcountll(cell->panes);
        loose_cells += cell->loose != 0;
        const rect tiles =
            rect_clip(subchunk_tiles(n % store->columns, n / store->columns), world->map.bounds);
        for (int y = tiles.top; y < tiles.bottom; y++)
            for (int x = tiles.left; x < tiles.right; x++) {
                const char *fault = check_optic_tile(world, cell, x, y);
                if (fault)
                    return fault;
            }
    }
    const optic_cell *cell = store->first_loose;
    for (; cell && cell->loose && loose_cells > 0; cell = cell->next_loose)
        loose_cells--;
    if (cell || loose_cells > 0)
        return "the list of beams to trace is wrong";
    return panes == store->pane_count ? NULL : "the count of panes is wrong";
}

static const char *check_glow_map(crl_world *world) {
    if (world->glow_map.clear == world->map.clear && world->optics.pane_count == 0)
        return NULL;
    for (int y = 0; y < world->map.bounds.bottom; y++)
        for (int x = 0; x < world->map.bounds.right; x += SUBCHUNK) {
            const optic_cell *cell = optic_cell_at(&world->optics, x, y);
            const uint8_t panes = cell ? (uint8_t)(cell->panes >> tile_in_subchunk(x, y)) : 0;
            if (*opacity_byte(&world->glow_map, x, y) !=
                (*opacity_byte(&world->map, x, y) & ~panes))
                return "what stops glow does not match the walls and panes";
        }
    return NULL;
}

/* ---- Glow ---- */

static const char *check_glow_sources(crl_world *world) {
    const glow_field *glow = &world->glow;
    for (int n = 0; n < glow->columns * glow->rows; n++) {
        const glow_chunk *chunk = &glow->chunks[n];
        const glow_source *sources = chunk->sources.items;
        for (int i = 0; i < chunk->sources.count; i++) {
            if (i > 0 && sources[i - 1].tile >= sources[i].tile)
                return "a chunk's glow sources are out of order";
            if (glow_source_reach(glow, sources[i]) > min_int(chunk->reach, glow->reach))
                return "a glow source reaches farther than its chunk records";
        }
    }
    return NULL;
}

static const char *check_glow_chunk(crl_world *world, int chunk_x, int chunk_y) {
    const glow_chunk *chunk = chunk_at(&world->glow, chunk_x, chunk_y);
    if (chunk->values && !rect_has(world->resident_chunks, chunk_x, chunk_y))
        return "glow is kept outside the resident chunks";
    if (!chunk->solved)
        return NULL;
    if (!chunk->values)
        return "a chunk's glow is marked as solved, but is not kept";
    const rect cells =
        rect_clip(rect_scale(rect_around(chunk_x, chunk_y, 0), CHUNK_SUBCHUNKS), world->subchunks);
    const rect tiles = rect_scale(cells, SUBCHUNK);
    const rect near = rect_clip(rect_grow(tiles, world->glow.reach), world->map.bounds);
    if (!crli_flood_open(&world->glow.solver, &world->heap, rect_join(near, tiles)))
        return NO_MEMORY;
    for (int channel = 0; channel < 3; channel++) {
        crli_glow_flood(world, near, channel);
        for (int row = cells.top; row < cells.bottom; row++)
            for (int column = cells.left; column < cells.right; column++) {
                const unsigned index = subchunk_in_chunk(column, row);
                _Alignas(32) uint16_t fresh[SUBCHUNK_TILES];
                world->kernels->copy_subchunk(
                    fresh, flood_levels(&world->glow.solver, column * SUBCHUNK, row * SUBCHUNK));
                if (chunk->solved >> index & 1 &&
                    !same_bits(chunk->values->levels[channel][index], fresh, sizeof fresh))
                    return "a sub-chunk's glow is stale";
            }
    }
    return NULL;
}

static const char *check_glow(crl_world *world) {
    const char *fault = NULL;
    for (int chunk_y = 0; chunk_y < world->glow.rows; chunk_y++)
        for (int chunk_x = 0; !fault && chunk_x < world->glow.columns; chunk_x++)
            fault = check_glow_chunk(world, chunk_x, chunk_y);
    return fault;
}

/* ---- Fine light ---- */

static const char *check_gaps(crl_world *world) {
    const fine_store *fine = &world->fine;
    if (fine->gap_count < 0 || fine->gap_count > CRL_MAX_GAPS)
        return "the number of gaps is out of range";
    for (const door_gap *gap = fine->gaps; gap < fine->gaps + fine->gap_count; gap++) {
        if (!rect_has(world->map.bounds, gap->x, gap->y) || !(gap->width >= 0 && gap->width < 1))
            return "a gap is outside the map, or its width is out of range";
        for (const door_gap *other = fine->gaps; other < gap; other++)
            if (other->x == gap->x && other->y == gap->y)
                return "a tile has two gaps";
    }
    return NULL;
}

/* Makes the sight again at the start of a scratch ring, if the lamp would reuse the kept one. */
static const char *check_fine_sight(crl_world *world, const lamp *kept,
                                    unsigned char *scratch_ring) {
    const fine_sight_cache *cache = &kept->fine;
    if (cache->ring_offset + cache->size > world->fine.written)
        return "a fine sight lies in a part of the ring that was never written";
    lamp reused = *kept, fresh = *kept;
    fresh.fine = (fine_sight_cache){0};
    crli_fine_sight_check(world, &reused);
    crli_fine_sight_check(world, &fresh);
    if (reused.fine.input_hash != fresh.fine.input_hash ||
        !rect_equals(reused.fine.tiles, fresh.fine.tiles))
        return "a fine sight has missed a change to its walls or gaps";
    if (!reused.fine.current || !is_still_in_ring(&world->fine, cache))
        return NULL;

    const unsigned char *bytes = world->fine.ring + cache->ring_offset % FINE_RING_SIZE;
    crl_world blank = *world;
    blank.fine.ring = scratch_ring;
    blank.fine.written = 0;
    const fine_sight sight = crli_fine_sight(&blank, &fresh);
    int last_cover = 0;
    for (const seen_tile *seen = sight.seen; (const void *)seen < (const void *)sight.covers;
         seen++)
        last_cover = max_int(last_cover, seen->cover + 3 * seen->tinted);
    const size_t size =
        (size_t)((const unsigned char *)&sight.covers[last_cover + 1] - scratch_ring);
    return size <= cache->size && same_bits(bytes, scratch_ring, size)
               ? NULL
               : "a lamp's kept fine sight is stale";
}

static const char *check_fine_sights(crl_world *world) {
    unsigned char *scratch_ring = crli_allocate_aligned(&world->heap, LARGEST_FINE_SIGHT);
    world->fine.square = crli_allocate_aligned(&world->heap, sizeof *world->fine.square);
    world->fine.tints = crli_allocate_aligned(&world->heap, sizeof *world->fine.tints);
    const char *fault = scratch_ring && world->fine.square && world->fine.tints ? NULL : NO_MEMORY;
    for (uint32_t slot = 0; !fault && slot < world->lamps.count; slot++)
        if (is_live(&world->lamps.slots[slot]))
            fault = check_fine_sight(world, &world->lamps.slots[slot], scratch_ring);
    crli_free_aligned(world->fine.tints);
    crli_free_aligned(world->fine.square);
    crli_free_aligned(scratch_ring);
    return fault;
}

const char *crl_validate(const crl_world *world) {
    static const char *(*const checks[])(crl_world *) = {
        check_optics, check_glow_map,     check_free_list, check_lamps, check_rosters,
        check_cells,  check_glow_sources, check_glow,      check_gaps,  check_fine_sights,
    };
    if (!world)
        return NULL;
    crl_world copy = *world;
    copy.glow.solver = (flood){.kernels = world->kernels, .step = world->glow.solver.step};
    const char *fault = NULL;
    for (size_t i = 0; !fault && i < sizeof checks / sizeof *checks; i++)
        fault = checks[i](&copy);
    crli_flood_free(&copy.glow.solver);
    return fault;
}
