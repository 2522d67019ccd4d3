#include "play/menus.h"

#include <stdlib.h>

#define LOSES_RECENT "What you have done since the checkpoint will be lost."
#define LOSES_DUNGEON "How far you have come in this dungeon will be lost."
#define LOSES_LEVEL "All that you have done in this level will be lost, checkpoints too."

static Menu *begin(Menus *menus, const MenuFrame *frame, const char *heading, float width,
                   float centre) {
    menu_begin(&menus->menu, frame->canvas, frame->devices, heading, width, centre);
    return &menus->menu;
}

static void draw_logo(Canvas *canvas, float top) {
    const Rect logo = canvas->atlas->rects[SHEET_LOGO];
    const float width = fminf(264, canvas->width);
    canvas_picture(canvas,
                   (Box){floorf((canvas->width - width) / 2), floorf(top), width,
                         width * (float)logo.height / (float)logo.width},
                   logo, (Ink){{1, 1, 1}, 1});
}

void menus_veil(Canvas *canvas, float alpha) {
    canvas_fill(canvas, (Box){0, 0, canvas->width + 1, canvas->height + 1},
                (Ink){{0, 0, 0}, fminf(alpha, 1)});
}

static MenuChoice choose(Menus *menus, const MenuFrame *frame, const MenuChoice *choices, int count,
                         MenuChoice on_back) {
    MenuChoice chosen = menu_backed_out(frame->devices) ? on_back : (MenuChoice){0};
    for (int i = 0; i < count; i++)
        if (!choices[i].hidden && menu_item(&menus->menu, choices[i].label))
            chosen = choices[i];
    return chosen;
}

static MenuChoice showing(Screen screen) {
    return (MenuChoice){"Back", DO_SHOW, screen};
}

static MenuChoice title(Menus *menus, const MenuFrame *frame) {
    const MenuChoice choices[] = {{"Continue", DO_CONTINUE, .hidden = !frame->has_save},
                                  {"New game", DO_SHOW, SCREEN_NEW_GAME},
                                  {"More dungeons", DO_SHOW, SCREEN_SHELF},
                                  {"Make a level", DO_MAKE_LEVEL},
                                  {"Gallery of light", DO_GALLERY},
                                  {"Sandbox", DO_SANDBOX},
                                  {"Settings", DO_SHOW, SCREEN_SETTINGS},
                                  {"Quit", DO_QUIT}};
    draw_logo(frame->canvas, frame->canvas->height * 0.08f);
    begin(menus, frame, NULL, 130, 0.72f);
    return choose(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
}

static MenuChoice new_game(Menus *menus, const MenuFrame *frame) {
    const char *loses = frame->has_save ? "Your saved game will be lost." : NULL;
    const MenuChoice choices[] = {{"With checkpoints", DO_BEGIN, .loses = loses},
                                  {"One life only", DO_BEGIN_PERMADEATH, .loses = loses},
                                  showing(SCREEN_TITLE)};
    draw_logo(frame->canvas, frame->canvas->height * 0.08f);
    begin(menus, frame, NULL, 130, 0.72f);
    return choose(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_TITLE));
}

/* Returns a copy that is cut short enough to fit, which the caller frees. */
static char *fitted(const Canvas *canvas, const char *text, float width) {
    const Span shown = canvas_clip(canvas, span_of(text), width);
    return *shown.end ? text_format("%.*s...", (int)span_length(shown), shown.start)
                      : text_copy(text);
}

static MenuChoice shelf(Menus *menus, const MenuFrame *frame) {
    Menu *menu = begin(menus, frame, "More dungeons", 400, 0.42f);
    MenuChoice chosen = {0};
    for (int i = 0; i < frame->shelf->count; i++) {
        const Dungeon *dungeon = &frame->shelf->items[i];
        char *whole =
            text_format("%s%s%s", dungeon->name, *dungeon->author ? ", by " : "", dungeon->author);
        char *label = fitted(frame->canvas, whole, menu->width - 160),
             *progress = fitted(frame->canvas, dungeon->progress, 120);
        if (menu_entry(menu, label, progress)) {
            menus->dungeon = i;
            chosen = showing(SCREEN_DUNGEON);
        }
        free(progress);
        free(label);
        free(whole);
    }
    const MenuChoice back = showing(SCREEN_TITLE), other = choose(menus, frame, &back, 1, back);
    menu_footnote(menu, canvas_format(frame->canvas,
                                      "Drop a zip or a level on this window to play it%s%s",
                                      frame->folder ? ", or keep it in\n" : "",
                                      frame->folder ? frame->folder : "")
                            .start);
    return chosen.action ? chosen : other;
}

static MenuChoice dungeon(Menus *menus, const MenuFrame *frame) {
    const Dungeon *shown = &frame->shelf->items[menus->dungeon];
    const MenuChoice choices[] = {{"Continue", DO_CONTINUE_DUNGEON, .hidden = !shown->has_save},
                                  {shown->has_save ? "Begin again" : "Play", DO_BEGIN_DUNGEON,
                                   .loses = shown->has_save ? LOSES_DUNGEON : NULL},
                                  {"Edit", DO_EDIT_DUNGEON, .hidden = !shown->can_be_edited},
                                  showing(SCREEN_SHELF)};
    char *name = fitted(frame->canvas, shown->name, 280);
    Menu *menu = begin(menus, frame, name, 300, 0.35f);
    if (*shown->author || *shown->about)
        menu_footnote(menu, canvas_format(frame->canvas, "%s%s%s%s", shown->about,
                                          *shown->author && *shown->about ? "\n\n" : "",
                                          *shown->author ? "By " : "", shown->author)
                                .start);
    free(name);
    return choose(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_SHELF));
}

/* A level has one line for it, so "\n" stands for the end of one. */
static MenuChoice story(Menus *menus, const MenuFrame *frame, int text, MenuChoice onward) {
    Canvas *canvas = frame->canvas;
    Buffer lines = {0};
    for (const char *at = names_text(&frame->level->texts, text); *at; at++) {
        const bool ends = at[0] == '\\' && at[1] == 'n';
        buffer_add(&lines, ends ? span_of("\n") : (Span){at, at + 1});
        at += ends;
    }
    const float width = fminf(380, canvas->width - 16);
    const float height =
        canvas_measure_lines(canvas, buffer_span(&lines), (Box){0, 0, width, canvas->height - 80})
            .height;
    const float top = floorf((canvas->height - height) / 2);
    menus_veil(canvas, 0.72f);
    canvas_centred(canvas, canvas->width / 2, top - 30, INK_GOLD,
                   canvas_clip(canvas, span_of(level_title(frame->level)), width));
    canvas_lines(canvas, (Box){(canvas->width - width) / 2, top, width, height}, INK_TEXT,
                 buffer_span(&lines), true);
    free(lines.text);
    begin(menus, frame, NULL, 90, (top + height + 26) / canvas->height);
    return choose(menus, frame, &onward, 1, onward);
}

static MenuChoice intro(Menus *menus, const MenuFrame *frame) {
    return story(menus, frame, frame->level->header.intro,
                 (MenuChoice){"Go on", DO_SHOW, SCREEN_PLAYING});
}

static MenuChoice outro(Menus *menus, const MenuFrame *frame) {
    return story(menus, frame, frame->level->header.outro, (MenuChoice){"Go on", DO_NEXT_LEVEL});
}

/* The heading lasts until the next call. */
static const char *with_secrets(const MenuFrame *frame, const char *heading) {
    static char text[64];
    snprintf(text, sizeof text, "%s   Secrets: %d of %d", heading, frame->secrets.done,
             frame->secrets.total);
    return frame->secrets.total > 0 ? text : heading;
}

static MenuChoice paused(Menus *menus, const MenuFrame *frame) {
    const bool watching = frame->watching;
    const char *recent = frame->advanced ? LOSES_RECENT : NULL;
    const char *unsaved = frame->keeps_progress ? recent : NULL;
    const MenuChoice choices[] = {
        {"Go on", DO_SHOW, SCREEN_PLAYING},
        {"Restart from the checkpoint", DO_RESTART, .hidden = watching, .loses = recent},
        {"Restart the level", DO_RESTART_LEVEL, .hidden = watching, .loses = LOSES_LEVEL},
        {"Begin the dungeon again", DO_BEGIN_AGAIN,
         .hidden = !frame->is_guest || !frame->keeps_progress, .loses = LOSES_DUNGEON},
        {"Settings", DO_SHOW, SCREEN_SETTINGS},
        {"Title screen", DO_TITLE, .hidden = watching, .loses = unsaved},
        {"Quit", DO_QUIT, .loses = unsaved}};
    menu_footnote(begin(menus, frame, with_secrets(frame, "Paused"), 220, 0.45f),
                  "F1 tune the look   F2 inspect light   F3 statistics   F4 views\n"
                  "F5 reload   F6 fly   F7 edit   F11 full screen   F12 screenshot");
    return choose(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_PLAYING));
}

static MenuChoice dead(Menus *menus, const MenuFrame *frame) {
    const bool for_good = frame->permadeath;
    const MenuChoice choices[] = {
        {"Rise at the checkpoint", DO_RESTART, .hidden = for_good},
        {"Restart the level", DO_RESTART_LEVEL, .hidden = for_good, .loses = LOSES_LEVEL},
        {"Title screen", DO_TITLE},
        {"Quit", DO_QUIT}};
    begin(menus, frame, "Your light has gone out", 220, 0.5f);
    return choose(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
}

static MenuChoice question(Menus *menus, const MenuFrame *frame) {
    const MenuChoice back = showing(menus->asked_on);
    const MenuChoice choices[] = {{"No, go back", back.action, back.screen},
                                  {"Yes", menus->asked.action}};
    char heading[64];
    snprintf(heading, sizeof heading, "%s?", menus->asked.label);
    menu_footnote(begin(menus, frame, heading, 220, 0.5f), menus->asked.loses);
    return choose(menus, frame, choices, COUNT_OF(choices), back);
}

static MenuChoice ending(Menus *menus, const MenuFrame *frame) {
    Canvas *canvas = frame->canvas;
    const bool stranded = frame->has_next_level;
    const bool triumph = frame->keeps_progress && !frame->is_guest && !stranded;
    const MenuChoice choices[] = {
        {"Try the next level again", DO_NEXT_LEVEL, .hidden = !stranded},
        {"Play it again", frame->keeps_progress && !stranded ? DO_BEGIN_AGAIN : DO_PLAY_AGAIN,
         .hidden = triumph},
        {"Title screen", DO_TITLE},
        {"Quit", DO_QUIT}};
    menus_veil(canvas, 0.7f);
    if (triumph) {
        draw_logo(canvas, canvas->height * 0.06f);
        canvas_lines(
            canvas, (Box){canvas->width / 2 - 170, canvas->height * 0.4f, 340, 100}, INK_TEXT,
            span_of("The Snuffer's bell lies cold. Behind you, stair by stair, the old fires "
                    "take heart, and light climbs after you towards the morning.\n\n"
                    "Every level here is a text file. Open one, change it, and save."),
            true);
    }
    begin(menus, frame,
          triumph    ? NULL
          : stranded ? "The next level cannot be loaded"
                     : with_secrets(frame, "The way out!"),
          220, triumph ? 0.84f : 0.5f);
    return choose(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
}

static MenuChoice settings(Menus *menus, const MenuFrame *frame) {
    Menu *menu = begin(menus, frame, "Settings", 300, 0.5f);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const SettingInfo *info = &SETTINGS[i];
        int *value = &frame->settings->values[i];
        const int step = menu_value(
            menu, info->label,
            info->choices ? canvas_format(frame->canvas, "← %s →", info->choices[*value])
                          : canvas_format(frame->canvas, "← %d%s →", *value, info->unit));
        *value = info->choices ? (*value + step + info->max + 1) % (info->max + 1)
                               : clamp_int(*value + step * info->step, info->min, info->max);
        if (step)
            menus->changed_settings = true;
    }
    const MenuChoice back = showing(frame->on_title ? SCREEN_TITLE : SCREEN_PAUSE);
    const MenuChoice choices[] = {{"Controls", DO_SHOW, SCREEN_CONTROLS}, back};
    return choose(menus, frame, choices, COUNT_OF(choices), back);
}

static bool is_reserved(Control control) {
    return control == KEY_ESCAPE || control == PAD_START ||
           (control >= KEY_FUNCTION(1) && control <= KEY_FUNCTION(12));
}

/* While an action waits for its key, the menu gets none. */
static void take_binding(Menus *menus, const MenuFrame *frame) {
    Devices *devices = frame->devices;
    for (Control control = 1; control < CONTROL_COUNT; control++) {
        if (menus->binding && devices->pressed[control] && control < STICK_UP) {
            if (!is_reserved(control))
                settings_bind(frame->settings, (Action)(menus->binding - 1), control);
            menus->binding = 0;
            menus->changed_settings = true;
        }
        devices->pressed[control] = devices->repeated[control] = false;
    }
}

static MenuChoice controls(Menus *menus, const MenuFrame *frame) {
    Settings *settings = frame->settings;
    Canvas *canvas = frame->canvas;
    if (menus->binding)
        take_binding(menus, frame);
    Menu *menu = begin(menus, frame, "Controls", 320, 0.5f);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const bool waiting = menus->binding == action + 1;
        canvas_format(canvas, "%s", waiting ? "Press a key or button" : "");
        for (int slot = 0; slot < SLOT_COUNT && !waiting; slot++)
            if (settings->bindings[action][slot])
                buffer_format(&canvas->scratch, "%s%s", canvas->scratch.length ? ", " : "",
                              control_label(settings->bindings[action][slot]));
        if (menu_value(menu, ACTIONS[action].label, buffer_span(&canvas->scratch)))
            menus->binding = action + 1;
    }
    if (menu_item(menu, "Restore the defaults")) {
        settings_reset_bindings(settings);
        menus->changed_settings = true;
    }
    const MenuChoice back = showing(SCREEN_SETTINGS);
    return choose(menus, frame, &back, 1, back);
}

void menus_open(Menus *menus, Screen screen, bool has_just_died, double now) {
    const bool is_sudden = screen == SCREEN_ENDING || screen == SCREEN_PAUSE ||
                           screen == SCREEN_QUESTION || screen == SCREEN_INTRO ||
                           screen == SCREEN_OUTRO;
    menus->menu = has_just_died ? menu_unasked(now) : is_sudden ? menu_wary(now) : (Menu){0};
    menus->binding = 0;
}

MenuChoice menus_run(Menus *menus, Screen screen, const MenuFrame *frame) {
    static MenuChoice (*const of_screen[])(Menus *, const MenuFrame *) = {
        [SCREEN_TITLE] = title,       [SCREEN_NEW_GAME] = new_game, [SCREEN_PAUSE] = paused,
        [SCREEN_SETTINGS] = settings, [SCREEN_CONTROLS] = controls, [SCREEN_DEAD] = dead,
        [SCREEN_ENDING] = ending,     [SCREEN_QUESTION] = question, [SCREEN_SHELF] = shelf,
        [SCREEN_DUNGEON] = dungeon,   [SCREEN_INTRO] = intro,       [SCREEN_OUTRO] = outro};
    menus->changed_settings = false;
    const MenuChoice choice = of_screen[screen](menus, frame);
    menu_end(&menus->menu);
    if (!choice.loses)
        return choice;
    menus->asked = choice;
    menus->asked_on = screen;
    return showing(SCREEN_QUESTION);
}
