#include "play/loaded_level.h"

#include "import/load.h"

bool loaded_level_make_look(LoadedLevel *loaded, Diag *diag) {
    const LookOverrides *overrides = &loaded->overrides;
    loaded->look = look_of(loaded->constants, loaded->level);
    bool good = !overrides->look ||
                look_load(&loaded->look, loaded->data, overrides->look, FROM_COMMAND_LINE, diag);
    for (int i = 0; i < overrides->settings.count; i++)
        good &= look_set(&loaded->look, span_of(overrides->settings.items[i]), FROM_COMMAND_LINE,
                         (Place){.file = "cresset: --set"}, diag);
    return good;
}

int loaded_level_open(LoadedLevel *loaded, const Data *data, LookOverrides overrides,
                      const char *path) {
    Diag diag = {0};
    *loaded = (LoadedLevel){data, overrides, constants_of_data(data, &diag)};
    if (loaded->constants)
        loaded->level = level_load(path, loaded->constants, &diag);
    int status = EXIT_BAD_INPUT;
    if (loaded->level)
        status = loaded_level_make_look(loaded, &diag) ? EXIT_SUCCESS : EXIT_USAGE;
    if (status == EXIT_SUCCESS)
        loaded->game = game_create(loaded->level, NULL);
    diag_flush(&diag);
    return status;
}

void loaded_level_close(LoadedLevel *loaded) {
    game_destroy(loaded->game);
    level_free(loaded->level);
    constants_free(loaded->constants);
    free((void *)loaded->overrides.settings.items);
    *loaded = (LoadedLevel){0};
}
