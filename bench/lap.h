/* One play of a course, frame by frame, as the game would do it. It needs a GL context. */
#pragma once

#include "course.h"
#include "ui/hud.h"

typedef struct Lap {
    const Course *course;
    float speed; /* Tiles a frame. */
    Look look;
    Settings settings;
    Renderer renderer;
    Canvas canvas;
    Effects effects;
    QuadBuffer quad;
    Programs quad_programs;
    Game *game;
    int frame, blasted_at;
    int64_t quads_drawn;
    bool met_a_wall;
} Lap;

/* NULL if a shader or a picture cannot be read, which it has reported. */
Lap *lap_create(const Course *course, const Constants *constants, Filter filter, float speed);
/* Sets the constants of every effect of the fine light to 0. */
void lap_turn_effects_off(Lap *lap);
void lap_destroy(Lap *lap);
/* A fresh game with nothing meshed or lit but what the first frame shows. */
void lap_restart(Lap *lap);

/* The next frame: walls, floor and roof alone; or a tick of the rules and all that the game draws.
 */
void lap_draw_bare(Lap *lap);
void lap_draw_game(Lap *lap);
/* The limit: a clear, and one wall that fills the picture, drawn by the shaders of 0.1.0. */
void lap_draw_quad(Lap *lap);
