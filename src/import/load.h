/* Opens a level in whichever format it is written: a .level file, a map of Tiled's, or another
 * program's grid, each known by its name or its content. The path "-" is standard input. Each
 * function returns NULL after an error. */
#pragma once

#include "import/foreign_meanings.h"
#include "level/level.h"

/* What `cresset convert` says of a grid, and hears back. The caller frees both. */
typedef struct ForeignImport {
    ForeignMeanings meanings;
    Buffer report; /* It stays empty unless the file is a grid. */
} ForeignImport;

/* `constants` are the names that [look] may set; with NULL, that section is skipped. Another
 * game's text grid is refused unless it is a .map, since it may be a level with a typing error. */
Level *level_load(const char *path, const Constants *constants, Diag *diag);
/* Reads the text of a .level or a .tmx, and never takes it for a grid. */
Level *level_parse(const char *path, Span text, const Constants *constants, Diag *diag);
/* Reads any orthogonal Tiled map as wall where one of `layers` has a tile, and floor elsewhere. The
 * list ends with NULL. */
Level *level_load_walls(const char *path, const char *const *layers, Diag *diag);
/* These take any grid as well. With NULL for `import`, they do as level_load does. */
Level *level_import(const char *path, ForeignImport *import, const Constants *constants,
                    Diag *diag);
Level *level_import_bytes(const char *path, Span bytes, ForeignImport *import,
                          const Constants *constants, Diag *diag);

/* Goes by a regular file's content and name, and otherwise by the name alone. Nothing may write a
 * level's text over such a file. */
bool path_is_foreign_grid(const char *path);
/* Returns the text of the equivalent .level, with the default meanings. The caller frees it. */
char *foreign_grid_text(const char *path, Diag *diag);
