/* Works out one tile's light again, source by source, and reports each one's share. */
#include "beams.h"
#include "filter.h"
#include "line.h"
#include "world.h"

#include <stdlib.h>

typedef struct explain_query {
    crl_world *world;
    int x, y;
    void (*visit)(const crl_share *share, void *context);
    void *context;
} explain_query;

typedef struct walked_tile {
    int x, y, steps;
} walked_tile;

/* A breadth-first walk from the tile that is being explained. */
typedef struct walk {
    rect window;
    bool *queued;
    walked_tile *queue;
    int length;
} walk;

static void walk_to(walk *search, const opacity *map, int x, int y, int steps) {
    rect window = search->window;
    if (!rect_has(window, x, y) || !opacity_is_clear(map, x, y))
        return;
    bool *queued =
        &search->queued[(y - window.top) * (window.right - window.left) + x - window.left];
    if (!*queued)
        search->queue[search->length++] = (walked_tile){x, y, steps};
    *queued = true;
}

/* Glow is a maximum, so each channel goes whole to the nearest source that gives the tile's value,
 * and is then no longer `unclaimed`. */
static void report_glow_source(const explain_query *query, walked_tile at, float unclaimed[3]) {
    const glow_field *glow = &query->world->glow;
    glow_source source = crli_glow_source_at(glow, at.x, at.y);
    int lost = at.steps * glow->solver.step;
    if (glow_source_peak(source) <= lost)
        return;
    float alone[3], given[3];
    for (int channel = 0; channel < 3; channel++) {
        alone[channel] = glow_from_level(glow, max_int(0, source.levels[channel] - lost));
        given[channel] = alone[channel] == unclaimed[channel] ? alone[channel] : 0;
        unclaimed[channel] -= given[channel];
    }
    crl_share share = {
        .kind = CRL_SHARE_GLOW,
        .x = at.x,
        .y = at.y,
        .distance = (float)at.steps,
        .light = {given[0], given[1], given[2]},
        .alone = {alone[0], alone[1], alone[2]},
    };
    query->visit(&share, query->context);
}

static bool explain_glow(const explain_query *query) {
    crl_world *world = query->world;
    crl_rgb total;
    if (!crli_glow_read_tile(world, query->x, query->y, &total))
        return false;
    float unclaimed[3] = {total.r, total.g, total.b};

    int reach = crli_glow_reach(world, rect_around(query->x, query->y, 0));
    size_t area = (size_t)(2 * reach + 1) * (2 * reach + 1);
    walk search = {
        .window = rect_clip(rect_around(query->x, query->y, reach), world->map.bounds),
        .queued = crli_allocate_zeroed(&world->heap, area, sizeof(bool)),
        .queue = crli_allocate_zeroed(&world->heap, area, sizeof(walked_tile)),
    };
    bool allocated = search.queued && search.queue;
    if (allocated)
        walk_to(&search, &world->glow_map, query->x, query->y, 0);
    for (int i = 0; i < search.length && search.queue[i].steps <= reach; i++) {
        walked_tile at = search.queue[i];
        report_glow_source(query, at, unclaimed);
        walk_to(&search, &world->glow_map, at.x, at.y - 1, at.steps + 1);
        walk_to(&search, &world->glow_map, at.x - 1, at.y, at.steps + 1);
        walk_to(&search, &world->glow_map, at.x + 1, at.y, at.steps + 1);
        walk_to(&search, &world->glow_map, at.x, at.y + 1, at.steps + 1);
    }
    free(search.queued);
    free(search.queue);
    return allocated;
}

/* Adds one channel of a beam to its source's share, and returns the new number of shares. */
static int add_ray(crl_share *shares, int count, ray light, int channel) {
    int index = 0;
    while (index < count &&
           (shares[index].x != light.source_x || shares[index].y != light.source_y))
        index++;
    crl_share *share = &shares[index];
    if (index == count)
        *share = (crl_share){CRL_SHARE_BEAM, light.source_x, light.source_y, .distance = FLT_MAX};
    float values[3] = {0};
    values[channel] = light.value;
    share->alone = rgb_brighter(share->alone, (crl_rgb){values[0], values[1], values[2]});
    share->distance = min_float(share->distance, (float)light.steps);
    return max_int(count, index + 1);
}

/* As with glow, each channel goes whole to the first source that gives the tile's value. */
static void explain_beams(const explain_query *query) {
    crl_share shares[3 * COMPASS_POINTS];
    int count = 0;
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        const optic *from = crli_beam_on(query->world, query->x, query->y, direction);
        for (int channel = 0; from && channel < 3; channel++) {
            ray light = from->runs[direction].rays[channel];
            light.steps += abs(query->x - from->x) + abs(query->y - from->y);
            if (light.value > 0)
                count = add_ray(shares, count, light, channel);
        }
    }
    crl_rgb unclaimed = crli_beam_light(query->world, query->x, query->y);
    for (crl_share *share = shares; share < shares + count; share++) {
        const crl_rgb alone = share->alone;
        share->light =
            (crl_rgb){alone.r == unclaimed.r ? alone.r : 0, alone.g == unclaimed.g ? alone.g : 0,
                      alone.b == unclaimed.b ? alone.b : 0};
        unclaimed = rgb_sum(unclaimed, rgb_scaled(share->light, -1));
        query->visit(share, query->context);
    }
}

/* `showing` is how much of this layer shows through those above. Returns how much of the next one
 * does. */
static float explain_layer(const explain_query *query, layer_kind layer, float showing) {
    crl_world *world = query->world;
    const layer_cell *cell = world_cell(world, layer, query->x / SUBCHUNK, query->y / SUBCHUNK);
    tile_sum sum = {.room = 1};
    for (uint32_t i = 0; i < cell->count; i++) {
        lamp *near = &world->lamps.slots[cell->roster[i]];
        if (near->off || !rect_has(rect_around(near->x, near->y, near->radius), query->x, query->y))
            continue;
        if (near->animated)
            crli_lamp_animate(near, &world->clock);
        float amount = emitter_amount(&near->light, query->x, query->y);
        if (amount == 0)
            continue;

        line_end end = crli_line_walk(&world->map, near->x, near->y, query->x, query->y);
        const lamp_filter filter = filter_at(world, near, query->x, query->y);
        crl_share share = {
            .kind = layer == LAYER_STATIC ? CRL_SHARE_STATIC : CRL_SHARE_DYNAMIC,
            .x = near->x,
            .y = near->y,
            .user = near->desc.user,
            .distance = hypotf((float)query->x - near->light.x, (float)query->y - near->light.y),
            .blocked = end.blocked,
            .blocker_x = end.x,
            .blocker_y = end.y,
            .filter = filter.glass,
            .cone = filter.cone,
        };
        if (!end.blocked) {
            const crl_rgb color = rgb_product(near->light.color, filter.glass);
            const float added = tile_sum_add(&sum, near->light.color, amount, filter);
            share.light = rgb_scaled(color, 2 * showing * added);
            share.alone = rgb_scaled(color, 2 * amount * filter.cone);
        }
        query->visit(&share, query->context);
    }
    return showing * sum.room;
}

crl_status crl_explain(crl_world *world, int x, int y,
                       void (*visit)(const crl_share *share, void *context), void *context) {
    if (!world || !visit)
        return crli_refuse_null(world, __func__, "visit");
    if (!rect_has(world->map.bounds, x, y))
        return crli_refuse_tile(world, __func__, x, y);
    explain_query query = {world, x, y, visit, context};
    if (!crli_beams_trace(world) || !explain_glow(&query))
        return CRL_ERROR_MEMORY;
    explain_beams(&query);
    explain_layer(&query, LAYER_DYNAMIC, explain_layer(&query, LAYER_STATIC, 1));
    return CRL_OK;
}
