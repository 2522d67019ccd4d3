#include "play/app.h"

#include "base/file.h"

#include <signal.h>
#include <stdlib.h>

#define SHORTEST_FRAME (1.0 / 250) /* Where there is no vertical sync to wait for. */
#define LONGEST_SOUND_WAIT 15.0

enum { TOOLS_WIDTH = 640, TOOLS_HEIGHT = 480 }; /* Panels get finer print than the game does. */

void app_show(App *app, Screen screen) {
    const bool is_dead = app->stage.game->outcome == OUTCOME_DIED && !app->campaign.playback.game;
    const bool has_just_died = is_dead && app->screen == SCREEN_PLAYING;
    app->screen = screen == SCREEN_PAUSE && is_dead ? SCREEN_DEAD : screen;
    const double now = app->devices.seconds;
    const bool is_sudden =
        screen == SCREEN_ENDING || screen == SCREEN_PAUSE || screen == SCREEN_QUESTION;
    app->menu = has_just_died ? menu_unasked(now) : is_sudden ? menu_wary(now) : (Menu){0};
    app->binding = 0;
    app->showing_map = false;
    app->controls.held = app->controls.tapped = 0;
    if (screen > SCREEN_AWAY)
        app->panel = (Panel){0};
}

bool app_report(App *app, Diag *diag) {
    for (int i = 0; i < min_int(diag->list.count, COUNT_OF(app->hud.toasts)); i++)
        hud_say(&app->hud, app->seconds, diag->list.items[i].is_error ? INK_RED : INK_GOLD, "%s",
                diag->list.items[i].full);
    return diag_flush(diag);
}

static void apply_settings(App *app) {
    const int *values = app->profile.settings.values;
    window_set_fullscreen(app->window, values[SETTING_FULLSCREEN]);
    window_set_vsync(values[SETTING_VSYNC]);
    textures_set_filter(&app->renderer.textures, (Filter)values[SETTING_FILTER]);
}

void app_keep_settings(App *app) {
    Diag diag = {0};
    apply_settings(app);
    profile_save_settings(&app->profile, &diag);
    app_report(app, &diag);
}

/* OpenAL does not find its own way to a device that is plugged in later. Looking for one takes a
 * moment, so while there is none it is done less and less often. */
static void keep_sound_alive(App *app) {
    if (app->seconds < app->sound_check_at)
        return;
    if (!app->audio || audio_is_lost(app->audio)) {
        Diag diag = {0};
        audio_close(app->audio);
        app->audio = audio_open();
        sounds_load(app->audio, app->args->data, &diag);
        diag_clear(&diag);
    }
    app->sound_wait = app->audio ? 1 : fmin(app->sound_wait + 1, LONGEST_SOUND_WAIT);
    app->sound_check_at = app->seconds + app->sound_wait;
}

HudFrame app_hud_frame(const App *app) {
    return (HudFrame){app->stage.game,         &app->look,
                      &app->profile.settings,  app->seconds,
                      app->devices.pad_in_use, .under_menu = app->screen > SCREEN_AWAY};
}

static bool anything_pressed(const Devices *devices) {
    /* Not the keys that switch between windows. */
    for (Control control = 1; control < CONTROL_COUNT && !devices->alt && !devices->ctrl; control++)
        if (devices->pressed[control])
            return true;
    return false;
}

static void take_keys(App *app) {
    Devices *devices = &app->devices;
    if (app->screen == SCREEN_AWAY && anything_pressed(devices)) {
        app_show(app, SCREEN_PLAYING);
        devices->pressed[MOUSE_LEFT] = devices->down[MOUSE_LEFT] = false;
    }
    if (app->screen != SCREEN_PLAYING || app->panel.typed_in)
        return;
    if (action_in(&app->profile.settings, ACTION_MAP, devices->pressed) && !devices->alt)
        app->showing_map = !app->showing_map;
    if (devices->pressed[KEY_ESCAPE] && (app->panel.open || app->showing_map))
        app->panel.open = app->showing_map = false;
    else if (devices->pressed[KEY_ESCAPE] || devices->pressed[PAD_START] || devices->pad_lost)
        app_show(app, SCREEN_PAUSE);
    else if (devices->focus_lost && !app->campaign.playback.game)
        app_show(app, SCREEN_AWAY);
    devices->pressed[KEY_ESCAPE] = devices->pressed[PAD_START] = false;
}

static void steer(App *app, float seconds) {
    static const Devices untouched;
    const Devices *devices = &app->devices;
    const bool playing = app->screen == SCREEN_PLAYING;
    const bool watching = app->campaign.playback.game && !app->controls.flying;
    const bool capture = playing && !app->panel.open && !watching;
    const bool drags_picture = app->panel.open && !app->panel.dragged &&
                               !box_contains(app->panel.area, devices->pointer) &&
                               (devices->down[MOUSE_LEFT] || devices->down[MOUSE_RIGHT]);
    const bool typing = app->panel.typed_in || (app->panel.open && devices->ctrl);
    controls_steer(&app->controls,
                   &(Steering){.devices = playing && !typing && !watching && !app->showing_map
                                              ? devices
                                              : &untouched,
                               .settings = &app->profile.settings,
                               .seconds = seconds,
                               .mouse_looks = (capture && app->captured) || drags_picture,
                               .walks_only = app->panel.open});
    if (capture != app->captured)
        window_capture_mouse(app->captured = capture);
    window_keep_awake(playing && !app->showing_map);
}

/* With the panel open, time passes only while the player walks: nothing bites a tinkerer. */
static bool rules_run(const App *app) {
    const Player *player = &app->stage.game->player;
    const bool walking =
        app->controls.walk.x != 0 || app->controls.walk.y != 0 || player_pace(player) > 0;
    if (app->screen != SCREEN_PLAYING || app->showing_map)
        return false;
    return app->campaign.playback.game || (!app->controls.flying && (!app->panel.open || walking));
}

static Look shown_look(const App *app) {
    static const char *const scaled[] = {"AMBIENT", "LIGHT_GAIN", "DARKNESS_DISTANCE"};
    Look look = panel_compares(&app->panel, &app->devices) ? app->stage.look : app->look;
    for (int i = 0; i < COUNT_OF(scaled); i++) {
        const int number = constants_find(look.constants, span_of(scaled[i]));
        if (number >= 0)
            look.values[number].numbers[0] *=
                (float)app->profile.settings.values[SETTING_BRIGHTNESS] / 100;
    }
    return look;
}

/* Whoever tunes the look or lights a level must see all of it. */
static bool is_governed(const App *app) {
    return app->profile.settings.values[SETTING_EFFECTS] == CHOOSE_AUTO && !app->panel.open &&
           !app->editing.shown && app->tools.view == VIEW_NORMAL;
}

Quality app_quality(const App *app) {
    static const Effects chosen[] = {
        [CHOOSE_LOW] = EFFECTS_LOW, [CHOOSE_MEDIUM] = EFFECTS_MEDIUM, [CHOOSE_HIGH] = EFFECTS_HIGH};
    const int *values = app->profile.settings.values;
    Quality quality = {chosen[values[SETTING_EFFECTS]], 100};
    if (is_governed(app))
        quality = governor_quality(&app->governor);
    quality.resolution = quality.resolution * values[SETTING_RESOLUTION] / 100;
    return quality;
}

static Camera draw_world(App *app, Size size) {
    const int *values = app->profile.settings.values;
    const Game *game = app->stage.game;
    const double lamp_step = (double)values[SETTING_LAMP_TICKS] / TICKS_PER_SECOND;
    world_expect(crl_set_time(game->world->light, floor(app->seconds / lamp_step) * lamp_step));
    world_expect(crl_set_calm(game->world->light, values[SETTING_CALM] ? CALM_SECONDS : 0));

    const Look look = shown_look(app);
    const float share = rules_run(app) ? (float)app->pace.owed : 1;
    const Quality quality = app_quality(app);
    Frame frame = {.game = game,
                   .effects = quality.effects,
                   .look = &look,
                   .camera = controls_camera(&app->controls, game, &app->profile.settings, share,
                                             (float)size.width / (float)size.height),
                   .share = share,
                   .seconds = app->seconds,
                   .view = app->tools.view,
                   .calm = values[SETTING_CALM]};
    if (app->campaign.on_title && !values[SETTING_CALM]) {
        frame.camera.yaw += 5 * (float)sin(app->seconds * 0.21);
        frame.camera.at = point_along(frame.camera.at, camera_right(&frame.camera),
                                      -0.25f * (float)sin(app->seconds * 0.21));
    }
    const bool scaled = quality.resolution < 100 &&
                        target_use(&app->scaled, max_int(size.width * quality.resolution / 100, 1),
                                   max_int(size.height * quality.resolution / 100, 1));
    if (!scaled)
        target_use(NULL, size.width, size.height);
    renderer_draw(&app->renderer, &frame);
    if (scaled)
        target_show(&app->scaled, size.width, size.height);
    if (!app->controls.flying)
        automap_explore(app->stage.game, &app->renderer.visible);
    return frame.camera;
}

static void draw_overlay(App *app, Size size, const Camera *camera) {
    Canvas *canvas = &app->canvas;
    const HudFrame hud = app_hud_frame(app);
    canvas_begin(canvas, &app->renderer.atlas, size.width, size.height);
    hud_fit(canvas);
    if (app->showing_map) {
        automap_draw(canvas, app->stage.game);
        hud_draw_status(canvas, &hud);
    } else if (!app->campaign.on_title && !app->controls.flying && !app->panel.open &&
               app->screen != SCREEN_ENDING) {
        hud_draw(&app->hud, canvas, &hud);
    }
    screens_run(app);
    if (!app->panel.open)
        hud_draw_toasts(&app->hud, canvas, app->seconds, canvas->width);

    canvas_fit(canvas, TOOLS_WIDTH, TOOLS_HEIGHT);
    if (app->panel.open) {
        tuning_run(app);
        hud_draw_toasts(&app->hud, canvas, app->seconds,
                        fmaxf(canvas->width - PANEL_WIDTH, PANEL_WIDTH));
    }
    tools_draw(app, camera);
    renderer_draw_overlay(&app->renderer, &canvas->overlay, size.width, size.height);
}

static void finish_frame(App *app, Size size, double began) {
    /* A menu costs time of its own, which says nothing of the game. */
    const bool governed = is_governed(app) && app->screen <= SCREEN_TITLE && !app->showing_map;
    tools_finish_frame(app, size, clock_seconds() - began);
    if (governed)
        renderer_wait();
    const double work = clock_seconds() - began;
    window_show_frame(app->window);
    if (governed)
        governor_note_frame(&app->governor, (float)work, (float)(clock_seconds() - began));
    clock_sleep(began + SHORTEST_FRAME - clock_seconds());
}

void app_frame(App *app) {
    const double began = clock_seconds(), before = app->seconds;
    app->seconds = 1 + began - app->started_at;
    devices_read(&app->devices);
    app->quitting |= app->devices.quit;
    if (editing_frame(app, began)) {
        window_keep_awake(false);
        return;
    }
    take_keys(app);
    tools_take_keys(app);
    reload_poll(app);
    steer(app, (float)fmin(app->seconds - before, 0.25));
    for (int ticks = pace_ticks(&app->pace, app->seconds - before); ticks > 0 && rules_run(app);
         ticks--)
        campaign_tick(app);

    keep_sound_alive(app);
    audio_listen(
        app->audio, app->stage.game->player.at,
        angle_direction(angle_from_degrees(app->controls.yaw)),
        app->screen == SCREEN_AWAY ? 0 : (float)app->profile.settings.values[SETTING_VOLUME] / 100);
    sounds_follow(app->audio, app->stage.game,
                  app->campaign.on_title || app->screen == SCREEN_ENDING);
    if (window_is_minimised(app->window)) {
        clock_sleep(0.05);
        return;
    }
    const Size size = window_drawable(app->window);
    const Camera camera = draw_world(app, size);
    draw_overlay(app, size, &camera);
    finish_frame(app, size, began);
}

/* Returns the exit status so far. */
static int place_player(App *app, const Replay *watched, Diag *diag) {
    Stage *stage = &app->stage;
    if (watched) {
        app->campaign.playback = playback_start(watched, stage->level, diag);
        if (!app->campaign.playback.game)
            return EXIT_BAD_INPUT;
        game_destroy(stage->game);
        stage->game = app->campaign.playback.game;
        return EXIT_SUCCESS;
    }
    Point at = stage->game->player.at;
    float facing = stage->level->start_facing;
    if (!args_pose(app->args, &at, &facing))
        return EXIT_USAGE;
    if (!game_place_player(stage->game, at, angle_from_degrees(facing)) &&
        args_value(app->args, "at"))
        diag_warning(diag, (Place){.file = stage->level->path},
                     "--at %s is no place to stand; starting on the nearest free tile",
                     args_value(app->args, "at"));
    return EXIT_SUCCESS;
}

static bool start(App *app, Tile size, Diag *diag) {
    app->window = window_open((Size){size.x, size.y}, diag);
    if (!app->window)
        return false;
    /* Whoever read our messages may go away; the game need not. */
    signal(SIGPIPE, SIG_IGN);
    devices_start();
    app->look = app->stage.look;
    reload_shaders(app);
    reload_follow_level(app);
    if (app->reload.errors[GROUP_SHADERS].errors || app->reload.errors[GROUP_PICTURES].errors)
        return false;
    const char *record = args_value(app->args, "record");
    if (record && !campaign_start_recording(app, record, diag))
        return false;
    look_list(app->args->data, &app->looks);
    profile_open(&app->profile, user_folder(), diag);
    app->audio = audio_open();
    if (!app->audio)
        fputs("cresset: there is no sound device, so the game is silent\n", stderr);
    sounds_load(app->audio, app->args->data, diag);
    apply_settings(app);
    controls_follow(&app->controls, &app->stage.game->player);
    hud_arrive(&app->hud, app->seconds);
    app_report(app, diag);
    app->started_at = clock_seconds();
    return true;
}

static void finish(App *app) {
    editing_finish(app);
    if (app->window) {
        target_free(&app->scaled);
        renderer_free(&app->renderer);
    }
    audio_close(app->audio);
    window_close(app->window);
    for (Group group = 0; group < GROUP_COUNT; group++)
        diag_clear(&app->reload.errors[group]);
    watch_free(&app->reload.watch);
    profile_close(&app->profile);
    canvas_free(&app->canvas);
    names_free(&app->looks);
    stage_close(&app->stage);
    free(app->tools.text.text);
    free(app);
}

static int run(const Args *args, const char *level_path, const Replay *watched, bool edits) {
    Tile size = {1280, 720};
    if (!args_size(args, "size", MAX_PICTURE_SIDE, &size))
        return EXIT_USAGE;
    App *app = memory_zeroed(1, sizeof *app);
    app->args = args;
    app->seconds = 1;
    app->campaign.on_title = !level_path;
    app->screen = level_path ? SCREEN_PLAYING : SCREEN_TITLE;

    Diag diag = {0};
    char *path = level_path ? text_copy(level_path) : data_path(args->data, TITLE_LEVEL);
    watch_add(&app->reload.watch, path, 1 << GROUP_LEVEL);
    int status = edits ? editing_start(app, path, &diag) : stage_open(&app->stage, args, path);
    free(path);
    if (status == EXIT_SUCCESS && !edits)
        status = place_player(app, watched, &diag);
    if (status == EXIT_SUCCESS && !start(app, size, &diag))
        status = EXIT_BAD_INPUT;
    diag_flush(&diag);
    while (status == EXIT_SUCCESS && (!app->quitting || editing_holds_back(app)))
        app_frame(app);
    campaign_leave(app);
    campaign_stop_recording(app);
    if (app->campaign.failed)
        status = EXIT_BAD_INPUT;
    finish(app);
    return status;
}

int app_run(const Args *args, const char *level_path, const Replay *watched) {
    return run(args, level_path, watched, false);
}

int app_edit(const Args *args) {
    return run(args, args->operands[0], NULL, true);
}
