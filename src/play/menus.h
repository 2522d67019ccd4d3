/* The menus, from the title to the ending: each screen has one of the pages in pages_*.c. */
#pragma once

#include "play/pages.h"

/* Starts a screen's menu afresh. A menu that may come as a surprise ignores presses at first. */
void menus_open(Menus *menus, Screen screen, bool has_just_died, double now);
/* Draws the menu of a screen that has one, and returns what was chosen in it. */
MenuChoice menus_run(Menus *menus, Screen screen, const MenuFrame *frame);

static inline bool screen_has_menu(Screen screen) {
    return screen > SCREEN_AWAY;
}
