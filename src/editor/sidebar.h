/* The tabs under the view: the selected tile's keys, the level's own, and what `check` finds. */
#pragma once

#include "editor/rows.h"
#include "editor/tools.h"

typedef enum Tab { TAB_TILE, TAB_LEVEL, TAB_CHECK, TAB_COUNT } Tab;

typedef struct Sidebar {
    Tab tab;
    Scroll scroll;
    Form form;
} Sidebar;

/* Draws the sidebar and makes the edit that it asks for. Returns the remark that was clicked, or
 * NULL. */
const Remark *sidebar_run(Sidebar *sidebar, const Pane *pane, Selection *selection,
                          const Remarks *remarks);
