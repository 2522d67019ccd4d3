/* Turns a sub-chunk into quads. Every face belongs to the open tile that it looks into, and takes
 * that tile's light; so no face is built that could not be seen. The outsides of what stands tall
 * under the sky belong to their own tiles, and take the sky's light. */
#pragma once

#include "mesh/camera.h"
#include "mesh/patch.h"
#include "mesh/quads.h"
#include "world/space.h"

/* Replaces the mesh's quads. */
void mesh_build(Mesh *mesh, const World *world, int column, int row, const Patch *patch);
int door_texture(Cover cover);
/* The wall that a tile's side is in line with, whose look its lintel or its secret door takes. */
const Part *wall_beside(const Level *level, Tile tile, int side);

/* How far back in its tile a door stands, between two walls. */
static inline float door_recess(bool secret) {
    return secret ? 0.03f : 0.375f;
}

/* A wall or a shut door. A block is not: it is drawn as a thing, over floor. */
static inline bool tile_is_filled(const World *world, Tile tile) {
    return world_is_wall(world, tile) || world_cover(world, tile) >= COVER_DOOR;
}
