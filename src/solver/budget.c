#include "solver/budget.h"

#include <time.h>

#define REPORT_SECONDS 2.0

bool budget_spent(Budget *budget) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const double now = (double)clock.tv_sec + (double)clock.tv_nsec * 1e-9;
    if (budget->started == 0)
        budget->started = now;
    budget->elapsed = now - budget->started;
    if (budget->on_progress && budget->elapsed >= budget->reported + REPORT_SECONDS) {
        budget->reported = budget->elapsed;
        budget->on_progress(budget);
    }
    if (budget->status == BUDGET_LEFT &&
        (budget->elapsed >= budget->seconds || (budget->stops && *budget->stops)))
        budget->status = BUDGET_OUT_OF_TIME;
    if (budget->status == BUDGET_LEFT && budget->bytes_fixed + budget->bytes_used > budget->bytes)
        budget->status = BUDGET_OUT_OF_MEMORY;
    if (budget->status == BUDGET_LEFT && budget->most_states > 0 &&
        budget->states > budget->most_states)
        budget->status = BUDGET_OUT_OF_STATES;
    return budget->status != BUDGET_LEFT;
}

bool budget_reserve(Budget *budget, size_t bytes) {
    budget->bytes_fixed += bytes;
    return !budget_spent(budget);
}

void budget_renew(Budget *budget, int64_t states) {
    budget->bytes_fixed = 0;
    budget->most_states = states > 0 ? budget->states + states : 0;
    budget->status = BUDGET_LEFT;
}

Budget budget_share(const Budget *budget) {
    return (Budget){.seconds = (budget->seconds - budget->elapsed) / 4,
                    .bytes = budget->bytes,
                    .stops = budget->stops,
                    .bytes_fixed = budget->bytes_fixed};
}
