/* The bar of tools and commands, their keys, and the status lines that teach them. */
#pragma once

#include "editor/editor.h"

/* Takes the keys, and runs the bar in `pane`. With `typing`, a text field had the keys when this
 * frame began. */
void commands_run(Editor *editor, const Pane *pane, bool typing);
void commands_draw_status(const Pane *pane, const Store *store, const Tools *tools, bool in_view);
