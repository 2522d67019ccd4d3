/* The lit plan. From near, each tile is a textured quad with the light at its corners; from far, a
 * pixel of one picture. Either way a frame's work is bounded by the window, not by the level. */
#pragma once

#include "editor/navigation.h"
#include "editor/swatches.h"

typedef struct PlanView {
    const Viewport *viewport; /* This and the swatches are borrowed from the editor. */
    const Swatches *swatches;
    Canvas canvas;
    Image light; /* It has a pixel for each tile. Far out, a frame reads only some of its rows. */
    int next_row;
    Image far; /* This is the plan when its tiles are too small for textures. */
    GpuImage far_on_gpu;
} PlanView;

/* Draws the tiles into the part of the window that is in use, which has this size in pixels. More
 * may then be put on the plan's canvas, until plan_view_end. */
void plan_view_begin(PlanView *plan, Renderer *renderer, const World *world, Rect pixels);
void plan_view_end(PlanView *plan, Renderer *renderer);
void plan_view_free(PlanView *plan);
