/* What the pages of the menus share. A page draws one screen's menu and only reports what was
 * chosen, since doing it may replace the menu. */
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
    SCREEN_LEVELS,
    SCREEN_DESCENT,
    SCREEN_WORKSHOP,
    SCREEN_SHELF,
    SCREEN_DUNGEON, /* It shows one of the shelf's. */
    SCREEN_INTRO,
    SCREEN_TALLY,
    SCREEN_OUTRO,
    SCREEN_PAUSE,
    SCREEN_RESTART,
    SCREEN_TOOLS,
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
    DO_CONTINUE_SHORT,
    DO_CONTINUE_LONG,
    DO_BEGIN,
    DO_RETURN_TO_LEVEL,
    DO_SHOW_DESCENT,
    DO_CONTINUE_DESCENT,
    DO_BEGIN_DESCENT,
    DO_SANDBOX,
    DO_GALLERY,
    DO_CONTINUE_DUNGEON,
    DO_BEGIN_DUNGEON,
    DO_EDIT_DUNGEON,
    DO_MAKE_LEVEL,
    DO_BEGIN_AGAIN,
    DO_HINT,
    DO_UNDO,
    DO_RESTART,
    DO_RESTART_LEVEL,
    DO_TOOL,
    DO_LEAVE_TALLY,
    DO_PLAY_AGAIN,
    DO_NEXT_LEVEL,
    DO_TITLE,
    DO_QUIT,
} MenuAction;

typedef struct MenuChoice {
    const char *label;
    MenuAction action;
    Screen screen; /* DO_SHOW leads here. */
    int number;    /* It says which level that was reached, or which tool's function key. */
    int dungeon;   /* That level is of this one of the shelf, counted from 1, or else of the game in
                      hand. */
    bool hidden;
    const char *loses; /* If it costs progress, this sentence says so, and it asks first. */
} MenuChoice;

/* All zero has the focus on the first row. */
typedef struct Menus {
    Menu menu;
    double opened_at;
    MenuChoice asked; /* SCREEN_QUESTION is about this choice, made on this screen. */
    Screen asked_on;
    Screen levels_from; /* SCREEN_LEVELS was opened from here. */
    bool one_life;      /* A game or a descent that is begun has this, and a descent this seed. */
    int seed;
    bool short_campaign; /* A new game is of the title's own chain of levels. */
    Descent saved_descent, deepest;
    int tool;              /* This function key is yet to be pressed, unless it is 0. */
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
    bool can_undo;
    Count secrets;
    bool is_guest;
    bool can_continue;   /* Some campaign or dungeon has a save. */
    bool has_own_chain;  /* The user's title leads to levels of their own, which a new game then is.
                          */
    const char *credits; /* They are those of the pack that is open, or NULL. */
    const Level *level;
    Descent descent; /* The level is this one of a descent, or else it is all zero. */
    Score score;
    const Records *records;
    const Shelf *shelf;
    const char *folder; /* This is the user's, or NULL. */
} MenuFrame;

typedef MenuChoice Page(Menus *menus, const MenuFrame *frame);

#define SHORT_CAMPAIGN "The Five Stairs"
#define LOSES_DUNGEON "How far you have come in this dungeon will be lost."
#define LOSES_SAVE "Your saved game will be lost."

Page page_question;

/* Darkens all that has been drawn so far. */
void menus_veil(Canvas *canvas, float alpha);
void page_draw_logo(Canvas *canvas, float top);
Menu *page_begin(Menus *menus, const MenuFrame *frame, const char *heading, float width,
                 float centre);
/* Adds a row for each choice that is not hidden. */
MenuChoice page_choose(Menus *menus, const MenuFrame *frame, const MenuChoice *choices, int count,
                       MenuChoice on_back);
/* Adds a last row, which leads back to `screen`. Returns `chosen`, unless that is nothing. */
MenuChoice page_or_back(Menus *menus, const MenuFrame *frame, MenuChoice chosen, Screen screen);
/* Returns a copy that is cut short enough to fit, which the caller frees. */
char *page_fitted(const Canvas *canvas, const char *text, float width);
/* These two last until the next canvas_format. */
Span page_time(Canvas *canvas, uint32_t ticks);
const char *page_descent_line(const MenuFrame *frame);

static inline MenuChoice showing(Screen screen) {
    return (MenuChoice){"Back", DO_SHOW, screen};
}
