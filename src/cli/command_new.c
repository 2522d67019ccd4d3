#include "cli/command.h"

#include "base/file.h"
#include "generator/descent.h"
#include "generator/generate.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 41, DEFAULT_HEIGHT = 31 };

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

/* A level of the descent has its size and its locks from its depth. */
static bool read_depth(const Args *args, Descent *descent) {
    if (!args_value(args, "depth"))
        return true;
    if (args_value(args, "size") || args_value(args, "locks"))
        return usage_error(args, "--depth chooses the size and the locks itself");
    return args_whole(args, "depth", 1, MAX_DEPTH, &descent->depth) &&
           args_whole(args, "seed", 0, DESCENT_SEEDS - 1, &descent->seed);
}

static int run(const Args *args) {
    const char *path = args->operands[0];
    const int descriptor = path_descriptor(path);
    int seed = fresh_seed();
    Tile size = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    /* A seed alone gives the level that it always has. */
    int locks = args_value(args, "seed") ? LOCKS_PLAIN : LOCKS_OPTICS;
    Descent descent = {seed};
    if (!read_options(args, &seed, &size, &locks) || !read_depth(args, &descent))
        return EXIT_USAGE;
    Diag diag = {0};
    char *text =
        descent.depth ? descent_level(descent) : generate_level((uint32_t)seed, size, (Locks)locks);
    char *made = descent.depth ? text_format("depth %d from seed %d", descent.depth, seed)
                               : text_format("%dx%d tiles from seed %d%s", size.x, size.y, seed,
                                             locks == LOCKS_OPTICS ? " with --locks optics" : "");
    if (descriptor < 0 && file_is_regular(path) && !args_value(args, "force"))
        diag_error(&diag, (Place){.file = path}, "the file exists; --force overwrites it");
    else if (file_write(path, span_of(text), &diag) && descriptor != STDOUT_FILENO)
        text_print_line(stdout, "%s: %s", path, made);
    free(made);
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
        {"depth", "N", "that level of the seed's descent, in place of --size and --locks"},
        {"force", NULL, "overwrite the file if it exists"}),
    .run = run,
};
