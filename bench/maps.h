/* The maps that cases run on: walls and glow sources, generated or taken from a level. */
#pragma once

#include "level/level.h"
#include "reference.h"

#include <cresset_light.h>

typedef struct Map {
    const char *name;
    Grid grid;
    float falloff;
    float *glow[3]; /* What each tile gives, by channel. */
    bool portable;  /* Its worlds do without AVX2. */
    bool quick;     /* A case runs once, on small inputs, for its check alone. */

    /* For the frame cases. A cut has none of these. */
    Level *level;
    const Constants *constants;
    int filter;
} Map;

/* Both are 512x512, with a glow source on one floor tile in 60. */
Map map_of_rooms(void);
Map map_of_caves(void);
/* As the level is before its first tick, with no doors. The map takes the level over. */
Map map_of_level(Level *level, const char *name);
/* A square cut from a map that repeats without end. */
Map map_cut(const Map *map, Tile corner, int side);
void map_free(Map *map);

/* A world with the map's walls and glow. */
crl_world *map_create_world(const Map *map);
/* Random tiles that `suits` accepts, in reading order, which may repeat. Free them. NULL if no tile
 * suits. */
Tile *map_pick_tiles(const Map *map, int count, bool (*suits)(const Grid *grid, Tile tile));
bool is_floor(const Grid *grid, Tile tile);
