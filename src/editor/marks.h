/* What is drawn over the plan: grid, links, remarks, the camera, the selection and the pointer. */
#pragma once

#include "editor/pane.h"
#include "editor/tools.h"
#include "editor/wires.h"

typedef struct Marks {
    const Pane *pane;
    Canvas *canvas; /* This is the plan's own, not the pane's. */
    const Viewport *viewport;
    const Camera *camera;
    const Tools *tools;
    const Wires *wires;
    const Remarks *remarks;
} Marks;

void marks_draw(const Marks *marks);
