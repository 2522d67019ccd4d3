/* What there is to paint with: every kind that a level can name, and the level's own legend. */
#pragma once

#include "editor/pane.h"
#include "editor/tools.h"

/* The brushes for heights have keys. */
void palette_take_keys(Tools *tools, const Devices *devices);
/* A click sets the brush, and changes to a tool that can paint with it. */
void palette_run(const Pane *pane, Scroll *scroll, Tools *tools);
void draw_brush(Canvas *canvas, const Swatches *swatches, Box box, const Level *level, Brush brush);
