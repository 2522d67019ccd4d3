/* The brushes that raise and lower floors and roofs, and open the sky. A tile keeps its things and
 * its look. The legend stays small: an entry whose every tile changes is rewritten where it stands,
 * and one that the stroke leaves unused is taken out. */
#pragma once

#include "editor/document.h"
#include "level/tiles.h"

#define HEIGHT_STEP 0.25f

typedef enum Lifted { LIFT_NOTHING, LIFT_FLOOR, LIFT_ROOF, LIFT_SKY } Lifted;

/* All zero lifts nothing. Lifting the sky takes the roof off, and lowering it puts that back. */
typedef struct Lift {
    Lifted what;
    bool lowers;
} Lift;

/* Changes each tile once, however often it is listed, and leaves a draft or says `why` not. Tiles
 * that are at a limit stay as they are, and the first of them gets a warning in `why`. */
bool lift_tiles(Document *document, const Tiles *tiles, Lift lift, Diag *why);
