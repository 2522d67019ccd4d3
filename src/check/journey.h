/* Whether each level of a chain can be won with what the player brings from those before it.
 *
 * The verdicts are as sure as those of solve.h. `solvable` means that routes were played through
 * the earlier levels that bring what this one's route uses, and `unsolvable` that no play of them
 * brings enough. A level that is not solvable is supposed to be mended: it takes nothing from the
 * player and yields all its pickups, and a later route that relies on that says so. */
#pragma once

#include "check/solve.h"

typedef struct Journey Journey;

Journey *journey_create(void);
/* Solves the next level of a chain. The levels must outlive the journey. Each gets a fresh copy of
 * the budget, which also pays for searching earlier levels again on its behalf. */
Solution journey_solve(Journey *journey, const Level *level, Budget budget);
void journey_destroy(Journey *journey);
