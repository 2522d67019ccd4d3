/* The links of a level, to be drawn: from each sender to whatever listens to its channel, from
 * each key to its doors, and both ways between pairs. All zero is empty. */
#pragma once

#include "level/level.h"

/* A channel of very many things would be only a tangle, and quadratic to draw. */
enum { WIRES_MOST_SENDERS = 8, WIRES_MOST = 4000 };

typedef struct Link {
    Tile from, to;
    int number; /* The channels are numbered first, then the keys, and then the pairs. */
    bool inverted;
    char name[40]; /* It is cut short if need be. */
} Link;

typedef ARRAY(Link) Wires;

Wires wires_of(const Level *level);
