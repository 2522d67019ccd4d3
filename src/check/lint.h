/* Warnings about a level that loads but is probably not what its maker meant. They need no game
 * and no search, and take time in proportion to the level's size. */
#pragma once

#include "level/level.h"

void lint_level(const Level *level, Diag *diag);
/* This is the part of it that concerns heights and secret doors. */
void lint_space(const Level *level, Diag *diag);
