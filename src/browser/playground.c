#include "browser/browser.h"

#include "check/lint.h"
#include "import/load.h"
#include "play/reload.h"

bool browser_try(const char *path) {
    App *app = browser_app();
    /* The path may be the current level's own, which is about to be freed. */
    char *wanted = text_copy(path);
    const bool opened = browser_play(wanted);
    if (opened) {
        app->hud.announces = false;
        app_show(app, SCREEN_AWAY);
    }
    free(wanted);
    return opened;
}

const char *browser_check(const char *path) {
    App *app = browser_app();
    Diag diag = {0};
    Constants *constants = constants_of_data(app->data, &diag);
    Level *level = level_load(path, constants ? constants : app->current.constants, &diag);
    if (level)
        lint_level(level, &diag);
    /* A pack's faulty shader is a warning, which the game does not keep, so it is met again. */
    Names files = {0};
    reload_shaders(app);
    if (constants)
        programs_load(&app->renderer.programs, app->data, app->current.constants, &files, &diag);
    hud_forget_toasts(&app->hud);

    Buffer *json = browser_reply();
    buffer_format(json, "{");
    diag_json(&diag, path, json);
    buffer_format(json, "}");
    names_free(&files);
    level_free(level);
    constants_free(constants);
    diag_clear(&diag);
    return json->text;
}

const char *browser_constants(void) {
    const Look *look = &browser_app()->tuning.look;
    Buffer *json = browser_reply();
    buffer_format(json, "[");
    for (int i = 0; i < look->constants->list.count; i++) {
        const Constant *constant = &look->constants->list.items[i];
        buffer_format(json,
                      "%s{\"name\": \"%s\", \"type\": \"%s\", \"min\": %g, \"max\": %g, "
                      "\"values\": [",
                      i > 0 ? ", " : "", constant->name, constant_type_name(constant),
                      (double)constant->min, (double)constant->max);
        for (int n = 0; n < constant_size(constant); n++)
            buffer_format(json, "%s%g", n > 0 ? ", " : "", (double)look->values[i].numbers[n]);
        buffer_format(json, "], \"meaning\": ");
        buffer_json(json, constant->meaning);
        buffer_format(json, "}");
    }
    buffer_format(json, "]");
    return json->text;
}

void browser_tune(const char *name, const char *value, bool keeps) {
    App *app = browser_app();
    Diag diag = {0};
    char *setting = text_format("%s=%s", name, value);
    if (look_set(&app->tuning.look, span_of(setting), FROM_PANEL, (Place){0}, &diag) && keeps) {
        const int number = constants_find(app->current.constants, span_of(name));
        free(tuning_save(&app->tuning, &app->current,
                         app->current.look.sources[number] == FROM_LEVEL, NULL, &diag));
    }
    free(setting);
    app_report(app, &diag);
}

void browser_watch(const char *replay_path) {
    static Replay replay;
    App *app = browser_app();
    Diag diag = {0};
    browser_try(app->current.level->path);
    app->playback = (Playback){0};
    replay_free(&replay);
    replay = (Replay){0};
    if (replay_load(replay_path, &replay, &diag))
        app->playback = playback_start(&replay, app->current.level, &diag);
    if (app->playback.game) {
        game_destroy(app->current.game);
        app->current.game = app->playback.game;
        renderer_forget_world(&app->renderer);
        app_show(app, SCREEN_PLAYING);
    }
    app_report(app, &diag);
}

void browser_switch_editor(void) {
    App *app = browser_app();
    if (app->playback.game)
        browser_try(app->current.level->path);
    devices_touch_press(&app->devices, KEY_FUNCTION(7), true);
    devices_touch_press(&app->devices, KEY_FUNCTION(7), false);
}

void browser_save_edits(void) {
    Editing *editing = &browser_app()->editing;
    if (!editing_has_unsaved(editing))
        return;
    Diag diag = {0};
    store_save(&editing->editor->store, &editing->editor->document, false, &diag);
    status_report(&editing->editor->status, &diag);
}
