#include "tints.h"

#include "world.h"

enum { LAST = CRL_FINE - 1 };

stain crli_stain_of(crl_rgb color) {
    stain result = {0};
    for (int channel = 0; channel < 3; channel++)
        result.taken[channel] = (uint8_t)((1 - rgb_channel(color, channel)) * FULLY_LIT + 0.5f);
    return result;
}

tinted_square *crli_tints_open(const crl_world *world, const fine_sight_cache *from) {
    pane_search search = crli_panes_in(world, from->tiles);
    const optic *pane = crli_next_pane(&search);
    if (!pane)
        return NULL;
    tinted_square *tints = world->fine.tints;
    const size_t count = (size_t)tile_count(from->tiles);
    memset(tints->panes, 0, count * sizeof *tints->panes);
    memset(tints->stained, 0, count * sizeof *tints->stained);
    memset(tints->tinted, 0, count * sizeof *tints->tinted);
    for (; pane; pane = crli_next_pane(&search))
        if (pane->x != (int)from->x || pane->y != (int)from->y)
            tints->panes[square_index(from->tiles, pane->x, pane->y)] =
                crli_stain_of(pane->desc.color);
    return tints;
}

void crli_tints_add(tinted_square *tints, int index, stain color, const tile_cover *share) {
    if (!tints->stained[index])
        memset(tints->losses[index], 0, sizeof tints->losses[index]);
    tints->stained[index] = true;
    float shares[FINE_SAMPLES];
    for (int n = 0; n < FINE_SAMPLES; n++)
        shares[n] = share ? (float)share->lit[n] : FULLY_LIT;
    for (int channel = 0; channel < 3; channel++)
        for (int n = 0; n < FINE_SAMPLES; n++)
            tints->losses[index][channel][n] += shares[n] * (float)color.taken[channel];
}

/* A tile's lit shares, and its losses in each channel. */
typedef struct sample_sums {
    float lit[FINE_SAMPLES], losses[3][FINE_SAMPLES];
} sample_sums;

static float share_lit(const lit_square *square, int index, int sample) {
    return square->states[index] == TILE_PARTLY_LIT ? (float)square->covers[index].lit[sample]
           : square->states[index] == TILE_LIT      ? FULLY_LIT
                                                    : 0;
}

static bool is_open_with(const tinted_square *tints, const lit_square *square, int x, int y,
                         stain pane) {
    return is_open(square, x, y) &&
           tints->panes[square_index(square->tiles, x, y)].bits == pane.bits;
}

/* Adds the neighbour in direction (dx, dy) to the samples that a tile shares with it, so that the
 * two agree there. A pane's edge is sharp, so light is only lent across it where there is none. */
static void add_neighbour(sample_sums *sums, const tinted_square *tints, const lit_square *square,
                          int x, int y, int dx, int dy) {
    if (!is_open(square, x + dx, y + dy) ||
        !(is_open(square, x + dx, y) || is_open(square, x, y + dy)))
        return;
    const int own = square_index(square->tiles, x, y);
    const int other = square_index(square->tiles, x + dx, y + dy);
    const stain pane = tints->panes[own];
    const bool sharp = !is_open_with(tints, square, x + dx, y + dy, pane) ||
                       !(is_open_with(tints, square, x + dx, y, pane) ||
                         is_open_with(tints, square, x, y + dy, pane));
    for (int row = dy > 0 ? LAST : 0; row <= (dy < 0 ? 0 : LAST); row++)
        for (int column = dx > 0 ? LAST : 0; column <= (dx < 0 ? 0 : LAST); column++) {
            const int n = row * CRL_FINE + column, theirs = n - LAST * (dy * CRL_FINE + dx);
            if (sharp && share_lit(square, own, n) > 0)
                continue;
            sums->lit[n] += share_lit(square, other, theirs);
            for (int channel = 0; tints->stained[other] && channel < 3; channel++)
                sums->losses[channel][n] += tints->losses[other][channel][theirs];
        }
}

static void find_filters(tinted_square *tints, const lit_square *square, int x, int y) {
    const int index = square_index(square->tiles, x, y);
    sample_sums sums = {0};
    for (int n = 0; n < FINE_SAMPLES; n++)
        sums.lit[n] = share_lit(square, index, n);
    if (tints->stained[index])
        memcpy(sums.losses, tints->losses[index], sizeof sums.losses);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (dx || dy)
                add_neighbour(&sums, tints, square, x, y, dx, dy);

    int any = 0;
    for (int channel = 0; channel < 3; channel++) {
        const int least = tints->panes[index].taken[channel];
        uint8_t *restrict filter = tints->filters[index][channel].lit;
        for (int n = 0; n < FINE_SAMPLES; n++) {
            const int mean = (int)(sums.losses[channel][n] / (sums.lit[n] + 1e-4f) + 0.5f);
            const int taken = min_int(max_int(mean, least), FULLY_LIT);
            filter[n] = (uint8_t)(FULLY_LIT - taken);
            any |= taken;
        }
    }
    tints->tinted[index] = any != 0;
}

static bool is_near_stain(const tinted_square *tints, rect tiles, int x, int y) {
    const rect near = rect_clip(rect_around(x, y, 1), tiles);
    bool stained = false;
    for (int row = near.top; row < near.bottom; row++)
        for (int column = near.left; column < near.right; column++)
            stained |= tints->stained[square_index(tiles, column, row)];
    return stained;
}

void crli_tints_close(tinted_square *tints, const lit_square *square) {
    const rect tiles = square->tiles;
    for (int y = tiles.top; y < tiles.bottom; y++)
        for (int x = tiles.left; x < tiles.right; x++)
            if (is_open(square, x, y) &&
                (tints->panes[square_index(tiles, x, y)].bits || is_near_stain(tints, tiles, x, y)))
                find_filters(tints, square, x, y);
}
