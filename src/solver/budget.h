/* The time and memory that a search may use. Once it is spent, it stays so until it is renewed. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Budget {
    double seconds;
    size_t bytes; /* It leaves out what the level itself takes. */
    /* Called every few seconds, if it is not NULL. */
    void (*on_progress)(const struct Budget *budget);
    const atomic_bool *stops; /* Unless it is NULL, another thread may set it to end the time. */

    double started, elapsed, reported;
    size_t bytes_fixed, bytes_used; /* These are for its games and tables, and for its states. */
    int states;
    int64_t most_states; /* It is 0 for no limit. */
    enum { BUDGET_LEFT, BUDGET_OUT_OF_TIME, BUDGET_OUT_OF_MEMORY, BUDGET_OUT_OF_STATES } status;
} Budget;

/* The first call starts the clock. */
bool budget_spent(Budget *budget);
/* Does the same in the nth turn of a tight loop, but seldom looks at the clock. */
static inline bool budget_spent_by(Budget *budget, int n) {
    return budget && n % 4096 == 4095 && budget_spent(budget);
}
/* Sets memory aside for good. Returns false, before it is allocated, if the budget is then spent.
 */
bool budget_reserve(Budget *budget, size_t bytes);
/* Readies it for another search, of that many states or with 0 of any number. The clock runs on. */
void budget_renew(Budget *budget, int64_t states);
/* A quarter of the time that is left, for a task that must not use it all. */
Budget budget_share(const Budget *budget);
