/* The ground of a tile: its terrain with its heights, which are the keys `rise`, `height` and
 * `sky`. An entry that names no terrain has ground too, which it must name before that can change.
 */
#pragma once

#include "level/tiles.h"

/* Returns terrain that would look and play as the tile's does. Its `height` is the roof's, even
 * where that is not given. */
Part ground_at(const Level *level, Tile tile);
/* Returns the same of a tile that names no terrain. */
Part ground_borrowed(const Level *level, Tile tile);
bool ground_has_heights(const Part *ground);
/* A wall takes only the rise. A key is left out where its default serves. */
void ground_set_heights(const Level *level, Part *ground, float rise, float height, bool sky);
