#include "mesh/patch.h"

static Rgb plane_color(const float *const *planes, int index, float factor) {
    return (Rgb){planes[0][index] * factor, planes[1][index] * factor, planes[2][index] * factor};
}

static float weight(Layers layers, Layers layer, float factor) {
    return layers & layer ? factor : 0;
}

/* (dx, dy) says which of the nine sub-chunks this is. */
static void copy_overlap(Patch *patch, const crl_subchunk *light, int dx, int dy, Layers layers) {
    const int last = CRL_SUBCHUNK - 1;
    for (int y = dy < 0 ? last : 0; y <= (dy > 0 ? 0 : last); y++) {
        for (int x = dx < 0 ? last : 0; x <= (dx > 0 ? 0 : last); x++) {
            const int from = y * CRL_SUBCHUNK + x;
            const int to = (y + 1 + dy * CRL_SUBCHUNK) * PATCH_SIDE + x + 1 + dx * CRL_SUBCHUNK;
            patch->glow[to] = plane_color(light->glow, from, weight(layers, LAYER_GLOW, 1));
            patch->baked[to] =
                rgb_add(patch->glow[to],
                        plane_color(light->static_rgba, from, weight(layers, LAYER_STATIC, 2)));
            patch->dynamic[to] =
                plane_color(light->dynamic_rgba, from,
                            weight(layers, LAYER_DYNAMIC, 2 * (1 - light->static_rgba[3][from])));
            patch->dynamic[to] = rgb_add(
                patch->dynamic[to], plane_color(light->beam, from, weight(layers, LAYER_BEAM, 1)));
        }
    }
}

void patch_read(Patch *patch, const World *world, int column, int row, Layers layers) {
    patch->baked[PATCH_NONE] = patch->dynamic[PATCH_NONE] = patch->glow[PATCH_NONE] =
        (Rgb){0, 0, 0};
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            crl_subchunk light;
            world_expect(
                crl_read_subchunk(world->light, column + dx, row + dy, CRL_ALL_LAYERS, &light));
            copy_overlap(patch, &light, dx, dy, layers);
            if (dx == 0 && dy == 0)
                patch->dynamic_stamp = light.dynamic_stamp;
        }
    }
}

static Rgb tile_light(const World *world, Tile tile, Layers layers) {
    const crl_light light = world_light(world, tile);
    const float dynamic = weight(layers, LAYER_DYNAMIC, 2 * (1 - light.static_a));
    return rgb_add(
        rgb_add(rgb_scale(rgb_from_light(light.glow), weight(layers, LAYER_GLOW, 1)),
                rgb_scale(rgb_from_light(light.static_rgb), weight(layers, LAYER_STATIC, 2))),
        rgb_add(rgb_scale(rgb_from_light(light.dynamic_rgb), dynamic),
                rgb_scale(rgb_from_light(light.beam), weight(layers, LAYER_BEAM, 1))));
}

Rgb light_at(const World *world, Point at, Layers layers, float smoothing) {
    const Tile own = tile_at(at);
    const Point off = point_along(at, tile_centre(own), -1);
    const Rgb flat = tile_light(world, own, layers);
    if (off.x == 0 && off.y == 0)
        return flat;
    const Tile beside[3] = {{own.x + (off.x < 0 ? -1 : 1), own.y},
                            {own.x, own.y + (off.y < 0 ? -1 : 1)},
                            {own.x + (off.x < 0 ? -1 : 1), own.y + (off.y < 0 ? -1 : 1)}};
    const float x = fabsf(off.x), y = fabsf(off.y), shares[3] = {x * (1 - y), (1 - x) * y, x * y};
    float total = (1 - x) * (1 - y);
    Rgb sum = rgb_scale(flat, total);
    bool open = false;
    for (int i = 0; i < 3; i++) {
        if (world_is_opaque(world, beside[i]) || (i == 2 && !open))
            continue;
        open = true;
        sum = rgb_add(sum, rgb_scale(tile_light(world, beside[i], layers), shares[i]));
        total += shares[i];
    }
    return rgb_mix(flat, rgb_scale(sum, 1 / total), smoothing);
}

Rgb fine_light_at(const World *world, Point at) {
    const Tile tile = tile_at(at);
    const int bit = tile.y % CRL_SUBCHUNK * CRL_SUBCHUNK + tile.x % CRL_SUBCHUNK;
    Rgb sum = {0, 0, 0};
    if (!level_contains(world->level, tile))
        return sum;
    crl_fine_tile tiles[CRL_SUBCHUNK * CRL_SUBCHUNK];
    world_expect(crl_read_fine(world->light, tile.x / CRL_SUBCHUNK, tile.y / CRL_SUBCHUNK,
                               UINT64_C(1) << bit, tiles));
    const float x = (at.x - (float)tile.x) * (CRL_FINE - 1);
    const float y = (at.y - (float)tile.y) * (CRL_FINE - 1);
    for (int corner = 0; corner < 4; corner++) {
        const int column = (int)x + corner % 2, row = (int)y + corner / 2;
        const uint8_t *rgba = tiles[bit].rgba[row][column];
        const float share = (1 - fabsf((float)column - x)) * (1 - fabsf((float)row - y));
        sum = rgb_add(sum, rgb_scale((Rgb){rgba[0], rgba[1], rgba[2]}, share * 2 / 255));
    }
    return sum;
}
