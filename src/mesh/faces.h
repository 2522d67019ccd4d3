/* Turns a sub-chunk into quads. Every face belongs to the open tile that it looks into, and takes
 * that tile's light; so no face is built that could not be seen. The outsides of what stands tall
 * under the sky belong to their own tiles, and take the sky's light. */
#pragma once

#include "mesh/camera.h"
#include "mesh/patch.h"
#include "world/space.h"

typedef enum Exposure { UNDER_ROOF, UNDER_SKY, OVER_ROOFS } Exposure;

/* shaders/surface.vert reads these in this order. */
typedef struct Vertex {
    Vec3 position;
    float uv[2]; /* In tiles. */
    Rgb tint;
    Rgb flat, smooth;  /* Baked light: of the tile faced, and averaged round this corner. */
    uint8_t around[4]; /* The patch's tiles in that average, the one faced first. */
    float share;       /* Of each of them in the average. */
    float shade;       /* 1 in an inner corner. */
    float flow;        /* How fast the texture moves. */
    Rgb flat_glow, smooth_glow;
    Point light_map;
    int8_t normal[3];
    bool loose;       /* It is no wall, so the light map knows no shadow of it. */
    int8_t across[3]; /* This and `down` are the ways in which the texture runs. */
    int8_t exposure;
    int8_t down[3];
    int8_t depth; /* In hundredths of the way down a chasm. */
} Vertex;

typedef struct Quad {
    Vertex corners[4]; /* Anticlockwise, seen from the front. */
} Quad;

typedef struct QuadTag {
    uint16_t texture;
    uint8_t tile; /* y * 8 + x within the sub-chunk. */
    bool upright;
} QuadTag;

/* All zero is empty. */
typedef struct Mesh {
    ARRAY(Quad) quads;
    ARRAY(QuadTag) tags;
} Mesh;

/* Replaces the mesh's quads. */
void mesh_build(Mesh *mesh, const World *world, int column, int row, const Patch *patch);
void mesh_free(Mesh *mesh);
/* Sets the three directions of its corners from their places and those in the texture. */
void quad_orient(Quad *quad);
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
