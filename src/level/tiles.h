/* Questions about a level's tiles that need no running game. */
#pragma once

#include "level/level.h"

#define HIGHEST_STEP 0.5f
#define HEIGHT_SLACK 1e-4f /* As floats, 0.8 less 0.3 is a hair more than 0.5. */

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

static inline Point nearest_in_tile(Tile tile, Point at) {
    return (Point){clamp(at.x, (float)tile.x, (float)tile.x + 1),
                   clamp(at.y, (float)tile.y, (float)tile.y + 1)};
}

static inline float tile_distance(Tile a, Tile b) {
    return point_distance(tile_centre(a), tile_centre(b));
}

/* Returns the height of a tile's floor, which for a wall is the floor that a bomb would leave. */
static inline float tile_rise(const Level *level, Tile tile) {
    return level->has_steps ? level_entry_at(level, tile)->terrain.rise : 0;
}

/* Returns whether the step between two tiles is too large to walk, up or down. */
static inline bool is_cliff(const Level *level, Tile a, Tile b) {
    return fabsf(tile_rise(level, a) - tile_rise(level, b)) > HIGHEST_STEP + HEIGHT_SLACK;
}

/* Returns whether any of the four edges that meet at a corner is a cliff. The corner lies between
 * `side` of the tile and the next side clockwise. */
static inline bool corner_has_cliff(const Level *level, Tile tile, int side) {
    const Tile one = tile_step(tile, side), other = tile_step(tile, (side + 1) % 4);
    const Tile far = tile_step(one, (side + 1) % 4);
    return is_cliff(level, tile, one) || is_cliff(level, tile, other) ||
           is_cliff(level, one, far) || is_cliff(level, other, far);
}

/* Returns whether a terrain has too little headroom under a roof at that height. */
static inline bool is_cramped(const Part *terrain, float roof) {
    return !kind_is(terrain->kind, TRAIT_OPAQUE) && !terrain->sky &&
           roof - terrain->rise <= LEAST_HEADROOM - HEIGHT_SLACK;
}

static inline Rgb level_sky_glow(const Level *level) {
    return rgb_scale(level->header.sky_color, level->header.sky_strength);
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
