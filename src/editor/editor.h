/* The editor in its window: tools on top, the palette, the plan, and beside that the first-person
 * view over a sidebar. Each module that this header includes keeps one part of the state, and knows
 * nothing of the Editor. Only commands.c and editor_frame.c join the parts. */
#pragma once

#include "editor/dialogs.h"
#include "editor/plan_view.h"
#include "editor/sidebar.h"

/* The boxes are in the canvas's units. */
typedef struct Layout {
    Box tools, palette, plan, view, sidebar, status;
} Layout;

/* Its parts point to each other, so it cannot be moved. */
typedef struct Editor {
    Document document;
    Store store;
    double spare_at; /* The spare copy is not written again before this time. */
    Review review;
    bool wants_to_play; /* The caller clears this, and plays from the camera. */

    Camera camera;
    Viewport viewport;
    Tools tools;
    PlanView plan;
    Sidebar sidebar;
    Scroll palette;
    Dialogs dialogs;
    Status status;

    Layout layout;
    bool has_large_view; /* The view and the plan have changed places. */
    int text_steps;      /* The user has made the text this many steps larger. */
    Canvas canvas;
    Swatches swatches;
    Ui ui; /* It gets no input while a dialog is open. */
} Editor;

/* `spare_folder` may be NULL. */
Editor *editor_open(const char *path, const Constants *constants, const char *spare_folder,
                    Diag *diag);
void editor_close(Editor *editor);
/* Shows the whole map, and stands the camera at the start. */
void editor_start_view(Editor *editor);
/* Looks after the file and the spare copy. Call it also while the editor is not shown. */
void editor_tend_files(Editor *editor);
/* Sets `dialogs.quits` at once, unless there is unsaved work to ask about. */
void editor_quit(Editor *editor);
