/* Between the game and the editor. Once a level has been opened in the editor, its text lives
 * there: the stage is made from it, whether to be looked at or played, until the program ends. */
#include "play/app.h"

#include "base/file.h"
#include "editor/editor.h"
#include "import/load.h"

#include <stdlib.h>
#include <string.h>

static bool holds(const App *app, const char *path) {
    return app->editing.editor && strcmp(app->editing.editor->document.path, path) == 0;
}

static bool has_unsaved(const App *app) {
    const Editor *editor = app->editing.editor;
    return editor && store_has_unsaved(&editor->store, &editor->document);
}

static bool open_editor(App *app, const char *path, Diag *diag) {
    char *folder = user_folder();
    Editor *editor = editor_open(path, app->stage.constants, folder, diag);
    free(folder);
    if (!editor)
        return false;
    editor_close(app->editing.editor);
    app->editing = (Editing){editor, .inventory = {FULL_HEALTH}};
    return true;
}

/* Its findings are the editor's to show. NULL if a file that it names has gone since. */
static Level *read_shown_level(const App *app) {
    const Document *document = &app->editing.editor->document;
    Diag ignored = {0};
    Level *level =
        level_parse(document->path, document_shown_text(document), app->stage.constants, &ignored);
    diag_clear(&ignored);
    return level;
}

int editing_start(App *app, const char *path, Diag *diag) {
    Stage *stage = &app->stage;
    stage->constants = constants_of_data(app->args->data, diag);
    if (!stage->constants || !open_editor(app, path, diag))
        return EXIT_BAD_INPUT;
    Editor *editor = app->editing.editor;
    diag_print(&editor->document.findings, stderr);
    stage->level = read_shown_level(app);
    if (!stage->level)
        return EXIT_BAD_INPUT;
    stage->game = game_create(stage->level, NULL);
    app->editing.shown = true;
    app->screen = SCREEN_AWAY;
    return stage_make_look(stage, app->args, diag) &&
                   args_pose(app->args, &editor->camera.at, &editor->camera.yaw)
               ? EXIT_SUCCESS
               : EXIT_USAGE;
}

void editing_finish(App *app) {
    editor_close(app->editing.editor);
}

Level *editing_load(App *app, const char *path, Diag *diag) {
    Editor *editor = app->editing.editor;
    if (!holds(app, path))
        return level_load(path, app->stage.constants, diag);
    editor->document.constants = app->stage.constants;
    if (app->editing.shown)
        return NULL;
    editor_tend_files(editor);
    if (editor->store.clashes)
        diag_warning(diag, (Place){.file = path},
                     "it has changed on disk, but this is the editor's version");
    return level_parse(path, document_text(&editor->document), app->stage.constants, diag);
}

bool editing_take_look(App *app, const bool *chosen) {
    if (!holds(app, app->stage.level->path) || !has_unsaved(app))
        return false;
    Document *document = &app->editing.editor->document;
    Buffer text = {0};
    Diag diag = {0};
    look_rewrite_level(document_text(document), app->look.constants, app->look.values, chosen,
                       &text);
    if (document_replace(document, buffer_span(&text), &diag))
        hud_say(&app->hud, app->seconds, INK_TEXT,
                "The look has joined your unsaved work: F7, then Ctrl+S");
    free(text.text);
    app_report(app, &diag);
    return true;
}

static void restage(App *app) {
    Editing *editing = &app->editing;
    Level *level = read_shown_level(app);
    editing->staged = editing->editor->document.version;
    if (level)
        campaign_adopt(app, level, game_create(level, &editing->inventory));
}

static void show_editor(App *app) {
    app->campaign.keeps_progress &= holds(app, app->stage.level->path);
    app->campaign.on_title = false;
    app->editing.shown = true;
    app->editing.staged = 0;
    app->editing.editor->seconds = app->seconds;
    diag_clear(&app->reload.errors[GROUP_LEVEL]);
    app_show(app, SCREEN_AWAY);
    window_capture_mouse(app->captured = false);
}

static void edit_from_play(App *app) {
    const Game *game = app->stage.game;
    const char *path = app->stage.level->path;
    Diag diag = {0};
    if (!holds(app, path) && has_unsaved(app)) {
        show_editor(app);
        editor_say(app->editing.editor, INK_GOLD,
                   "This level is not saved yet, so the editor stays with it");
        return;
    }
    if (!holds(app, path) && !file_is_regular(path))
        diag_error(&diag, (Place){.file = path}, "only a level that has a file can be edited");
    if (diag.errors || (!holds(app, path) && !open_editor(app, path, &diag))) {
        app_report(app, &diag);
        return;
    }
    Editor *editor = app->editing.editor;
    app->editing.inventory = game->start.player.inventory;
    editor->camera.at = game->player.at;
    editor->camera.yaw = app->controls.yaw;
    editor->camera.pitch = app->controls.pitch;
    show_editor(app);
}

static void play_from_editor(App *app) {
    const Camera *camera = &app->editing.editor->camera;
    restage(app);
    Game *game = app->stage.game;
    game_place_player(game, camera->at, angle_from_degrees(camera->yaw));
    controls_follow(&app->controls, &game->player);
    app->controls.pitch = camera->pitch;
    app->editing.shown = app->reload.displaced = false;
    hud_say(&app->hud, app->seconds, INK_TEXT, "F7 goes back to the editor");
    app_show(app, SCREEN_PLAYING);
}

bool editing_holds_back(App *app) {
    if (!has_unsaved(app) || app->editing.editor->request == REQUEST_QUIT)
        return false;
    app->quitting = false;
    if (!app->editing.shown)
        show_editor(app);
    editor_quit(app->editing.editor);
    return true;
}

static void watch_play(App *app) {
    const bool tries_level = holds(app, app->stage.level->path) && !app->campaign.keeps_progress;
    if (app->editing.editor)
        editor_tend_files(app->editing.editor);
    if ((app->campaign.on_title && !has_unsaved(app)) || app->campaign.playback.game ||
        app->binding)
        return;
    if (tries_level && app->stage.game->outcome == OUTCOME_WON) {
        /* The camera stays where the run began, ready for the next. */
        show_editor(app);
        editor_say(app->editing.editor, INK_TONES[TONE_SUCCESS], "You have reached the exit");
    } else if (app->devices.pressed[KEY_FUNCTION(7)]) {
        edit_from_play(app);
        app->devices.pressed[KEY_FUNCTION(7)] = false;
    }
}

static void draw_view(App *app, Size size) {
    const Editor *editor = app->editing.editor;
    world_expect(crl_set_time(app->stage.game->world->light, app->seconds));
    world_expect(crl_set_calm(app->stage.game->world->light,
                              app->profile.settings.values[SETTING_CALM] ? CALM_SECONDS : 0));
    target_use_part(editor_pixels(editor, editor->layout.view), size.height);
    renderer_draw(&app->renderer, &(Frame){.game = app->stage.game,
                                           .look = &app->look,
                                           .camera = editor->camera,
                                           .share = 1,
                                           .effects = app_quality(app).effects,
                                           .seconds = app->seconds,
                                           .view = app->tools.view,
                                           .calm = app->profile.settings.values[SETTING_CALM]});
}

bool editing_frame(App *app, double began) {
    if (app->editing.editor)
        app->editing.editor->document.constants = app->stage.constants;
    if (!app->editing.shown)
        watch_play(app);
    Editor *editor = app->editing.editor;
    if (!editor || !app->editing.shown)
        return false;
    const Size size = window_drawable(app->window);
    tools_take_keys(app);
    reload_poll(app);
    editor->document.constants = app->stage.constants;
    audio_listen(app->audio, editor->camera.at, camera_ahead(&editor->camera), 0);
    editor_steer(editor, &app->renderer, &app->devices, size, app->seconds);
    if (app->editing.staged != editor->document.version)
        restage(app);
    draw_view(app, size);
    editor_draw(editor, &app->renderer, &app->devices, app->stage.game);

    canvas_begin(&app->canvas, &app->renderer.atlas, size.width, size.height);
    canvas_fit(&app->canvas, editor->canvas.width, editor->canvas.height);
    reload_draw_errors(app);
    renderer_draw_overlay(&app->renderer, &app->canvas.overlay, size.width, size.height);
    tools_finish_frame(app, size, clock_seconds() - began);
    window_show_frame(app->window);

    app->quitting |= editor->request == REQUEST_QUIT;
    if (editor->request == REQUEST_PLAY) {
        editor->request = REQUEST_NOTHING;
        play_from_editor(app);
    }
    clock_sleep(began + (window_is_minimised(app->window) ? 0.05 : 1.0 / 120) - clock_seconds());
    return true;
}
