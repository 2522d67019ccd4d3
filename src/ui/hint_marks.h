/* Shows the place that a hint speaks of, in the world and on the map. A place that is out of the
 * picture gets an arrow at its edge. */
#pragma once

#include "ui/canvas.h"

extern const Ink INK_HINT;

typedef struct HintMark {
    Point place, end; /* They differ if something is to be pushed from the one to the other. */
    float floor;      /* This is the height of the place. */
    float top;        /* What stands there is this much higher, or 0 if the floor is meant. */
    float beat;       /* It swings between 0 and 1. */
    float alpha;
} HintMark;

void hint_mark_world(Canvas *canvas, const HintMark *mark, const Camera *camera);
/* The level's corner is at `origin`, and a tile is `cell` wide. The mark keeps within `room`. */
void hint_mark_map(Canvas *canvas, const HintMark *mark, Box room, Point origin, float cell);
