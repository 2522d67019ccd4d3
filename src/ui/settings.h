/* What a player chooses about controls, picture and sound. The rules know only the difficulty,
 * as part of the input. One table drives the menu and the file. */
#pragma once

#include "base/diag.h"
#include "platform/devices.h"

enum { SETTINGS_FORMAT = 3 };

typedef enum SettingId {
    SETTING_DIFFICULTY,
    SETTING_SENSITIVITY,
    SETTING_INVERT_LOOK,
    SETTING_FIELD_OF_VIEW,
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_BRIGHTNESS,
    SETTING_HEAD_BOB,
    SETTING_CALM,
    SETTING_EFFECTS,
    SETTING_RESOLUTION,
    SETTING_FILTER,
    SETTING_LAMP_TICKS,
    SETTING_FULLSCREEN,
    SETTING_VSYNC,
    SETTING_COUNT
} SettingId;

typedef enum EffectsChoice { CHOOSE_AUTO, CHOOSE_LOW, CHOOSE_MEDIUM, CHOOSE_HIGH } EffectsChoice;

typedef struct SettingInfo {
    const char *name, *label, *unit;
    int fallback, min, max, step;
    const char *const *choices; /* If this is set, it names the values from 0. */
} SettingInfo;

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_ATTACK,
    ACTION_USE,
    ACTION_FLARE,
    ACTION_BOMB,
    ACTION_EAT,
    ACTION_SWAP,
    ACTION_MAP,
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_COUNT
} Action;

typedef enum Slot { SLOT_FIRST, SLOT_SECOND, SLOT_PAD, SLOT_COUNT } Slot;

typedef struct ActionInfo {
    const char *name, *label;
    Control controls[SLOT_COUNT];
} ActionInfo;

extern const SettingInfo SETTINGS[SETTING_COUNT];
extern const ActionInfo ACTIONS[ACTION_COUNT];

typedef struct Settings {
    int values[SETTING_COUNT];
    Control bindings[ACTION_COUNT][SLOT_COUNT];
} Settings;

Settings settings_default(void);
/* What the text leaves out keeps its default. After an error, so does everything. */
bool settings_parse(const char *path, Span text, Settings *settings, Diag *diag);
void settings_write(Buffer *text, const Settings *settings);

void settings_reset_bindings(Settings *settings);
/* An action that had this control gets the one that it replaces. */
void settings_bind(Settings *settings, Action action, Control control);
/* `states` is the `down` or `pressed` of the devices. */
bool action_in(const Settings *settings, Action action, const bool *states);
const char *action_label(const Settings *settings, Action action, Means means);
