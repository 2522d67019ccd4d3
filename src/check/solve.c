#include "check/solve.h"

#include "autopilot/autopilot.h"
#include "autopilot/record.h"
#include "solver/bounds.h"
#include "solver/obstacles.h"
#include "solver/search.h"

#include <stdlib.h>

enum { MOST_ROUTES = 20 };

/* These are a little above what was measured on the largest levels. */
enum {
    GAME_BYTES_PER_TILE = 4,
    GAME_BYTES_PER_THING = 256,
    BOUNDS_BYTES_PER_TILE = 14,
    SEARCH_BYTES_PER_TILE = 16
};

static bool carry_out(const DryRun *dry_run, const Moves *route, Budget *budget, Kit *left,
                      Solution *solution) {
    Autopilot pilot = {game_with_kit(dry_run->game->level, dry_run->terms.brought),
                       &dry_run->relevance, budget, .trail = &solution->trail};
    solution->trail.count = solution->walked.count = 0;
    ARRAY_PUSH(solution->trail, tile_at(pilot.game->player.at));
    game_set_monsters_aside(pilot.game);
    for (int i = 0; i < route->count && autopilot_make_move(&pilot, route->items[i]); i++)
        ARRAY_PUSH(solution->walked, solution->trail.count);
    *left = kit_of(&pilot.game->player.inventory);
    const bool won = pilot.game->outcome == OUTCOME_WON && kit_covers(*left, dry_run->terms.wanted);
    game_destroy(pilot.game);
    autopilot_free(&pilot);
    return won;
}

/* Setting a monster aside takes its lamp away too, which a sensor may feel. */
static bool holds_among_monsters(const DryRun *dry_run, Budget *budget, Kit *left) {
    return dry_run->relevance.lamp_bearer == NO_THING ||
           win_among_monsters(dry_run->game->level, dry_run->terms, budget, left);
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

static void search_level(DryRun *dry_run, const Game *fresh, Budget *budget, Solution *solution,
                         Passage *passage) {
    const Terms terms = dry_run->terms;
    const bool explains = kit_is_empty(terms.wanted);
    const int states_before = budget->states;
    Search *search = search_create(dry_run, budget);
    Moves route = {0};
    int routes = 0;
    bool won = false;
    for (; !won && routes < MOST_ROUTES && search_next(search, &route); routes++) {
        /* Lightening goes first too, or shortening would skip pickups in favour of what is brought.
         */
        if (!kit_covers(dry_run->terms.brought, terms.brought))
            dry_run_bring(dry_run, terms.brought);
        route_lighten(dry_run, &route);
        route_shorten(dry_run, &route, false, budget);
        route_lighten(dry_run, &route);
        won =
            !budget_spent(budget) && carry_out(dry_run, &route, budget, &passage->leaves, solution);
    }
    if (won && holds_among_monsters(dry_run, budget, &passage->leaves)) {
        solution->verdict = VERDICT_SOLVABLE;
        passage->states = budget->states - states_before;
        passage->needs = dry_run->terms.brought;
        narrate_route(dry_run, &route, &passage->steps);
    } else if (routes == 0 && budget->status == BUDGET_LEFT) {
        if (dry_run->doubt.kind == DOUBT_NONE)
            solution->verdict = VERDICT_UNSOLVABLE;
        else
            ARRAY_PUSH(solution->reasons, narrate_doubt(dry_run->doubt, explains));
        if (explains)
            obstacles_explain(fresh, &terms, search_possible(search), budget, &solution->reasons);
    }
    free(route.items);
    search_destroy(search);
}

/* Sets aside what a stage takes for its games of the level and its tables of tiles. */
static bool reserve(Budget *budget, const Level *level, size_t games, size_t bytes_per_tile) {
    const size_t tiles = (size_t)tile_count(level);
    const size_t game =
        tiles * GAME_BYTES_PER_TILE + (size_t)level->thing_count * GAME_BYTES_PER_THING;
    return budget_reserve(budget, games * game + tiles * bytes_per_tile);
}

static void solve_game(const Game *fresh, Terms terms, Budget *budget, Solution *solution,
                       Passage *passage) {
    Possible bounds = possible_create(fresh);
    if (bounds_rule_out_exit(fresh, terms.wanted, &bounds, budget)) {
        solution->verdict = VERDICT_UNSOLVABLE;
        if (kit_is_empty(terms.wanted))
            obstacles_explain(fresh, &terms, &bounds, budget, &solution->reasons);
    } else if (reserve(budget, fresh->level, 2, SEARCH_BYTES_PER_TILE)) {
        DryRun dry_run = dry_run_create(fresh->level, terms, budget);
        search_level(&dry_run, fresh, budget, solution, passage);
        dry_run_free(&dry_run);
    }
    possible_free(&bounds);
}

Solution solve_on_terms(const Level *level, Terms terms, Budget *budget, Passage *passage) {
    Solution solution = {VERDICT_UNDECIDED};
    if (reserve(budget, level, 1, BOUNDS_BYTES_PER_TILE)) {
        Game *fresh = game_with_kit(level, terms.brought);
        solve_game(fresh, terms, budget, &solution, passage);
        game_destroy(fresh);
    }
    if (solution.verdict == VERDICT_UNDECIDED && solution.reasons.count == 0)
        ARRAY_PUSH(solution.reasons, (Sentence){why_cut_short(budget), OFF_THE_MAP});
    return solution;
}

Solution solve_level(const Level *level, Budget *budget) {
    Passage passage = {0};
    Solution solution = solve_on_terms(level, (Terms){0}, budget, &passage);
    solution.steps = passage.steps;
    return solution;
}

void solution_free(Solution *solution) {
    sentences_free(&solution->steps);
    sentences_free(&solution->reasons);
    free(solution->trail.items);
    free(solution->walked.items);
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"solvable", "unsolvable", "undecided"};
    return names[verdict];
}
