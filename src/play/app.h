/* The game in its window. app.c runs the frames, and each other part has a file of its own. */
#pragma once

#include "game/pace.h"
#include "game/replay.h"
#include "platform/watch.h"
#include "platform/window.h"
#include "play/controls.h"
#include "play/governor.h"
#include "play/profile.h"
#include "play/sounds.h"
#include "play/stage.h"
#include "ui/automap.h"
#include "ui/hud.h"
#include "ui/menu.h"
#include "ui/panel.h"

/* Plays a level, or with none the campaign, or shows a replay of it. Returns the exit status. */
int app_run(const Args *args, const char *level_path, const Replay *watched);
/* The same, beginning in the editor with the first operand. */
int app_edit(const Args *args);

#define CALM_SECONDS 1.5f
#define TITLE_LEVEL "levels/title.level"

typedef enum Screen {
    SCREEN_PLAYING,
    SCREEN_AWAY, /* Another window has the focus. Nothing covers the view, so that edits show. */
    SCREEN_TITLE,
    SCREEN_NEW_GAME,
    SCREEN_PAUSE,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_DEAD,
    SCREEN_ENDING,
    SCREEN_QUESTION, /* Whether a choice that loses progress was meant. */
} Screen;

/* What a menu's rows ask for. It is done once the menu has been drawn, since it may replace it. */
typedef enum MenuAction {
    DO_NOTHING,
    DO_SHOW,
    DO_CONTINUE,
    DO_BEGIN,
    DO_BEGIN_PERMADEATH,
    DO_SANDBOX,
    DO_GALLERY,
    DO_RESTART,
    DO_RESTART_LEVEL,
    DO_AGAIN,
    DO_GO_ON,
    DO_TITLE,
    DO_QUIT,
} MenuAction;

typedef struct Choice {
    const char *label;
    MenuAction action;
    Screen screen;
    bool hidden;
    const char *loses; /* If it costs progress, a sentence that says so. It then asks first. */
} Choice;

/* What is loaded, and reloaded, as one. */
typedef enum Group { GROUP_SHADERS, GROUP_LEVEL, GROUP_PICTURES, GROUP_COUNT } Group;

/* Where the player is in a chain of levels. */
typedef struct Campaign {
    bool on_title;
    bool keeps_progress;
    bool permadeath;
    bool advanced;   /* Something has been done since the checkpoint. */
    double ended_at; /* When the level was won or lost; 0 before. */
    Replay recording;
    Playback playback;
    bool failed; /* Something that was asked for could not be written. */
} Campaign;

typedef struct Reload {
    Watch watch;
    Diag errors[GROUP_COUNT]; /* They stand until the next good save. */
    double retry_at;
    uint64_t own_stamp; /* Of the level as the panel wrote it, which need not restart it. */
    bool displaced;     /* A save put a wall where the player stood, at `wanted`. */
    Point wanted, stood;
} Reload;

typedef struct Tools {
    View view;
    bool inspecting, counting, wants_screenshot;
    Buffer text;
    char statistics[160];
    double counted_at, work_seconds;
    int frames;
    uint64_t meshes_built, relit;
} Tools;

typedef struct Editing {
    struct Editor *editor; /* NULL until it is first opened. */
    bool shown;
    unsigned staged;     /* The version of its document that the stage was made from. */
    Inventory inventory; /* That the level was entered with. */
} Editing;

typedef struct App {
    const Args *args;
    Window *window;
    Audio *audio;
    double sound_check_at, sound_wait; /* Seconds. */
    Devices devices;
    Profile profile;
    Stage stage;
    Look look; /* The stage's, with what the panel has changed. */
    Names looks;
    Renderer renderer;
    Target scaled;
    Governor governor;
    Canvas canvas;

    Screen screen;
    Menu menu;
    Choice asked;
    Screen asked_on;
    int binding; /* The action that waits for a key, counting from 1. */
    bool captured, showing_map, quitting;
    double seconds; /* Since the start, and never 0. */
    double started_at;
    Pace pace;
    Controls controls;
    Hud hud;
    Panel panel;
    Campaign campaign;
    Reload reload;
    Tools tools;
    Editing editing;
} App;

/* app.c */
void app_frame(App *app);
void app_show(App *app, Screen screen);
/* Says it on screen and on standard error, and clears it. Returns whether there was no error. */
bool app_report(App *app, Diag *diag);
/* Applies them, and saves them. */
void app_keep_settings(App *app);
HudFrame app_hud_frame(const App *app);
Quality app_quality(const App *app);

/* campaign.c */
/* Puts a level and its game, which it takes over, in place of the current ones. */
void campaign_adopt(App *app, Level *level, Game *game);
/* These leave everything as it was, and say why, if the level cannot be loaded. */
void campaign_to_title(App *app);
void campaign_begin(App *app, bool permadeath);
void campaign_continue(App *app);
void campaign_visit(App *app, const char *path_in_data);
void campaign_again(App *app);
void campaign_go_on(App *app);
void campaign_tick(App *app);
/* Saves how much has been explored, as a level is left unfinished. */
void campaign_leave(App *app);
bool campaign_start_recording(App *app, const char *path, Diag *diag);
void campaign_stop_recording(App *app);

/* reload.c */
void reload_shaders(App *app);
void reload_level(App *app);
/* Watches the current level, and loads its pictures. */
void reload_follow_level(App *app);
void reload_poll(App *app);
/* Returns the height that they take up, from the top. */
float reload_draw_errors(App *app);

/* tuning.c */
/* Works the look out again, keeping those of the panel's changes that no file has overtaken. */
void tuning_refresh(App *app, const Look *before, Diag *diag);
void tuning_run(App *app);

/* editing.c */
/* In place of stage_open. Returns the exit status so far. */
int editing_start(App *app, const char *path, Diag *diag);
void editing_finish(App *app);
/* Takes F7. Returns whether the editor is shown, and then it has run the frame. */
bool editing_frame(App *app, double began);
/* Reads a level from the editor's text if that has it, else from its file. While the editor is
 * shown it keeps the stage up to date itself, and this gives NULL for its level. */
Level *editing_load(App *app, const char *path, Diag *diag);
/* Puts the panel's look into unsaved work. Returns false if the level has none. */
bool editing_take_look(App *app, const bool *chosen);
/* Turns a quit into a question, if there is unsaved work. */
bool editing_holds_back(App *app);

/* screens.c and tools.c */
void screens_run(App *app);
void tools_take_keys(App *app);
void tools_draw(App *app, const Camera *camera);
void tools_finish_frame(App *app, Size size, double work_seconds);
