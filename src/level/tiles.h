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

/* Returns whether the tile starts as a wall that a bomb would break. */
static inline bool tile_is_breakable(const Level *level, Tile tile) {
    const Kind terrain = level_entry_at(level, tile)->terrain.kind;
    return terrain == KIND_CRACKED || (terrain == KIND_WALL && level_contains(level, tile) &&
                                       level->header.destructible == DESTRUCTIBLE_ALL);
}

static inline bool tile_is_bedrock(const Level *level, Tile tile) {
    return level_entry_at(level, tile)->terrain.kind == KIND_WALL &&
           !tile_is_breakable(level, tile);
}

/* A barrier is an entry whose tiles no action of the player's can make walkable. */
static inline bool entry_is_barrier(const Level *level, const Entry *entry) {
    const Part *bars = level_find_thing(level, entry, KIND_BARS);
    if (entry->terrain.kind == KIND_WALL)
        return level->header.destructible != DESTRUCTIBLE_ALL;
    return (entry->terrain.kind == KIND_LAVA && !level_find_thing(level, entry, KIND_BRIDGE)) ||
           (bars && bars->wire.count == 0) || level_find_thing(level, entry, KIND_SHOOTER);
}

/* A gate lets the player by only while it is on. */
static inline bool kind_is_gate(Kind kind) {
    return kind == KIND_DOOR || kind == KIND_BARS || kind == KIND_BRIDGE;
}
