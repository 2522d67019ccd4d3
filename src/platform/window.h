/* The one window, with its context of OpenGL 3.3 core or WebGL 2. */
#pragma once

#include "base/diag.h"

typedef struct Window Window;

typedef struct Size {
    int width, height;
} Size;

/* Fails where nobody could see it. */
Window *window_open(Size size, Diag *diag);
/* Opens a context for drawing off the screen, which needs no display. */
Window *window_open_hidden(Diag *diag);
void window_close(Window *window);
/* Returns false in a browser, where the player leaves by closing the page. */
bool window_can_close(void);

/* The size is in pixels, which on a high-DPI screen are more than were asked for. */
Size window_drawable(const Window *window);
/* Returns how many pixels a pixel of small print should take on this screen. */
int window_density(const Window *window);
void window_resize(Window *window, Size size);
bool window_is_minimised(const Window *window);
void window_show_frame(Window *window);
void window_set_title(Window *window, const char *title);
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_vsync(bool vsync);
/* Hides the pointer and keeps it in the window, to look round with. */
void window_capture_mouse(bool captured);
/* Lets go of every key. Only a browser needs telling, when the focus moves within its page. */
void window_release_keys(void);
/* Holds the screensaver off, which a gamepad alone would not. */
void window_keep_awake(bool awake);

double clock_seconds(void);
void clock_sleep(double seconds);
/* Returns the folder of settings and progress, or NULL if it cannot be made. The caller frees it.
 */
char *user_folder(void);
/* Returns the folder that holds the program, or NULL. The caller frees it. */
char *program_folder(void);
