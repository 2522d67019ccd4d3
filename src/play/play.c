#include "play/play.h"

#include "base/system.h"
#include "play/campaign.h"
#include "play/dungeons.h"
#include "play/frame_loop.h"
#include "play/reload.h"

void placement_apply(const Placement *placement, Point *at, float *facing) {
    *at = placement->at_as_typed ? placement->at : *at;
    *facing = fmodf(placement->has_facing ? placement->facing : *facing, 360);
}

/* This and load_for_editor return the exit status so far. */
static int load_for_play(App *app, const PlayDesc *desc, const char *path, Diag *diag) {
    LoadedLevel *current = &app->current;
    const int status = loaded_level_open(current, app->data, desc->overrides, path);
    if (status != EXIT_SUCCESS)
        return status;
    if (desc->watched) {
        app->playback = playback_start(desc->watched, current->level, diag);
        if (!app->playback.game)
            return EXIT_BAD_INPUT;
        game_destroy(current->game);
        current->game = app->playback.game;
        return EXIT_SUCCESS;
    }
    Point at = current->game->player.at;
    float facing = current->level->start_facing;
    placement_apply(&desc->placement, &at, &facing);
    if (!game_place_player(current->game, at, angle_from_degrees(facing)) &&
        desc->placement.at_as_typed)
        diag_warning(diag, (Place){.file = current->level->path},
                     "--at %s is no place to stand; starting on the nearest free tile",
                     desc->placement.at_as_typed);
    return EXIT_SUCCESS;
}

static int load_for_editor(App *app, const PlayDesc *desc, const char *path, Diag *diag) {
    LoadedLevel *current = &app->current;
    *current = (LoadedLevel){app->data, desc->overrides, constants_of_data(app->data, diag)};
    if (!current->constants || !editing_open(&app->editing, path, current->constants, diag))
        return EXIT_BAD_INPUT;
    Editor *editor = app->editing.editor;
    diag_print(&editor->document.findings, stderr);
    current->level = editing_read_shown(&app->editing, false);
    if (!current->level)
        return EXIT_BAD_INPUT;
    current->game = game_create(current->level, NULL);
    app->editing.shown = true;
    app->screen = SCREEN_AWAY;
    placement_apply(&desc->placement, &editor->camera.at, &editor->camera.yaw);
    return loaded_level_make_look(current, diag) ? EXIT_SUCCESS : EXIT_USAGE;
}

static bool start(App *app, const PlayDesc *desc, Diag *diag) {
    app->window = window_open(desc->size, diag);
    if (!app->window)
        return false;
    system_outlive_reader();
    devices_start();
    app->tuning.look = app->current.look;
    const bool has_sound = speaker_open(&app->speaker);
    reload_shaders(app);
    reload_follow_level(app);
    const Diag *errors = app->reload.errors.of;
    if (errors[FILES_SHADERS].errors || errors[FILES_PICTURES].errors)
        return false;
    if (desc->record && !recording_start(&app->recording, desc->record, app->current.game, diag))
        return false;
    look_list(app->data, &app->tuning.look_names);
    profile_open(&app->profile, user_folder(), diag);
    if (!has_sound)
        fputs("cresset: there is no sound device, so the game is silent\n", stderr);
    app_apply_settings(app);
    controls_follow(&app->controls, &app->current.game->player);
    hud_arrive(&app->hud, app->seconds);
    app_report(app, diag);
    app->started_at = clock_seconds();
    return true;
}

/* To begin would lose the saved descent of another seed, so then the menu shows instead. */
static void descend(App *app, int seed) {
    dungeons_show_descent(app);
    const Descent saved = app->menus.saved_descent;
    if (seed != ANY_SEED)
        app->menus.seed = seed;
    if (!saved.depth)
        dungeons_descend(app, VISIT_BEGIN);
    else if (seed == ANY_SEED || seed == saved.seed)
        dungeons_descend(app, VISIT_CONTINUE);
}

/* Whoever says where to stand, or records, is trying one level, and wants no story or progress. */
static void set_out(App *app, const PlayDesc *desc, const char *path) {
    if (app->campaign.on_title)
        shelf_fill(&app->shelf, app->profile.folder, app->data);
    if (desc->descends)
        descend(app, desc->seed);
    if (!desc->level_path || desc->edits || desc->watched || desc->record ||
        desc->placement.at_as_typed || desc->placement.has_facing)
        return;
    if (pack_is_named(desc->level_path))
        dungeons_start(app, path, VISIT_CONTINUE);
    else
        campaign_tell_intro(app);
}

int play_open(App *app, const PlayDesc *desc) {
    app->layers = *desc->data;
    app->data = &app->layers;
    app->seconds = 1;
    app->campaign.on_title = !desc->level_path;
    app->screen = desc->level_path ? SCREEN_PLAYING : SCREEN_TITLE;

    Diag diag = {0};
    char *path = desc->level_path ? pack_enter(&app->pack, &app->layers, desc->level_path, &diag)
                                  : data_path(app->data, TITLE_LEVEL);
    int status = EXIT_BAD_INPUT;
    diag_flush(&diag);
    if (path) {
        watch_add(&app->reload.watch, path, 1 << FILES_LEVEL);
        status = (desc->edits ? load_for_editor : load_for_play)(app, desc, path, &diag);
    } else {
        app->current.overrides = desc->overrides;
    }
    if (status == EXIT_SUCCESS && !start(app, desc, &diag))
        status = EXIT_BAD_INPUT;
    if (status == EXIT_SUCCESS)
        set_out(app, desc, path);
    free(path);
    diag_flush(&diag);
    return status;
}

int play_run(const PlayDesc *desc) {
    App *app = memory_zeroed(1, sizeof *app);
    int status = play_open(app, desc);
    while (status == EXIT_SUCCESS && !app->quitting) {
        const double next_frame_at = frame_loop_step(app);
        clock_sleep(next_frame_at - clock_seconds());
    }
    campaign_leave(app);
    app_stop_recording(app);
    if (app->recording.failed)
        status = EXIT_BAD_INPUT;
    app_destroy(app);
    return status;
}
