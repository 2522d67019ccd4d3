/* Warnings about a level that loads but is probably not what its maker meant. They need no game
 * and no search, and take time in proportion to the level's size. */
#pragma once

#include "solver/kit.h"

void lint_level(const Level *level, Diag *diag);
/* Does the same for a level of a chain, where flares that are `brought` may light a sensor, and
 * whose `next` is left to the caller. `kit_with_pickups` gives the most that can be brought to the
 * next. */
void lint_level_bringing(const Level *level, Kit brought, Diag *diag);
/* This is the only part of it that looks at the disk. */
void lint_next(const Level *level, Diag *diag);
/* This is the part of it that concerns heights and secret doors. */
void lint_space(const Level *level, Diag *diag);
/* This is the part that concerns characters which cannot be drawn. It serves for a pack too. */
void lint_lettering(const ShownTexts *texts, Diag *diag);
