/* A level as a map for Tiled, in one file that links to nothing but the level's own textures: its
 * tileset is part of it, pictures and all. Terrain is a tile layer, and things and lights are
 * objects. */
#pragma once

#include "level/level.h"

/* `constants` are those that the level was read with, and `data` has the pictures. */
bool tmx_write(Buffer *xml, const Level *level, const Constants *constants, const Data *data,
               Diag *diag);
