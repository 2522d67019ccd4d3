/* A PNG that a level names with `sprite`. It may be a sheet or an ordinary single picture, of any
 * shape, and becomes a sheet of bounded size, so that nothing else need tell the two apart. */
#pragma once

#include "base/image.h"

bool own_sprite_is_sheet(const Image *image);
/* The caller frees `sheet`, which is left empty on failure. */
bool own_sprite_load(const char *path, Image *sheet, Diag *diag);
