/* Best-first search over a dry run's states, from its start: the freshest first, and among those
 * the one that has achieved most. The order drops nothing, so a search that runs out of states has
 * seen all that moves can reach. */
#pragma once

#include "solver/dry_run.h"
#include "solver/possible.h"

typedef struct Search Search;

Search *search_create(DryRun *dry_run, Budget *budget);
void search_destroy(Search *search);
/* Finds another winning route, and replaces `route` with it. False once the states or the budget
 * have run out. */
bool search_next(Search *search, Moves *route);
/* Does one move's worth of that work. False once search_next would return at once. */
bool search_step(Search *search);
/* What has happened in any state so far. */
const Possible *search_possible(const Search *search);

/* Drops the moves that a winning route can do without, except with `keep_arms` those that gain a
 * weapon. */
void route_shorten(DryRun *dry_run, Moves *route, bool keep_arms, const Budget *budget);

/* The same a move at a time. The route wins after every step. Free `before` when it is over. */
typedef struct Shortening {
    DryRun *dry_run;
    Moves *route;
    int arms_wanted;
    int first, second; /* The route is being tried without these, which may be the same move. */
    int next;          /* That trial plays this move next. */
    int count;         /* The route was this long when the present pass over it began. */
    Snapshot before;   /* This is the state before the `first`. */
} Shortening;

Shortening shortening_begin(DryRun *dry_run, Moves *route, int arms_wanted);
/* Returns false once no more can be dropped. */
bool shortening_step(Shortening *shortening);

/* Lessens what the dry run brings to what a winning route cannot do without. */
void route_lighten(DryRun *dry_run, const Moves *route);
