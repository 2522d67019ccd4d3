#include "design/solve.h"

#include "design/bounds.h"
#include "design/obstacles.h"
#include "design/pilot.h"
#include "design/search.h"

#include <stdlib.h>

enum { MOST_ROUTES = 20 };

static bool carry_out(const Rehearsal *rehearsal, const Moves *route, Budget *budget) {
    Pilot pilot = {game_create(rehearsal->game->level, NULL), &rehearsal->stakes, budget};
    game_set_monsters_aside(pilot.game);
    for (int i = 0; i < route->count && pilot_make_move(&pilot, route->items[i]); i++)
        continue;
    const bool won = pilot.game->outcome == OUTCOME_WON;
    game_destroy(pilot.game);
    pilot_free(&pilot);
    return won;
}

/* Setting a monster aside takes its lamp away too, which a sensor may feel. */
static bool holds_among_monsters(const Rehearsal *rehearsal, Budget *budget) {
    if (rehearsal->stakes.lamp_bearer == NO_THING)
        return true;
    Replay replay;
    Diag diag = {0};
    const bool won = record_win(rehearsal->game->level, "", budget, &replay, &diag);
    replay_free(&replay);
    diag_clear(&diag);
    return won;
}

static char *why_cut_short(const Budget *budget) {
    if (budget->status == BUDGET_OUT_OF_TIME)
        return text_format("The search ran out of time after %d states; --seconds gives it more.",
                           budget->states);
    if (budget->status == BUDGET_OUT_OF_MEMORY)
        return text_format("The search ran out of memory after %d states; --memory gives it more.",
                           budget->states);
    return text_copy("A route was found, but it failed when played: it may hang on timing, on "
                     "surviving a blast, or on a monster's lamp.");
}

static void search_level(Rehearsal *rehearsal, const Game *fresh, Budget *budget,
                         Solution *solution) {
    Search *search = search_create(rehearsal, budget);
    Moves route = {0};
    int routes = 0;
    bool won = false;
    for (; !won && routes < MOST_ROUTES && search_next(search, &route); routes++) {
        route_shorten(rehearsal, &route, false, budget);
        won = carry_out(rehearsal, &route, budget);
    }
    if (won && holds_among_monsters(rehearsal, budget)) {
        solution->verdict = VERDICT_SOLVABLE;
        narrate_route(rehearsal, &route, &solution->steps);
    } else if (routes > 0 || budget->status != BUDGET_LEFT) {
        ARRAY_PUSH(solution->reasons, why_cut_short(budget));
    } else {
        if (rehearsal->doubt.kind == DOUBT_NONE)
            solution->verdict = VERDICT_UNSOLVABLE;
        else
            ARRAY_PUSH(solution->reasons, narrate_doubt(rehearsal->doubt));
        obstacles_explain(fresh, search_extent(search), &solution->reasons);
    }
    free(route.items);
    search_destroy(search);
}

Solution solve_level(const Level *level, Budget *budget) {
    Solution solution = {VERDICT_UNDECIDED};
    Game *fresh = game_create(level, NULL);
    Extent bounds = extent_create(fresh);
    if (bounds_rule_out_exit(fresh, &bounds, budget)) {
        solution.verdict = VERDICT_UNSOLVABLE;
        obstacles_explain(fresh, &bounds, &solution.reasons);
    } else {
        Rehearsal rehearsal = rehearsal_create(level, budget);
        search_level(&rehearsal, fresh, budget, &solution);
        rehearsal_free(&rehearsal);
    }
    extent_free(&bounds);
    game_destroy(fresh);
    return solution;
}

void solution_free(Solution *solution) {
    sentences_free(&solution->steps);
    sentences_free(&solution->reasons);
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"solvable", "unsolvable", "undecided"};
    return names[verdict];
}
