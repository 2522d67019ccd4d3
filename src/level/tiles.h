/* Questions about a level's tiles that need no running game. */
#pragma once

#include "level/level.h"

typedef ARRAY(Tile) Tiles;

static inline int tile_count(const Level *level) {
    return level->width * level->height;
}

/* Returns a tile's number in reading order. */
static inline int tile_index(const Level *level, Tile tile) {
    return tile.y * level->width + tile.x;
}

static inline Tile tile_of_index(const Level *level, int index) {
    return (Tile){index % level->width, index / level->width};
}

/* Returns one of the 3x3 tiles round a centre, for `n` from 0 to 8. */
static inline Tile tile_around(Tile centre, int n) {
    return (Tile){centre.x + n % 3 - 1, centre.y + n / 3 - 1};
}

static inline float tile_distance(Tile a, Tile b) {
    return point_distance(tile_centre(a), tile_centre(b));
}

static inline bool terrain_is_breakable(const Level *level, Kind terrain) {
    return kind_is(terrain, TRAIT_FRAGILE) ||
           (kind_is(terrain, TRAIT_SOLID) && level->header.destructible == DESTRUCTIBLE_ALL);
}

/* Returns whether the tile starts as a wall that a bomb would break. */
static inline bool tile_is_breakable(const Level *level, Tile tile) {
    return level_contains(level, tile) &&
           terrain_is_breakable(level, level_entry_at(level, tile)->terrain.kind);
}

static inline bool tile_is_bedrock(const Level *level, Tile tile) {
    return kind_is(level_entry_at(level, tile)->terrain.kind, TRAIT_SOLID) &&
           !tile_is_breakable(level, tile);
}

/* Returns the entry's first thing that has one of these traits, or NULL. */
static inline const Part *entry_thing_with(const Level *level, const Entry *entry,
                                           unsigned traits) {
    for (int i = 0; i < entry->thing_count; i++)
        if (part_is(level_thing(level, entry, i), traits))
            return level_thing(level, entry, i);
    return NULL;
}
