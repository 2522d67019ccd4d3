#include "route.h"

#include <stdlib.h>

enum { WALL_COST = 8 };

/* What it costs to reach each tile of a square round the start: 1 there, and 0 where nothing does.
 */
typedef struct Survey {
    const Level *level;
    int reach;
    bool breaks_walls;
    int *costs;
} Survey;

static int *cost_at(const Survey *survey, Tile tile) {
    const int x = tile.x - survey->level->start.x, y = tile.y - survey->level->start.y;
    if (abs(x) > survey->reach || abs(y) > survey->reach)
        return NULL;
    return &survey->costs[(y + survey->reach) * (2 * survey->reach + 1) + x + survey->reach];
}

static int cost_to_enter(const Survey *survey, Tile tile) {
    return kind_is(level_entry_at(survey->level, tile)->terrain.kind, TRAIT_OPAQUE) ? WALL_COST : 1;
}

/* Returns the tile that it came to last. */
static Tile take_survey(Survey *survey) {
    const size_t side = 2 * (size_t)survey->reach + 1;
    survey->costs = memory_zeroed(side * side, sizeof *survey->costs);
    Route queue = {0};
    ARRAY_PUSH(queue, survey->level->start);
    *cost_at(survey, survey->level->start) = 1;
    for (int i = 0; i < queue.count; i++) {
        for (int direction = 0; direction < 4; direction++) {
            const Tile next = tile_step(queue.items[i], direction);
            const int step = cost_to_enter(survey, next);
            const int cost = *cost_at(survey, queue.items[i]) + step;
            int *known = cost_at(survey, next);
            if (known && (step == 1 || survey->breaks_walls) && (*known == 0 || cost < *known)) {
                *known = cost;
                ARRAY_PUSH(queue, next);
            }
        }
    }
    const Tile last = queue.items[queue.count - 1];
    free(queue.items);
    return last;
}

static Tile cheapest_neighbour(const Survey *survey, Tile tile) {
    Tile best = tile;
    for (int direction = 0; direction < 4; direction++) {
        const int *cost = cost_at(survey, tile_step(tile, direction));
        if (cost && *cost > 0 && *cost < *cost_at(survey, best))
            best = tile_step(tile, direction);
    }
    return best;
}

/* Ends the survey. */
static Route trace(Survey *survey, Tile goal) {
    Route backwards = {0}, route = {0};
    for (; !tile_equal(goal, survey->level->start); goal = cheapest_neighbour(survey, goal))
        ARRAY_PUSH(backwards, goal);
    ARRAY_PUSH(route, goal);
    while (backwards.count > 0)
        ARRAY_PUSH(route, backwards.items[--backwards.count]);
    free(backwards.items);
    free(survey->costs);
    return route;
}

Route route_to_farthest(const Level *level, int reach) {
    Survey survey = {level, reach};
    const Tile farthest = take_survey(&survey);
    return trace(&survey, farthest);
}

Route route_through_walls(const Level *level, int reach) {
    Survey survey = {level, reach, .breaks_walls = true};
    take_survey(&survey);
    return trace(&survey, (Tile){level->start.x + reach, level->start.y + reach});
}
