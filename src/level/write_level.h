/* A whole level as the text of a level file. Comments and the author's layout are not part of a
 * Level, so they are not in it. */
#pragma once

#include "level/level.h"

/* `constants` are those that the level was read with. */
void level_write(Buffer *text, const Level *level, const Constants *constants);
