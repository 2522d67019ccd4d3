/* The time and memory that a search may use. Once it is spent, it stays spent. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Budget {
    double seconds;
    size_t bytes; /* For the states searched, beyond what the level itself takes. */
    /* Called every few seconds, if it is not NULL. */
    void (*on_progress)(const struct Budget *budget);

    double started, elapsed, reported;
    size_t bytes_used;
    int states;
    enum { BUDGET_LEFT, BUDGET_OUT_OF_TIME, BUDGET_OUT_OF_MEMORY } status;
} Budget;

/* The first call starts the clock. */
bool budget_spent(Budget *budget);
/* A quarter of the time that is left, for a task that must not use it all. */
Budget budget_share(const Budget *budget);
