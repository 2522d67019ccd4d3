/* The links of a level, to be drawn: from each sender to whatever listens to its channel, from
 * each key to its doors, and both ways between pairs. All zero is empty. */
#pragma once

#include "editor/document.h"

/* A channel of very many things would be only a tangle, and quadratic to draw. */
enum { WIRES_MOST_SENDERS = 8, WIRES_MOST = 4000 };

typedef struct Link {
    Tile from, to;
    int name; /* The channels are numbered first, then the keys, and then the pairs. */
    bool inverted;
} Link;

typedef struct Wires {
    ARRAY(Link) links;
    unsigned version; /* It was made from this version of the document. */
} Wires;

/* Does nothing while the document stays the same. */
void wires_refresh(Wires *wires, const Document *document);
const char *link_name(const Level *level, const Link *link);
