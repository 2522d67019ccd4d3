/* All the state of the running game, and the few changes to it that every part makes.
 *
 * The modules that this header includes each keep one part of the state, and know nothing of the
 * App. The modules that include it join those parts: reload, scoring, campaign, dungeons, screens,
 * function_keys and editor_switch, then frame_loop over them, and play over all. */
#pragma once

#include "game/pace.h"
#include "platform/watch.h"
#include "platform/window.h"
#include "play/controls.h"
#include "play/editing.h"
#include "play/hints.h"
#include "play/load_errors.h"
#include "play/menus.h"
#include "play/profile.h"
#include "play/recording.h"
#include "play/speaker.h"
#include "play/statistics.h"
#include "play/tuning.h"
#include "ui/automap.h"
#include "ui/hud.h"

/* This says where the player is in a chain of levels. */
typedef struct Campaign {
    bool on_title;
    bool keeps_progress;
    bool permadeath;
    bool is_guest;     /* It is a pack or a lone level, and not the game's own campaign. */
    bool advanced;     /* The player has done something since the last checkpoint. */
    bool is_untimed;   /* The level was resumed from a save too old to say how long it had taken. */
    bool is_edited;    /* The editor made the game in hand, which lacks the saved checkpoint. */
    char *first_level; /* A guest begins again with this. */
    double ended_at;   /* The level was won or lost at this time; until then it is 0. */
    Score score;       /* It is that of the level last won. */
} Campaign;

/* If a saved level puts a wall where the player stands, they are moved aside. They return when a
 * later save frees the place, unless they have walked on meanwhile. */
typedef struct Displacement {
    bool active;
    Point wanted, stood;
} Displacement;

typedef struct Reload {
    Watch watch;
    LoadErrors errors;
    double retry_at; /* A level that failed to load is next tried at this time. */
    Displacement displacement;
    bool pack_changed; /* Its pack.ini has been saved, and is yet to be read. */
} Reload;

/* The function keys switch these on. */
typedef struct Debug {
    View view;
    bool shows_inspector, shows_statistics, wants_screenshot;
    Buffer inspector_text;
} Debug;

typedef struct App {
    const Data *data; /* It points to `layers`, which only dungeons.c changes. */
    Data layers;
    Pack pack;
    double started_at; /* This is a reading of clock_seconds. */
    double seconds;    /* They count from 1 at the start, so that 0 can mean "never". */
    bool quitting;

    Window *window;
    Devices devices;
    bool mouse_captured;
    Speaker speaker;
    Profile profile;

    LoadedLevel current;
    Campaign campaign;
    Pace pace;
    Controls controls;
    Playback playback; /* Its game is the current one while a replay is watched, and else NULL. */
    Recording recording;

    Renderer renderer;
    Target scaled; /* The world is drawn here when its resolution is less than the window's. */
    Governor governor;
    Canvas canvas;
    Screen screen;
    bool showing_map;
    Automap map;
    Hints hints;
    Menus menus;
    Shelf shelf;
    Hud hud;

    Tuning tuning;
    Reload reload;
    Editing editing;
    Debug debug;
    Statistics statistics;
} App;

void app_destroy(App *app);
void app_show(App *app, Screen screen);
void app_say(App *app, Ink ink, const char *message);
/* Shows the findings on screen and on standard error, and clears them. Returns whether there was
 * no error among them. */
bool app_report(App *app, Diag *diag);
void app_stop_recording(App *app);
/* Returns a level's path as saves and records keep it. That is from the data folder if it can be,
 * so that they outlive a move of the program. */
const char *app_kept_name(const App *app, const char *path);

void app_apply_settings(App *app);
/* Applies the settings and saves them. */
void app_keep_settings(App *app);
HudFrame app_hud_frame(const App *app);
/* Returns whether the governor, rather than the player, chooses the quality now. */
bool app_is_governed(const App *app);
Quality app_quality(const App *app);
