/* Where the editor looks: panning and zooming the plan, and walking the camera. */
#pragma once

#include "editor/grid.h"
#include "ui/widgets.h"

/* The part of the map that the plan shows. */
typedef struct Viewport {
    Box box;       /* This is the plan's place on the editor's canvas. */
    Point centre;  /* This is a point of the map. */
    float zoom;    /* A tile is this many units wide. With 0, the next frame fits the whole map. */
    Point grabbed; /* The pointer was here in the last frame. */
} Viewport;

typedef struct NavigationFrame {
    const Level *level;
    const Ui *ui;
    float seconds; /* The frame lasts this long. */
    Box view;
    bool pans, looks; /* The mouse is dragging the plan, or the first-person view. */
} NavigationFrame;

void navigation_run(Viewport *viewport, Camera *camera, const NavigationFrame *frame);

/* These two give units from the plan's top left. */
Point plan_point(const Viewport *viewport, Point on_map);
Box plan_box(const Viewport *viewport, Area area);
Point map_point(const Viewport *viewport, Point on_canvas);
/* The area reaches a tile past each edge of the plan, and may reach outside the map. */
Area plan_visible_area(const Viewport *viewport);
