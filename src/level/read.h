/* Reads the text of a .level file. docs/levels.md describes the format. */
#pragma once

#include "level/level.h"

/* Returns NULL after an error. `constants` are the names that [look] may set; with NULL, that
 * section is skipped. */
Level *level_read(const char *path, Span text, const Constants *constants, Diag *diag);
