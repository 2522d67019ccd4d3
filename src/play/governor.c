#include "play/governor.h"

#include <stdlib.h>

#define SAMPLE_SECONDS 0.5f /* Frames are judged by their median, this many seconds at a time. */
#define TOO_SLOW (1 / 57.0f)
/* This much work leaves time to show the frame. A step up must promise less; and if a slow frame
 * has less, it is the screen that is slow. */
#define EASY_WORK (1 / 90.0f)
#define LEAST_COST 1.25f

enum { LEAST_FRAMES = 3, SLOW_SAMPLES = 2, QUICK_SAMPLES = 4, MOST_DOUBLINGS = 10 };

static const Quality STEPS[GOVERNOR_STEPS] = {{EFFECTS_HIGH, 100},
                                              {EFFECTS_MEDIUM, 100},
                                              {EFFECTS_LOW, 100},
                                              {EFFECTS_LOW, 75},
                                              {EFFECTS_LOW, 50}};

static int compare_floats(const void *first, const void *second) {
    const float a = *(const float *)first, b = *(const float *)second;
    return (a > b) - (a < b);
}

static float median(float *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_floats);
    return values[count / 2];
}

static void judge_sample(Governor *governor, float work, float period) {
    const int step = governor->step;
    if (governor->slow_work > 0)
        governor->costs[step] = fmaxf(governor->slow_work / work, LEAST_COST);
    governor->slow_work = 0;
    const bool slow = period > TOO_SLOW && work > EASY_WORK;
    const bool quick = step > 0 && work * governor->costs[step] < EASY_WORK;
    governor->slow_samples = slow ? governor->slow_samples + 1 : 0;
    governor->quick_samples = quick ? governor->quick_samples + 1 : 0;

    if (governor->slow_samples >= SLOW_SAMPLES && step + 1 < GOVERNOR_STEPS) {
        governor->failures[step] = min_int(governor->failures[step] + 2, MOST_DOUBLINGS);
        governor->slow_work = work;
        governor->step++;
    } else if (quick && governor->quick_samples >= QUICK_SAMPLES << governor->failures[step - 1]) {
        governor->step--;
    }
    if (governor->step != step)
        governor->slow_samples = governor->quick_samples = 0;
}

void governor_note_frame(Governor *governor, float work, float period) {
    governor->works[governor->count % GOVERNOR_FRAMES] = work;
    governor->periods[governor->count++ % GOVERNOR_FRAMES] = period;
    governor->elapsed += period;
    if (governor->elapsed < SAMPLE_SECONDS || governor->count < LEAST_FRAMES)
        return;
    const int count = min_int(governor->count, GOVERNOR_FRAMES);
    judge_sample(governor, median(governor->works, count), median(governor->periods, count));
    governor->count = 0;
    governor->elapsed = 0;
}

Quality governor_quality(const Governor *governor) {
    return STEPS[governor->step];
}
