/* A whole level as the text of a level file. Its comments are in it, but the author's layout is not
 * part of a Level. */
#pragma once

#include "level/level.h"

/* `constants` are those that the level was read with. */
void level_write(Buffer *text, const Level *level, const Constants *constants);
