/* The endless descent: a level for each depth of a seed, each harder than those well above it. The
 * same seed and depth give the same text on every machine. */
#pragma once

#include "base/maths.h"

enum { SEED_DIGITS = 6, DESCENT_SEEDS = 1000000, MAX_DEPTH = 999999 };

/* Depths count from 1, so all zero is no descent. */
typedef struct Descent {
    int seed, depth;
} Descent;

/* Returns the level's text, which the caller frees. */
char *descent_level(Descent descent);
/* Returns another seed each time, by the clock. */
int fresh_seed(void);

/* These levels have no files. Their paths, which saves keep, are <descent>/SEED/DEPTH. */
char *descent_path(Descent descent);
/* Returns all zero for any other path. */
Descent descent_of_path(const char *path);
