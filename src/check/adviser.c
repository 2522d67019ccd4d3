#include "check/adviser.h"

#include "solver/bounds.h"
#include "solver/prune.h"
#include "solver/search.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 128 << 20 };

/* Goals only steer and shortening only tidies, so each gets a share of the patience. */
#define GOALS_SHARE 0.2
#define SHORTENING_SHARE 0.1

/* Those before STAGE_START are gone through once for the level. */
typedef enum Stage {
    STAGE_GAME,
    STAGE_RELEVANCE,
    STAGE_GOALS,
    STAGE_START,
    STAGE_RECALL,
    STAGE_SEARCH,
    STAGE_PRUNE,
    STAGE_SHORTEN,
    STAGE_WORD,
    STAGE_ANSWERED,
} Stage;

struct Adviser {
    const Level *level;
    double patience;
    double thought, stage_began; /* These seconds have been spent on the present question. */
    Stage stage;
    Budget budget;
    DryRun dry_run;
    Doubt doubt; /* This is the level's own, whatever the state. */
    GoalHunt *hunt;
    Search *search;
    Pruning pruning;
    Shortening shortening;
    Moves route;
    int tail, next; /* The route is being played from its `tail`, and this move is next. */
    uint64_t state; /* The question is about this state... */
    Tile stood;     /* ...with the player here. */
    Hint hint;
};

/* It hashes all that a route depends on, but for where the player stands. */
static uint64_t state_of(const Adviser *adviser, const Game *game) {
    const Relevance *relevance = &adviser->dry_run.relevance;
    const Kit kit = kit_of(&game->player.inventory);
    uint64_t hash = hash_bytes(HASH_START, &kit, sizeof kit);
    hash =
        hash_bytes(hash, game->broken_walls.items, (size_t)game->broken_walls.count * sizeof(Tile));
    for (int n = -SPAWN_SLOTS; n < relevance->things.count; n++) {
        const int index = n < 0 ? n + SPAWN_SLOTS : relevance->things.items[n];
        const Thing *thing = &game->things.items[index];
        if (thing->gone || (n < 0 && !thing_is_resting(thing)))
            continue;
        const Tile tile = n < 0 || thing_is(game, thing, TRAIT_PUSHED) ? thing->tile : (Tile){0};
        const bool on = thing->on && !kind_is(thing->kind, TRAIT_MONSTER);
        const int facts[] = {
            index, tile.x, tile.y, on, thing->latched, thing->flame, thing_is_held(thing)};
        hash = hash_bytes(hash, facts, sizeof facts);
    }
    return hash;
}

static bool is_out_of_date(const Adviser *adviser, const Game *game) {
    const Tile tile = tile_at(game->player.at);
    if (adviser->stage <= STAGE_START || adviser->hint.kind == HINT_TOO_LARGE)
        return false;
    /* The dry run's reach is that of the start only once there is an answer. */
    return adviser->state != state_of(adviser, game) ||
           (adviser->stage == STAGE_ANSWERED && !tile_equal(tile, adviser->stood) &&
            !reach_has(&adviser->dry_run.reach, tile));
}

static void go_to(Adviser *adviser, Stage stage) {
    if (adviser->hunt)
        goal_hunt_end(adviser->hunt);
    if (adviser->search)
        search_destroy(adviser->search);
    pruning_free(&adviser->pruning);
    snapshot_free(&adviser->shortening.before);
    budget_renew(&adviser->budget, 0);
    adviser->hunt = NULL;
    adviser->search = NULL;
    adviser->stage = stage;
    adviser->stage_began = adviser->thought;
}

static bool has_had(const Adviser *adviser, double share) {
    return adviser->thought - adviser->stage_began > share * adviser->patience;
}

static void play_from(Adviser *adviser, int tail) {
    adviser->tail = adviser->next = tail;
    dry_run_restore(&adviser->dry_run, &adviser->dry_run.start);
}

static void answer(Adviser *adviser, HintKind kind) {
    if (kind != HINT_STEP)
        adviser->hint = (Hint){kind};
    go_to(adviser, STAGE_ANSWERED);
    dry_run_restore(&adviser->dry_run, &adviser->dry_run.start);
}

static void find_goals(Adviser *adviser) {
    DryRun *dry_run = &adviser->dry_run;
    if (!adviser->hunt)
        adviser->hunt = goal_hunt_begin(dry_run->game, &dry_run->goals, &adviser->budget);
    else if (has_had(adviser, GOALS_SHARE) || !goal_hunt_step(adviser->hunt))
        go_to(adviser, STAGE_START);
}

static void start(Adviser *adviser, const Game *game) {
    Snapshot now = {0};
    game_snapshot(game, &now);
    adviser->state = state_of(adviser, game);
    adviser->stood = tile_at(game->player.at);
    adviser->dry_run.doubt = adviser->doubt;
    dry_run_start_at(&adviser->dry_run, &now);
    snapshot_free(&now);
    adviser->tail = adviser->next = adviser->route.count - 1;
    go_to(adviser, STAGE_RECALL);
}

static void begin_pruning(Adviser *adviser) {
    go_to(adviser, STAGE_PRUNE);
    adviser->pruning = pruning_begin(&adviser->dry_run, &adviser->route);
}

/* Tries the tails of the last route, the shortest first. */
static void recall(Adviser *adviser) {
    DryRun *dry_run = &adviser->dry_run;
    Moves *route = &adviser->route;
    if (adviser->tail < 0) {
        go_to(adviser, STAGE_SEARCH);
        dry_run->doubt = adviser->doubt;
        adviser->search = search_create(dry_run, &adviser->budget);
    } else if (adviser->next == route->count && dry_run_is_won(dry_run)) {
        route->count -= adviser->tail;
        memmove(route->items, route->items + adviser->tail, (size_t)route->count * sizeof(Move));
        begin_pruning(adviser);
    } else if (adviser->next == route->count ||
               !dry_run_follow(dry_run, route->items[adviser->next++])) {
        play_from(adviser, adviser->tail - 1);
    }
}

static void search(Adviser *adviser) {
    if (search_step(adviser->search))
        return;
    const bool is_sure =
        adviser->dry_run.doubt.kind == DOUBT_NONE && adviser->budget.status == BUDGET_LEFT;
    if (search_next(adviser->search, &adviser->route))
        begin_pruning(adviser);
    else
        answer(adviser, is_sure ? HINT_LOST : HINT_UNSURE);
}

static void prune(Adviser *adviser) {
    if (!has_had(adviser, 1) && pruning_step(&adviser->pruning))
        return;
    go_to(adviser, STAGE_SHORTEN);
    adviser->shortening = shortening_begin(&adviser->dry_run, &adviser->route, 0);
}

static void shorten(Adviser *adviser) {
    if (!has_had(adviser, SHORTENING_SHARE) && shortening_step(&adviser->shortening))
        return;
    go_to(adviser, STAGE_WORD);
    play_from(adviser, 0);
}

static void word(Adviser *adviser) {
    DryRun *dry_run = &adviser->dry_run;
    if (adviser->next == adviser->route.count)
        answer(adviser, HINT_NONE);
    else if (hint_of_move(&adviser->hint, dry_run->game, &adviser->route, adviser->next))
        answer(adviser, HINT_STEP);
    else
        dry_run_play(dry_run, adviser->route.items[adviser->next++]);
}

static void step(Adviser *adviser, const Game *game) {
    switch (adviser->stage) {
    case STAGE_GAME:
        adviser->dry_run.game = game_with_kit(adviser->level, (Kit){0});
        go_to(adviser, STAGE_RELEVANCE);
        break;
    case STAGE_RELEVANCE:
        adviser->dry_run = dry_run_of(adviser->dry_run.game, (Terms){0}, &adviser->budget);
        adviser->doubt = adviser->dry_run.doubt;
        go_to(adviser, STAGE_GOALS);
        break;
    case STAGE_GOALS: find_goals(adviser); break;
    case STAGE_START: start(adviser, game); break;
    case STAGE_RECALL: recall(adviser); break;
    case STAGE_SEARCH: search(adviser); break;
    case STAGE_PRUNE: prune(adviser); break;
    case STAGE_SHORTEN: shorten(adviser); break;
    case STAGE_WORD: word(adviser); break;
    case STAGE_ANSWERED: break;
    }
}

Adviser *adviser_create(const Level *level, double patience) {
    Adviser adviser = {level, patience, .budget = {.seconds = HUGE_VAL, .bytes = MOST_BYTES}};
    if (tile_count(level) > MOST_TILES_FOR_HINTS) {
        adviser.stage = STAGE_ANSWERED;
        adviser.hint.kind = HINT_TOO_LARGE;
    }
    return memory_copy(&adviser, sizeof adviser);
}

void adviser_destroy(Adviser *adviser) {
    if (!adviser)
        return;
    go_to(adviser, STAGE_ANSWERED);
    dry_run_free(&adviser->dry_run);
    free(adviser->route.items);
    free(adviser);
}

const Hint *adviser_think(Adviser *adviser, const Game *game, double seconds) {
    Budget slice = {.seconds = seconds};
    budget_spent(&slice);
    if (is_out_of_date(adviser, game)) {
        adviser->thought = 0;
        go_to(adviser, STAGE_START);
    }
    const double before = adviser->thought;
    while (adviser->stage != STAGE_ANSWERED) {
        const bool seeks = adviser->stage == STAGE_RECALL || adviser->stage == STAGE_SEARCH;
        if (seeks && adviser->thought > adviser->patience)
            answer(adviser, HINT_UNSURE);
        else
            step(adviser, game);
        const bool is_over = budget_spent(&slice);
        adviser->thought = before + slice.elapsed;
        if (is_over)
            break;
    }
    return adviser->stage == STAGE_ANSWERED && !is_out_of_date(adviser, game) ? &adviser->hint
                                                                              : NULL;
}

const Move *adviser_moves(const Adviser *adviser, int *count) {
    *count = adviser->next + max_int(adviser->hint.pushes, 1);
    return adviser->route.items;
}
