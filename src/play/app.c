#include "play/app.h"

void app_destroy(App *app) {
    editor_close(app->editing.editor);
    if (app->window) {
        target_free(&app->scaled);
        renderer_free(&app->renderer);
    }
    audio_close(app->speaker.audio);
    window_close(app->window);
    load_errors_free(&app->reload.errors);
    watch_free(&app->reload.watch);
    profile_close(&app->profile);
    canvas_free(&app->canvas);
    names_free(&app->tuning.look_names);
    hints_forget(&app->hints);
    loaded_level_close(&app->current);
    shelf_free(&app->shelf);
    pack_leave(&app->pack, &app->layers);
    free(app->campaign.first_level);
    free(app->debug.inspector_text.text);
    free(app);
}

void app_show(App *app, Screen screen) {
    const bool is_dead = app->current.game->outcome == OUTCOME_DIED && !app->playback.game;
    const bool has_just_died = is_dead && app->screen == SCREEN_PLAYING;
    app->screen = screen == SCREEN_PAUSE && is_dead ? SCREEN_DEAD : screen;
    menus_open(&app->menus, screen, has_just_died, app->devices.seconds);
    app->showing_map = false;
    app->controls.held = app->controls.tapped = 0;
    if (screen_has_menu(screen))
        app->tuning.panel = (Panel){0};
}

void app_say(App *app, Ink ink, const char *message) {
    hud_say(&app->hud, app->seconds, ink, "%s", message);
}

bool app_report(App *app, Diag *diag) {
    for (int i = 0; i < min_int(diag->list.count, COUNT_OF(app->hud.toasts)); i++)
        app_say(app, diag->list.items[i].is_error ? INK_RED : INK_GOLD, diag->list.items[i].full);
    return diag_flush(diag);
}

void app_stop_recording(App *app) {
    Diag diag = {0};
    recording_stop(&app->recording, &diag);
    app_report(app, &diag);
}

const char *app_kept_name(const App *app, const char *path) {
    const char *name = data_name(app->data, path);
    return name ? name : path;
}

void app_apply_settings(App *app) {
    const int *values = app->profile.settings.values;
    window_set_fullscreen(app->window, values[SETTING_FULLSCREEN]);
    window_set_vsync(values[SETTING_VSYNC]);
    textures_set_filter(&app->renderer.textures, (Filter)values[SETTING_FILTER]);
}

void app_keep_settings(App *app) {
    Diag diag = {0};
    app_apply_settings(app);
    profile_save_settings(&app->profile, &diag);
    app_report(app, &diag);
}

HudFrame app_hud_frame(const App *app) {
    return (HudFrame){app->current.game,
                      &app->tuning.look,
                      &app->profile.settings,
                      app->seconds,
                      devices_means(&app->devices),
                      .under_menu = screen_has_menu(app->screen),
                      .highlight = app->renderer.scene.highlight};
}

/* Whoever tunes the look or lights a level must see every effect. */
bool app_is_governed(const App *app) {
    return app->profile.settings.values[SETTING_EFFECTS] == CHOOSE_AUTO &&
           !app->tuning.panel.open && !app->editing.shown && app->debug.view == VIEW_NORMAL;
}

Quality app_quality(const App *app) {
    static const Effects chosen[] = {
        [CHOOSE_LOW] = EFFECTS_LOW, [CHOOSE_MEDIUM] = EFFECTS_MEDIUM, [CHOOSE_HIGH] = EFFECTS_HIGH};
    const int *values = app->profile.settings.values;
    Quality quality = {chosen[values[SETTING_EFFECTS]], 100};
    if (app_is_governed(app))
        quality = governor_quality(&app->governor);
    quality.resolution = quality.resolution * values[SETTING_RESOLUTION] / 100;
    return quality;
}
