/* Reads a map of Tiled's as a level. Each tile and object is one terrain or thing: its class is the
 * kind and its properties are the keys. docs/tiled.md has the whole mapping. */
#pragma once

#include "level/level.h"

/* Whether a file is Tiled's, in a format that we read or one that we give advice about. */
bool tmx_recognise(const char *path, Span text);
/* Returns NULL after an error. If `walls` is given, as a list of layers' names that ends with NULL,
 * only those layers are read, and every tile in them is a wall. */
Level *tmx_read(const char *path, Span text, const char *const *walls, const Constants *constants,
                Diag *diag);
