#include "play/stage.h"

#include "base/file.h"
#include "import/load.h"
#include "level/values.h"

#include <stdlib.h>

bool stage_make_look(Stage *stage, const Args *args, Diag *diag) {
    stage->look = look_of(stage->constants, stage->level);
    const char *name = args_value(args, "look");
    bool good = !name || look_load(&stage->look, args->data, name, FROM_COMMAND_LINE, diag);
    int cursor = 0;
    for (const char *setting; (setting = args_next(args, "set", &cursor));)
        good = look_set(&stage->look, span_of(setting), FROM_COMMAND_LINE,
                        (Place){.file = "cresset: --set"}, diag) &&
               good;
    return good;
}

int stage_open(Stage *stage, const Args *args, const char *level_path) {
    Diag diag = {0};
    *stage = (Stage){.constants = constants_of_data(args->data, &diag)};
    if (stage->constants)
        stage->level = level_load(level_path, stage->constants, &diag);
    int status = EXIT_BAD_INPUT;
    if (stage->level)
        status = stage_make_look(stage, args, &diag) ? EXIT_SUCCESS : EXIT_USAGE;
    if (status == EXIT_SUCCESS)
        stage->game = game_create(stage->level, NULL);
    diag_flush(&diag);
    return status;
}

void stage_close(Stage *stage) {
    game_destroy(stage->game);
    level_free(stage->level);
    constants_free(stage->constants);
    *stage = (Stage){0};
}

bool args_pose(const Args *args, Point *at, float *facing) {
    const char *position = args_value(args, "at"), *angle = args_value(args, "facing");
    float numbers[2];
    if (position && (!parse_numbers(span_of(position), 2, numbers) ||
                     fmaxf(fabsf(numbers[0]), fabsf(numbers[1])) > 1e6f))
        return usage_error(args, "--at must be X,Y, such as 3.5,2.5, not '%s'", position);
    if (position)
        *at = (Point){numbers[0], numbers[1]};
    if (angle && !parse_angle(span_of(angle), facing))
        return usage_error(args, "--facing must be degrees, north, east, south or west, not '%s'",
                           angle);
    *facing = fmodf(*facing, 360);
    return true;
}

bool args_layers(const Args *args, Layers *layers) {
    static const char *const names[] = {"glow", "static", "dynamic", "total", NULL};
    static const Layers values[] = {LAYER_GLOW, LAYER_STATIC, LAYER_DYNAMIC, LAYER_ALL};
    int choice = -1;
    if (!args_choice(args, "layer", names, &choice))
        return false;
    if (choice >= 0)
        *layers = values[choice];
    return true;
}

bool args_time(const Args *args, double *seconds) {
    *seconds = 0;
    return args_number(args, "time", -1e12, 1e12, seconds);
}
