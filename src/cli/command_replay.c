#include "cli/level_options.h"

#include "import/load.h"

#include <inttypes.h>
#include <stdlib.h>

static bool play_through(const Replay *replay, const Level *level, Diag *diag) {
    Playback playback = playback_start(replay, level, diag);
    if (!playback.game)
        return false;
    while (playback_step(&playback, diag))
        continue;
    const bool matches = diag_flush(diag);
    const uint32_t ticks = playback.game->tick;
    printf("%s after %" PRIu32 " ticks (%.1f s)%s\n", outcome_name(playback.game->outcome), ticks,
           (double)ticks / TICKS_PER_SECOND,
           matches ? "" : ", where it diverged from the recording");
    game_destroy(playback.game);
    return matches;
}

static int run(const Args *args) {
    Diag diag = {0};
    Replay replay = {0};
    Level *level = NULL;
    int status = EXIT_BAD_INPUT;
    if (replay_load(args->operands[0], &replay, &diag)) {
        const char *path =
            args_value(args, "level") ? args_value(args, "level") : replay.level_path;
        if (args_value(args, "watch"))
            status = args_play(args, (PlayDesc){.level_path = path, .watched = &replay});
        if (!args_value(args, "watch") || status == EXIT_SUCCESS) {
            char *found = pack_enter(args->pack, args->data, path, &diag);
            level = found ? level_load(found, NULL, &diag) : NULL;
            free(found);
            status = level && play_through(&replay, level, &diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
        }
    }
    diag_flush(&diag);
    level_free(level);
    replay_free(&replay);
    return status;
}

const Command COMMAND_REPLAY = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Run a replay, and check that it matches its recording",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS({"watch", NULL, "show it in a window"},
                       {"size", "WxH", "of that window (default 1280x720)"},
                       {"level", "LEVEL", "the level, if it has moved since the recording"}),
    .run = run,
};
