/* Whether a level can be won, starting with empty hands and leaving monsters aside.
 *
 * A verdict is never a guess. `solvable` means that a route was found and then played to the exit
 * through ordinary inputs. `unsolvable` means that even generous bounds keep the player from every
 * exit, or that all states were searched and nothing raised a doubt. The rest is `undecided`. */
#pragma once

#include "solver/narrate.h"

typedef enum Verdict { VERDICT_SOLVABLE, VERDICT_UNSOLVABLE, VERDICT_UNDECIDED } Verdict;

typedef struct Solution {
    Verdict verdict;
    Sentences steps;   /* If it is solvable. */
    Sentences reasons; /* If it is not. */
    Tiles trail;       /* The route that was played last passed through these... */
    ARRAY(int) walked; /* ...and through this many by the end of each move. */
} Solution;

Solution solve_level(const Level *level, Budget *budget);

/* A way through a level that has been played. With more brought, as much more is left. */
typedef struct Passage {
    Kit needs, leaves;
    Sentences steps;
    int states; /* The search met this many. */
} Passage;

/* If it is solvable, the steps are the passage's. Obstacles are named only if nothing is wanted. */
Solution solve_on_terms(const Level *level, Terms terms, Budget *budget, Passage *passage);

void solution_free(Solution *solution);
const char *verdict_name(Verdict verdict);
