#include "cli/level_options.h"

#include <string.h>

static int run(const Args *args) {
    const char *level = args->operand_count ? args->operands[0] : NULL;
    static const char *const need_a_level[] = {"record", "at", "facing"};
    for (int i = 0; i < COUNT_OF(need_a_level); i++) {
        if (!level && args_value(args, need_a_level[i])) {
            usage_error(args, "--%s needs a LEVEL", need_a_level[i]);
            return EXIT_USAGE;
        }
    }
    if (level && args_value(args, "record") && strcmp(level, "-") == 0) {
        usage_error(args,
                    "a replay names its level's file, so --record cannot take standard input");
        return EXIT_USAGE;
    }
    return args_play(args, (PlayDesc){.level_path = level});
}

const Command COMMAND_PLAY = {
    .name = "play",
    .operands = "[LEVEL|PACK]",
    .summary = "Play a level or a pack, or with neither, the campaign",
    .max_operands = 1,
    .options = OPTIONS(OPTIONS_VIEW, {"record", "FILE", "keep a replay of that level"}),
    .run = run,
};
