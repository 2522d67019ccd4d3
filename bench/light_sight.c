#include "light_sight.h"

#include "light/sight.h"
#include "light/world.h"

#include <stdlib.h>

struct LightSight {
    const crl_world *world;
    shadow_table *shadows;
    int radius, origin;
    uint8_t seen[];
};

LightSight *light_sight_create(crl_world *world, int radius) {
    LightSight *sight = malloc(sizeof *sight + sight_size(radius));
    shadow_table *shadows = crli_shadows_create(&world->heap);
    if (!sight || !shadows) {
        free(sight);
        free(shadows);
        return NULL;
    }
    *sight = (LightSight){.world = world, .shadows = shadows, .radius = radius};
    return sight;
}

void light_sight_destroy(LightSight *sight) {
    free(sight->shadows);
    free(sight);
}

void light_sight_look(LightSight *sight, int x, int y) {
    const crl_world *world = sight->world;
    crli_sight_compute(world->kernels, sight->shadows, &world->map, x, y, sight->radius,
                       sight->seen);
    sight->origin = sight_origin(x, y, sight->radius);
}

bool light_sight_has(const LightSight *sight, int x, int y) {
    const int byte = sight->origin + x / SUBCHUNK * sight_stride(sight->radius) + y;
    return sight->seen[byte] >> x % SUBCHUNK & 1;
}
