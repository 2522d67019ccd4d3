#include "optics_reference.h"

#include <math.h>
#include <stdlib.h>

static float channel_of(crl_rgb color, int channel) {
    return (float[]){color.r, color.g, color.b}[channel];
}

static void trace(const Scene *scene, BeamTile *tiles, int x, int y, int channel) {
    const crl_optic source = scene_optic(scene, x, y);
    int dx = (int[]){0, 1, 0, -1}[source.facing], dy = (int[]){-1, 0, 1, 0}[source.facing];
    float least = 1;
    for (x += dx, y += dy; x >= 0 && y >= 0 && x < scene->grid.width && y < scene->grid.height;
         x += dx, y += dy) {
        const crl_optic here = scene_optic(scene, x, y);
        BeamTile *tile = &tiles[y * scene->grid.width + x];
        tile->entering[dy < 0   ? 0
                       : dx > 0 ? 1
                       : dy > 0 ? 2
                                : 3][channel] = channel_of(source.color, channel) * least;
        if (grid_is_opaque(&scene->grid, x, y) || here.kind == CRL_OPTIC_SOURCE)
            return;
        if (here.kind == CRL_OPTIC_PANE)
            least = fminf(least, channel_of(here.color, channel));
        tile->light[channel] =
            fmaxf(tile->light[channel], channel_of(source.color, channel) * least);
        const int was_x = dx, was_y = dy;
        if (here.kind == CRL_OPTIC_MIRROR) {
            dx = here.slant == CRL_SLASH ? -was_y : was_y;
            dy = here.slant == CRL_SLASH ? -was_x : was_x;
        } else if (here.kind == CRL_OPTIC_PRISM && channel != 1) {
            dx = channel == 0 ? was_y : -was_y;
            dy = channel == 0 ? -was_x : was_x;
        }
    }
}

BeamTile *reference_beams(const Scene *scene) {
    const Grid *grid = &scene->grid;
    BeamTile *tiles = zeroed((size_t)grid->width * grid->height, sizeof *tiles);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            const crl_optic here = scene_optic(scene, x, y);
            for (int channel = 0; channel < 3; channel++)
                if (here.kind == CRL_OPTIC_SOURCE && !here.off && !grid_is_opaque(grid, x, y))
                    trace(scene, tiles, x, y, channel);
        }
    return tiles;
}

double reference_cone(const crl_lamp_desc *desc, double x, double y) {
    if (desc->spread == 0 || desc->spread == 360)
        return 1;
    const double degree = acos(-1) / 180, half = (double)desc->spread / 2;
    const double cosine = cos(atan2(x, -y) - (double)desc->facing * degree);
    const double inner = cos((half - 5) * degree), outer = cos(fmin(half + 5, 180) * degree);
    return fmin(fmax((cosine - outer) / (inner - outer), 0), 1);
}

/* A line touches a tile between its ends unless all four corners lie on one side of it. */
static bool touches(int from_x, int from_y, int to_x, int to_y, int x, int y) {
    int on_left = 0, on_right = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int side = (2 * (x - from_x) + (corner & 1 ? 1 : -1)) * (to_y - from_y) -
                         (2 * (y - from_y) + (corner & 2 ? 1 : -1)) * (to_x - from_x);
        on_left += side > 0;
        on_right += side < 0;
    }
    return on_left < 4 && on_right < 4;
}

static crl_rgb filter_between(const Scene *scene, int from_x, int from_y, int to_x, int to_y) {
    const int left = from_x < to_x ? from_x : to_x, top = from_y < to_y ? from_y : to_y;
    crl_rgb filter = {1, 1, 1};
    for (int y = top; y <= top + abs(to_y - from_y); y++)
        for (int x = left; x <= left + abs(to_x - from_x); x++) {
            const crl_optic pane = scene_optic(scene, x, y);
            if (pane.kind == CRL_OPTIC_PANE && (x != from_x || y != from_y) &&
                touches(from_x, from_y, to_x, to_y, x, y))
                filter = (crl_rgb){fminf(filter.r, pane.color.r), fminf(filter.g, pane.color.g),
                                   fminf(filter.b, pane.color.b)};
        }
    return filter;
}

static void add_lamp(const Scene *scene, const SceneLamp *lamp, int x, int y, crl_light *light) {
    const crl_lamp_desc *desc = &lamp->desc;
    crl_shine shine;
    assert_ok(crl_lamp_shine(scene->world, lamp->id, &shine));
    const bool decorator = desc->owner == CRL_DECORATOR;
    const int from_x = (int)desc->x, from_y = (int)desc->y;
    const double across = x + 0.5 - (decorator ? from_x + 0.5 : (double)desc->x);
    const double down = y + 0.5 - (decorator ? from_y + 0.5 : (double)desc->y);
    const float left = 1 - (float)hypot(across, down) / shine.range;
    if (left <= 0 || !reference_sees(&scene->grid, from_x, from_y, x, y))
        return;
    const bool fixed = decorator && desc->transition == CRL_STEADY && !desc->switched;
    crl_rgb *rgb = fixed ? &light->static_rgb : &light->dynamic_rgb;
    float *alpha = fixed ? &light->static_a : &light->dynamic_a;
    const float cone = x == from_x && y == from_y ? 1 : (float)reference_cone(desc, across, down);
    const float m = (1 - *alpha) * shine.brightness * left * cone;
    const crl_rgb color = shine.color, f = filter_between(scene, from_x, from_y, x, y);
    const crl_rgb passed = {color.r * f.r, color.g * f.g, color.b * f.b};
    *rgb = (crl_rgb){rgb->r + passed.r * m, rgb->g + passed.g * m, rgb->b + passed.b * m};
    const float most = fmaxf(color.r, fmaxf(color.g, color.b));
    *alpha += most > 0 ? m * fmaxf(passed.r, fmaxf(passed.g, passed.b)) / most : m;
}

static int64_t rank_of(const crl_lamp_desc *desc) {
    int64_t place = desc->owner == CRL_DECORATOR ? (int)desc->y * 1000 + (int)desc->x : 1000000;
    return place * 1000 + desc->birth;
}

void reference_lamps(const Scene *scene, int x, int y, const bool *counts, crl_light *light) {
    int order[SCENE_MAX_LAMPS], count = 0;
    for (int i = 0; i < scene->lamp_count; i++) {
        if (counts && !counts[i])
            continue;
        const int64_t rank = rank_of(&scene->lamps[i].desc);
        int place = count++;
        for (; place > 0 && rank_of(&scene->lamps[order[place - 1]].desc) > rank; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (int i = 0; i < count; i++)
        add_lamp(scene, &scene->lamps[order[i]], x, y, light);
}

void reference_merge(crl_light *light) {
    float total[3];
    for (int i = 0; i < 3; i++)
        total[i] = channel_of(light->glow, i) + channel_of(light->beam, i) +
                   2 * (channel_of(light->static_rgb, i) +
                        (1 - light->static_a) * channel_of(light->dynamic_rgb, i));
    light->total = (crl_rgb){total[0], total[1], total[2]};
}

crl_light *reference_light(const Scene *scene) {
    const int width = scene->grid.width, count = width * scene->grid.height;
    const Grid glow_grid = {width, scene->grid.height, zeroed(count, 1)};
    for (int tile = 0; tile < count; tile++)
        glow_grid.opaque[tile] =
            scene->grid.opaque[tile] || scene->optics[tile].kind == CRL_OPTIC_PANE;
    float *glow = zeroed(3 * count, sizeof *glow);
    for (int channel = 0; channel < 3; channel++)
        reference_glow(&glow_grid, scene->sources[channel], scene->falloff, glow + channel * count);

    BeamTile *beams = reference_beams(scene);
    crl_light *lights = zeroed(count, sizeof *lights);
    for (int tile = 0; tile < count; tile++) {
        const float *beam = beams[tile].light;
        lights[tile].glow = (crl_rgb){glow[tile], glow[count + tile], glow[2 * count + tile]};
        lights[tile].beam = (crl_rgb){beam[0], beam[1], beam[2]};
        reference_lamps(scene, tile % width, tile / width, NULL, &lights[tile]);
        reference_merge(&lights[tile]);
    }
    free(beams);
    free(glow);
    free(glow_grid.opaque);
    return lights;
}
