/* Some pointers tell where they are and not how far they have moved: VNC's, a virtual machine's, a
 * tablet's. Taken for a mouse's counts, their reports would spin the view. They give themselves
 * away by reporting far more than the cursor has moved, and then the cursor is followed instead. */
#pragma once

#include "base/maths.h"

#include <stdbool.h>

/* All zero is a mouse that has not moved yet. */
typedef struct PointerGauge {
    Point cursor;
    int absolute_moves; /* This many moves in a row looked like an absolute pointer's. */
} PointerGauge;

/* Returns how far the hand has moved since the last call. `at_edge` says that the cursor may have
 * been stopped by the window's border, and so proves nothing. */
Point pointer_gauge_move(PointerGauge *gauge, Point reported, Point cursor, bool at_edge);
