/* The picture of a tally. Its `age` is the seconds for which it has been shown. */
#pragma once

#include "play/records.h"
#include "ui/canvas.h"

enum { TALLY_HEIGHT = 124 };

/* Draws a large title, with a line under it. */
void tally_draw_heading(Canvas *canvas, float top, const char *title, const char *line);
/* Draws a plaque each for time, monsters and secrets, which count up in turn. */
void tally_draw(Canvas *canvas, float top, const Score *score, float age);
/* Draws a fire's glow at the foot of the screen, and sparks that rise from it. */
void tally_draw_embers(Canvas *canvas, float age);
