/* Timing. Contenders take turns, so whatever else the machine is doing slows them alike. */
#pragma once

#include <stdbool.h>

typedef struct Contender {
    void (*prepare)(void *context); /* Before each run, and not timed. May be NULL. */
    void (*run)(void *context);
    void *context;
    double ns; /* The result: the median of a run's processor time. */
} Contender;

/* Gives each contender the same number of runs, for about a second in all. A `quick` race
 * gives each one run. */
void race(Contender *contenders, int count, bool quick);
/* The same with only a few runs, to choose among baselines. */
void race_briefly(Contender *contenders, int count, bool quick);
/* Sorts the times, and returns the one that `percent` in 100 lie below. */
double percentile(double *times, int count, int percent);
