/* Lines of fire. A search takes only shots that are safe from the middle of a tile. To know whether
 * it has missed any, it asks the generous question too: might some line join the two tiles? */
#pragma once

#include "game/game.h"
#include "level/tiles.h"

#define FLARE_REACH (FLARE_SPEED * FLARE_TICKS)
#define BOLT_REACH (BOLT_SPEED * BOLT_TICKS)
/* How much nearer than their centres two tiles' corners can be. */
#define CORNER_SLACK 1.42f

/* Nothing that stops missiles lies before the tile of `to`. */
bool line_is_clear(const Game *game, Point from, Point to);
/* So too for a player who stands a little off the centre. */
bool shot_is_safe(const Game *game, Tile from, Tile to);

typedef bool TileTest(const void *context, Tile tile);
/* False only if every line between the two tiles crosses another that is not `clear`. They are no
 * farther apart than a bolt or a lamp reaches. */
bool line_may_join(Tile from, Tile to, TileTest *clear, const void *context);
