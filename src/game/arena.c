/* The room that a boss keeps to: all round its start, as far as gates and passages one tile wide.
 * It goes by the level as it is written, so it is no part of the state. */
#include "game/rules.h"

#include "level/tiles.h"

#include <stdlib.h>

enum { RADIUS = 12, SIDE = 2 * RADIUS + 1 };

struct Arena {
    bool made, has_light;
    Tile home;
    bool tiles[SIDE * SIDE];
};

struct Arena *arena_create(void) {
    return memory_zeroed(1, sizeof(struct Arena));
}

/* Returns -1 for a tile that is too far from home. */
static int place_of(const struct Arena *arena, Tile tile) {
    const int x = tile.x - arena->home.x, y = tile.y - arena->home.y;
    return abs(x) > RADIUS || abs(y) > RADIUS ? -1 : (y + RADIUS) * SIDE + x + RADIUS;
}

bool arena_has(const struct Arena *arena, Tile tile) {
    return place_of(arena, tile) >= 0 && arena->tiles[place_of(arena, tile)];
}

static bool is_wall(const Level *level, Tile tile) {
    return kind_is(level_entry_at(level, tile)->terrain.kind, TRAIT_SOLID);
}

static bool is_room(const Level *level, Tile tile) {
    const Part *gate = entry_thing_with(level, level_entry_at(level, tile), TRAIT_GATE);
    for (int side = 0; side < 2; side++)
        if (is_wall(level, tile_step(tile, side)) && is_wall(level, tile_step(tile, side + 2)))
            return false;
    return !is_wall(level, tile) && (!gate || kind_is(gate->kind, TRAIT_SPANS));
}

static bool has_light(const Level *level, Tile tile) {
    const Entry *entry = level_entry_at(level, tile);
    bool found = rgb_max(entry->glow) > 0;
    for (int i = 0; i < entry->thing_count; i++) {
        const KindRules *rules = RULES[level_thing(level, entry, i)->kind];
        found |= rules->light || rules->optic;
    }
    return found && !entry_thing_with(level, entry, TRAIT_MONSTER);
}

static void survey(struct Arena *arena, const Level *level, Tile home) {
    Tile queue[SIDE * SIDE] = {home};
    int count = 1;
    *arena = (struct Arena){.made = true, .home = home};
    arena->tiles[RADIUS * SIDE + RADIUS] = true;
    for (int head = 0; head < count; head++) {
        arena->has_light |= has_light(level, queue[head]);
        for (int side = 0; side < 4; side++) {
            const Tile tile = tile_step(queue[head], side);
            const int place = place_of(arena, tile);
            if (place >= 0 && !arena->tiles[place] && is_room(level, tile)) {
                arena->tiles[place] = true;
                queue[count++] = tile;
            }
        }
    }
}

const struct Arena *arena_of(const Game *game, const Thing *monster) {
    if (!game->ruleset->arenas || !thing_is_boss(monster))
        return NULL;
    struct Arena *arena = game->arena;
    const Tile home = thing_home(game, monster);
    if (!arena->made || !tile_equal(arena->home, home))
        survey(arena, game->level, home);
    /* With no light in its room it must be lured out, and an old save may have left it outside. */
    return arena->has_light && arena_has(arena, monster->tile) ? arena : NULL;
}
