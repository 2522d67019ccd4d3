/* Buttons, sliders, text fields and scroll bars. Each is drawn and asked about in one call, anew
 * for each frame; which of them is held or typed in is the caller's to remember. */
#pragma once

#include "platform/devices.h"
#include "ui/canvas.h"

typedef struct Ui {
    Canvas *canvas;
    const Devices *devices;
    Point pointer; /* This is in the canvas's units. */
} Ui;

/* A field is a line of UTF-8 that is being typed. */
typedef struct Field {
    char text[1024];
    int caret;
    bool selected; /* The first key replaces it all. */
    bool mistyped;
} Field;

Ui ui_begin(Canvas *canvas, const Devices *devices);
bool ui_clicked(const Ui *ui, Box box);
/* `lit` marks the chosen one of several. */
bool ui_button(const Ui *ui, Box box, Span label, bool lit);

/* The track blends `colors` from left to right; with none, it fills up to the knob. */
void ui_slider(const Ui *ui, Box box, float share, bool held, const Rgb *colors, int color_count);
/* Returns where the pointer is along a slider, from 0 to 1. */
float ui_slider_share(const Ui *ui, Box box);
/* Rounds to two or three digits of the range, so that a saved file gets tidy numbers. */
float slider_value(float min, float max, float share, bool whole);

/* Draws a bar at the right of `list`, and returns how far that is scrolled now. */
float ui_scroll(const Ui *ui, Box list, float content_height, float scroll, bool *held);

/* Returns false if the text is too long to be typed in. */
bool field_open(Field *field, Span text);
/* Returns whether Enter was pressed. */
bool field_type(Field *field, const Devices *devices);
/* Shows `field` if that is not NULL, and else `text`. */
void ui_field(const Ui *ui, Box box, const Field *field, Span text, Ink ink);
