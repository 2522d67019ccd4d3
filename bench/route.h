/* Ways from a level's start. They heed walls alone. Free their items. */
#pragma once

#include "level/level.h"

typedef ARRAY(Tile) Route;

/* To the tile that takes longest to walk to, never more than `reach` tiles off on either axis. */
Route route_to_farthest(const Level *level, int reach);
/* To the tile `reach` south and east, and through a wall wherever that saves a long way round. */
Route route_through_walls(const Level *level, int reach);
