/* One lamp's sight as the library keeps it. This is the benchmark's only way into the library's
 * insides, whose names it keeps apart from the game's. */
#pragma once

#include <cresset_light.h>

typedef struct LightSight LightSight;

/* NULL if memory runs out. The radius is at most 15. */
LightSight *light_sight_create(crl_world *world, int radius);
void light_sight_destroy(LightSight *sight);

void light_sight_look(LightSight *sight, int x, int y);
/* For a tile within the radius of the last look, and not left of the map or above it. */
bool light_sight_has(const LightSight *sight, int x, int y);
