/* A search takes every gain and tries every switch on its way. This finds which were needed. */
#include "solver/search.h"

#include <stdlib.h>

typedef struct Trial {
    DryRun *dry_run;
    Moves *route;
    Snapshot before; /* The state before the first move that is left out. */
    int arms_wanted;
} Trial;

static int arms_held(const Game *game) {
    const int *levels = game->player.inventory.weapon_levels;
    return levels[WEAPON_DAGGER] + levels[WEAPON_WAND];
}

static bool play_if_in_reach(DryRun *dry_run, Move move) {
    return reach_has(&dry_run->reach, move.from) && dry_run_play(dry_run, move);
}

/* Leaves out two moves, which may be the same one, if the route still wins. */
static bool try_without(Trial *trial, int first, int second) {
    Moves *route = trial->route;
    dry_run_restore(trial->dry_run, &trial->before);
    for (int i = first + 1; i < route->count; i++)
        if (i != second && !play_if_in_reach(trial->dry_run, route->items[i]))
            return false;
    if (!dry_run_is_won(trial->dry_run) || arms_held(trial->dry_run->game) < trial->arms_wanted)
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

void route_shorten(DryRun *dry_run, Moves *route, bool keep_arms, const Budget *budget) {
    Trial trial = {dry_run, route};
    Budget share = budget_share(budget);
    dry_run_restore(dry_run, &dry_run->start);
    for (int i = 0; keep_arms && i < route->count; i++)
        dry_run_play(dry_run, route->items[i]);
    trial.arms_wanted = arms_held(dry_run->game);
    for (int count = route->count + 1; route->count < count;) {
        count = route->count;
        dry_run_restore(dry_run, &dry_run->start);
        game_snapshot(dry_run->game, &trial.before);
        for (int i = 0; i < route->count - 1 && !budget_spent(&share);) {
            if (try_dropping(&trial, i))
                continue;
            game_restore(dry_run->game, &trial.before);
            dry_run_play(dry_run, route->items[i++]);
            game_snapshot(dry_run->game, &trial.before);
        }
    }
    snapshot_free(&trial.before);
}

static bool wins_with(DryRun *dry_run, const Moves *route, Kit brought) {
    dry_run_bring(dry_run, brought);
    dry_run_restore(dry_run, &dry_run->start);
    for (int i = 0; i < route->count; i++)
        if (!play_if_in_reach(dry_run, route->items[i]))
            return false;
    return dry_run_is_won(dry_run);
}

void route_lighten(DryRun *dry_run, const Moves *route) {
    Kit kit = dry_run->terms.brought;
    for (int item = 0; item < ITEM_COUNT; item++) {
        const int most = kit.count[item];
        kit.count[item] = 0;
        while (kit.count[item] < most && !wins_with(dry_run, route, kit))
            kit.count[item]++;
        if (most > 0)
            dry_run_bring(dry_run, kit);
    }
}
