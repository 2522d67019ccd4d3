/* Moving between the screens of menus.h: the keys that pause and resume, and what each choice in a
 * menu does. */
#pragma once

#include "play/app.h"

/* Presses the key of the tool that was chosen in the last frame. Call it after devices_read. */
void screens_press_tool(App *app);
void screens_take_keys(App *app);
/* Draws the current screen's menu, if it has one, and then does what was chosen in it. */
void screens_run(App *app);
