#include "browser/browser.h"

#include <string.h>

void browser_use_touch(bool in_use) {
    browser_app()->devices.touch_in_use = in_use;
}

void browser_walk(float right, float back) {
    devices_touch_move(&browser_app()->devices, (Point){right, back}, (Point){0, 0});
}

void browser_look(float right, float down) {
    Devices *devices = &browser_app()->devices;
    devices_touch_move(devices, devices->walk_stick, (Point){right, down});
}

static Control control_of(const Settings *settings, const char *button) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Slot slot = 0; slot < SLOT_COUNT; slot++)
            if (strcmp(button, ACTIONS[action].name) == 0 && settings->bindings[action][slot])
                return settings->bindings[action][slot];
    return strcmp(button, "nearer") == 0    ? KEY_EQUALS
           : strcmp(button, "farther") == 0 ? KEY_MINUS
                                            : KEY_ESCAPE;
}

void browser_touch_press(const char *button, bool down) {
    App *app = browser_app();
    devices_touch_press(&app->devices, control_of(&app->profile.settings, button), down);
}

void browser_list_buttons(Buffer *json) {
    const App *app = browser_app();
    const Inventory *has = &app->current.game->player.inventory;
    const bool plays = app->screen == SCREEN_PLAYING, on_map = plays && app->showing_map;
    const bool acts = plays && !on_map && !app->playback.game && !app->tuning.panel.open;
    const struct {
        const char *name;
        bool has_use;
    } buttons[] = {
        {"pause", plays && !on_map},
        {"walk", acts},
        {"attack", acts},
        {"use", acts || on_map},
        {"map", acts || on_map},
        {"hint", acts || on_map},
        {"nearer", on_map},
        {"farther", on_map},
        {"flare", acts && has->flares > 0},
        {"bomb", acts && has->bombs > 0},
        {"eat", acts && has->apples > 0},
        {"swap", acts && has->weapon_levels[WEAPON_DAGGER] && has->weapon_levels[WEAPON_WAND]},
        {"undo", acts && game_can_undo(app->current.game)}};
    buffer_format(json, "[");
    for (int i = 0, listed = 0; i < COUNT_OF(buttons); i++)
        if (buttons[i].has_use)
            buffer_format(json, "%s\"%s\"", listed++ ? ", " : "", buttons[i].name);
    buffer_format(json, "]");
}
