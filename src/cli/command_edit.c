#include "cli/level_options.h"

static int run(const Args *args) {
    return args_play(args, (PlayDesc){.level_path = args->operands[0], .edits = true});
}

const Command COMMAND_EDIT = {
    .name = "edit",
    .operands = "LEVEL",
    .summary = "Draw a level, with its light live; a new file starts as a small room",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(OPTIONS_VIEW),
    .run = run,
};
