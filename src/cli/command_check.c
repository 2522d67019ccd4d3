#include "cli/checking.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SECONDS = 30, DEFAULT_MIB = 1024, MAX_MIB = 1 << 20 };

static bool read_request(const Args *args, Request *request) {
    *request =
        (Request){.json = args_value(args, "json") != NULL,
                  .solve = args_value(args, "solve") != NULL,
                  .record = args_value(args, "record"),
                  .budget = {.seconds = DEFAULT_SECONDS, .on_progress = check_show_progress}};
    int mib = DEFAULT_MIB;
    if (!args_number(args, "seconds", 0, ANY_NUMBER, &request->budget.seconds) ||
        !args_whole(args, "memory", 1, MAX_MIB, &mib))
        return false;
    request->budget.bytes = (size_t)mib << 20;
    if (!request->solve &&
        (request->record || args_value(args, "seconds") || args_value(args, "memory")))
        return usage_error(args, "--record, --seconds and --memory go with --solve");
    if (request->record && (args->operand_count > 1 || strcmp(args->operands[0], "-") == 0 ||
                            pack_is_named(args->operands[0])))
        return usage_error(args, "--record takes one level, from a file that the replay can name");
    return true;
}

static int run(const Args *args) {
    Request request;
    if (!read_request(args, &request))
        return EXIT_USAGE;
    bool good = true;
    for (int i = 0; i < args->operand_count; i++)
        good = check_path(args, &request, args->operands[i]) && good;
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "Report the errors and warnings of a level or a pack, and whether it can be won",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = OPTIONS({"solve", NULL, "search for a way to win, and end with the verdict"},
                       {"record", "FILE", "then win among the monsters, and keep the replay"},
                       {"seconds", "N", "how long to search each level (default 30)"},
                       {"memory", "MIB", "how much the search may hold (default 1024)"},
                       {"json", NULL, "print an object a line, one for each level"}),
    .run = run,
};
