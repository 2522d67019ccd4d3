#include "platform/job.h"

const bool JOBS_HOLD_UP_FRAMES = true;

Job *job_start(void (*run)(void *context), void *context) {
    run(context);
    return context;
}

bool job_is_done(Job *job) {
    (void)job;
    return true;
}

void job_finish(Job *job) {
    (void)job;
}
