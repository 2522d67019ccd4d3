/* Works out a hint from where a game now stands, in steps short enough to fit between frames. It
 * only reads that game, and tries its moves in one of its own.
 *
 * It keeps its route, and searches again only if no tail of that still wins. So the next hint comes
 * quickly, and never leads back the way that the last one went. */
#pragma once

#include "check/hint.h"

/* Beyond this, making the solver's game or flooding it once would take more than a frame. */
enum { MOST_TILES_FOR_HINTS = 384 * 384 };

typedef struct Adviser Adviser;

/* It serves the games of one level, which must outlive it. A question may take `patience` seconds
 * of thought. */
Adviser *adviser_create(const Level *level, double patience);
void adviser_destroy(Adviser *adviser);
/* Thinks for these seconds, or for one step if they are 0. If the game has changed in a way that
 * matters, it begins again. Returns the answer for as long as that stands, and otherwise NULL. */
const Hint *adviser_think(Adviser *adviser, const Game *game, double seconds);
/* Returns the moves of the present answer: those that are not worth telling, and then its own. */
const Move *adviser_moves(const Adviser *adviser, int *count);
