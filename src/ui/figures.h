/* Round and pointed figures, for the map and for hints. */
#pragma once

#include "ui/canvas.h"

/* Blends from one radius to the other. With an `inner` of 0 it is a disc. */
void draw_ring(Canvas *canvas, Point at, float inner, float outer, Ink inside, Ink outside);
/* The same with four corners. */
void draw_diamond(Canvas *canvas, Point at, float inner, float outer, Ink inside, Ink outside);
/* It has a dark edge, and reaches `size` from `at` along `ahead`, which is a unit vector. */
void draw_arrowhead(Canvas *canvas, Point at, Point ahead, float size, Ink ink);
