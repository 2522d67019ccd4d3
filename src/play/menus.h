/* What each menu offers, from the title to the ending. A menu only reports what was chosen, since
 * doing it may replace the menu. All zero has the focus on the first row. */
#pragma once

#include "game/game.h"
#include "play/shelf.h"
#include "ui/menu.h"
#include "ui/settings.h"

typedef enum Screen {
    SCREEN_PLAYING,
    SCREEN_AWAY, /* Another window has the focus. Nothing covers the view, so that edits show. */
    SCREEN_TITLE,
    SCREEN_NEW_GAME,
    SCREEN_SHELF,
    SCREEN_DUNGEON, /* It shows one of the shelf's. */
    SCREEN_INTRO,
    SCREEN_OUTRO,
    SCREEN_PAUSE,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_DEAD,
    SCREEN_ENDING,
    SCREEN_QUESTION, /* It asks whether a choice that loses progress was meant. */
} Screen;

typedef enum MenuAction {
    DO_NOTHING,
    DO_SHOW,
    DO_CONTINUE,
    DO_BEGIN,
    DO_BEGIN_PERMADEATH,
    DO_SANDBOX,
    DO_GALLERY,
    DO_CONTINUE_DUNGEON,
    DO_BEGIN_DUNGEON,
    DO_EDIT_DUNGEON,
    DO_MAKE_LEVEL,
    DO_BEGIN_AGAIN,
    DO_RESTART,
    DO_RESTART_LEVEL,
    DO_PLAY_AGAIN,
    DO_NEXT_LEVEL,
    DO_TITLE,
    DO_QUIT,
} MenuAction;

typedef struct MenuChoice {
    const char *label;
    MenuAction action;
    Screen screen; /* DO_SHOW leads here. */
    bool hidden;
    const char *loses; /* If it costs progress, this sentence says so, and it asks first. */
} MenuChoice;

typedef struct Menus {
    Menu menu;
    MenuChoice asked; /* SCREEN_QUESTION is about this choice, made on this screen. */
    Screen asked_on;
    int dungeon;           /* SCREEN_DUNGEON shows this one of the shelf. */
    int binding;           /* This action, counted from 1, waits for a key. With 0, none does. */
    bool changed_settings; /* The last menus_run changed them, so they need applying and saving. */
} Menus;

/* The menus are drawn with these and depend on these, for one frame. */
typedef struct MenuFrame {
    Canvas *canvas;
    Devices *devices;
    Settings *settings;
    bool has_save, on_title, watching, keeps_progress, permadeath;
    bool advanced;       /* The player has done something since the last checkpoint. */
    bool has_next_level; /* The current level names one. */
    Count secrets;
    bool is_guest;
    const Level *level;
    const Shelf *shelf;
    const char *folder; /* This is the user's, or NULL. */
} MenuFrame;

/* Starts a screen's menu afresh. A menu that may come as a surprise ignores presses at first. */
void menus_open(Menus *menus, Screen screen, bool has_just_died, double now);
/* Draws the menu of a screen that has one, and returns what was chosen in it. */
MenuChoice menus_run(Menus *menus, Screen screen, const MenuFrame *frame);
/* Darkens all that has been drawn so far. */
void menus_veil(Canvas *canvas, float alpha);

static inline bool screen_has_menu(Screen screen) {
    return screen > SCREEN_AWAY;
}
