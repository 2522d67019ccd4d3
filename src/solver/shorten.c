/* A search takes every gain and tries every switch on its way. This finds which were needed. */
#include "solver/search.h"

#include <stdlib.h>

static int arms_held(const Game *game) {
    const int *levels = game->player.inventory.weapon_levels;
    return levels[WEAPON_DAGGER] + levels[WEAPON_WAND];
}

static void try_without(Shortening *shortening, int first, int second) {
    shortening->first = first;
    shortening->second = second;
    shortening->next = first + 1;
    dry_run_restore(shortening->dry_run, &shortening->before);
}

static void begin_pass(Shortening *shortening) {
    shortening->count = shortening->route->count;
    game_restore(shortening->dry_run->game, &shortening->dry_run->start);
    game_snapshot(shortening->dry_run->game, &shortening->before);
    try_without(shortening, 0, 0);
}

static void drop(Shortening *shortening) {
    Moves *route = shortening->route;
    int kept = shortening->first;
    for (int i = kept + 1; i < route->count; i++)
        if (i != shortening->second)
            route->items[kept++] = route->items[i];
    route->count = kept;
    try_without(shortening, shortening->first, shortening->first);
}

/* A move may be needless by itself, with the next, or with a later one that undoes it. */
static void try_otherwise(Shortening *shortening) {
    const Moves *route = shortening->route;
    const int first = shortening->first;
    int again = first + 1;
    while (again < route->count && !tile_equal(route->items[again].to, route->items[first].to))
        again++;
    if (shortening->second == first) {
        try_without(shortening, first, first + 1);
    } else if (shortening->second < again && again < route->count) {
        try_without(shortening, first, again);
    } else {
        game_restore(shortening->dry_run->game, &shortening->before);
        dry_run_play(shortening->dry_run, route->items[first]);
        game_snapshot(shortening->dry_run->game, &shortening->before);
        try_without(shortening, first + 1, first + 1);
    }
}

Shortening shortening_begin(DryRun *dry_run, Moves *route, int arms_wanted) {
    Shortening shortening = {dry_run, route, arms_wanted};
    begin_pass(&shortening);
    return shortening;
}

bool shortening_step(Shortening *shortening) {
    DryRun *dry_run = shortening->dry_run;
    const Moves *route = shortening->route;
    if (shortening->first >= route->count - 1) {
        if (route->count == shortening->count)
            return false;
        begin_pass(shortening);
    } else if (shortening->next < route->count) {
        const int i = shortening->next++;
        if (i != shortening->second && !dry_run_follow(dry_run, route->items[i]))
            try_otherwise(shortening);
    } else if (dry_run_is_won(dry_run) && arms_held(dry_run->game) >= shortening->arms_wanted) {
        drop(shortening);
    } else {
        try_otherwise(shortening);
    }
    return true;
}

void route_shorten(DryRun *dry_run, Moves *route, bool keep_arms, const Budget *budget) {
    Budget share = budget_share(budget);
    dry_run_restore(dry_run, &dry_run->start);
    for (int i = 0; keep_arms && i < route->count; i++)
        dry_run_play(dry_run, route->items[i]);
    Shortening shortening = shortening_begin(dry_run, route, arms_held(dry_run->game));
    while (!budget_spent(&share) && shortening_step(&shortening))
        continue;
    snapshot_free(&shortening.before);
}

static bool wins_with(DryRun *dry_run, const Moves *route, Kit brought) {
    dry_run_bring(dry_run, brought);
    dry_run_restore(dry_run, &dry_run->start);
    for (int i = 0; i < route->count; i++)
        if (!dry_run_follow(dry_run, route->items[i]))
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
