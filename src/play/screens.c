#include "play/screens.h"

#include "play/campaign.h"
#include "play/dungeons.h"

static bool anything_pressed(const Devices *devices) {
    /* Keys with Alt or Ctrl do not count, since those switch between windows. */
    for (Control control = 1; control < CONTROL_COUNT && !devices->alt && !devices->ctrl; control++)
        if (devices->pressed[control])
            return true;
    return false;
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
    if (action_in(&app->profile.settings, ACTION_MAP, devices->pressed) && !devices->alt)
        app->showing_map = !app->showing_map;
    else if (devices->pressed[PAD_B])
        app->showing_map = false;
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

static void visit_chosen(App *app, Visit visit) {
    dungeons_visit(app, app->shelf.items[app->menus.dungeon].path, visit);
}

static void act(App *app, MenuChoice choice) {
    if (choice.action == DO_SHOW && choice.screen == SCREEN_SHELF)
        shelf_fill(&app->shelf, app->profile.folder, app->data);
    switch (choice.action) {
    case DO_NOTHING: break;
    case DO_SHOW: app_show(app, choice.screen); break;
    case DO_CONTINUE: campaign_continue(app); break;
    case DO_BEGIN:
    case DO_BEGIN_PERMADEATH: campaign_begin(app, choice.action == DO_BEGIN_PERMADEATH); break;
    case DO_SANDBOX: campaign_visit(app, "levels/sandbox.level"); break;
    case DO_GALLERY: campaign_visit(app, "levels/gallery.level"); break;
    case DO_CONTINUE_DUNGEON: visit_chosen(app, VISIT_CONTINUE); break;
    case DO_BEGIN_DUNGEON: visit_chosen(app, VISIT_BEGIN); break;
    case DO_EDIT_DUNGEON: visit_chosen(app, VISIT_EDIT); break;
    case DO_MAKE_LEVEL: dungeons_make_level(app); break;
    case DO_BEGIN_AGAIN: dungeons_start(app, app->campaign.first_level, VISIT_BEGIN); break;
    case DO_RESTART:
    case DO_RESTART_LEVEL:
        app_show(app, SCREEN_PLAYING);
        app->controls.flying = false;
        app->controls.tapped = choice.action == DO_RESTART ? BUTTON_RESTART : BUTTON_RESTART_LEVEL;
        break;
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
    if (campaign->on_title)
        profile_refresh_progress(&app->profile, &diag);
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
                             .secrets = game_secrets(app->current.game),
                             .is_guest = campaign->is_guest,
                             .level = level,
                             .shelf = &app->shelf,
                             .folder = app->profile.folder};
    const MenuChoice choice = menus_run(&app->menus, app->screen, &frame);
    if (app->menus.changed_settings)
        app_keep_settings(app);
    if (app->menus.menu.moved || app->menus.menu.chose)
        sounds_play_menu(app->speaker.audio, app->menus.menu.chose);
    act(app, choice);
}
