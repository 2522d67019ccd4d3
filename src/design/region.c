#include "design/region.h"

#include "game/rules.h"

#include <stdlib.h>

bool tile_is_trigger(const Game *game, const Stakes *stakes, Tile tile) {
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Part *part = thing_part(game, &game->things.items[i]);
        const bool yields = kind_is(part->kind, TRAIT_PICKUP) ||
                            (part->kind == KIND_PLATE && part->needs == NEEDS_ANY);
        if (part->kind == KIND_EXIT || (yields && stakes->roles[i] == ROLE_CHOICE))
            return true;
    }
    return false;
}

bool player_is_pinned(const Game *game, const Stakes *stakes) {
    const Tile tile = tile_at(game->player.at);
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        const Wire *wire = &thing_part(game, thing)->wire;
        if (kind_is_gate(thing->kind) && wire->count > 0 && !thing->latched && !wire_on(game, wire))
            return true;
    }
    return tile_is_trigger(game, stakes, tile);
}

static void clear(Region *region, const Level *level) {
    region->level = level;
    if (!region->marks)
        region->marks = memory_zeroed(tile_count(level), sizeof *region->marks);
    for (int i = 0; i < region->tiles.count; i++)
        region->marks[tile_index(level, region->tiles.items[i])] = 0;
    for (int i = 0; i < region->borders.count; i++)
        region->marks[tile_index(level, region->borders.items[i].trigger)] = 0;
    region->tiles.count = region->borders.count = 0;
}

void region_flood(Region *region, const Game *game, const Stakes *stakes, Tile origin,
                  bool pinned) {
    const Level *level = game->level;
    clear(region, level);
    ARRAY_PUSH(region->tiles, origin);
    region->anchor = tile_index(level, origin);
    region->marks[region->anchor] = 1;
    for (int head = 0; head < region->tiles.count; head++) {
        const Tile tile = region->tiles.items[head];
        for (int side = 0; side < 4; side++) {
            const Tile next = tile_step(tile, side);
            const int index = tile_index(level, next);
            if (!level_contains(level, next) || region->marks[index] != 0 ||
                game_blocks(game, next, MOVER_WALKER))
                continue;
            if (pinned || tile_is_trigger(game, stakes, next)) {
                region->marks[index] = -1;
                ARRAY_PUSH(region->borders, (Border){tile, next});
            } else {
                region->marks[index] = region->marks[tile_index(level, tile)] + 1;
                region->anchor = min_int(region->anchor, index);
                ARRAY_PUSH(region->tiles, next);
            }
        }
    }
}

int region_steps(const Region *region, Tile tile) {
    if (!level_contains(region->level, tile))
        return OUT_OF_REGION;
    return max_int(region->marks[tile_index(region->level, tile)] - 1, OUT_OF_REGION);
}

bool region_has(const Region *region, Tile tile) {
    return region_steps(region, tile) != OUT_OF_REGION;
}

bool region_beside(const Region *region, Tile tile, Tile *beside) {
    bool found = false;
    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(tile, side);
        if (region_has(region, next) &&
            (!found || region_steps(region, next) < region_steps(region, *beside))) {
            *beside = next;
            found = true;
        }
    }
    return found;
}

void region_free(Region *region) {
    free(region->tiles.items);
    free(region->borders.items);
    free(region->marks);
    *region = (Region){0};
}
