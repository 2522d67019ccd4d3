/* Drops single moves from a winning route, from its end back to its start, a move's work at a time.
 * Each trial plays only what has been kept, so a long route is cut far sooner than by shortening,
 * which then has little left to do. The route wins after every step. */
#pragma once

#include "solver/dry_run.h"

typedef struct Pruning {
    DryRun *dry_run;
    Moves *route;
    ARRAY(Snapshot) before; /* These are the states before the moves still to be judged. */
    int next;               /* The trial plays this move next. It is 0 until trials begin. */
} Pruning;

Pruning pruning_begin(DryRun *dry_run, Moves *route);
/* Returns false once every move has been judged. */
bool pruning_step(Pruning *pruning);
void pruning_free(Pruning *pruning);
