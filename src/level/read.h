/* Reads the text of a .level file. docs/levels.md describes the format. */
#pragma once

#include "level/level.h"

/* Returns NULL after an error. `constants` are the names that [look] may set; with NULL, that
 * section is skipped. */
Level *level_read(const char *path, Span text, const Constants *constants, Diag *diag);
/* These two do the same in halves. The first leaves the rows unread, and gives a map of one floor
 * tile. The second reads only the rows, of a text that is otherwise the same, and touches no file.
 */
Level *level_read_without_map(const char *path, Span text, const Constants *constants, Diag *diag);
bool level_read_map(Level *level, Span text, Diag *diag);
/* Puts the start where a level with no player has it. Returns false if the map is all wall. */
bool level_choose_start(Level *level);
