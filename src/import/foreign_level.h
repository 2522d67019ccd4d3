/* Makes a level's text of a grid whose values have their symbols, and tells what was done. */
#pragma once

#include "import/foreign_grid.h"

/* Returns NULL if there is nowhere to stand. Adds lines for people to `report`, unless that is
 * NULL. */
char *foreign_level_text(const ForeignGrid *grid, Buffer *report);
