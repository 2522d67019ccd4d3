#include "platform/job.h"

#include "base/memory.h"

#include <SDL.h>

enum { STACK_BYTES = 8 << 20 };

struct Job {
    void (*run)(void *context);
    void *context;
    SDL_Thread *thread;
    SDL_atomic_t is_done;
};

const bool JOBS_HOLD_UP_FRAMES = false;

static int work(void *context) {
    Job *job = context;
    job->run(job->context);
    return SDL_AtomicSet(&job->is_done, true);
}

Job *job_start(void (*run)(void *context), void *context) {
    Job *job = memory_copy(&(Job){run, context}, sizeof *job);
    job->thread = SDL_CreateThreadWithStackSize(work, "job", STACK_BYTES, job);
    if (!job->thread)
        work(job);
    return job;
}

bool job_is_done(Job *job) {
    return SDL_AtomicGet(&job->is_done);
}

void job_finish(Job *job) {
    SDL_WaitThread(job->thread, NULL);
    free(job);
}
