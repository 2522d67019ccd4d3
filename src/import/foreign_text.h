/* Reads grids in which a character is a tile: bare ones, and Moving AI's, which have a heading. */
#pragma once

#include "import/foreign_grid.h"

bool foreign_read_text(ForeignGrid *grid, Span text);
bool foreign_is_moving_ai(Span text);
bool foreign_read_moving_ai(ForeignGrid *grid, Span text);
