/* A level come alive: its tiles as they are now, and their light. Every change of a tile goes
 * through here, so that glow, shadows and meshes all learn of it. The level must outlive it. */
#pragma once

#include "level/level.h"

#include <cresset_light.h>

enum { BORROW_REACH = 3 }; /* A tile may borrow its look from this far away. */

/* Something opaque that stands on clear terrain. */
typedef enum Cover {
    COVER_NONE,
    COVER_BLOCK,
    COVER_DOOR,
    COVER_LOCKED_DOOR,
    COVER_SEALED_DOOR,
    COVER_SECRET_DOOR,
} Cover;

typedef struct World {
    const Level *level;
    int width, height;
    int columns, rows; /* Of sub-chunks. */
    uint16_t *tiles;
    uint8_t *covers;
    uint32_t *shape_versions; /* By sub-chunk; grows when its faces may have changed. */
    crl_world *light;
} World;

typedef ARRAY(crl_run) Runs;

World *world_create(const Level *level);
void world_destroy(World *world);

/* Returns NULL if its light agrees with its tiles and with itself, and otherwise what is wrong. */
const char *world_validate(const World *world);

void world_set_tile(World *world, Tile tile, int entry);
void world_set_cover(World *world, Tile tile, Cover cover);

static inline const Entry *world_entry(const World *world, Tile tile) {
    const bool inside = level_contains(world->level, tile);
    return &world->level->entries.items[inside ? world->tiles[tile.y * world->width + tile.x] : 0];
}

static inline Kind world_terrain(const World *world, Tile tile) {
    return world_entry(world, tile)->terrain.kind;
}

static inline bool terrain_is(const World *world, Tile tile, unsigned traits) {
    return kind_is(world_terrain(world, tile), traits);
}

static inline bool world_is_wall(const World *world, Tile tile) {
    return terrain_is(world, tile, TRAIT_OPAQUE);
}

/* Returns a side of the tile that is wall, or -1. Of several, it is one that faces the room. */
static inline int world_wall_side(const World *world, Tile tile) {
    int found = -1;
    for (int side = 3; side >= 0; side--)
        if (world_is_wall(world, tile_step(tile, side)) &&
            (found < 0 || !world_is_wall(world, tile_step(tile, side ^ 2))))
            found = side;
    return found;
}

static inline Cover world_cover(const World *world, Tile tile) {
    return level_contains(world->level, tile) ? world->covers[tile.y * world->width + tile.x]
                                              : COVER_NONE;
}

static inline bool world_is_opaque(const World *world, Tile tile) {
    return world_is_wall(world, tile) || world_cover(world, tile) != COVER_NONE;
}

/* The entry whose textures, tints and roof a tile shows: its own, or a neighbour's. */
const Entry *world_lender(const World *world, Tile tile);

static inline const Part *world_look(const World *world, Tile tile) {
    return &world_lender(world, tile)->terrain;
}

crl_light world_light(const World *world, Tile tile);
/* Replaces `runs` with the stretches of beam that have a tile in `area`. */
void runs_read(crl_world *light, crl_rect area, Runs *runs);
/* For plans: the colour of the beams between a tile's middle and each of its sides. Returns whether
 * any beam lights the tile. */
bool world_beam_arms(const World *world, Tile tile, Rgb arms[4]);
/* Call it for each row of a pass over the whole map, to let go of the light of those above. */
void world_sweep_row(const World *world, int y);
/* For the lighting library's calls, whose arguments the reader has already checked. */
void world_expect(crl_status status);

static inline int run_length(const crl_run *run) {
    const Tile way = COMPASS[run->direction];
    return (run->to_x - run->from_x) * way.x + (run->to_y - run->from_y) * way.y;
}

/* How many tiles from a run's start a tile lies, or -1 if it is not on the run. */
static inline int run_step_at(const crl_run *run, Tile tile) {
    const Tile way = COMPASS[run->direction], off = {tile.x - run->from_x, tile.y - run->from_y};
    const int step = off.x * way.x + off.y * way.y;
    return off.x * way.y == off.y * way.x && step >= 0 && step <= run_length(run) ? step : -1;
}

static inline Rgb rgb_from_light(crl_rgb light) {
    return (Rgb){light.r, light.g, light.b};
}

static inline crl_rgb rgb_to_light(Rgb color) {
    return (crl_rgb){color.r, color.g, color.b};
}
