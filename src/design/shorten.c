/* A search takes every gain and tries every switch on its way. This finds which were needed. */
#include "design/search.h"

#include <stdlib.h>

typedef struct Trial {
    Rehearsal *rehearsal;
    Moves *route;
    Snapshot before; /* The state before the first move that is left out. */
    int arms_wanted;
} Trial;

static int arms_held(const Game *game) {
    const int *levels = game->player.inventory.weapon_levels;
    return levels[WEAPON_DAGGER] + levels[WEAPON_WAND];
}

static bool play_if_in_reach(Rehearsal *rehearsal, Move move) {
    return region_has(&rehearsal->region, move.from) && rehearsal_play(rehearsal, move);
}

/* Leaves out two moves, which may be the same one, if the route still wins. */
static bool try_without(Trial *trial, int first, int second) {
    Moves *route = trial->route;
    rehearsal_restore(trial->rehearsal, &trial->before);
    for (int i = first + 1; i < route->count; i++)
        if (i != second && !play_if_in_reach(trial->rehearsal, route->items[i]))
            return false;
    const Game *game = trial->rehearsal->game;
    if (game->outcome != OUTCOME_WON || arms_held(game) < trial->arms_wanted)
        return false;
    int kept = first;
    for (int i = first + 1; i < route->count; i++)
        if (i != second)
            route->items[kept++] = route->items[i];
    route->count = kept;
    return true;
}

/* A move may be needless by itself, or together with a later one that undoes it. */
static bool try_dropping(Trial *trial, int index) {
    const Moves *route = trial->route;
    int again = index + 1;
    while (again < route->count && !tile_equal(route->items[again].to, route->items[index].to))
        again++;
    return try_without(trial, index, index) || try_without(trial, index, index + 1) ||
           (again > index + 1 && again < route->count && try_without(trial, index, again));
}

void route_shorten(Rehearsal *rehearsal, Moves *route, bool keep_arms, const Budget *budget) {
    Trial trial = {rehearsal, route};
    Budget share = budget_share(budget);
    rehearsal_restore(rehearsal, &rehearsal->start);
    for (int i = 0; keep_arms && i < route->count; i++)
        rehearsal_play(rehearsal, route->items[i]);
    trial.arms_wanted = arms_held(rehearsal->game);
    for (int count = route->count + 1; route->count < count;) {
        count = route->count;
        rehearsal_restore(rehearsal, &rehearsal->start);
        game_snapshot(rehearsal->game, &trial.before);
        for (int i = 0; i < route->count - 1 && !budget_spent(&share);) {
            if (try_dropping(&trial, i))
                continue;
            game_restore(rehearsal->game, &trial.before);
            rehearsal_play(rehearsal, route->items[i++]);
            game_snapshot(rehearsal->game, &trial.before);
        }
    }
    snapshot_free(&trial.before);
}
