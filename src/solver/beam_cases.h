/* Goes through every way in which a level's beams could run, within its bounds.
 *
 * It starts with sources on, doors open and whatever is pushed out of the way. Then it changes, one
 * at a time, only sources and what a beam touches. Any other setting is reached so, by putting
 * right the first place along a beam that differs from it; and what no beam meets costs nothing. */
#pragma once

#include "solver/bounds.h"

typedef struct BeamCase {
    crl_world *light;  /* It has these beams, and no other light. */
    Setting *settings; /* These are of the optics that can change and that a beam touches. */
    int count;
} BeamCase;

/* Returns whether it wants more. */
typedef bool BeamVisitor(void *context, const BeamCase *found);

typedef struct BeamWalk BeamWalk;

BeamWalk *beam_walk_begin(const Bounds *bounds, BeamVisitor *visit, void *context);
/* Visits some more cases, and returns false once there are none left to visit. */
bool beam_walk_step(BeamWalk *walk);
/* Frees it. Returns false if there were too many cases to visit them all. */
bool beam_walk_end(BeamWalk *walk);
