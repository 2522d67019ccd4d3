#include "play/editor_switch.h"

#include "base/file.h"
#include "base/mount.h"
#include "play/reload.h"

static void load_document(App *app, bool with_map) {
    Editing *editing = &app->editing;
    Level *level = editing_read_shown(editing, with_map);
    editing->loaded_version = editing->editor->document.outline_version;
    app->campaign.is_edited = true;
    if (level)
        reload_replace_level(app, level, game_create(level, &editing->inventory));
}

void editor_switch_follow_document(App *app) {
    Editing *editing = &app->editing;
    const Document *document = &editing->editor->document;
    if (editing->loaded_version != document->outline_version)
        load_document(app, false);
    if (editing->drawn_version != document->version)
        renderer_forget_world(&app->renderer);
    editing->drawn_version = document->version;
}

static void show_editor(App *app) {
    Editing *editing = &app->editing;
    app->campaign.keeps_progress &= editing_has_level(editing, app->current.level->path);
    app->campaign.on_title = false;
    editing->shown = true;
    editing->loaded_version = editing->drawn_version = 0;
    editing->editor->status.now = app->seconds;
    diag_clear(&app->reload.errors.of[FILES_LEVEL]);
    app_show(app, SCREEN_AWAY);
    window_capture_mouse(app->mouse_captured = false);
}

/* Returns whether the editor now has the level. It is shown anyway if it has unsaved work. */
static bool give_to_editor(App *app, const char *path) {
    Editing *editing = &app->editing;
    Diag diag = {0};
    if (editing_has_level(editing, path))
        return true;
    if (editing_has_unsaved(editing)) {
        show_editor(app);
        status_say(&editing->editor->status, INK_GOLD,
                   "This level is not saved yet, so the editor stays with it");
        return false;
    }
    const bool opened = editing_open(editing, path, app->current.constants, &diag);
    if (!opened)
        app_report(app, &diag);
    diag_clear(&diag);
    return opened;
}

void editor_switch_open(App *app, const char *path) {
    if (!give_to_editor(app, path))
        return;
    app->campaign.keeps_progress = false;
    show_editor(app);
    load_document(app, false);
}

static void edit_from_play(App *app) {
    Editing *editing = &app->editing;
    const Game *game = app->current.game;
    const char *path = app->current.level->path;
    const bool is_zipped = mount_holds(path) && mount_is_zip();
    if (!editing_has_level(editing, path) && !editing_has_unsaved(editing) &&
        (is_zipped || !file_is_regular(path))) {
        Diag diag = {0};
        diag_error(&diag, (Place){.file = path}, "%s",
                   is_zipped ? "to edit this level, unpack its zip first"
                             : "only a level that has a file can be edited");
        app_report(app, &diag);
        return;
    }
    if (!give_to_editor(app, path))
        return;
    Camera *camera = &editing->editor->camera;
    editing->inventory = game->start.player.inventory;
    camera->at = game->player.at;
    camera->yaw = app->controls.yaw;
    camera->pitch = app->controls.pitch;
    show_editor(app);
}

void editor_switch_watch_play(App *app) {
    Editing *editing = &app->editing;
    const bool is_trial =
        editing_has_level(editing, app->current.level->path) && !app->campaign.keeps_progress;
    if (editing->editor)
        editor_tend_files(editing->editor);
    if ((app->campaign.on_title && !editing_has_unsaved(editing)) || app->playback.game ||
        app->menus.binding)
        return;
    if (is_trial && app->current.game->outcome == OUTCOME_WON) {
        /* The camera stays where the run began, ready for the next. */
        show_editor(app);
        status_say(&editing->editor->status, INK_TONES[TONE_SUCCESS], "You have reached the exit");
    } else if (app->devices.pressed[KEY_FUNCTION(7)]) {
        edit_from_play(app);
        app->devices.pressed[KEY_FUNCTION(7)] = false;
    }
}

void editor_switch_take_request(App *app) {
    Editor *editor = app->editing.editor;
    app->quitting |= editor->dialogs.quits;
    if (!editor->wants_to_play)
        return;
    editor->wants_to_play = false;
    load_document(app, true);
    Game *game = app->current.game;
    game_place_player(game, editor->camera.at, angle_from_degrees(editor->camera.yaw));
    controls_follow(&app->controls, &game->player);
    app->controls.pitch = editor->camera.pitch;
    app->editing.shown = app->reload.displacement.active = false;
    app_say(app, INK_TEXT, "F7 goes back to the editor");
    app_show(app, SCREEN_PLAYING);
}

void editor_switch_guard_quit(App *app) {
    if (!app->quitting || !editing_has_unsaved(&app->editing) || app->editing.editor->dialogs.quits)
        return;
    app->quitting = false;
    if (!app->editing.shown)
        show_editor(app);
    editor_quit(app->editing.editor);
}
