#include "beams.h"
#include "filter.h"
#include "line.h"
#include "world.h"

static const float black_plane[SUBCHUNK_TILES];

/* Points `rgba` at a layer's planes. False if memory runs out. */
static bool read_layer(crl_world *world, layer_kind layer, int column, int row,
                       const float *rgba[4], uint64_t *stamp) {
    const lamp_planes *planes = NULL;
    *stamp = 0;
    if (rect_has(world->subchunks, column, row)) {
        const layer_cell *cell = crli_layer_read(world, layer, column, row);
        if (!cell)
            return false;
        planes = cell->planes;
        *stamp = cell->stamp;
    }
    for (int channel = 0; channel < 4; channel++)
        rgba[channel] = planes ? planes->rgba[channel] : black_plane;
    return true;
}

static bool read_glow(crl_world *world, int column, int row, const float *rgb[3], uint64_t *stamp) {
    if (!rect_has(world->subchunks, column, row)) {
        rgb[0] = rgb[1] = rgb[2] = black_plane;
        *stamp = 0;
        return true;
    }
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = world->glow_read.rgb[channel];
    return crli_glow_read(world, column, row, &world->glow_read, stamp);
}

static bool read_beams(crl_world *world, int column, int row, const float *rgb[3],
                       uint64_t *stamp) {
    rgb[0] = rgb[1] = rgb[2] = black_plane;
    if (!world->optics.cells || !rect_has(world->subchunks, column, row))
        return true;
    if (!crli_beams_trace(world))
        return false;
    const rect tiles = subchunk_tiles(column, row);
    optic_cell *cell = optic_cell_at(&world->optics, tiles.left, tiles.top);
    if (!cell)
        return true;
    float(*planes)[SUBCHUNK_TILES] = world->beam_read.rgb;
    memset(planes, 0, sizeof world->beam_read);
    for (int tile = 0; tile < SUBCHUNK_TILES; tile++) {
        const uint16_t *behind = cell->behind[tile];
        if (!(behind[0] | behind[1] | behind[2] | behind[3]))
            continue;
        const crl_rgb light =
            crli_beam_light(world, tiles.left + tile % SUBCHUNK, tiles.top + tile / SUBCHUNK);
        for (int channel = 0; channel < 3; channel++)
            planes[channel][tile] = rgb_channel(light, channel);
    }
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = planes[channel];
    if (cell->stamp == 0)
        cell->stamp = ++world->last_stamp;
    *stamp = cell->stamp;
    return true;
}

crl_status crl_read_subchunk(crl_world *world, int column, int row, crl_layers layers,
                             crl_subchunk *subchunk) {
    if (!world || !subchunk)
        return crli_refuse_null(world, __func__, "subchunk");
    if (layers < CRL_BAKED || layers > CRL_ALL_LAYERS)
        return crli_refuse_number(world, __func__,
                                  (bad_number){"layers", "", (int)layers, "a crl_layers"});
    crl_subchunk read = {0};
    if (layers & CRL_BAKED) {
        uint64_t glow_stamp, static_stamp;
        if (!read_glow(world, column, row, read.glow, &glow_stamp) ||
            !read_layer(world, LAYER_STATIC, column, row, read.static_rgba, &static_stamp))
            return CRL_ERROR_MEMORY;
        /* Stamps come from one counter, so the later of the two changes when either does. */
        read.baked_stamp = glow_stamp > static_stamp ? glow_stamp : static_stamp;
    }
    if (layers & CRL_DYNAMIC &&
        (!read_layer(world, LAYER_DYNAMIC, column, row, read.dynamic_rgba, &read.dynamic_stamp) ||
         !read_beams(world, column, row, read.beam, &read.beam_stamp)))
        return CRL_ERROR_MEMORY;
    *subchunk = read;
    return CRL_OK;
}

static bool read_layer_tile(crl_world *world, layer_kind layer, int x, int y, crl_rgb *rgb,
                            float *alpha) {
    const float *rgba[4];
    uint64_t stamp;
    if (!read_layer(world, layer, x / SUBCHUNK, y / SUBCHUNK, rgba, &stamp))
        return false;
    int tile = tile_in_subchunk(x, y);
    *rgb = (crl_rgb){rgba[0][tile], rgba[1][tile], rgba[2][tile]};
    *alpha = rgba[3][tile];
    return true;
}

crl_status crl_read_tile(crl_world *world, int x, int y, crl_light *light) {
    if (!world || !light)
        return crli_refuse_null(world, __func__, "light");
    crl_light read = {0};
    if (!crl_is_opaque(world, x, y)) {
        if (!crli_beams_trace(world) || !crli_glow_read_tile(world, x, y, &read.glow) ||
            !read_layer_tile(world, LAYER_STATIC, x, y, &read.static_rgb, &read.static_a) ||
            !read_layer_tile(world, LAYER_DYNAMIC, x, y, &read.dynamic_rgb, &read.dynamic_a))
            return CRL_ERROR_MEMORY;
        read.beam = crli_beam_light(world, x, y);
        read.total = merge_layers(rgb_sum(read.glow, read.beam), read.static_rgb, read.static_a,
                                  read.dynamic_rgb);
    }
    *light = read;
    return CRL_OK;
}

/* A line for each lamp in range costs less than a sight, and leaves the caches as they are. */
static tile_sum steady_sum(const crl_world *world, layer_kind layer, int x, int y,
                           uint32_t without_tags) {
    const layer_cell *cell = world_cell(world, layer, x / SUBCHUNK, y / SUBCHUNK);
    tile_sum sum = {.room = 1};
    for (uint32_t i = 0; i < cell->count; i++) {
        const lamp *near = &world->lamps.slots[cell->roster[i]];
        if (near->off || !rect_has(rect_around(near->x, near->y, near->radius), x, y) ||
            near->desc.tags & without_tags)
            continue;
        emitter steady =
            near->animated ? emitter_of(near->desc.x, near->desc.y, crli_shine_halfway(&near->desc))
                           : near->light;
        float amount = emitter_amount(&steady, x, y);
        if (amount > 0 && !crli_line_walk(&world->map, near->x, near->y, x, y).blocked)
            tile_sum_add(&sum, steady.color, amount, filter_at(world, near, x, y));
    }
    return sum;
}

crl_status crl_steady_light(crl_world *world, int x, int y, uint32_t without_tags, crl_rgb *light) {
    if (!world || !light)
        return crli_refuse_null(world, __func__, "light");
    if (crl_is_opaque(world, x, y)) {
        *light = (crl_rgb){0};
        return CRL_OK;
    }
    crl_rgb glow;
    if (!crli_beams_trace(world) || !crli_glow_read_tile(world, x, y, &glow))
        return CRL_ERROR_MEMORY;
    tile_sum fixed = steady_sum(world, LAYER_STATIC, x, y, without_tags);
    tile_sum dynamic = steady_sum(world, LAYER_DYNAMIC, x, y, without_tags);
    *light = merge_layers(rgb_sum(glow, crli_beam_light(world, x, y)), fixed.rgb, 1 - fixed.room,
                          dynamic.rgb);
    return CRL_OK;
}
