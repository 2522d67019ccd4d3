/* Winning among the monsters. A fight may upset the puzzle, so the autopilot plans anew when a move
 * fails; and it may be lost, so it tries again with other habits. */
#pragma once

#include "game/replay.h"
#include "solver/budget.h"
#include "solver/kit.h"

/* Plays the level with its monsters until an attempt is won, and leaves that in `replay`, which
 * will be saved at `path`. Otherwise says how the last attempt ended. Free the replay either way.
 */
bool record_win(const Level *level, const char *path, Budget *budget, Replay *replay, Diag *diag);
/* Plays likewise on other terms, keeps no replay, and says what is `left` in hand. */
bool win_among_monsters(const Level *level, Terms terms, Budget *budget, Kit *left);
