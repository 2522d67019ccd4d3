#include "cli/level_options.h"

#include "level/values.h"

bool args_placement(const Args *args, Placement *placement) {
    const char *position = args_value(args, "at"), *angle = args_value(args, "facing");
    float numbers[2] = {0};
    if (position && (!parse_numbers(span_of(position), 2, numbers) ||
                     fmaxf(fabsf(numbers[0]), fabsf(numbers[1])) > 1e6f))
        return usage_error(args, "--at must be X,Y, such as 3.5,2.5, not '%s'", position);
    *placement = (Placement){position, {numbers[0], numbers[1]}, .has_facing = angle};
    return !angle || parse_angle(span_of(angle), &placement->facing) ||
           usage_error(args, "--facing must be degrees, north, east, south or west, not '%s'",
                       angle);
}

bool args_layers(const Args *args, Layers *layers) {
    static const char *const names[] = {"glow", "static", "dynamic", "beam", "total", NULL};
    static const Layers values[] = {LAYER_GLOW, LAYER_STATIC, LAYER_DYNAMIC, LAYER_BEAM, LAYER_ALL};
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

static LookOverrides look_overrides(const Args *args) {
    LookOverrides overrides = {args_value(args, "look")};
    int cursor = 0;
    for (const char *setting; (setting = args_next(args, "set", &cursor));)
        ARRAY_PUSH(overrides.settings, setting);
    return overrides;
}

int args_open_level(const Args *args, const char *path, LoadedLevel *loaded) {
    Diag diag = {0};
    char *level = pack_enter(args->pack, args->data, path, &diag);
    diag_flush(&diag);
    *loaded = (LoadedLevel){0};
    const int status =
        level ? loaded_level_open(loaded, args->data, look_overrides(args), level) : EXIT_BAD_INPUT;
    free(level);
    return status;
}

int args_play(const Args *args, PlayDesc desc) {
    Tile size = {1280, 720};
    if (!args_size(args, "size", MAX_PICTURE_SIDE, &size) || !args_placement(args, &desc.placement))
        return EXIT_USAGE;
    desc.data = args->data;
    desc.overrides = look_overrides(args);
    desc.size = (Size){size.x, size.y};
    desc.record = args_value(args, "record");
    return play_run(&desc);
}
