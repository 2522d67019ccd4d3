/* The sidebar's tab for the stamps that the user keeps, each a level file in a folder of theirs.
 * All zero has none. */
#pragma once

#include "editor/rows.h"
#include "editor/tools.h"

typedef struct KeptStamp {
    char *path;
    Stamp stamp; /* It is empty if it cannot be used in this level. */
} KeptStamp;

typedef struct StampsTab {
    char *folder;
    uint64_t read; /* The folder had this stamp when it was read. */
    ARRAY(KeptStamp) kept;
} StampsTab;

/* Keeps the selection as a new file. */
void stamps_keep(const StampsTab *tab, const Tools *tools);
void stamps_tab_run(StampsTab *tab, Rows *rows, Tools *tools);
void stamps_tab_free(StampsTab *tab);
