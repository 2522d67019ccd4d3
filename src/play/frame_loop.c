#include "play/frame_loop.h"

#include "editor/editor_frame.h"
#include "play/campaign.h"
#include "play/dungeons.h"
#include "play/editor_switch.h"
#include "play/function_keys.h"
#include "play/reload.h"
#include "play/screens.h"

/* A frame takes at least these seconds, even where there is no vertical sync to wait for. */
#define SHORTEST_GAME_FRAME (1.0 / 250)
#define SHORTEST_EDITOR_FRAME (1.0 / 120)
#define MINIMISED_FRAME 0.05

#define CALM_SECONDS 1.5f /* With the calm setting, no lamp changes faster than this. */

enum { TOOLS_WIDTH = 640, TOOLS_HEIGHT = 480 }; /* Panels get finer print than the game does. */

static void steer(App *app, float seconds) {
    static const Devices untouched;
    const Devices *devices = &app->devices;
    const Panel *panel = &app->tuning.panel;
    const bool playing = app->screen == SCREEN_PLAYING;
    const bool watching = app->playback.game && !app->controls.flying;
    const bool capture = playing && !panel->open && !watching && !app->showing_map;
    const bool drags_picture = panel->open && !panel->dragged &&
                               !box_contains(panel->area, devices->pointer) &&
                               (devices->down[MOUSE_LEFT] || devices->down[MOUSE_RIGHT]);
    const bool typing = panel->typed_in || (panel->open && devices->ctrl);
    const bool listens = playing && !typing && !watching && !app->showing_map;
    controls_steer(&app->controls,
                   &(Steering){.devices = listens ? devices : &untouched,
                               .settings = &app->profile.settings,
                               .seconds = seconds,
                               .mouse_looks = (capture && app->mouse_captured) || drags_picture,
                               .walks_only = panel->open});
    if (capture != app->mouse_captured)
        window_capture_mouse(app->mouse_captured = capture);
}

/* With the panel open, time passes only while the player walks, so that no monster attacks someone
 * who is tuning the look. */
static bool rules_run(const App *app) {
    const Controls *controls = &app->controls;
    const bool walking = controls->walk.x != 0 || controls->walk.y != 0 ||
                         player_pace(&app->current.game->player) > 0;
    if (app->screen != SCREEN_PLAYING || app->showing_map)
        return false;
    return app->playback.game || (!controls->flying && (!app->tuning.panel.open || walking));
}

static void update_game(App *app, double elapsed) {
    steer(app, (float)fmin(elapsed, 0.25));
    window_keep_awake(app->screen == SCREEN_PLAYING && !app->showing_map);
    for (int ticks = pace_ticks(&app->pace, elapsed); ticks > 0 && rules_run(app); ticks--)
        campaign_tick(app);

    const Game *game = app->current.game;
    hints_update(&app->hints, game, app->seconds, elapsed);
    const int volume =
        app->screen == SCREEN_AWAY ? 0 : app->profile.settings.values[SETTING_VOLUME];
    if (speaker_keep_alive(&app->speaker, app->seconds))
        reload_sounds(app);
    audio_listen(app->speaker.audio, game->player.at,
                 angle_direction(angle_from_degrees(app->controls.yaw)), (float)volume / 100);
    speaker_follow(&app->speaker, game, elapsed);
    Diag diag = {0};
    speaker_run_tracks(&app->speaker, app->campaign.on_title || app->screen == SCREEN_ENDING,
                       (float)app->profile.settings.values[SETTING_MUSIC] / 100, elapsed, &diag);
    app_report(app, &diag);
}

static void update_editor(App *app, Editor *editor, Size size) {
    window_keep_awake(false);
    audio_listen(app->speaker.audio, editor->camera.at, camera_ahead(&editor->camera), 0);
    editor_frame_update(editor, &app->renderer, &app->devices, size, window_density(app->window),
                        app->seconds);
    editor_switch_follow_document(app);
}

static bool shows_hud(const App *app) {
    return !app->campaign.on_title && !app->controls.flying && !app->tuning.panel.open &&
           app->screen != SCREEN_ENDING && app->screen != SCREEN_INTRO &&
           app->screen != SCREEN_OUTRO && app->screen != SCREEN_TALLY;
}

static bool shows_prompts(const App *app) {
    return shows_hud(app) && !app->editing.shown && !screen_has_menu(app->screen) &&
           app->current.game->outcome == OUTCOME_UNFINISHED;
}

/* Draws into the target that is in use, with the lamps as they are at `lamp_seconds`. */
static void draw_world(App *app, const Game *game, const Look *look, Camera camera, float share,
                       double lamp_seconds) {
    const bool calm = app->profile.settings.values[SETTING_CALM];
    world_expect(crl_set_time(game->world->light, lamp_seconds));
    world_expect(crl_set_calm(game->world->light, calm ? CALM_SECONDS : 0));
    renderer_draw(&app->renderer, &(Frame){.game = game,
                                           .look = look,
                                           .camera = camera,
                                           .share = share,
                                           .effects = app_quality(app).effects,
                                           .seconds = app->seconds,
                                           .view = app->debug.view,
                                           .calm = calm,
                                           .highlights = shows_prompts(app)});
}

static Look brightened(Look look, int per_cent) {
    static const char *const scaled[] = {"AMBIENT", "LIGHT_GAIN", "DARKNESS_DISTANCE"};
    for (int i = 0; i < COUNT_OF(scaled); i++) {
        const int number = constants_find(look.constants, span_of(scaled[i]));
        if (number >= 0)
            look.values[number].numbers[0] *= (float)per_cent / 100;
    }
    return look;
}

/* Returns the camera that it was seen through. */
static Camera draw_players_view(App *app, Size size) {
    const int *values = app->profile.settings.values;
    const bool compares = panel_compares(&app->tuning.panel, &app->devices);
    const Look look =
        brightened(compares ? app->current.look : app->tuning.look, values[SETTING_BRIGHTNESS]);
    const float share = rules_run(app) ? (float)app->pace.owed : 1;
    Camera camera = controls_camera(&app->controls, app->current.game, &app->profile.settings,
                                    share, (float)size.width / (float)size.height);
    if (app->campaign.on_title && !values[SETTING_CALM]) {
        const float sway = (float)sin(app->seconds * 0.21);
        camera.yaw += 5 * sway;
        camera.at = point_along(camera.at, camera_right(&camera), -0.25f * sway);
    }
    const int resolution = app_quality(app).resolution;
    const bool scaled =
        resolution < 100 && target_use(&app->scaled, max_int(size.width * resolution / 100, 1),
                                       max_int(size.height * resolution / 100, 1));
    if (!scaled)
        target_use(NULL, size.width, size.height);
    const double lamp_step = (double)values[SETTING_LAMP_TICKS] / TICKS_PER_SECOND;
    draw_world(app, app->current.game, &look, camera, share,
               floor(app->seconds / lamp_step) * lamp_step);
    if (scaled)
        target_show(&app->scaled, size.width, size.height);
    if (!app->controls.flying)
        automap_explore(app->current.game, &app->renderer.visible);
    return camera;
}

static void run_panel(App *app) {
    Editing *editing = &app->editing;
    const bool has_unsaved =
        editing_has_level(editing, app->current.level->path) && editing_has_unsaved(editing);
    Diag diag = {0};
    char *news = tuning_run(&app->tuning, &app->current, &app->canvas, &app->devices,
                            has_unsaved ? &editing->editor->document : NULL, &diag);
    if (news)
        app_say(app, INK_TEXT, news);
    free(news);
    app_report(app, &diag);
}

static void run_map(App *app, const HintMark *hint, double elapsed) {
    const MapFrame frame = {app->current.game, &app->profile.settings, &app->devices,
                            (float)fmin(elapsed, 0.25), hint};
    automap_update(&app->map, &app->canvas, &frame);
    automap_draw(&app->map, &app->canvas, &frame);
}

static void draw_game(App *app, Size size, double elapsed) {
    const Camera camera = draw_players_view(app, size);
    Canvas *canvas = &app->canvas;
    const Panel *panel = &app->tuning.panel;
    const HudFrame hud = app_hud_frame(app);
    HintMark mark;
    const bool marks = hints_mark(&app->hints, &hud, &mark);
    hud_fit(canvas);
    if (app->showing_map) {
        run_map(app, marks ? &mark : NULL, elapsed);
        hud_draw_status(canvas, &hud);
    } else if (shows_hud(app)) {
        hud_draw(&app->hud, canvas, &hud);
        if (marks && !hud.under_menu)
            hint_mark_world(canvas, &mark, &camera);
    }
    if (shows_prompts(app))
        hints_draw_words(&app->hints, canvas, &hud, app->showing_map);
    screens_run(app);
    if (!panel->open)
        hud_draw_toasts(&app->hud, canvas, app->seconds, canvas->width);

    canvas_fit(canvas, TOOLS_WIDTH, TOOLS_HEIGHT);
    if (panel->open) {
        run_panel(app);
        hud_draw_toasts(&app->hud, canvas, app->seconds,
                        fmaxf(canvas->width - PANEL_WIDTH, PANEL_WIDTH));
    }
    function_keys_draw(app, &camera, load_errors_draw(&app->reload.errors, canvas) + 4);
}

static void draw_editor(App *app, Editor *editor) {
    editor_frame_use_view(editor);
    draw_world(app, document_game(&editor->document), &app->tuning.look, editor->camera, 1,
               app->seconds);
    editor_frame_draw(editor, &app->renderer, &app->devices);
    canvas_fit(&app->canvas, editor->canvas.width, editor->canvas.height);
    load_errors_draw(&app->reload.errors, &app->canvas);
}

static void open_wanted_level(App *app, Editor *editor) {
    char *path = editor->sidebar.pack.wanted;
    editor->sidebar.pack.wanted = NULL;
    if (path)
        dungeons_visit(app, path, VISIT_EDIT);
    free(path);
}

static void show_frame(App *app, Size size, double began) {
    /* A menu costs time of its own, which says nothing of the game. */
    const bool governed = app_is_governed(app) && app->screen <= SCREEN_TITLE && !app->showing_map;
    statistics_count_frame(&app->statistics, &app->renderer, app->current.game->world,
                           app_quality(app), clock_seconds() - began, app->seconds);
    function_keys_save_screenshot(app, size);
    if (governed)
        renderer_wait();
    const double work = clock_seconds() - began;
    window_show_frame(app->window);
    if (governed)
        governor_note_frame(&app->governor, (float)work, (float)(clock_seconds() - began));
}

double frame_loop_step(App *app) {
    const double began = clock_seconds(), before = app->seconds;
    app->seconds = 1 + began - app->started_at;
    devices_read(&app->devices);
    screens_press_tool(app);
    app->quitting |= app->devices.quit;
    if (!app->editing.shown)
        editor_switch_watch_play(app);
    Editor *editor = app->editing.shown ? app->editing.editor : NULL;
    if (!editor)
        screens_take_keys(app);
    else if (*app->devices.dropped)
        status_say(&editor->status, INK_GOLD,
                   "To play a dropped file, first leave the editor with F7");
    function_keys_take(app);
    reload_poll(app);
    if (app->reload.pack_changed)
        dungeons_reread_pack(app);

    const Size size = window_drawable(app->window);
    if (editor)
        update_editor(app, editor, size);
    else
        update_game(app, app->seconds - before);
    const bool minimised = window_is_minimised(app->window);
    if (!minimised) {
        canvas_begin(&app->canvas, &app->renderer.atlas, size.width, size.height);
        if (editor)
            draw_editor(app, editor);
        else
            draw_game(app, size, app->seconds - before);
        renderer_draw_overlay(&app->renderer, &app->canvas.overlay, size.width, size.height);
        show_frame(app, size, began);
    }
    if (editor) {
        editor_switch_take_request(app);
        open_wanted_level(app, editor);
    }
    editor_switch_guard_quit(app);
    return began + (minimised ? MINIMISED_FRAME
                    : editor  ? SHORTEST_EDITOR_FRAME
                              : SHORTEST_GAME_FRAME);
}
