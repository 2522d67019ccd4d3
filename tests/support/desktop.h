/* The real program in a real window, on an X server of the test's own that is exactly as large as
 * the window. Everything that waits has a generous deadline, and fails the test at it. */
#pragma once

#include "support/support.h"

/* Starts `cresset ARGUMENTS` in the scratch folder, and waits for its first picture. Its output
 * goes to the scratch files "program.out" and "program.err". Its sound goes nowhere, unless the
 * scratch file "sound.conf" sets up OpenAL Soft's wave writer. */
void desktop_start(int width, int height, const char *arguments);
/* Starts the server alone, and returns the number of its display. */
long desktop_open(int width, int height);
/* Asks the program to quit, as closing its window does. The second also returns its exit status. */
void desktop_ask_to_quit(void);
int desktop_quit(void);
/* Waits for it to end by itself, and returns its exit status. */
int desktop_wait_for_exit(void);
/* Ends the program without warning, and the server. Use it as the teardown of each test. */
int desktop_stop(void **state);
#define desktop_test(name) cmocka_unit_test_teardown(name, desktop_stop)

/* Runs xdotool with these arguments. */
PRINTF_LIKE(1) void desktop_do(const char *format, ...);
/* Presses keys, and waits until what they lead to has been drawn. It leaves a message on screen. */
void desktop_press(const char *keys);
/* The same for each of several keys in turn. */
void desktop_press_each(const char *keys);
/* Presses Enter, which goes on from a tally, until a scratch file holds `part`. */
void desktop_go_on_until(const char *name, const char *part);
/* Returns the number of the server's display. */
long desktop_display(void);
Image desktop_picture(void);
/* Waits until the picture has stopped changing. */
Image desktop_still_picture(void);
/* The mean colour, from 0 to 1, of a part of the screen. */
Rgb desktop_color(int x, int y, int width, int height);
/* Waits until a scratch file holds `part`. */
void desktop_wait_for_text(const char *name, const char *part);

/* for (Patience p = {0}; !condition; be_patient(&p, "what is awaited")) continue; */
typedef struct Patience {
    int tries;
} Patience;

void be_patient(Patience *patience, const char *awaited);
void pause_for(double seconds);
