/* What is drawn over the view while playing: the hand, health, what is carried, and messages. */
#pragma once

#include "ui/canvas.h"
#include "ui/settings.h"

typedef struct Toast {
    char text[512];
    Ink ink;
    double until;
} Toast;

/* All zero is empty. */
typedef struct Hud {
    Toast toasts[3]; /* The newest comes first. */
    double hurt_at, scorched_at, arrived_at;
    bool
        told[KIND_COUNT]; /* In this level, a line has said why that kind stops a blow or a step. */
    bool knows_undo;
    bool announces; /* The level's name is shown on arriving. */
} Hud;

typedef struct HudFrame {
    const Game *game;
    const Look *look;
    const Settings *settings;
    double seconds;
    Means means;
    bool under_menu; /* Signs, prompts and the like would show through it. */
    Highlight highlight;
} HudFrame;

/* Sets the scale that suits the HUD and the menus. */
void hud_fit(Canvas *canvas);
PRINTF_LIKE(4) void hud_say(Hud *hud, double now, Ink ink, const char *format, ...);
void hud_forget_toasts(Hud *hud);
void hud_arrive(Hud *hud, double now);
void hud_teach_walking(Hud *hud, const HudFrame *frame);
/* Call it after each tick. */
void hud_note_events(Hud *hud, const HudFrame *frame);
void hud_draw(const Hud *hud, Canvas *canvas, const HudFrame *frame);
void hud_draw_hands(Canvas *canvas, const HudFrame *frame);
/* Writes the line for what is before the player into an empty buffer, and returns whether Use would
 * act on that. */
bool hud_prompt(Buffer *text, const HudFrame *frame);
void hud_draw_prompts(Canvas *canvas, const HudFrame *frame);
/* Draws only the health and what is carried. */
void hud_draw_status(Canvas *canvas, const HudFrame *frame);
/* Centres them in the leftmost `width` units of the canvas. */
void hud_draw_toasts(const Hud *hud, Canvas *canvas, double now, float width);
