#include "wedges.h"
#include "world.h"

enum { SHAFT_REACH = 2 }; /* Tiles. Light stands out in the air where shadow is this near. */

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
static void shade_behind(tile_cover *cover, const doorway *door, const opacity *map,
                         const fine_ticket *from) {
    const int dx = !door->north_south, dy = door->north_south;
    const float x = from->x - (float)door->x - 0.5f, y = from->y - (float)door->y - 0.5f;
    const float ahead = dy ? x : y, aside = dy ? y : x, half = door->width / 2;
    /* A leaf goes on into a wall beside it, so that their soft edges leave no crack. */
    const float low = opacity_is_clear(map, door->x - dx, door->y - dy) ? -0.5f : -FLT_MAX;
    const float high = opacity_is_clear(map, door->x + dx, door->y + dy) ? 0.5f : FLT_MAX;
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
        /* A product would leave a crack where this shadow abuts another. */
        cover->lit[n] = (uint8_t)max_int(cover->lit[n] - (int)(hidden * FULLY_LIT + 0.5f), 0);
    }
}

static void shade_doors(lit_square *square, const crl_world *world, const fine_ticket *from) {
    const fine_store *fine = &world->fine;
    for (const doorway *door = fine->gaps; door < fine->gaps + fine->gap_count; door++) {
        const int index = square_index(square->tiles, door->x, door->y);
        if (rect_has(square->tiles, door->x, door->y) && square->states[index] != TILE_DARK)
            shade_behind(cover_for_changing(square, index), door, &world->map, from);
    }
}

/* Two clear tiles each hold half of the squares on the edge between them. Both get the whole. */
static void stitch(lit_square *square, const opacity *map, int x, int y, bool side_by_side) {
    const int dx = side_by_side, dy = !side_by_side;
    const int along = side_by_side ? CRL_FINE : 1;
    const int far_edge = (CRL_FINE - 1) * (side_by_side ? 1 : CRL_FINE);
    const int indices[2] = {square_index(square->tiles, x, y),
                            square_index(square->tiles, x + dx, y + dy)};
    uint8_t means[CRL_FINE], edges[2][CRL_FINE];
    for (int side = 0; side < 2; side++) {
        const uint8_t state = square->states[indices[side]];
        const uint8_t *lit = square->covers[indices[side]].lit + (side ? 0 : far_edge);
        for (int n = 0; n < CRL_FINE; n++)
            edges[side][n] = state == TILE_PARTLY_LIT ? lit[n * along]
                             : state == TILE_LIT      ? FULLY_LIT
                                                      : 0;
    }
    if (memcmp(edges[0], edges[1], CRL_FINE) == 0)
        return;
    for (int n = 0; n < CRL_FINE; n++)
        means[n] = (uint8_t)((edges[0][n] + edges[1][n] + 1) / 2);
    /* At a wall's corner, all three tiles take the sample of the one that touches neither face. */
    for (int end = 0, aside = -1; end < CRL_FINE; end += CRL_FINE - 1, aside = 1) {
        const bool first_is_free = opacity_is_clear(map, x + aside * dy, y + aside * dx);
        if (first_is_free != opacity_is_clear(map, x + dx + aside * dy, y + dy + aside * dx))
            means[end] = edges[!first_is_free][end];
    }
    for (int side = 0; side < 2; side++) {
        uint8_t *lit = cover_for_changing(square, indices[side])->lit + (side ? 0 : far_edge);
        for (int n = 0; n < CRL_FINE; n++)
            lit[n * along] = means[n];
    }
}

static bool can_be_lit(const opacity *map, const fine_ticket *from, int x, int y) {
    return opacity_is_clear(map, x, y) &&
           is_in_range(from->x, from->y, from->range, rect_around(x, y, 0));
}

static void stitch_all(lit_square *square, const opacity *map, const fine_ticket *from,
                       bool side_by_side) {
    const rect tiles = square->tiles;
    const int dx = side_by_side, dy = !side_by_side;
    for (int y = tiles.top; y < tiles.bottom - dy; y++) {
        for (int x = tiles.left; x < tiles.right - dx; x++) {
            const int first = square_index(tiles, x, y);
            const int second = square_index(tiles, x + dx, y + dy);
            const uint8_t state = square->states[first];
            if ((state != square->states[second] || state == TILE_PARTLY_LIT) &&
                can_be_lit(map, from, x, y) && can_be_lit(map, from, x + dx, y + dy))
                stitch(square, map, x, y, side_by_side);
        }
    }
}

/* Samples on a wall stand for its face, which gets nothing from a lamp that it is turned from. */
static void darken_turned_faces(tile_cover *cover, const opacity *map, int x, int y,
                                const fine_ticket *from) {
    const int last = CRL_FINE - 1;
    const int dx = ((int)from->x > x) - ((int)from->x < x);
    const int dy = ((int)from->y > y) - ((int)from->y < y);
    for (int n = 0; n < CRL_FINE && !opacity_is_clear(map, x + dx, y); n++)
        cover->lit[n * CRL_FINE + (dx > 0 ? last : 0)] = 0;
    for (int n = 0; n < CRL_FINE && !opacity_is_clear(map, x, y + dy); n++)
        cover->lit[(dy > 0 ? last : 0) * CRL_FINE + n] = 0;
}

static int tile_count(rect tiles) {
    return (tiles.right - tiles.left) * (tiles.bottom - tiles.top);
}

/* Returns how many covers it has written. */
static int pack(lit_square *square, const opacity *map, const fine_ticket *from, seen_tile *seen,
                tile_cover *covers) {
    const rect tiles = square->tiles;
    int count = 1, index = 0;
    memset(covers, FULLY_LIT, sizeof *covers);
    for (int y = tiles.top; y < tiles.bottom; y++) {
        for (int x = tiles.left; x < tiles.right; x++, index++) {
            seen[index] = (seen_tile){.lit = square->states[index] == TILE_LIT ? FULLY_LIT : 0};
            if (square->states[index] != TILE_PARTLY_LIT)
                continue;
            darken_turned_faces(&square->covers[index], map, x, y, from);
            int sum = 0;
            for (int n = 0; n < FINE_SAMPLES; n++)
                sum += square->covers[index].lit[n];
            seen[index].lit = (uint8_t)((sum + FINE_SAMPLES - 1) / FINE_SAMPLES);
            if (sum > 0 && sum < FULLY_LIT * FINE_SAMPLES) {
                seen[index].cover = (uint16_t)count;
                covers[count++] = square->covers[index];
            }
        }
    }
    return count;
}

/* Each clear tile in range adds its shadow to the tiles round it. */
static void find_shafts(rect tiles, const opacity *map, const fine_ticket *from, seen_tile *seen) {
    enum { WINDOW = 2 * SHAFT_REACH + 1, STRIDE = MAX_FINE_SIDE + WINDOW };
    const int side = tiles.right - tiles.left;
    uint16_t rows[STRIDE][STRIDE];
    memset(rows, 0, (size_t)(side + WINDOW) * sizeof rows[0]);
    for (int y = 0; y < side; y++) {
        const float down = (float)(tiles.top + y) + 0.5f - from->y;
        for (int x = 0; x < side; x++) {
            const float across = (float)(tiles.left + x) + 0.5f - from->x;
            if (across * across + down * down < from->range * from->range &&
                opacity_is_clear(map, tiles.left + x, tiles.top + y))
                for (int n = 0; n < WINDOW; n++)
                    rows[y + SHAFT_REACH][x + n] += (uint16_t)(FULLY_LIT - seen[y * side + x].lit);
        }
    }
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int dark = 0;
            for (int n = 0; n < WINDOW && seen[y * side + x].lit; n++)
                dark += rows[y + n][x + SHAFT_REACH];
            /* With half of its surroundings in shadow, a tile is as plain a shaft as can be. */
            seen[y * side + x].shaft = (uint8_t)min_int(dark * 2 / (WINDOW * WINDOW), FULLY_LIT);
        }
    }
}

static uint64_t hash_of_walls(const crl_world *world, rect tiles) {
    uint64_t hash = 1;
    for (int y = tiles.top; y < tiles.bottom; y++) {
        for (int x = tiles.left; x < tiles.right; x += 32) {
            const uint64_t wanted = (UINT64_C(1) << min_int(tiles.right - x, 32)) - 1;
            hash = stir(hash, opacity_row(&world->map, x, y) & wanted);
        }
    }
    /* A sum, since taking one gap away reorders the rest. */
    const fine_store *fine = &world->fine;
    for (const doorway *door = fine->gaps; door < fine->gaps + fine->gap_count; door++)
        if (rect_has(tiles, door->x, door->y))
            hash += stir_floats(stir(1, door->y * CRL_MAX_SIDE + door->x), door->width,
                                door->north_south);
    return hash;
}

uint64_t crli_fine_sight_check(const crl_world *world, lamp *subject) {
    fine_ticket *ticket = &subject->fine;
    const float x = subject->desc.x, y = subject->desc.y, range = longest_range(&subject->desc);
    if (ticket->x == x && ticket->y == y && ticket->range == range &&
        ticket->checked == world->fine.walls_version)
        return ticket->origin;
    const uint64_t walls =
        hash_of_walls(world, rect_around(subject->x, subject->y, fine_radius(range)));
    const uint64_t origin = stir_floats(stir_floats(walls, x, y), range, 0);
    *ticket = (fine_ticket){origin == ticket->origin ? ticket->place : 0,
                            origin,
                            world->fine.walls_version,
                            x,
                            y,
                            range};
    return origin;
}

fine_sight crli_fine_sight(crl_world *world, lamp *subject) {
    fine_store *fine = &world->fine;
    fine_ticket *ticket = &subject->fine;
    const rect tiles = rect_around(subject->x, subject->y, fine_radius(ticket->range));
    const size_t index_size = tile_count(tiles) * sizeof(seen_tile);
    const bool kept = ticket->place && fine->written - ticket->place < FINE_RING_SIZE;
    /* The ring has room past its end for one whole sight, so none is split. */
    unsigned char *start = fine->ring + (kept ? ticket->place : fine->written) % FINE_RING_SIZE;
    seen_tile *seen = (seen_tile *)start;
    tile_cover *covers = (tile_cover *)(start + index_size);
    if (!kept) {
        crli_wedges_follow(world, ticket->x, ticket->y, ticket->range, fine->square);
        shade_doors(fine->square, world, ticket);
        stitch_all(fine->square, &world->map, ticket, true);
        stitch_all(fine->square, &world->map, ticket, false);
        const int count = pack(fine->square, &world->map, ticket, seen, covers);
        find_shafts(tiles, &world->map, ticket, seen);
        ticket->place = fine->written;
        fine->written += index_size + count * sizeof *covers;
        world->counters.fine_sights++;
    }
    return (fine_sight){tiles, seen, covers};
}
