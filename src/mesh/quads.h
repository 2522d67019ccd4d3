/* What walls and props are drawn from. */
#pragma once

#include "base/memory.h"
#include "mesh/camera.h"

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
    bool level;   /* It is a floor or a roof. */
} QuadTag;

/* All zero is empty. */
typedef struct Mesh {
    ARRAY(Quad) quads;
    ARRAY(QuadTag) tags;
} Mesh;

void mesh_free(Mesh *mesh);
/* Sets the three directions of its corners from their places and those in the texture. */
void quad_orient(Quad *quad);
