#include "cli/level_options.h"

#include "generator/descent.h"

static int run(const Args *args) {
    PlayDesc desc = {.descends = true, .seed = ANY_SEED};
    if (!args_whole(args, "seed", 0, DESCENT_SEEDS - 1, &desc.seed))
        return EXIT_USAGE;
    return args_play(args, desc);
}

const Command COMMAND_DESCEND = {
    .name = "descend",
    .operands = "",
    .summary = "Play the endless descent, from where you left it",
    .options = OPTIONS({"seed", "N", "from 0 to 999999; the same seed gives the same levels"},
                       {"size", "WxH", "in pixels (default 1280x720)"}),
    .run = run,
};
