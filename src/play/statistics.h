/* The line that F3 shows: frame rate, work and what is drawn, averaged over half a second. All zero
 * has counted nothing. */
#pragma once

#include "play/governor.h"
#include "render/renderer.h"

typedef struct Statistics {
    char line[160];
    double written_at;
    int frames; /* This and the work are summed since the line was written. */
    double work_seconds;
    uint64_t meshes_built, relit; /* These were the totals when the line was written. */
} Statistics;

void statistics_count_frame(Statistics *statistics, const Renderer *renderer, const World *world,
                            Quality quality, double work_seconds, double now);
