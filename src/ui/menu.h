/* A column of choices, for keyboard, mouse and gamepad alike. It is described anew each frame, and
 * keeps only which row has the focus. */
#pragma once

#include "platform/devices.h"
#include "ui/canvas.h"

/* All zero is a menu with the focus on its first row. */
typedef struct Menu {
    int focus, rows, row;
    int first, shown; /* These rows are on screen. A menu with more scrolls. */
    float top, width;
    bool moved, chose; /* These hold for one frame, so that it can play their sounds. */
    bool steered;      /* A key has moved the focus, so its repeats are meant for this menu. */
    double keys_from, clicks_from; /* Until these times, presses were meant for something else. */
    int dial;   /* The digit of a number that is being dialled, counted from 1, or else 0. */
    bool typed; /* A digit that is typed now follows those before it. */
    Point pointer;
    Canvas *canvas;
    const Devices *devices;
} Menu;

/* This menu has come unasked, perhaps in a fight. It ignores everything for a moment, and it
 * ignores clicks until they pause. */
Menu menu_unasked(double now);
/* This menu has come where the pointer may be clicking. It ignores clicks until they pause, and it
 * ignores Space, which also attacks. */
Menu menu_wary(double now);
/* `centre` is the height of its middle, as a share of the screen. `heading` may be NULL. */
void menu_begin(Menu *menu, Canvas *canvas, const Devices *devices, const char *heading,
                float width, float centre);
bool menu_item(Menu *menu, const char *label);
/* The same with a remark at its right end. */
bool menu_entry(Menu *menu, const char *label, const char *remark);
/* Returns -1 or 1 when its value is to go down or up. */
int menu_value(Menu *menu, const char *label, Span value);
/* A number of so many digits. It can be typed at any time, or once its row is chosen, dialled a
 * digit at a time. */
void menu_number(Menu *menu, const char *label, int *number, int digits);
/* Puts text under the rows. */
void menu_footnote(Menu *menu, const char *text);
/* Returns where the space under the rows begins. */
float menu_foot(const Menu *menu);
void menu_end(Menu *menu);
bool menu_backed_out(const Devices *devices);
