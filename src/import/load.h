/* Opens a level in whichever format it is written: a .level file, or a map of Tiled's, which is
 * known by its name or its first bytes. The path "-" is standard input. Each function returns NULL
 * after an error. */
#pragma once

#include "level/level.h"

/* `constants` are the names that [look] may set; with NULL, that section is skipped. */
Level *level_load(const char *path, const Constants *constants, Diag *diag);
Level *level_parse(const char *path, Span text, const Constants *constants, Diag *diag);
/* Reads any orthogonal Tiled map as wall where one of `layers` has a tile, and floor elsewhere. The
 * list ends with NULL. */
Level *level_load_walls(const char *path, const char *const *layers, Diag *diag);
