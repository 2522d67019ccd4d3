#include "browser/browser.h"

#include "play/campaign.h"
#include "play/dungeons.h"
#include "play/frame_loop.h"
#include "play/play.h"
#include "play/reload.h"

#define LAST_LOOK_SECONDS 1.0

static App app;

App *browser_app(void) {
    return &app;
}

Buffer *browser_reply(void) {
    static Buffer reply;
    buffer_set(&reply, span_of(""));
    return &reply;
}

bool browser_open(int width, int height) {
    static const Data data = {.own = CRESSET_DATA_FOLDER};
    return play_open(&app, &(PlayDesc){&data, .size = {width, height}}) == EXIT_SUCCESS;
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static const char *what_is_shown(void) {
    if (app.editing.shown)
        return "editor";
    if (app.screen != SCREEN_PLAYING)
        return app.screen == SCREEN_AWAY ? "away" : "menu";
    return app.playback.game ? "replay" : "play";
}

/* A page cannot be quit. The end of a replay asks to, and its level soon starts again instead. */
static void restart_after_replay(void) {
    static double restart_at;
    if (!app.playback.game || app.current.game->outcome == OUTCOME_UNFINISHED)
        restart_at = 0;
    else if (app.quitting && restart_at == 0)
        restart_at = app.seconds + LAST_LOOK_SECONDS;
    else if (app.quitting && app.seconds > restart_at)
        browser_try(app.current.level->path);
}

const char *browser_frame(void) {
    frame_loop_step(&app);
    restart_after_replay();
    if (app.editing.editor)
        app.editing.editor->dialogs.quits = false;
    app.quitting = false;

    const Game *game = app.current.game;
    Buffer *json = browser_reply();
    buffer_format(json,
                  "{\"shows\": \"%s\", \"wantsPointer\": %s, \"wantsFullscreen\": %s, "
                  "\"x\": %g, \"y\": %g, \"facing\": %g, \"outcome\": \"%s\", \"level\": ",
                  what_is_shown(), truth(app.mouse_captured),
                  truth(app.profile.settings.values[SETTING_FULLSCREEN]), (double)game->player.at.x,
                  (double)game->player.at.y, (double)app.controls.yaw, outcome_name(game->outcome));
    buffer_json(json, game->level->path);
    buffer_format(json, ", \"buttons\": ");
    browser_list_buttons(json);
    buffer_format(json, "}");
    return json->text;
}

void browser_resize(int width, int height, bool is_fullscreen) {
    window_resize(app.window, (Size){width, height});
    app.profile.settings.values[SETTING_FULLSCREEN] = is_fullscreen;
}

void browser_pause(bool with_menu) {
    window_release_keys();
    if (app.screen == SCREEN_PLAYING && (with_menu || !app.playback.game))
        app_show(&app, with_menu ? SCREEN_PAUSE : SCREEN_AWAY);
}

void browser_save(void) {
    campaign_leave(&app);
    audio_listen(app.speaker.audio, app.current.game->player.at, (Point){1, 0}, 0);
}

void browser_lose_graphics(void) {
    Editor *editor = app.editing.editor;
    if (editor) {
        swatches_free(&editor->swatches);
        plan_view_free(&editor->plan);
        editor->plan = (PlanView){&editor->viewport, &editor->swatches};
    }
    target_free(&app.scaled);
    renderer_free(&app.renderer);
    app.renderer = (Renderer){0};
}

void browser_regain_graphics(void) {
    reload_shaders(&app);
    reload_follow_level(&app);
    app_apply_settings(&app);
}

bool browser_play(const char *path) {
    if (!editing_put_away(&app.editing)) {
        status_say(&app.editing.editor->status, INK_GOLD, "Save this level first, with Ctrl+S");
        return false;
    }
    if (!*path)
        dungeons_to_title(&app);
    return !*path || dungeons_visit(&app, path, VISIT_CONTINUE);
}
