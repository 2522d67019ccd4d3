/* Solid shapes, put together from tables. A Piece is one straight box or rod, and a Limb is a skin
 * drawn over a row of rings. Only the faces that are turned to the eye are added to the scene. */
#pragma once

#include "scene/scene.h"

typedef enum Material {
    STONE,
    FLUTED,
    WOOD,
    BRASS,
    IRON,
    SILVER,
    LENS,
    GLASS,
    CRYSTAL,
    MARBLE,
    SLATE,
    ASHLAR,
    CARVED,
    DRIPSTONE,
    ROCK,
    BRONZE,
    BARK,
    STAVES,
    HOOP,
    WATER,
    HOLLOW,
    GEM
} Material;

/* A model's own directions. */
typedef enum Axis { AHEAD, UP, RIGHT } Axis;

/* A box, or a rod of more or fewer sides. A list of them ends with one that has no sides. */
typedef struct Piece {
    Material material;
    int sides;
    Axis axis;
    float centre[3], half[3];
    float taper; /* The share of its width that it loses along its axis. */
    bool paired; /* It has a twin on the left. */
    bool tube;   /* Its ends are buried, and are left open. */
} Piece;

typedef struct Ring {
    float centre[3];
    float depth, width; /* From its centre to its front, and to its side. */
    float shade;        /* 1 is as dark as an inner corner, and less than 0 is brighter. */
} Ring;

/* Its rings are level and run upwards on its outside, unless it is bent. A list of limbs ends with
 * one that has no sides. */
typedef struct Limb {
    Material material;
    int sides;
    const Ring *rings;
    int count;
    bool bent;     /* Each ring is square to the line through their centres. */
    bool forward;  /* It runs ahead and not up, so the depth of its rings is their height. */
    bool lidded;   /* Its last ring is closed. */
    bool paired;   /* It has a twin on the left. */
    bool fourfold; /* It is repeated at each quarter turn. */
    float folds;   /* The share of its width by which every second corner is drawn in. */
} Limb;

/* A model as it stands in the level. */
typedef struct Stand {
    Scene *scene;
    const Moment *moment;
    Point at, ahead;
    float base, scale;
    float stretch;   /* What is more than half a tile up is raised by this much. */
    Vec3 key;        /* Ambient light has no direction, so faces turned this way are tinted up. */
    Rgb color;       /* Of its glass, its lens or its gems. */
    Rgb light, glow; /* That fall on it. */
} Stand;

/* It is at full size on the floor, and lit by where it is. */
Stand stand_at(Scene *scene, const Moment *moment, Point at);
/* Degrees count clockwise from north. */
Point heading(float degrees);
Vec3 stand_place(const Stand *stand, const float own[3]);
Point stand_right(const Stand *stand);
void model_add_pieces(Stand stand, Point ahead, const Piece *pieces);
void model_add_limb(Stand stand, const Limb *limb);
