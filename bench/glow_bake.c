#include "cases.h"
#include "race.h"
#include "world/world.h"

#include <math.h>
#include <stdlib.h>

typedef struct Bake {
    const Map *map;
    crl_world *world;
    float *swept[3];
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
                       bake->swept[channel]);
}

static bool bakes_agree(const Bake *bake) {
    const Grid *grid = &bake->map->grid;
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        crl_light light;
        world_expect(crl_read_tile(bake->world, tile % grid->width, tile / grid->width, &light));
        const float ours[3] = {light.glow.r, light.glow.g, light.glow.b};
        for (int channel = 0; channel < 3; channel++)
            if (fabsf(ours[channel] - bake->swept[channel][tile]) > 0.001f)
                return false;
    }
    return true;
}

Result bench_glow_bake(const Map *map) {
    Bake bake = {.map = map, .world = map_create_world(map)};
    for (int channel = 0; channel < 3; channel++)
        bake.swept[channel] =
            memory_zeroed((size_t)map->grid.width * map->grid.height, sizeof(float));

    Contender sides[] = {{.prepare = forget_glow, .run = bake_glow, .context = &bake},
                         {.run = sweep_glow, .context = &bake}};
    race(sides, 2);
    const Result result = {sides[0].ns, sides[1].ns, "sweep until stable",
                           .agrees = bakes_agree(&bake)};

    for (int channel = 0; channel < 3; channel++)
        free(bake.swept[channel]);
    crl_world_destroy(bake.world);
    return result;
}
