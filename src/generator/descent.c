#include "generator/descent.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "generator/generate.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PREFIX "<descent>/"

enum { FIRST_OPTICS = 3 };

/* The levels stop growing where a walk through one would begin to drag. */
static const struct {
    int depth;
    Tile size;
} SIZES[] = {{1, {23, 21}}, {2, {31, 21}},  {3, {41, 21}},  {5, {41, 31}},
             {9, {53, 31}}, {13, {53, 41}}, {19, {65, 41}}, {26, {65, 51}}};

char *descent_level(Descent descent) {
    int row = COUNT_OF(SIZES) - 1;
    while (row > 0 && SIZES[row].depth > descent.depth)
        row--;
    return generate_at_depth((uint32_t)descent.seed, SIZES[row].size,
                             descent.depth >= FIRST_OPTICS ? LOCKS_OPTICS : LOCKS_PLAIN,
                             descent.depth);
}

int fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return random_below(&(Random){(uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec}, DESCENT_SEEDS);
}

char *descent_path(Descent descent) {
    return text_format(PREFIX "%d/%d", descent.seed, descent.depth);
}

Descent descent_of_path(const char *path) {
    if (strncmp(path, PREFIX, strlen(PREFIX)) != 0)
        return (Descent){0};
    char *end;
    const long seed = strtol(path + strlen(PREFIX), &end, 10);
    const long depth = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    const bool good = !*end && seed >= 0 && seed < DESCENT_SEEDS && depth > 0 && depth <= MAX_DEPTH;
    return good ? (Descent){(int)seed, (int)depth} : (Descent){0};
}
