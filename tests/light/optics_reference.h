/* The rules of glass, cones and beams written the obvious way, sharing nothing with the library. */
#pragma once

#include "scene.h"

/* The channels of the beams that enter a tile in each direction, and of its own light. */
typedef struct BeamTile {
    float entering[4][3];
    float light[3];
} BeamTile;

/* Traces every source afresh. The caller frees the tiles. */
BeamTile *reference_beams(const Scene *scene);
/* The cone's share towards a point that is (x, y) from the lamp. */
double reference_cone(const crl_lamp_desc *desc, double x, double y);
/* Adds each lamp that `counts`, or every lamp if that is NULL, to the lamp layers of `light`. */
void reference_lamps(const Scene *scene, int x, int y, const bool *counts, crl_light *light);
/* Sets the total from the layers. */
void reference_merge(crl_light *light);
/* Every layer of every tile. The caller frees them. */
crl_light *reference_light(const Scene *scene);
