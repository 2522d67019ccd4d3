/* Says why a level cannot be won, by working back from the exit: what is in the way, what that
 * waits for, and what keeps the player from that in turn. */
#pragma once

#include "solver/narrate.h"
#include "solver/possible.h"

/* `game` has not been stepped, and `possible` reaches no exit. */
void obstacles_explain(const Game *game, const Terms *terms, const Possible *possible,
                       Budget *budget, Sentences *reasons);
