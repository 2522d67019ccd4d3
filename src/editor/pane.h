/* One part of the editor's window for one frame, with the few things that every part works with. */
#pragma once

#include "editor/status.h"
#include "editor/swatches.h"
#include "ui/widgets.h"

enum { EDITOR_PAD = 6, EDITOR_ROW = 20 };

typedef struct Pane {
    Box box;
    Ui ui;
    Document *document;
    Swatches *swatches;
    Status *status;
} Pane;

typedef struct Scroll {
    float offset;
    bool held;
} Scroll;

extern const Ink INK_BACK, INK_SKY;

/* Sets the hint, if the pointer is in `over`. */
PRINTF_LIKE(3) void pane_hint(const Pane *pane, Box over, const char *format, ...);
/* Scrolls a list by its bar, and by the wheel while the pointer is over it. */
void scroll_run(const Ui *ui, Scroll *scroll, Box list, float content_height);
