#include "solver/reach.h"

#include "game/rules.h"

#include <stdlib.h>

bool tile_is_trigger(const Game *game, const Relevance *relevance, Tile tile) {
    if (game->held != NO_THING && game->things.items[game->held].on &&
        relevance->roles[game->held] && tile_is_waded(game, tile))
        return true;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        if (kind_is(thing->kind, TRAIT_PAIRED) ||
            (relevance->roles[i] == ROLE_CHOICE && thing_changes_by(game, thing, BY_STEP)))
            return true;
    }
    return false;
}

bool player_is_pinned(const Game *game, const Relevance *relevance) {
    const Tile tile = tile_at(game->player.at);
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        const Wire *wire = &thing_part(game, thing)->wire;
        if (kind_is(thing->kind, TRAIT_GATE) && thing->on && wire->count > 0 && !thing->latched &&
            !wire_on(game, wire))
            return true;
    }
    return tile_is_trigger(game, relevance, tile);
}

static void clear(Reach *reach, const Level *level) {
    reach->level = level;
    if (!reach->marks)
        reach->marks = memory_zeroed(tile_count(level), sizeof *reach->marks);
    for (int i = 0; i < reach->tiles.count; i++)
        reach->marks[tile_index(level, reach->tiles.items[i])] = 0;
    for (int i = 0; i < reach->borders.count; i++)
        reach->marks[tile_index(level, reach->borders.items[i].trigger)] = 0;
    reach->tiles.count = reach->borders.count = 0;
}

void reach_flood(Reach *reach, const Game *game, const Relevance *relevance, Tile origin,
                 bool pinned) {
    const Level *level = game->level;
    clear(reach, level);
    ARRAY_PUSH(reach->tiles, origin);
    reach->anchor = tile_index(level, origin);
    reach->marks[reach->anchor] = 1;
    for (int head = 0; head < reach->tiles.count && !budget_spent_by(reach->budget, head); head++) {
        const Tile tile = reach->tiles.items[head];
        for (int side = 0; side < 4; side++) {
            const Tile next = tile_step(tile, side);
            const int index = tile_index(level, next);
            if (!level_contains(level, next) || reach->marks[index] != 0 ||
                is_cliff(level, tile, next) || game_blocks(game, next, MOVER_WALKER))
                continue;
            if (pinned || tile_is_trigger(game, relevance, next)) {
                reach->marks[index] = -1;
                ARRAY_PUSH(reach->borders, (Border){tile, next});
            } else {
                reach->marks[index] = reach->marks[tile_index(level, tile)] + 1;
                reach->anchor = min_int(reach->anchor, index);
                ARRAY_PUSH(reach->tiles, next);
            }
        }
    }
}

int reach_steps(const Reach *reach, Tile tile) {
    if (!level_contains(reach->level, tile))
        return OUT_OF_REACH;
    return max_int(reach->marks[tile_index(reach->level, tile)] - 1, OUT_OF_REACH);
}

bool reach_has(const Reach *reach, Tile tile) {
    return reach_steps(reach, tile) != OUT_OF_REACH;
}

static bool nearest_beside(const Reach *reach, Tile tile, bool on_foot, Tile *beside) {
    bool found = false;
    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(tile, side);
        if (reach_has(reach, next) && !(on_foot && is_cliff(reach->level, tile, next)) &&
            (!found || reach_steps(reach, next) < reach_steps(reach, *beside))) {
            *beside = next;
            found = true;
        }
    }
    return found;
}

bool reach_beside(const Reach *reach, Tile tile, Tile *beside) {
    return nearest_beside(reach, tile, false, beside);
}

bool reach_step_in(const Reach *reach, Tile tile, Tile *next) {
    return nearest_beside(reach, tile, true, next);
}

void reach_free(Reach *reach) {
    free(reach->tiles.items);
    free(reach->borders.items);
    free(reach->marks);
    *reach = (Reach){0};
}
