#include "play/screens.h"

#include "play/campaign.h"
#include "play/dungeons.h"
#include "play/scoring.h"

#include <string.h>

#define SHORT_CAMPAIGN_START "1-cellars.level"

static bool anything_pressed(const Devices *devices) {
    /* Keys with Alt or Ctrl do not count, since those switch between windows. */
    for (Control control = 1; control < CONTROL_COUNT && !devices->alt && !devices->ctrl; control++)
        if (devices->pressed[control])
            return true;
    return false;
}

void screens_press_tool(App *app) {
    if (app->menus.tool)
        app->devices.pressed[KEY_FUNCTION(app->menus.tool)] = true;
    app->menus.tool = 0;
}

void screens_take_keys(App *app) {
    Devices *devices = &app->devices;
    if (*devices->dropped && !app->playback.game)
        dungeons_visit(app, devices->dropped, VISIT_CONTINUE);
    if (app->screen == SCREEN_AWAY && anything_pressed(devices)) {
        app_show(app, SCREEN_PLAYING);
        devices->pressed[MOUSE_LEFT] = devices->down[MOUSE_LEFT] = false;
    }
    if (app->screen != SCREEN_PLAYING || app->tuning.panel.typed_in)
        return;
    if (action_in(&app->profile.settings, ACTION_MAP, devices->pressed) && !devices->alt) {
        app->showing_map = !app->showing_map;
        hud_forget_toasts(&app->hud);
    } else if (devices->pressed[PAD_B]) {
        app->showing_map = false;
    }
    if (!app->showing_map)
        app->map = (Automap){0};
    if (action_in(&app->profile.settings, ACTION_HINT, devices->pressed) && !app->tuning.panel.open)
        hints_ask(&app->hints, app->seconds);
    if (devices->pressed[KEY_ESCAPE] && (app->tuning.panel.open || app->showing_map))
        app->tuning.panel.open = app->showing_map = false;
    else if (devices->pressed[KEY_ESCAPE] || devices->pressed[PAD_START] || devices->pad_lost)
        app_show(app, SCREEN_PAUSE);
    else if (devices->focus_lost && !app->playback.game)
        app_show(app, SCREEN_AWAY);
    devices->pressed[KEY_ESCAPE] = devices->pressed[PAD_START] = false;
}

static const Dungeon *dungeon_shown(const App *app) {
    return &app->shelf.items[app->menus.dungeon];
}

static void return_to_level(App *app, MenuChoice choice) {
    const Dungeon *dungeon = choice.dungeon ? &app->shelf.items[choice.dungeon - 1] : NULL;
    const Records *records = dungeon ? &dungeon->records : &app->profile.records;
    /* Another game may have replaced the records while the question was being asked. */
    if (choice.number >= records->reached.count)
        app_show(app, SCREEN_LEVELS);
    else if (dungeon)
        dungeons_return_to(app, dungeon->path, &records->reached.items[choice.number]);
    else
        campaign_return_to(app, &records->reached.items[choice.number], app->campaign.is_guest);
}

static void begin(App *app, bool is_long) {
    if (is_long)
        dungeons_visit(app, app->shelf.items[0].path,
                       app->menus.one_life ? VISIT_ONE_LIFE : VISIT_BEGIN);
    else
        campaign_begin(app, app->menus.one_life);
}

/* A line that was shown as the level began would have faded behind its story. */
static void teach_after_intro(App *app) {
    const char *first = app->campaign.first_level;
    const HudFrame hud = app_hud_frame(app);
    if (first && strcmp(first, app->current.level->path) == 0)
        hud_teach_walking(&app->hud, &hud);
}

static void resume_with(App *app, Button button) {
    app_show(app, SCREEN_PLAYING);
    app->controls.flying = false;
    app->controls.tapped = button;
}

static void act(App *app, MenuChoice choice) {
    if (choice.action == DO_SHOW && choice.screen == SCREEN_SHELF)
        shelf_fill(&app->shelf, app->profile.folder, app->data);
    if (choice.action == DO_SHOW && choice.screen == SCREEN_LEVELS &&
        app->screen != SCREEN_QUESTION)
        app->menus.levels_from = app->screen;
    if (choice.action == DO_SHOW && app->screen == SCREEN_INTRO)
        teach_after_intro(app);
    switch (choice.action) {
    case DO_NOTHING: break;
    case DO_SHOW: app_show(app, choice.screen); break;
    case DO_CONTINUE: dungeons_continue(app); break;
    case DO_CONTINUE_SHORT: campaign_continue(app); break;
    case DO_CONTINUE_LONG: dungeons_visit(app, app->shelf.items[0].path, VISIT_CONTINUE); break;
    case DO_BEGIN: begin(app, choice.dungeon); break;
    case DO_RETURN_TO_LEVEL: return_to_level(app, choice); break;
    case DO_SHOW_DESCENT: dungeons_show_descent(app); break;
    case DO_CONTINUE_DESCENT: dungeons_descend(app, VISIT_CONTINUE); break;
    case DO_BEGIN_DESCENT: dungeons_descend(app, VISIT_BEGIN); break;
    case DO_SANDBOX: campaign_visit(app, "levels/sandbox.level"); break;
    case DO_GALLERY: campaign_visit(app, "levels/gallery.level"); break;
    case DO_CONTINUE_DUNGEON: dungeons_visit(app, dungeon_shown(app)->path, VISIT_CONTINUE); break;
    case DO_BEGIN_DUNGEON: dungeons_visit(app, dungeon_shown(app)->path, VISIT_BEGIN); break;
    case DO_EDIT_DUNGEON: dungeons_visit(app, dungeon_shown(app)->path, VISIT_EDIT); break;
    case DO_MAKE_LEVEL: dungeons_make_level(app); break;
    case DO_BEGIN_AGAIN:
        dungeons_start(app, app->campaign.first_level,
                       app->campaign.permadeath ? VISIT_ONE_LIFE : VISIT_BEGIN);
        break;
    case DO_HINT:
        app_show(app, SCREEN_PLAYING);
        hints_ask(&app->hints, app->seconds);
        break;
    case DO_UNDO: resume_with(app, BUTTON_UNDO); break;
    case DO_RESTART: resume_with(app, BUTTON_RESTART); break;
    case DO_RESTART_LEVEL: resume_with(app, BUTTON_RESTART_LEVEL); break;
    case DO_TOOL:
        app_show(app, SCREEN_PLAYING);
        app->menus.tool = choice.number;
        break;
    case DO_LEAVE_TALLY: campaign_leave_tally(app); break;
    case DO_PLAY_AGAIN: campaign_play_again(app); break;
    case DO_NEXT_LEVEL: campaign_next_level(app); break;
    case DO_TITLE: dungeons_to_title(app); break;
    case DO_QUIT: app->quitting = true; break;
    }
    /* The press that closes a menu must not also swing the dagger. */
    for (Action action = ACTION_ATTACK; choice.action != DO_NOTHING && action < ACTION_COUNT;
         action++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            app->devices.down[app->profile.settings.bindings[action][slot]] = false;
}

void screens_run(App *app) {
    Canvas *canvas = &app->canvas;
    const Campaign *campaign = &app->campaign;
    const Level *level = app->current.level;
    if (app->screen == SCREEN_PLAYING && campaign->ended_at > 0 &&
        app->current.game->outcome == OUTCOME_WON)
        menus_veil(canvas, (float)(app->seconds - campaign->ended_at) * 1.2f);
    if (app->screen == SCREEN_AWAY && !app->tuning.panel.open)
        canvas_centred(canvas, canvas->width / 2, canvas->height - 20, INK_DIM,
                       span_of("Click to go on"));
    if (!screen_has_menu(app->screen))
        return;
    Diag diag = {0};
    if (campaign->on_title) {
        profile_refresh_progress(&app->profile, &diag);
        scoring_recall_old_save(app);
    }
    app_report(app, &diag);
    const MenuFrame frame = {canvas,
                             &app->devices,
                             &app->profile.settings,
                             .has_save = app->profile.has_save,
                             .on_title = campaign->on_title,
                             .watching = app->playback.game,
                             .keeps_progress = campaign->keeps_progress,
                             .permadeath = campaign->permadeath,
                             .advanced = campaign->advanced,
                             .has_next_level = *names_text(&level->texts, level->header.next),
                             .can_undo = game_can_undo(app->current.game),
                             .secrets = game_secrets(app->current.game),
                             .is_guest = campaign->is_guest,
                             .can_continue = campaign->on_title && dungeons_can_continue(app),
                             .has_own_chain = strcmp(names_text(&level->texts, level->header.next),
                                                     SHORT_CAMPAIGN_START) != 0,
                             .credits = app->pack.texts[PACK_CREDITS],
                             .level = level,
                             .descent = descent_of_path(level->path),
                             .score = campaign->score,
                             .records = &app->profile.records,
                             .shelf = &app->shelf,
                             .folder = app->profile.folder};
    const MenuChoice choice = menus_run(&app->menus, app->screen, &frame);
    if (app->menus.changed_settings)
        app_keep_settings(app);
    if (app->menus.menu.moved || app->menus.menu.chose)
        sounds_play_menu(app->speaker.audio, app->menus.menu.chose);
    act(app, choice);
}
