/* How high and low things are. The rules go by the plan and by `rise` alone, so all of this is for
 * the picture. */
#pragma once

#include "level/tiles.h"
#include "world/world.h"

#define DOOR_HEIGHT 2.0f
#define CHASM_DEPTH 6.0f
#define ROOF_THICKNESS 0.5f

/* The air in an open tile, or in one with a shut door. */
typedef struct Space {
    float ground; /* What is seen at the bottom: below the floor in a liquid or a chasm. */
    float floor, roof;
    bool sky; /* It has no roof, though `roof` still says how tall its walls and blocks are. */
} Space;

Space space_at(const World *world, Tile tile);
/* Seen from the sky, every other tile is a solid column. Returns the height of its top. */
float top_at(const World *world, Tile tile);
/* The floor under a body, which climbs smoothly as the body crosses a step. */
float floor_under(const Level *level, Point at);

static inline bool is_under_sky(const World *world, Tile tile) {
    return world->level->has_sky && !world_is_wall(world, tile) && space_at(world, tile).sky;
}
