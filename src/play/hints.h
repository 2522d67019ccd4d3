/* A hint, from the asking until it fades: the adviser gets a slice of each frame, and its answer is
 * shown for a while, or until the player has done it. All zero has none. */
#pragma once

#include "check/adviser.h"
#include "ui/hint_marks.h"
#include "ui/hud.h"

typedef struct Hints {
    Adviser *adviser; /* It is made when the first hint of a level is asked for. */
    double asked_at;  /* It is 0 unless an answer is awaited. */
    Hint shown;
    double shown_until;
    double stood_at; /* What is shown was last known to hold at this time. */
    Buffer text;
} Hints;

/* A key or a menu may call it at any time. */
void hints_ask(Hints *hints, double now);
/* Call it before the level is freed. */
void hints_forget(Hints *hints);
/* Call it once a frame. The last one took `elapsed` seconds. */
void hints_update(Hints *hints, const Game *game, double now, double elapsed);
/* Returns whether there is a place to mark. */
bool hints_mark(const Hints *hints, const HudFrame *frame, HintMark *mark);
void hints_draw_words(Hints *hints, Canvas *canvas, const HudFrame *frame, bool on_map);
