/* Where the map looks. */
#pragma once

#include "game/game.h"

/* It says which part of the level is shown. All zero is fitted at the next update. */
typedef struct Automap {
    Point origin;  /* The level's corner is drawn here, in units... */
    float cell;    /* ...and a tile is this wide. */
    Point centre;  /* This place of the level is in the middle. */
    float zoom;    /* It is the `cell` before rounding. */
    Area known;    /* The centre stays within it. */
    Point pointer; /* It was here in the last frame. */
    bool is_marked;
} Automap;
