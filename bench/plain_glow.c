#include "plain_glow.h"

#include <stdlib.h>
#include <string.h>

static int index_of(const PlainGlow *glow, int x, int y) {
    return (y + 1) * glow->stride + x + 1;
}

PlainGlow plain_glow_create(const Map *map) {
    const Grid *grid = &map->grid;
    PlainGlow glow = {.stride = grid->width + 2, .rows = grid->height + 2, .queue_size = 1};
    /* 4000 levels a unit keep CRL_MAX_GLOW within a signed level. */
    glow.step = (int16_t)(map->falloff * 4000 + 0.5f);
    glow.levels_per_unit = glow.step / map->falloff;
    const size_t tiles = (size_t)glow.stride * glow.rows;
    while (glow.queue_size < tiles)
        glow.queue_size *= 2;
    glow.clear = memory_zeroed(tiles, sizeof *glow.clear);
    glow.levels = memory_zeroed(tiles, sizeof *glow.levels);
    glow.queue = memory_zeroed(glow.queue_size, sizeof *glow.queue);
    glow.queued = memory_zeroed(tiles, sizeof *glow.queued);
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        if (grid->opaque[tile])
            continue;
        GlowSource source = {index_of(&glow, tile % grid->width, tile / grid->width)};
        int16_t *levels = source.levels.channels;
        for (int channel = 0; channel < 3; channel++)
            levels[channel] = (int16_t)(map->glow[channel][tile] * glow.levels_per_unit + 0.5f);
        if (levels[0] || levels[1] || levels[2])
            ARRAY_PUSH(glow.sources, source);
        glow.clear[source.tile] = (Levels){{-1, -1, -1, -1}};
    }
    return glow;
}

void plain_glow_free(PlainGlow *glow) {
    free(glow->sources.items);
    free(glow->clear);
    free(glow->levels);
    free(glow->queue);
    free(glow->queued);
}

float plain_glow_at(const PlainGlow *glow, int x, int y, int channel) {
    return glow->levels[index_of(glow, x, y)].channels[channel] / glow->levels_per_unit;
}

static void seed(const PlainGlow *glow) {
    memset(glow->levels, 0, sizeof(Levels) * glow->stride * glow->rows);
    for (int i = 0; i < glow->sources.count; i++)
        glow->levels[glow->sources.items[i].tile] = glow->sources.items[i].levels;
}

/* Raises a tile to one step below its neighbour. Returns something other than 0 if it rose. */
static inline uint64_t raise_tile(Levels *tile, Levels neighbour, Levels clear, int16_t step) {
    Levels own = *tile, raised;
#pragma GCC unroll 1 /* GCC would unroll it first, and then fail to vectorise it. */
    for (int i = 0; i < 4; i++) {
        const int16_t arriving = (int16_t)((neighbour.channels[i] - step) & clear.channels[i]);
        raised.channels[i] = own.channels[i] > arriving ? own.channels[i] : arriving;
    }
    *tile = raised;
    uint64_t before, after;
    memcpy(&before, &own, sizeof before);
    memcpy(&after, &raised, sizeof after);
    return before ^ after;
}

void plain_glow_flood(void *context) {
    const PlainGlow glow = *(const PlainGlow *)context;
    const int neighbours[] = {-1, 1, -glow.stride, glow.stride};
    const unsigned wrap = glow.queue_size - 1;
    unsigned first = 0, end = 0;
    seed(&glow);
    for (int i = 0; i < glow.sources.count; i++) {
        glow.queue[end++] = glow.sources.items[i].tile;
        glow.queued[glow.sources.items[i].tile] = true;
    }
    while (first != end) {
        const int tile = glow.queue[first++ & wrap];
        const Levels own = glow.levels[tile];
        glow.queued[tile] = false;
        for (int i = 0; i < 4; i++) {
            const int next = tile + neighbours[i];
            const bool rose = raise_tile(&glow.levels[next], own, glow.clear[next], glow.step);
            /* Whether a tile joins is hard to predict, so it is decided without a branch. */
            glow.queue[end & wrap] = next;
            end += rose & !glow.queued[next];
            glow.queued[next] |= rose;
        }
    }
}

/* Takes glow from the tiles that come before, in reading order if `way` is 1 and against it if -1.
 * Returns whether any tile rose. */
static inline bool sweep_one_way(const PlainGlow *context, int way) {
    const PlainGlow glow = *context;
    const int count = glow.stride * (glow.rows - 2);
    int tile = way > 0 ? glow.stride : glow.stride + count - 1;
    uint64_t rose = 0;
    Levels last = {0};
    for (int i = 0; i < count; i++, tile += way) {
        Levels own = glow.levels[tile];
        rose |=
            raise_tile(&own, glow.levels[tile - way * glow.stride], glow.clear[tile], glow.step);
        rose |= raise_tile(&own, last, glow.clear[tile], glow.step);
        glow.levels[tile] = last = own;
    }
    return rose;
}

void plain_glow_sweep(void *context) {
    seed(context);
    sweep_one_way(context, 1);
    while (sweep_one_way(context, -1) && sweep_one_way(context, 1))
        continue;
}
