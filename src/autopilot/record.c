#include "autopilot/record.h"

#include "autopilot/autopilot.h"
#include "solver/search.h"

#include <stdlib.h>

enum { MOST_ATTEMPTS = 60, MOST_PLANS = 6 };

static bool plan(DryRun *dry_run, const Snapshot *from, Budget *budget, Moves *route) {
    dry_run_start_at(dry_run, from);
    Search *search = search_create(dry_run, budget);
    const bool found = search_next(search, route);
    search_destroy(search);
    if (found)
        route_shorten(dry_run, route, dry_run->relevance.monster != NO_THING, budget);
    return found;
}

/* Returns false if a boss has outlasted it, which no other plan would change. */
static bool follow(Autopilot *pilot, const Moves *route) {
    for (int i = 0; i < route->count; i++) {
        const bool made = autopilot_make_move(pilot, route->items[i]);
        /* That fight leaves torches and flares anyhow. */
        if (route->items[i].deed == DEED_SLAY)
            return made || pilot->game->tick < pilot->deadline;
        if (!made)
            break;
    }
    return true;
}

static void attempt(Autopilot *pilot, DryRun *dry_run, const Moves *first_route) {
    Snapshot now = {0};
    Moves route = {0};
    bool has_hope = follow(pilot, first_route);
    for (int plans = 1;
         has_hope && plans < MOST_PLANS && pilot->game->outcome == OUTCOME_UNFINISHED; plans++) {
        /* A hopeless state must not use up the time of the attempts to come. */
        Budget share = budget_share(pilot->budget);
        game_snapshot(pilot->game, &now);
        if (!plan(dry_run, &now, &share, &route))
            break;
        has_hope = follow(pilot, &route);
    }
    snapshot_free(&now);
    free(route.items);
}

/* Returns the player as the last attempt left them. */
static Player play(const Level *level, Terms terms, const char *path, Budget *budget,
                   Replay *replay) {
    DryRun dry_run = dry_run_create(level, terms, budget);
    Moves route = {0};
    Random tempers = {0};
    Player player = {.at = tile_centre(level->start)};
    *replay = (Replay){0};
    const bool planned = plan(&dry_run, &dry_run.start, budget, &route);
    for (int n = 0;
         planned && n < MOST_ATTEMPTS && replay->outcome != OUTCOME_WON && !budget_spent(budget);
         n++) {
        Autopilot pilot = {game_with_kit(level, terms.brought), &dry_run.relevance, budget, replay,
                           true};
        pilot.forage_steps = n == 0 ? 10 : 4 + random_below(&tempers, 60);
        pilot.wariness = n == 0 ? 7 : random_between(&tempers, 2, 9);
        replay_free(replay);
        *replay = replay_begin(path, pilot.game);
        attempt(&pilot, &dry_run, &route);
        player = pilot.game->player;
        game_destroy(pilot.game);
        autopilot_free(&pilot);
    }
    free(route.items);
    dry_run_free(&dry_run);
    return player;
}

bool win_among_monsters(const Level *level, Terms terms, Budget *budget, Kit *left) {
    Replay replay;
    const Player player = play(level, terms, "", budget, &replay);
    const bool won = replay.outcome == OUTCOME_WON;
    replay_free(&replay);
    *left = kit_of(&player.inventory);
    return won && kit_covers(*left, terms.wanted);
}

bool record_win(const Level *level, const char *path, Budget *budget, Replay *replay, Diag *diag) {
    const Tile ended = tile_at(play(level, (Terms){0}, path, budget, replay).at);
    return replay->outcome == OUTCOME_WON ||
           diag_error(diag, level_place(level, ended),
                      "the autopilot did not win among the monsters; its last attempt %s at %d,%d",
                      replay->outcome == OUTCOME_DIED ? "died" : "stopped", ended.x, ended.y);
}
