/* The sidebar's tab for the pack: its levels and their order. All zero has not been shown. */
#pragma once

#include "editor/chain.h"
#include "editor/rows.h"

typedef struct PackTab {
    Chain chain;
    double read_at;
    char *wanted; /* The user asks to edit this level. Whoever opens it takes the path over. */
} PackTab;

void pack_tab_run(PackTab *tab, Rows *rows, Store *store);
void pack_tab_free(PackTab *tab);
