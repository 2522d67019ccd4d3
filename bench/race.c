#include "race.h"

#include "base/memory.h"

#include <stdlib.h>
#include <time.h>

enum { MIN_ROUNDS = 5, MAX_ROUNDS = 1001 };

#define RACE_NS 1e9

static double thread_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_one_run(const Contender *contender) {
    if (contender->prepare)
        contender->prepare(contender->context);
    const double start = thread_ns();
    contender->run(contender->context);
    return thread_ns() - start;
}

static int compare_times(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(double *times, int count, int percent) {
    qsort(times, count, sizeof *times, compare_times);
    return times[count * percent / 100];
}

static void race_for(Contender *contenders, int count, bool quick, double budget_ns) {
    double(*times)[MAX_ROUNDS] = memory_zeroed(count, sizeof *times);
    const double deadline = thread_ns() + budget_ns;
    const int most = quick ? 1 : MAX_ROUNDS;
    int rounds = 0;
    for (; rounds < most && (rounds < MIN_ROUNDS || thread_ns() < deadline); rounds++)
        for (int i = 0; i < count; i++)
            times[i][rounds] = time_one_run(&contenders[i]);
    for (int i = 0; i < count; i++)
        contenders[i].ns = percentile(times[i], rounds, 50);
    free(times);
}

void race(Contender *contenders, int count, bool quick) {
    race_for(contenders, count, quick, RACE_NS);
}

void race_briefly(Contender *contenders, int count, bool quick) {
    race_for(contenders, count, quick, RACE_NS / 4);
}
