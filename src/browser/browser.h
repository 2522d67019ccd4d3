/* What the page calls, as web/src/program.ts lists it. The page runs the frames, and keeps the
 * files: it writes one, and the game's own watcher reloads it. Text that is returned is JSON, and
 * lasts until the next call. */
#pragma once

#include "play/app.h"

/* Emscripten hands the page every function that is marked as used. */
#define FOR_THE_PAGE __attribute__((used))

/* game.c: the one App, and its frames. */
App *browser_app(void);
/* Returns the buffer for a reply, emptied. */
Buffer *browser_reply(void);
FOR_THE_PAGE bool browser_open(int width, int height);
/* Runs a frame, and tells how things stand after it. */
FOR_THE_PAGE const char *browser_frame(void);
FOR_THE_PAGE void browser_resize(int width, int height, bool is_fullscreen);
/* Without the menu nothing covers the view, so that edits show. */
FOR_THE_PAGE void browser_pause(bool with_menu);
/* Saves what quitting would. */
FOR_THE_PAGE void browser_save(void);
/* No frame may run between these two. */
FOR_THE_PAGE void browser_lose_graphics(void);
FOR_THE_PAGE void browser_regain_graphics(void);
/* Plays a level or a pack as if it had been dropped on the window, and returns whether it opened.
 * "" is the title screen. */
FOR_THE_PAGE bool browser_play(const char *path);

/* touch.c: the controls on a touch screen. */
FOR_THE_PAGE void browser_use_touch(bool in_use);
/* Each is from -1 to 1, as a stick is pushed. */
FOR_THE_PAGE void browser_walk(float right, float back);
/* These are in the mouse's counts. */
FOR_THE_PAGE void browser_look(float right, float down);
/* A button is named for its action, or is "pause", "nearer" or "farther". */
FOR_THE_PAGE void browser_touch_press(const char *button, bool down);
/* Adds the names of the buttons that have a use now. */
void browser_list_buttons(Buffer *json);

/* playground.c: a level of a pack, shown beside its text. */
/* Starts the level, paused. If it has errors it returns false, and what was shown stays. */
FOR_THE_PAGE bool browser_try(const char *path);
/* Gives the errors and warnings of the level and the shaders. */
FOR_THE_PAGE const char *browser_check(const char *path);
FOR_THE_PAGE const char *browser_constants(void);
/* Shows a value at once. With `keeps`, it is also written where the constant was last set. */
FOR_THE_PAGE void browser_tune(const char *name, const char *value, bool keeps);
/* Plays a replay of the current level, and then starts that again. */
FOR_THE_PAGE void browser_watch(const char *replay_path);
/* Goes into the graphical editor, or out of it. */
FOR_THE_PAGE void browser_switch_editor(void);
FOR_THE_PAGE void browser_save_edits(void);

/* unpack.c: copies the files of a pack into a folder. It is for an instance with no game. */
FOR_THE_PAGE bool browser_unpack(const char *zip, const char *folder);
