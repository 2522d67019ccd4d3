/* Reads a PNG in which a pixel is a tile. Its values are "#rrggbb" and "transparent". */
#pragma once

#include "import/foreign_grid.h"

bool foreign_is_picture(Span bytes);
bool foreign_read_picture(ForeignGrid *grid, Span bytes);
