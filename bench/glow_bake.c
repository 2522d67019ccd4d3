#include "cases.h"
#include "plain_glow.h"
#include "race.h"
#include "world/world.h"

#include <math.h>
#include <stdlib.h>

typedef struct Bake {
    const Map *map;
    crl_world *world;
    float *plain[3]; /* The baseline's result, by channel. */
} Bake;

static void forget_glow(void *context) {
    const Bake *bake = context;
    crl_trim(bake->world, -1, -1, 0);
}

static void bake_glow(void *context) {
    const Bake *bake = context;
    world_expect(crl_bake_glow(bake->world));
}

static void sweep_glow(void *context) {
    const Bake *bake = context;
    for (int channel = 0; channel < 3; channel++)
        reference_glow(&bake->map->grid, bake->map->glow[channel], bake->map->falloff,
                       bake->plain[channel]);
}

static Bake open_bake(const Map *map) {
    Bake bake = {.map = map, .world = map_create_world(map)};
    for (int channel = 0; channel < 3; channel++)
        bake.plain[channel] =
            memory_zeroed((size_t)map->grid.width * map->grid.height, sizeof(float));
    return bake;
}

static void close_bake(Bake *bake) {
    for (int channel = 0; channel < 3; channel++)
        free(bake->plain[channel]);
    crl_world_destroy(bake->world);
}

static bool bakes_agree(const Bake *bake) {
    const Grid *grid = &bake->map->grid;
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        crl_light light;
        world_expect(crl_read_tile(bake->world, tile % grid->width, tile / grid->width, &light));
        const float ours[3] = {light.glow.r, light.glow.g, light.glow.b};
        for (int channel = 0; channel < 3; channel++)
            if (fabsf(ours[channel] - bake->plain[channel][tile]) > 0.001f)
                return false;
    }
    return true;
}

static Result race_bake(Bake *bake, Contender baseline, const char *name) {
    Contender sides[] = {{.prepare = forget_glow, .run = bake_glow, .context = bake}, baseline};
    race(sides, 2, bake->map->quick);
    Result result = {sides[0].ns, sides[1].ns};
    snprintf(result.baseline, sizeof result.baseline, "%s", name);
    return result;
}

Result bench_glow_bake(const Map *map) {
    Bake bake = open_bake(map);
    Result result =
        race_bake(&bake, (Contender){.run = sweep_glow, .context = &bake}, "sweep until stable");
    result.agrees = bakes_agree(&bake);
    close_bake(&bake);
    return result;
}

static Result against_plain_glow(const Map *map, void (*solve)(void *glow), const char *name) {
    Bake bake = open_bake(map);
    PlainGlow glow = plain_glow_create(map);
    Result result = race_bake(&bake, (Contender){.run = solve, .context = &glow}, name);
    const int width = map->grid.width;
    for (int channel = 0; channel < 3; channel++)
        for (int tile = 0; tile < width * map->grid.height; tile++)
            bake.plain[channel][tile] = plain_glow_at(&glow, tile % width, tile / width, channel);
    result.agrees = bakes_agree(&bake);
    plain_glow_free(&glow);
    close_bake(&bake);
    return result;
}

Result bench_glow_flood(const Map *map) {
    return against_plain_glow(map, plain_glow_flood, "queue flood");
}

Result bench_glow_sweep(const Map *map) {
    return against_plain_glow(map, plain_glow_sweep, "sweeps both ways");
}
