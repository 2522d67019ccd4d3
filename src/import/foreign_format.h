/* Tells other programs' grids from levels. A text that reads as a level is one, whatever its name,
 * unless its commas plainly part cells. */
#pragma once

#include "import/foreign_grid.h"

/* Returns the format that a name's ending suggests. */
ForeignFormat foreign_format_of_name(const char *path);
/* With `insists`, a bare grid of our own symbols is a grid too. */
ForeignFormat foreign_format_of(const char *path, Span text, bool insists);
/* Returns whether a bare grid would make as much sense as a CSV. */
bool foreign_resembles_table(Span text);
