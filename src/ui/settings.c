#include "ui/settings.h"

#include "game/game.h"
#include "game/stored.h"

#include <string.h>

static const char *const OFF_ON[] = {"off", "on"};
static const char *const DIFFICULTIES[] = {"gentle", "normal", "harsh"};
static const char *const EFFECTS[] = {"auto", "low", "medium", "high"};
static const char *const FILTERS[] = {"sharp", "smooth", "none"};

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {"difficulty", "Difficulty", "", DIFFICULTY_NORMAL, 0, DIFFICULTY_HARSH,
                            1, DIFFICULTIES},
    [SETTING_SENSITIVITY] = {"sensitivity", "Look sensitivity", "%", 100, 10, 400, 10},
    [SETTING_INVERT_LOOK] = {"invert_look", "Invert look", "", 0, 0, 1, 1, OFF_ON},
    [SETTING_FIELD_OF_VIEW] = {"field_of_view", "Field of view", "°", 64, 50, 100, 2},
    [SETTING_VOLUME] = {"volume", "Volume", "%", 80, 0, 100, 10},
    [SETTING_MUSIC] = {"music", "Music", "%", 70, 0, 100, 10},
    [SETTING_BRIGHTNESS] = {"brightness", "Brightness", "%", 100, 50, 250, 10},
    [SETTING_HEAD_BOB] = {"head_bob", "Head bob", "", 1, 0, 1, 1, OFF_ON},
    [SETTING_CALM] = {"reduce_flicker", "Reduce flicker and flashes", "", 0, 0, 1, 1, OFF_ON},
    [SETTING_EFFECTS] = {"effects", "Effects", "", CHOOSE_AUTO, 0, CHOOSE_HIGH, 1, EFFECTS},
    [SETTING_RESOLUTION] = {"resolution", "Resolution scale", "%", 100, 25, 100, 25},
    [SETTING_FILTER] = {"filter", "Distant textures", "", 0, 0, 2, 1, FILTERS},
    [SETTING_LAMP_TICKS] = {"lamp_ticks", "Refresh lamps every", "/60 s", 2, 1, 8, 1},
    [SETTING_FULLSCREEN] = {"fullscreen", "Full screen", "", 0, 0, 1, 1, OFF_ON},
    [SETTING_VSYNC] = {"vsync", "Vertical sync", "", 1, 0, 1, 1, OFF_ON},
};

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward", {KEY_LETTER('W'), KEY_UP}},
    [ACTION_BACK] = {"back", "Back", {KEY_LETTER('S'), KEY_DOWN}},
    [ACTION_LEFT] = {"left", "Step left", {KEY_LETTER('A')}},
    [ACTION_RIGHT] = {"right", "Step right", {KEY_LETTER('D')}},
    [ACTION_TURN_LEFT] = {"turn_left", "Turn left", {KEY_LEFT}},
    [ACTION_TURN_RIGHT] = {"turn_right", "Turn right", {KEY_RIGHT}},
    [ACTION_ATTACK] = {"attack", "Attack", {MOUSE_LEFT, KEY_SPACE, PAD_RIGHT_TRIGGER}},
    [ACTION_USE] = {"use", "Use", {KEY_LETTER('E'), KEY_ENTER, PAD_A}},
    [ACTION_FLARE] = {"flare", "Throw a flare", {KEY_LETTER('F'), MOUSE_RIGHT, PAD_LEFT_TRIGGER}},
    [ACTION_BOMB] = {"bomb", "Set a bomb", {KEY_LETTER('B'), CONTROL_NONE, PAD_X}},
    [ACTION_EAT] = {"eat", "Eat an apple", {KEY_LETTER('R'), CONTROL_NONE, PAD_Y}},
    [ACTION_SWAP] = {"swap", "Other weapon", {KEY_LETTER('Q'), CONTROL_NONE, PAD_RIGHT_BUMPER}},
    [ACTION_MAP] = {"map", "Map", {KEY_TAB, KEY_LETTER('M'), PAD_BACK}},
    [ACTION_UNDO] = {"undo", "Take back a push", {KEY_LETTER('Z'), CONTROL_NONE, PAD_LEFT_BUMPER}},
    [ACTION_HINT] = {"hint", "Hint", {KEY_LETTER('H'), CONTROL_NONE, PAD_UP}},
};

void settings_reset_bindings(Settings *settings) {
    for (int i = 0; i < ACTION_COUNT; i++)
        memcpy(settings->bindings[i], ACTIONS[i].controls, sizeof settings->bindings[i]);
}

Settings settings_default(void) {
    Settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SETTINGS[i].fallback;
    settings_reset_bindings(&settings);
    return settings;
}

/* An action that is newer than a file gives up its default, if the file has a use for that. */
static void yield_defaults(Settings *settings, const bool *was_read) {
    for (int i = 0; i < ACTION_COUNT * (int)SLOT_COUNT; i++) {
        Control *control = &settings->bindings[i / SLOT_COUNT][i % SLOT_COUNT];
        for (int n = 0; n < ACTION_COUNT * (int)SLOT_COUNT && !was_read[i / SLOT_COUNT]; n++)
            if (was_read[n / SLOT_COUNT] &&
                settings->bindings[n / SLOT_COUNT][n % SLOT_COUNT] == *control)
                *control = CONTROL_NONE;
    }
}

/* Controls are kept as numbers, since SDL does not promise that their names are unique. */
static void read_binding(Stored *stored, Settings *settings, bool *was_read) {
    const Span name = span_take_word(&stored->rest);
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (span_is(name, ACTIONS[i].name)) {
            for (int slot = 0; slot < SLOT_COUNT; slot++)
                settings->bindings[i][slot] = (Control)stored_whole(stored, 0, CONTROL_COUNT - 1);
            was_read[i] = true;
            return;
        }
    }
    stored_fail(stored, "unknown action '%.*s'", SPAN_ARGS(name));
}

static void read_value(Stored *stored, Settings *settings) {
    Guess guess = {.typed = stored->word};
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (span_is(stored->word, SETTINGS[i].name)) {
            settings->values[i] = (int)stored_whole(stored, SETTINGS[i].min, SETTINGS[i].max);
            return;
        }
        guess_offer(&guess, SETTINGS[i].name);
    }
    stored_fail(stored, "unknown setting '%.*s'%s", SPAN_ARGS(stored->word), guess.hint);
}

bool settings_parse(const char *path, Span text, Settings *settings, Diag *diag) {
    *settings = settings_default();
    Stored stored = stored_start(path, text, "settings", SETTINGS_FORMAT, diag);
    bool was_read[ACTION_COUNT] = {0};
    while (stored_next(&stored)) {
        if (span_is(stored.word, "bind"))
            read_binding(&stored, settings, was_read);
        else
            read_value(&stored, settings);
    }
    yield_defaults(settings, was_read);
    if (stored.failed)
        *settings = settings_default();
    return !stored.failed;
}

void settings_write(Buffer *text, const Settings *settings) {
    buffer_format(text, "cresset settings %d\n", SETTINGS_FORMAT);
    for (int i = 0; i < SETTING_COUNT; i++)
        buffer_format(text, "%s %d\n", SETTINGS[i].name, settings->values[i]);
    for (int i = 0; i < ACTION_COUNT; i++) {
        const Control *controls = settings->bindings[i];
        buffer_format(text, "bind %s %d %d %d\n", ACTIONS[i].name, (int)controls[SLOT_FIRST],
                      (int)controls[SLOT_SECOND], (int)controls[SLOT_PAD]);
    }
}

void settings_bind(Settings *settings, Action action, Control control) {
    Control *target = &settings->bindings[action][control >= PAD_A ? SLOT_PAD : SLOT_FIRST];
    for (int i = 0; i < ACTION_COUNT; i++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            if (settings->bindings[i][slot] == control)
                settings->bindings[i][slot] = *target;
    *target = control;
}

bool action_in(const Settings *settings, Action action, const bool *states) {
    const Control *controls = settings->bindings[action];
    return states[controls[SLOT_FIRST]] || states[controls[SLOT_SECOND]] ||
           states[controls[SLOT_PAD]];
}

const char *action_label(const Settings *settings, Action action, Means means) {
    if (means == BY_TOUCH)
        return ACTIONS[action].name;
    const Control *controls = settings->bindings[action];
    return control_label(controls[means == BY_PAD && controls[SLOT_PAD] ? SLOT_PAD : SLOT_FIRST]);
}
