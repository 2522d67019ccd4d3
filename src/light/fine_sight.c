#include "cone.h"
#include "tints.h"
#include "world.h"

#include <assert.h>

enum { SHAFT_REACH = 2 }; /* Light shows as a shaft within this many tiles of a shadow. */

/* A lamp with a cone also lights this far all round, since samples cannot show the cone's point. */
#define CONE_FOOT 0.5f

static tile_cover *cover_for_changing(lit_square *square, int index) {
    if (square->states[index] != TILE_PARTLY_LIT)
        memset(&square->covers[index], square->states[index] == TILE_LIT ? FULLY_LIT : 0,
               sizeof(tile_cover));
    square->states[index] = TILE_PARTLY_LIT;
    return &square->covers[index];
}

static float overlap(float middle, float reach, float low, float high) {
    return fmaxf(fminf(middle + reach, high) - fmaxf(middle - reach, low), 0) / (2 * reach);
}

/* The wedges light a door's whole tile, so this shades the half that lies behind the door. */
static void shade_behind(tile_cover *cover, const door_gap *door, const lit_square *square,
                         const fine_sight_cache *from) {
    const int dx = !door->north_south, dy = door->north_south;
    const float x = from->x - (float)door->x - 0.5f, y = from->y - (float)door->y - 0.5f;
    const float ahead = dy ? x : y, aside = dy ? y : x, half = door->width / 2;
    /* A leaf goes on into a wall beside it, so that their soft edges leave no crack. It draws back
     * as the door opens, or its last shadow would vanish all at once. */
    const float in_wall = 0.5f / fmaxf(door->width, 1e-6f);
    const float low = is_open(square, door->x - dx, door->y - dy) ? -0.5f : -in_wall;
    const float high = is_open(square, door->x + dx, door->y + dy) ? 0.5f : in_wall;
    for (int n = 0; n < FINE_SAMPLES; n++) {
        const int layer = dy ? n % CRL_FINE : n / CRL_FINE,
                  place = dy ? n / CRL_FINE : n % CRL_FINE;
        const float depth = sample_middle(layer) - 0.5f, along = sample_middle(place) - 0.5f;
        if (depth * ahead >= 0)
            continue;
        const float part = ahead / (ahead - depth), crossing = aside + part * (along - aside);
        const float deep = sample_width(layer) * (along - aside) / (ahead - depth),
                    wide = sample_width(place);
        const float soft = fmaxf(part * sqrtf(wide * wide + deep * deep) / 2, 1e-3f);
        const float hidden =
            overlap(crossing, soft, low, -half) + overlap(crossing, soft, half, high);
        /* This subtracts, because a product would leave a crack where two shadows meet. */
        cover->lit[n] = (uint8_t)max_int(cover->lit[n] - (int)(hidden * FULLY_LIT + 0.5f), 0);
    }
}

static void shade_doors(lit_square *square, const crl_world *world, const fine_sight_cache *from) {
    const fine_store *fine = &world->fine;
    for (const door_gap *door = fine->gaps; door < fine->gaps + fine->gap_count; door++) {
        const int index = square_index(square->tiles, door->x, door->y);
        if (is_open(square, door->x, door->y) && square->states[index] != TILE_DARK)
            shade_behind(cover_for_changing(square, index), door, square, from);
    }
}

/* The samples along one edge of a tile that is open, the first in the lowest byte. */
static inline uint64_t edge_of(const lit_square *square, int index, int first, int along) {
    if (square->states[index] != TILE_PARTLY_LIT)
        return square->states[index] == TILE_LIT ? UINT64_MAX : 0;
    uint64_t edge = 0;
    for (int n = 0; n < CRL_FINE; n++)
        edge |= (uint64_t)square->covers[index].lit[first + n * along] << 8 * n;
    return edge;
}

/* Two open tiles each hold half of the squares on the edge between them. Both get the whole. */
static inline void stitch(lit_square *square, int x, int y, int dx, int dy) {
    const int along = dx ? CRL_FINE : 1, far_edge = (CRL_FINE - 1) * (dx ? 1 : CRL_FINE);
    const int indices[2] = {square_index(square->tiles, x, y),
                            square_index(square->tiles, x + dx, y + dy)};
    const uint64_t first = edge_of(square, indices[0], far_edge, along);
    const uint64_t second = edge_of(square, indices[1], 0, along);
    if (first == second)
        return;
    /* This is the mean of each pair of bytes, rounded up. */
    uint64_t means = (first | second) - ((first ^ second) >> 1 & UINT64_C(0x7f7f7f7f7f7f7f7f));
    /* At a wall's corner, all three tiles take the sample of the one that touches neither face. */
    for (int aside = -1; aside <= 1; aside += 2) {
        const uint64_t end = aside < 0 ? 0xff : UINT64_C(0xff) << 56;
        if (!((first ^ second) & end))
            continue;
        const bool first_is_free = is_open(square, x + aside * dy, y + aside * dx);
        if (first_is_free != is_open(square, x + dx + aside * dy, y + dy + aside * dx))
            means = (means & ~end) | ((first_is_free ? first : second) & end);
    }
    for (int side = 0; side < 2; side++) {
        uint8_t *lit = cover_for_changing(square, indices[side])->lit + (side ? 0 : far_edge);
        for (int n = 0; n < CRL_FINE; n++)
            lit[n * along] = (uint8_t)(means >> 8 * n);
    }
}

/* This is inlined so that each direction gets its own loops. */
__attribute__((always_inline)) static inline void stitch_all(lit_square *square, int dx, int dy) {
    const rect tiles = square->tiles;
    for (int y = tiles.top; y < tiles.bottom - dy; y++) {
        for (int x = tiles.left; x < tiles.right - dx; x++) {
            const uint8_t first = square->states[square_index(tiles, x, y)];
            const uint8_t second = square->states[square_index(tiles, x + dx, y + dy)];
            if (first != TILE_CLOSED && second != TILE_CLOSED &&
                (first != second || first == TILE_PARTLY_LIT))
                stitch(square, x, y, dx, dy);
        }
    }
}

/* Samples on a wall stand for its face, which gets nothing from a lamp that it is turned from. */
static void darken_turned_faces(tile_cover *cover, const lit_square *square, int x, int y,
                                const fine_sight_cache *from) {
    const int last = CRL_FINE - 1;
    const int dx = ((int)from->x > x) - ((int)from->x < x);
    const int dy = ((int)from->y > y) - ((int)from->y < y);
    if (!is_open(square, x + dx, y))
        for (int n = 0; n < CRL_FINE; n++)
            cover->lit[n * CRL_FINE + (dx > 0 ? last : 0)] = 0;
    if (!is_open(square, x, y + dy))
        memset(&cover->lit[(dy > 0 ? last : 0) * CRL_FINE], 0, CRL_FINE);
}

static void shade_outside_cone(tile_cover *restrict cover, cone shape, const fine_sight_cache *from,
                               int x, int y) {
    int32_t shares[FINE_SAMPLES];
    for (int n = 0; n < FINE_SAMPLES; n++) {
        const float across = (float)x + sample_offset(n % CRL_FINE) - from->x;
        const float down = (float)y + sample_offset(n / CRL_FINE) - from->y;
        const float foot = 1 - (across * across + down * down) * (1 / (CONE_FOOT * CONE_FOOT));
        shares[n] = (int32_t)(max_float(cone_share(&shape, across, down), foot) * 65536);
    }
    for (int n = 0; n < FINE_SAMPLES; n++)
        cover->lit[n] = (uint8_t)((cover->lit[n] * shares[n] + 32768) >> 16);
}

static void shade_cone(lit_square *square, const lamp *subject) {
    const cone shape = crli_cone_of(&subject->desc);
    const rect tiles = square->tiles;
    for (int y = tiles.top, index = 0; y < tiles.bottom; y++)
        for (int x = tiles.left; x < tiles.right; x++, index++)
            if (square->states[index] == TILE_PARTLY_LIT || square->states[index] == TILE_LIT)
                shade_outside_cone(cover_for_changing(square, index), shape, &subject->fine, x, y);
}

static void pack(lit_square *square, const tinted_square *tints, const fine_sight_cache *from,
                 seen_tile *seen, tile_cover *covers) {
    const rect tiles = square->tiles;
    unsigned count = 1, index = 0;
    memset(covers, FULLY_LIT, sizeof *covers);
    for (int y = tiles.top; y < tiles.bottom; y++) {
        for (int x = tiles.left; x < tiles.right; x++, index++) {
            seen[index] = (seen_tile){.lit = square->states[index] == TILE_LIT ? FULLY_LIT : 0};
            if (square->states[index] != TILE_PARTLY_LIT)
                continue;
            darken_turned_faces(&square->covers[index], square, x, y, from);
            uint16_t sum = 0;
            for (int n = 0; n < FINE_SAMPLES; n++)
                sum += square->covers[index].lit[n];
            seen[index].lit = (uint8_t)((sum + FINE_SAMPLES - 1) / FINE_SAMPLES);
            const bool tinted = sum > 0 && tints && tints->tinted[index];
            if (tinted || (sum > 0 && sum < FULLY_LIT * FINE_SAMPLES)) {
                seen[index].cover = count & 0x7fff;
                seen[index].tinted = tinted;
                covers[count++] = square->covers[index];
            }
            for (int channel = 0; tinted && channel < 3; channel++)
                covers[count++] = tints->filters[index][channel];
        }
    }
}

/* Each open tile adds its shadow to the tiles round it, first along rows and then down columns. */
static void find_shafts(const lit_square *square, seen_tile *seen) {
    enum { WINDOW = 2 * SHAFT_REACH + 1, STRIDE = MAX_FINE_SIDE + WINDOW };
    const int width = square->tiles.right - square->tiles.left;
    const int height = square->tiles.bottom - square->tiles.top;
    uint16_t rows[STRIDE][STRIDE], line[STRIDE] = {0};
    memset(rows, 0, (size_t)(height + WINDOW) * sizeof rows[0]);
    for (int y = 0; y < height; y++) {
        for (int x = 0, index = y * width; x < width; x++, index++)
            line[x + SHAFT_REACH] =
                (uint16_t)((square->states[index] != TILE_CLOSED) * (FULLY_LIT - seen[index].lit));
        for (int x = 0; x < width; x++)
            for (int n = 0; n < WINDOW; n++)
                rows[y + SHAFT_REACH][x] += line[x + n];
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint16_t dark = 0;
            for (int n = 0; n < WINDOW; n++)
                dark += rows[y + n][x];
            /* A shaft is at its strongest once half of the tile's surroundings are in shadow. */
            seen[y * width + x].shaft = (uint8_t)min_int(dark * 2 / (WINDOW * WINDOW), FULLY_LIT);
        }
    }
}

/* Along one axis, the first tile that lies within `reach`, and the one after the last. */
static int first_within(float position, float reach) {
    const int whole = (int)(position - reach);
    return whole - ((float)whole > position - reach);
}

static int end_within(float position, float reach) {
    const int whole = (int)(position + reach);
    return max_int(whole + ((float)whole < position + reach), (int)position + 1);
}

static rect tiles_in_range(const fine_sight_cache *from) {
    return (rect){first_within(from->x, from->range), first_within(from->y, from->range),
                  end_within(from->x, from->range), end_within(from->y, from->range)};
}

static rect row_in_range(const fine_sight_cache *from, int y) {
    const float down = distance_outside(from->y, y, y + 1);
    const float left = from->range * from->range - down * down;
    const float reach = left > 0 ? sqrtf(left) : 0;
    return rect_clip(from->tiles,
                     (rect){first_within(from->x, reach), y, end_within(from->x, reach), y + 1});
}

static void open_clear_tiles(lit_square *square, const opacity *map, const fine_sight_cache *from) {
    const rect tiles = square->tiles = from->tiles;
    memset(square->states, TILE_CLOSED, (size_t)tile_count(tiles));
    for (int y = tiles.top; y < tiles.bottom; y++) {
        const rect row = row_in_range(from, y);
        const opacity walls = *map;
        for (int x = row.left; x < row.right; x++)
            square->states[square_index(tiles, x, y)] =
                opacity_is_clear(&walls, x, y) ? TILE_DARK : TILE_CLOSED;
    }
}

/* Hashes just those tiles that open_clear_tiles looks at, and the doors and panes among them. */
static uint64_t hash_of_walls(const crl_world *world, const fine_sight_cache *from) {
    uint64_t hash = 1;
    for (int y = from->tiles.top; y < from->tiles.bottom; y++) {
        const rect row = row_in_range(from, y);
        for (int x = row.left; x < row.right; x += 32) {
            const uint64_t wanted = (UINT64_C(1) << min_int(row.right - x, 32)) - 1;
            hash = hash_mix(hash, opacity_row(&world->map, x, y) & wanted);
        }
    }
    /* The doors are summed, because taking one gap away reorders the rest. */
    const fine_store *fine = &world->fine;
    for (const door_gap *door = fine->gaps; door < fine->gaps + fine->gap_count; door++)
        if (rect_has(from->tiles, door->x, door->y) &&
            rect_has(row_in_range(from, door->y), door->x, door->y))
            hash += hash_mix_floats(hash_mix(1, door->y * CRL_MAX_SIDE + door->x), door->width,
                                    door->north_south);
    pane_search search = crli_panes_in(world, from->tiles);
    for (const optic *pane; (pane = crli_next_pane(&search));)
        if (rect_has(row_in_range(from, pane->y), pane->x, pane->y))
            hash = hash_mix(hash_mix(hash, pane->y * CRL_MAX_SIDE + pane->x),
                            crli_stain_of(pane->desc.color).bits);
    return hash;
}

void crli_fine_sight_check(const crl_world *world, lamp *subject) {
    fine_sight_cache *cache = &subject->fine;
    const float x = subject->desc.x, y = subject->desc.y, range = fine_range(&subject->desc);
    if (cache->x == x && cache->y == y && cache->range == range &&
        cache->walls_version == world->fine.walls_version)
        return;
    cache->x = x;
    cache->y = y;
    cache->range = range;
    cache->tiles = tiles_in_range(cache);
    cache->walls_version = world->fine.walls_version;
    uint64_t input_hash =
        hash_mix_floats(hash_mix_floats(hash_of_walls(world, cache), x, y), range, 0);
    if (subject->coned)
        input_hash = hash_mix_floats(input_hash, subject->desc.spread, subject->desc.facing);
    cache->current &= input_hash == cache->input_hash;
    cache->input_hash = input_hash;
}

/* A sight takes the place of the lamp's last if it fits, so a moving lamp pushes out no others. */
static void reserve_in_ring(fine_store *fine, const tinted_square *tints, fine_sight_cache *cache) {
    const int tiles = tile_count(cache->tiles);
    uint32_t covers = 1;
    for (int index = 0; index < tiles; index++)
        covers += fine->square->states[index] == TILE_PARTLY_LIT;
    for (int index = 0; tints && index < tiles; index++)
        covers += 3 * tints->tinted[index];
    const uint32_t size = (uint32_t)(tiles * sizeof(seen_tile) + covers * sizeof(tile_cover));
    assert(size <= LARGEST_FINE_SIGHT);
    if (is_still_in_ring(fine, cache) && size <= cache->size)
        return;
    cache->ring_offset = fine->written;
    cache->size = size;
    fine->written += size;
}

/* Fills the world's lit square. Returns its tints, or NULL if there is no glass. */
static const tinted_square *light_square(crl_world *world, const lamp *subject) {
    const fine_sight_cache *from = &subject->fine;
    lit_square *square = world->fine.square;
    tinted_square *tints = crli_tints_open(world, from);
    open_clear_tiles(square, &world->map, from);
    crli_wedges_follow(world, from->x, from->y, square, tints);
    if (tints)
        crli_tints_close(tints, square);
    shade_doors(square, world, from);
    stitch_all(square, 1, 0);
    stitch_all(square, 0, 1);
    if (subject->coned)
        shade_cone(square, subject);
    /* Filters follow a cover, so a tile that has them needs its own. */
    for (int index = 0; tints && index < tile_count(square->tiles); index++)
        if (tints->tinted[index])
            cover_for_changing(square, index);
    return tints;
}

fine_sight crli_fine_sight(crl_world *world, lamp *subject) {
    fine_store *fine = &world->fine;
    fine_sight_cache *cache = &subject->fine;
    const bool kept = cache->current && is_still_in_ring(fine, cache);
    const tinted_square *tints = kept ? NULL : light_square(world, subject);
    if (!kept)
        reserve_in_ring(fine, tints, cache);
    /* The ring has room past its end for one whole sight, so none is split. */
    seen_tile *seen = (seen_tile *)(fine->ring + cache->ring_offset % FINE_RING_SIZE);
    tile_cover *covers = (tile_cover *)(seen + tile_count(cache->tiles));
    if (!kept) {
        pack(fine->square, tints, cache, seen, covers);
        find_shafts(fine->square, seen);
        cache->current = true;
        world->counters.fine_sights++;
    }
    return (fine_sight){seen, covers};
}
