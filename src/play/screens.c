/* The menus, from the title to the ending. */
#include "play/app.h"

#define LOSES_RECENT "What you have done since the checkpoint will be lost."
#define LOSES_LEVEL "All that you have done in this level will be lost, checkpoints too."

static Menu *begin(App *app, const char *heading, float width, float centre) {
    menu_begin(&app->menu, &app->canvas, &app->devices, heading, width, centre);
    return &app->menu;
}

static void draw_logo(Canvas *canvas, float top) {
    const Rect logo = canvas->atlas->rects[SHEET_LOGO];
    const float width = fminf(264, canvas->width);
    canvas_picture(canvas,
                   (Box){floorf((canvas->width - width) / 2), floorf(top), width,
                         width * (float)logo.height / (float)logo.width},
                   logo, (Ink){{1, 1, 1}, 1});
}

static void veil(Canvas *canvas, float alpha) {
    canvas_fill(canvas, (Box){0, 0, canvas->width + 1, canvas->height + 1},
                (Ink){{0, 0, 0}, fminf(alpha, 1)});
}

static Choice choose(App *app, const Choice *choices, int count, Choice on_back) {
    Choice chosen = menu_backed_out(&app->devices) ? on_back : (Choice){0};
    for (int i = 0; i < count; i++)
        if (!choices[i].hidden && menu_item(&app->menu, choices[i].label))
            chosen = choices[i];
    return chosen;
}

static Choice showing(Screen screen) {
    return (Choice){"Back", DO_SHOW, screen};
}

static Choice title(App *app) {
    const Choice choices[] = {{"Continue", DO_CONTINUE, .hidden = !app->profile.has_save},
                              {"New game", DO_SHOW, SCREEN_NEW_GAME},
                              {"Gallery of light", DO_GALLERY},
                              {"Sandbox", DO_SANDBOX},
                              {"Settings", DO_SHOW, SCREEN_SETTINGS},
                              {"Quit", DO_QUIT}};
    draw_logo(&app->canvas, app->canvas.height * 0.08f);
    begin(app, NULL, 130, 0.78f);
    return choose(app, choices, COUNT_OF(choices), (Choice){0});
}

static Choice new_game(App *app) {
    const char *loses = app->profile.has_save ? "Your saved game will be lost." : NULL;
    const Choice choices[] = {{"With checkpoints", DO_BEGIN, .loses = loses},
                              {"One life only", DO_BEGIN_PERMADEATH, .loses = loses},
                              showing(SCREEN_TITLE)};
    draw_logo(&app->canvas, app->canvas.height * 0.08f);
    begin(app, NULL, 130, 0.72f);
    return choose(app, choices, COUNT_OF(choices), showing(SCREEN_TITLE));
}

static Choice paused(App *app) {
    const bool watching = app->campaign.playback.game != NULL;
    const char *recent = app->campaign.advanced ? LOSES_RECENT : NULL;
    const char *unsaved = app->campaign.keeps_progress ? recent : NULL;
    const Choice choices[] = {
        {"Go on", DO_SHOW, SCREEN_PLAYING},
        {"Restart from the checkpoint", DO_RESTART, .hidden = watching, .loses = recent},
        {"Restart the level", DO_RESTART_LEVEL, .hidden = watching, .loses = LOSES_LEVEL},
        {"Settings", DO_SHOW, SCREEN_SETTINGS},
        {"Title screen", DO_TITLE, .hidden = watching, .loses = unsaved},
        {"Quit", DO_QUIT, .loses = unsaved}};
    menu_footnote(begin(app, "Paused", 220, 0.45f),
                  "F1 tune the look   F2 inspect light   F3 statistics   F4 views\n"
                  "F5 reload   F6 fly   F7 edit   F11 full screen   F12 screenshot");
    return choose(app, choices, COUNT_OF(choices), showing(SCREEN_PLAYING));
}

static Choice dead(App *app) {
    const bool for_good = app->campaign.permadeath;
    const Choice choices[] = {
        {"Rise at the checkpoint", DO_RESTART, .hidden = for_good},
        {"Restart the level", DO_RESTART_LEVEL, .hidden = for_good, .loses = LOSES_LEVEL},
        {"Title screen", DO_TITLE},
        {"Quit", DO_QUIT}};
    begin(app, "Your light has gone out", 220, 0.5f);
    return choose(app, choices, COUNT_OF(choices), (Choice){0});
}

static Choice question(App *app) {
    const Choice back = showing(app->asked_on);
    const Choice choices[] = {{"No, go back", back.action, back.screen},
                              {"Yes", app->asked.action}};
    char heading[64];
    snprintf(heading, sizeof heading, "%s?", app->asked.label);
    menu_footnote(begin(app, heading, 220, 0.5f), app->asked.loses);
    return choose(app, choices, COUNT_OF(choices), back);
}

static Choice ending(App *app) {
    Canvas *canvas = &app->canvas;
    const bool stranded = *names_text(&app->stage.level->texts, app->stage.level->header.next);
    const bool triumph = app->campaign.keeps_progress && !stranded;
    const Choice choices[] = {{"Try the next level again", DO_GO_ON, .hidden = !stranded},
                              {"Play it again", DO_AGAIN, .hidden = triumph},
                              {"Title screen", DO_TITLE},
                              {"Quit", DO_QUIT}};
    veil(canvas, 0.7f);
    if (triumph) {
        draw_logo(canvas, canvas->height * 0.06f);
        canvas_lines(
            canvas, (Box){canvas->width / 2 - 170, canvas->height * 0.4f, 340, 100}, INK_TEXT,
            span_of("The Snuffer's bell lies cold. Behind you, stair by stair, the old fires "
                    "take heart, and light climbs after you towards the morning.\n\n"
                    "Every level here is a text file. Open one, change it, and save."),
            true);
    }
    begin(app,
          triumph    ? NULL
          : stranded ? "The next level cannot be loaded"
                     : "The way out!",
          220, triumph ? 0.84f : 0.5f);
    return choose(app, choices, COUNT_OF(choices), (Choice){0});
}

static Choice settings(App *app) {
    Menu *menu = begin(app, "Settings", 300, 0.5f);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const SettingInfo *info = &SETTINGS[i];
        int *value = &app->profile.settings.values[i];
        const int step =
            menu_value(menu, info->label,
                       info->choices ? canvas_format(&app->canvas, "← %s →", info->choices[*value])
                                     : canvas_format(&app->canvas, "← %d%s →", *value, info->unit));
        *value = info->choices ? (*value + step + info->max + 1) % (info->max + 1)
                               : clamp_int(*value + step * info->step, info->min, info->max);
        if (step)
            app_keep_settings(app);
    }
    const Choice back = showing(app->campaign.on_title ? SCREEN_TITLE : SCREEN_PAUSE);
    const Choice choices[] = {{"Controls", DO_SHOW, SCREEN_CONTROLS}, back};
    return choose(app, choices, COUNT_OF(choices), back);
}

static bool is_reserved(Control control) {
    return control == KEY_ESCAPE || control == PAD_START ||
           (control >= KEY_FUNCTION(1) && control <= KEY_FUNCTION(12));
}

/* While an action waits for its key, the menu gets none. */
static void take_binding(App *app) {
    Devices *devices = &app->devices;
    for (Control control = 1; control < CONTROL_COUNT; control++) {
        if (app->binding && devices->pressed[control] && control < STICK_UP) {
            if (!is_reserved(control))
                settings_bind(&app->profile.settings, (Action)(app->binding - 1), control);
            app->binding = 0;
            app_keep_settings(app);
        }
        devices->pressed[control] = devices->repeated[control] = false;
    }
}

static Choice controls(App *app) {
    Settings *settings = &app->profile.settings;
    Canvas *canvas = &app->canvas;
    if (app->binding)
        take_binding(app);
    Menu *menu = begin(app, "Controls", 320, 0.5f);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const bool waiting = app->binding == action + 1;
        canvas_format(canvas, "%s", waiting ? "Press a key or button" : "");
        for (int slot = 0; slot < SLOT_COUNT && !waiting; slot++)
            if (settings->bindings[action][slot])
                buffer_format(&canvas->scratch, "%s%s", canvas->scratch.length ? ", " : "",
                              control_label(settings->bindings[action][slot]));
        if (menu_value(menu, ACTIONS[action].label, buffer_span(&canvas->scratch)))
            app->binding = action + 1;
    }
    if (menu_item(menu, "Restore the defaults")) {
        settings_reset_bindings(settings);
        app_keep_settings(app);
    }
    const Choice back = showing(SCREEN_SETTINGS);
    return choose(app, &back, 1, back);
}

static void act(App *app, Choice choice) {
    if (choice.loses) {
        app->asked = choice;
        app->asked_on = app->screen;
        choice = showing(SCREEN_QUESTION);
    }
    switch (choice.action) {
    case DO_NOTHING: break;
    case DO_SHOW: app_show(app, choice.screen); break;
    case DO_CONTINUE: campaign_continue(app); break;
    case DO_BEGIN:
    case DO_BEGIN_PERMADEATH: campaign_begin(app, choice.action == DO_BEGIN_PERMADEATH); break;
    case DO_SANDBOX: campaign_visit(app, "levels/sandbox.level"); break;
    case DO_GALLERY: campaign_visit(app, "levels/gallery.level"); break;
    case DO_RESTART:
    case DO_RESTART_LEVEL:
        app_show(app, SCREEN_PLAYING);
        app->controls.flying = false;
        app->controls.tapped = choice.action == DO_RESTART ? BUTTON_RESTART : BUTTON_RESTART_LEVEL;
        break;
    case DO_AGAIN: campaign_again(app); break;
    case DO_GO_ON: campaign_go_on(app); break;
    case DO_TITLE: campaign_to_title(app); break;
    case DO_QUIT: app->quitting = true; break;
    }
    /* The press that closes a menu must not also swing the dagger. */
    for (Action action = ACTION_ATTACK; choice.action != DO_NOTHING && action < ACTION_COUNT;
         action++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            app->devices.down[app->profile.settings.bindings[action][slot]] = false;
}

void screens_run(App *app) {
    static Choice (*const menus[])(App *) = {
        [SCREEN_TITLE] = title,       [SCREEN_NEW_GAME] = new_game, [SCREEN_PAUSE] = paused,
        [SCREEN_SETTINGS] = settings, [SCREEN_CONTROLS] = controls, [SCREEN_DEAD] = dead,
        [SCREEN_ENDING] = ending,     [SCREEN_QUESTION] = question};
    Canvas *canvas = &app->canvas;
    if (app->screen == SCREEN_PLAYING && app->campaign.ended_at > 0 &&
        app->stage.game->outcome == OUTCOME_WON)
        veil(canvas, (float)(app->seconds - app->campaign.ended_at) * 1.2f);
    if (app->screen == SCREEN_AWAY && !app->panel.open)
        canvas_centred(canvas, canvas->width / 2, canvas->height - 20, INK_DIM,
                       span_of("Click to go on"));
    if (!menus[app->screen])
        return;
    Diag diag = {0};
    if (app->campaign.on_title)
        profile_refresh_progress(&app->profile, &diag);
    app_report(app, &diag);
    const Choice choice = menus[app->screen](app);
    menu_end(&app->menu);
    if (app->menu.moved || app->menu.chose)
        sounds_play_menu(app->audio, app->menu.chose);
    act(app, choice);
}
