/* What is drawn over the plan: grid, links, the route, remarks, the camera, the selection and the
 * pointer. */
#pragma once

#include "editor/pane.h"
#include "editor/review.h"
#include "editor/tools.h"

typedef struct Marks {
    const Pane *pane;
    Canvas *canvas; /* This is the plan's own, not the pane's. */
    const Viewport *viewport;
    const Camera *camera;
    const Tools *tools;
    const Review *review;
    int pointed_step; /* This step of the route stands out, or none if it is 0. */
} Marks;

void marks_draw(const Marks *marks);
/* Shows the selection, and what the pointer is on, in the first-person view. */
void marks_draw_in_view(const Pane *pane, const Tools *tools);
