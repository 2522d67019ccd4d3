/* Says why a level cannot be won, by working back from the exit: what is in the way, what that
 * waits for, and what keeps the player from that in turn. */
#pragma once

#include "design/extent.h"
#include "design/narrate.h"

/* `game` has not been stepped, and `extent` reaches no exit. */
void obstacles_explain(const Game *game, const Extent *extent, Sentences *reasons);
