/* A piece of a map with the legend and lights that it needs, so that it can be turned, and put into
 * any level. The clipboard is one, and so is a file of the user's. All zero is empty. */
#pragma once

#include "editor/paint.h"

typedef struct Stamp {
    Grid grid;
    Level *legend; /* Its own map is left unread. */
} Stamp;

/* Left and right change places first, if they do, and then it turns clockwise. */
typedef struct Turn {
    int quarters;
    bool mirrors;
} Turn;

Turn turn_after(Turn first, Turn second);
Tile turned_size(const Grid *grid, Turn turn);

/* These two leave it empty after an error. Any level's file will do for the second. */
Stamp stamp_copy(const Document *document, Area area, Diag *why);
Stamp stamp_load(const char *path, const Document *document, Diag *why);
bool stamp_save(const Stamp *stamp, const char *path, Diag *why);
void stamp_free(Stamp *stamp);

/* Facings and slants turn with the tiles. What the level lacks joins its legend and its lights. */
bool stamp_paste(Document *document, const Stamp *stamp, Turn turn, Tile corner, Diag *why);
/* Turns an area about its middle, and gives where it then lies. */
bool area_turn(Document *document, Area *area, Turn turn, Diag *why);
