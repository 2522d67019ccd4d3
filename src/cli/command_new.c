#include "cli/command.h"

#include "base/file.h"
#include "base/random.h"
#include "generator/generate.h"

#include <limits.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 41, DEFAULT_HEIGHT = 31, SHORT_SEEDS = 1000000 };

static int fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return random_below(&(Random){(uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec}, SHORT_SEEDS);
}

static bool read_options(const Args *args, int *seed, Tile *size, int *locks) {
    static const char *const names[] = {[LOCKS_PLAIN] = "plain", [LOCKS_OPTICS] = "optics", NULL};
    if (!args_choice(args, "locks", names, locks) || !args_whole(args, "seed", 0, INT_MAX, seed) ||
        !args_size(args, "size", GENERATED_MAX_SIDE, size))
        return false;
    if (path_has_extension(args->operands[0], ".tmx"))
        return usage_error(args, "this writes a .level file; 'cresset convert' makes a .tmx of it");
    return min_int(size->x, size->y) >= GENERATED_MIN_SIDE ||
           usage_error(args, "--size must be at least %dx%d, to hold four rooms",
                       GENERATED_MIN_SIDE, GENERATED_MIN_SIDE);
}

static int run(const Args *args) {
    const char *path = args->operands[0];
    const int descriptor = path_descriptor(path);
    int seed = fresh_seed();
    Tile size = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    /* A seed alone gives the level that it always has. */
    int locks = args_value(args, "seed") ? LOCKS_PLAIN : LOCKS_OPTICS;
    if (!read_options(args, &seed, &size, &locks))
        return EXIT_USAGE;
    Diag diag = {0};
    char *text = generate_level((uint32_t)seed, size, (Locks)locks);
    if (descriptor < 0 && file_is_regular(path) && !args_value(args, "force"))
        diag_error(&diag, (Place){.file = path}, "the file exists; --force overwrites it");
    else if (file_write(path, span_of(text), &diag) && descriptor != STDOUT_FILENO)
        text_print_line(stdout, "%s: %dx%d tiles from seed %d%s", path, size.x, size.y, seed,
                        locks == LOCKS_OPTICS ? " with --locks optics" : "");
    free(text);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_NEW = {
    .name = "new",
    .operands = "FILE",
    .summary = "Generate a level that can be won, to play or to build on",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(
        {"seed", "N", "the same seed gives the same level (default: any)"},
        {"size", "WxH", "in tiles, from 15 to 2048 a side (default 41x31)"},
        {"locks", "KIND", "optics, with halls and courtyards, or plain (the default with --seed)"},
        {"force", NULL, "overwrite the file if it exists"}),
    .run = run,
};
