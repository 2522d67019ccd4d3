/* The things that stand still as solid shapes. A kind's Picture names its model, and the sheet that
 * is laid on the model's planes. */
#pragma once

#include "scene/model.h"

/* A square of a sheet, on a model. A list of them ends with one that has no height. */
typedef struct Plane {
    float foot[3], across[3], up[3]; /* With no `across`, it turns to the eye. */
    bool one_sided;                  /* It is seen only from ahead. */
    bool fourfold;                   /* It is repeated at each quarter turn. */
} Plane;

/* How a model is turned where its level gives it no `facing`. */
typedef enum Turn {
    TURN_FROM_WALL,
    TURN_FROM_CORNER, /* In a corner it faces along the diagonal. */
    TURN_BY_CHANCE,   /* Its size varies too. */
    TURN_BY_KEY,      /* The rules go by its `facing`, given or not. */
} Turn;

typedef struct Furniture {
    const Limb *limbs;
    const Plane *planes;
    float height; /* With less room than this, it shrinks. */
    /* While the eye is this near its middle along both of its axes, only its foot is drawn. */
    float clearance;
    bool keeps_planes; /* They are drawn even then. */
    Turn turn;
    bool hangs;        /* Its heights count from the roof, and under the sky it is left out. */
    bool reaches_roof; /* Its upper half is raised until it does. */
} Furniture;

extern const Furniture *const FURNITURE[MODEL_COUNT];

/* Adds a thing's model in place of `sprite`, which gives its planes their frame and their light.
 * Returns the share of its full size at which it stands. */
float furniture_add(Scene *scene, const Moment *moment, const Pose *pose, Sprite sprite);
