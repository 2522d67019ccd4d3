#include "solver/prune.h"

#include <stdlib.h>
#include <string.h>

Pruning pruning_begin(DryRun *dry_run, Moves *route) {
    dry_run_restore(dry_run, &dry_run->start);
    return (Pruning){dry_run, route};
}

static void note_state(Pruning *pruning) {
    Snapshot state = {0};
    game_snapshot(pruning->dry_run->game, &state);
    ARRAY_PUSH(pruning->before, state);
    dry_run_play(pruning->dry_run, pruning->route->items[pruning->before.count - 1]);
}

/* Tries the route without the last move that has not been judged. */
static bool begin_trial(Pruning *pruning) {
    if (pruning->before.count == 0)
        return false;
    pruning->next = pruning->before.count--;
    Snapshot *state = &pruning->before.items[pruning->before.count];
    dry_run_restore(pruning->dry_run, state);
    snapshot_free(state);
    return true;
}

bool pruning_step(Pruning *pruning) {
    Moves *route = pruning->route;
    if (pruning->next == 0 && pruning->before.count < route->count - 1) {
        note_state(pruning);
        return true;
    }
    if (pruning->next == route->count && dry_run_is_won(pruning->dry_run)) {
        Move *needless = &route->items[pruning->before.count];
        memmove(needless, needless + 1,
                (size_t)(--route->count - pruning->before.count) * sizeof *needless);
    } else if (pruning->next > 0 && pruning->next < route->count &&
               dry_run_follow(pruning->dry_run, route->items[pruning->next++])) {
        return true;
    }
    return begin_trial(pruning);
}

void pruning_free(Pruning *pruning) {
    for (int i = 0; i < pruning->before.count; i++)
        snapshot_free(&pruning->before.items[i]);
    free(pruning->before.items);
    *pruning = (Pruning){0};
}
