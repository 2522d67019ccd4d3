/* Work that goes on beside the frames. It must touch nothing that they change, and no file. */
#pragma once

#include <stdbool.h>

typedef struct Job Job;

/* A browser's page has one thread, so there a job is done at once and must be brief. */
extern const bool JOBS_HOLD_UP_FRAMES;

Job *job_start(void (*run)(void *context), void *context);
bool job_is_done(Job *job);
/* Waits for it, and frees it. */
void job_finish(Job *job);
