/* Writes a new level as text for a person to go on with: rooms and caves joined by corridors, in
 * zones that each have a look of their own. A lock parts each zone from the next, and what opens it
 * lies before it, so the level can be won by construction. The same arguments give the same
 * text on every machine. */
#pragma once

#include "base/maths.h"

enum { GENERATED_MIN_SIDE = 15, GENERATED_MAX_SIDE = 2048 };

/* With optics, at least one lock is of mirrors, glass or carried flame, and the rooms are places
 * with floors and roofs of their own, such as halls, pits and courtyards. */
typedef enum Locks { LOCKS_PLAIN, LOCKS_OPTICS } Locks;

/* The caller frees it. */
char *generate_level(uint32_t seed, Tile size, Locks locks);
/* The same with the locks and monsters of that depth of a descent, or with 0 of none. */
char *generate_at_depth(uint32_t seed, Tile size, Locks locks, int depth);
