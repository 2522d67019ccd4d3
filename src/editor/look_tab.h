/* The sidebar's tab for the level's sky and its [look]. */
#pragma once

#include "editor/rows.h"

void look_tab_run(Rows *rows);
/* Sets a constant, by its number, in the level's [look]. A NULL value takes it away. */
bool edit_look(Document *document, int constant, const char *value, Diag *why);
