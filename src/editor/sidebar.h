/* The tabs under the view: the selection, the level, its look, stamps, the pack and what `check`
 * finds. */
#pragma once

#include "editor/pack_tab.h"
#include "editor/review.h"
#include "editor/stamps_tab.h"

typedef enum Tab { TAB_TILE, TAB_LEVEL, TAB_LOOK, TAB_STAMPS, TAB_PACK, TAB_CHECK, TAB_COUNT } Tab;

typedef struct Sidebar {
    Tab tab;
    Scroll scroll;
    Form form;
    StampsTab stamps;
    PackTab pack;
    int pointed_step; /* The pointer is on this step of the route, or on none if it is 0. */
} Sidebar;

/* Draws the sidebar and makes the edit that it asks for. Returns the remark that was clicked, or
 * NULL. */
const Remark *sidebar_run(Sidebar *sidebar, const Pane *pane, Tools *tools, Store *store,
                          const Review *review);
void sidebar_free(Sidebar *sidebar);
