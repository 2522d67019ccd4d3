/* Solving in tests, where memory bounds a search and the clock never does. */
#pragma once

#include "check/solve.h"
#include "support/support.h"

Budget ample_budget(void);
/* Adds the verdict and its steps or reasons, a line each. */
void solution_describe(Buffer *text, const Solution *solution);
/* Fails the test unless the verdict is that, and some step or reason contains `words`. */
void expect_verdict(const char *text, Verdict verdict, const char *words);
/* Records a win among the monsters, and plays it back in a game of its own. */
void expect_recorded_win(const Level *level);
