#include "play/pages_settings.h"

void page_setting(Menus *menus, const MenuFrame *frame, SettingId id) {
    const SettingInfo *info = &SETTINGS[id];
    int *value = &frame->settings->values[id];
    const int step =
        menu_value(&menus->menu, info->label,
                   info->choices ? canvas_format(frame->canvas, "← %s →", info->choices[*value])
                                 : canvas_format(frame->canvas, "← %d%s →", *value, info->unit));
    *value = info->choices ? (*value + step + info->max + 1) % (info->max + 1)
                           : clamp_int(*value + step * info->step, info->min, info->max);
    if (step)
        menus->changed_settings = true;
}

MenuChoice page_settings(Menus *menus, const MenuFrame *frame) {
    page_begin(menus, frame, "Settings", 300, 0.5f);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        page_setting(menus, frame, id);
    const MenuChoice back = showing(frame->on_title ? SCREEN_TITLE : SCREEN_PAUSE);
    const MenuChoice choices[] = {{"Controls", DO_SHOW, SCREEN_CONTROLS}, back};
    return page_choose(menus, frame, choices, COUNT_OF(choices), back);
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

MenuChoice page_controls(Menus *menus, const MenuFrame *frame) {
    Settings *settings = frame->settings;
    Canvas *canvas = frame->canvas;
    if (menus->binding)
        take_binding(menus, frame);
    Menu *menu = page_begin(menus, frame, "Controls", 320, 0.5f);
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
    return page_choose(menus, frame, &back, 1, back);
}
