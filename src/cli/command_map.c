#include "cli/level_options.h"

#include "scene/plan_picture.h"

#include <stdlib.h>

static bool draw(const LoadedLevel *loaded, PlanDesc desc, const char *output) {
    const Level *level = loaded->level;
    const int largest = PLAN_MAX_SIDE / max_int(level->width, level->height);
    Diag diag = {0};
    Image image = {0};
    desc.game = loaded->game;
    desc.scale = desc.scale ? desc.scale : plan_default_scale(level);
    if (desc.scale > largest)
        diag_error(&diag, (Place){.file = level->path},
                   "the plan would pass the limit of %d pixels a side; --scale can be at most %d",
                   PLAN_MAX_SIDE, largest);
    else if (plan_draw(&desc, &image, &diag))
        image_save(&image, output, &diag);
    image_free(&image);
    return diag_flush(&diag);
}

static int run(const Args *args) {
    const char *output = args_value(args, "output");
    PlanDesc desc = {.data = args->data, .layers = LAYER_ALL};
    double seconds;
    if (!args_layers(args, &desc.layers) || !args_time(args, &seconds) ||
        !args_whole(args, "scale", 1, 128, &desc.scale) ||
        (!output && !usage_error(args, "say where the picture goes, with -o FILE.png")))
        return EXIT_USAGE;
    LoadedLevel loaded;
    int status = args_open_level(args, args->operands[0], &loaded);
    if (status == EXIT_SUCCESS) {
        world_expect(crl_set_time(loaded.game->world->light, seconds));
        status = draw(&loaded, desc, output) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    }
    loaded_level_close(&loaded);
    return status;
}

const Command COMMAND_MAP = {
    .name = "map",
    .operands = "LEVEL -o FILE.png",
    .summary = "Draw the lit plan from above",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(OPTION_OUTPUT, OPTION_LAYER, OPTION_TIME,
                       {"scale", "PIXELS", "to a tile (default: to suit the level)"}),
    .run = run,
};
