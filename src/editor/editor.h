/* The editor in its window: tools on top, the palette, the plan, and beside that the first-person
 * view over a sidebar. editor.c runs a frame, and each other part has a file of its own.
 *
 * A frame has two halves. editor_steer lets the mouse draw; then the caller makes a game of the
 * document, if that has changed, and draws it into `view`; then editor_draw adds the rest. */
#pragma once

#include "editor/paint.h"
#include "editor/remarks.h"
#include "editor/store.h"
#include "editor/swatches.h"
#include "editor/wires.h"
#include "platform/window.h"
#include "ui/widgets.h"

enum { EDITOR_PAD = 6, EDITOR_ROW = 20 };

typedef enum Tool {
    TOOL_SELECT,
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_PICK,
    TOOL_LINK,
    TOOL_CAMERA,
    TOOL_COUNT
} Tool;

/* What the mouse is in the middle of. */
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_TOOL,
    GESTURE_MOVE,
    GESTURE_PASTE,
    GESTURE_WALL,
    GESTURE_SWEEP,
    GESTURE_PAN,
    GESTURE_LOOK
} Gesture;

typedef enum Tab { TAB_TILE, TAB_LEVEL, TAB_CHECK, TAB_COUNT } Tab;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_RESTORE,
    DIALOG_QUIT,
    DIALOG_CLASH,
    DIALOG_FAILED,
    DIALOG_SAVE_AS,
    DIALOG_LINE
} Dialog;

/* What the editor asks of its caller. */
typedef enum Request { REQUEST_NOTHING, REQUEST_PLAY, REQUEST_QUIT } Request;

/* In the canvas's units. */
typedef struct Layout {
    Box tools, palette, plan, view, sidebar, status;
} Layout;

typedef struct Scroll {
    float offset;
    bool held;
} Scroll;

typedef struct PlanView {
    Point centre; /* In tiles. */
    float zoom;   /* Units to a tile; 0 fits the map at the next frame. */
    Canvas canvas;
    Image light; /* A pixel for each tile. Far out, only some rows are read in each frame. */
    int next_row;
    Image far; /* The plan when its tiles are too small for textures. */
    GLuint far_texture;
} PlanView;

/* Rows are numbered from 1 as they are drawn; 0 is none. */
typedef struct Sidebar {
    Tab tab;
    Scroll scroll;
    bool alone; /* See Subject. */
    int clicked, typed_in, unfolded, dragged, dragged_slider;
    float hsv[3];         /* Of the colour that is dragged: grey would forget its hue. */
    Buffer value, change; /* Of the row being drawn, and as last asked for. */
} Sidebar;

typedef struct Editor {
    Document document;
    Store store;
    Remarks remarks;
    Wires wires;
    Camera camera;
    Request request;

    Tool tool;
    Brush brush;
    Gesture gesture;
    Tile anchor, reached; /* Where the gesture began, and where it last acted. */
    Point grabbed;        /* Where the pointer was in the last frame. */
    bool has_selection;
    Area selection;
    Grid clip;
    Tile origin; /* The history's, as of the tiles and points here. */

    Layout layout;
    PlanView plan;
    Sidebar sidebar;
    Scroll palette;
    Dialog dialog;
    bool quits_once_saved, solves;
    int mended_line;
    Field field;

    Canvas canvas;
    Swatches swatches;
    Ui ui; /* Deaf while a dialog is open. */
    double seconds, spare_at;
    char message[512];
    Ink message_ink;
    double message_until;
    Buffer hint; /* About what the pointer is over. */
} Editor;

extern const Ink INK_BACK, INK_SKY, INK_TONES[];

/* editor.c. `spare_folder` may be NULL. */
Editor *editor_open(const char *path, const Constants *constants, const char *spare_folder,
                    Diag *diag);
void editor_close(Editor *editor);
void editor_steer(Editor *editor, const Renderer *renderer, const Devices *devices, Size size,
                  double seconds);
void editor_draw(Editor *editor, Renderer *renderer, const Devices *devices, const Game *game);
Rect editor_pixels(const Editor *editor, Box box);
PRINTF_LIKE(3) void editor_say(Editor *editor, Ink ink, const char *format, ...);
PRINTF_LIKE(3) void editor_hint(Editor *editor, Box over, const char *format, ...);
/* Says the first error, and clears them. Returns whether there was none. */
bool editor_report(Editor *editor, Diag *diag);
/* The same for an edit, which is taken back if it failed. */
bool editor_conclude(Editor *editor, Diag *why);
/* Shows the whole map, and stands the camera at the start. */
void editor_start_view(Editor *editor);
void editor_select(Editor *editor, Area area);
/* Looks after the file and the spare copy; call it also while the editor is not shown. */
void editor_tend_files(Editor *editor);

/* gestures.c */
void gestures_run(Editor *editor);
void gestures_cancel(Editor *editor);
/* Keeps everything over the same tiles when the map has grown or shrunk at its top or left. */
void gestures_follow_origin(Editor *editor);

/* navigation.c. Plan points are in units from the plan's top left. */
void navigation_run(Editor *editor, float seconds);
Point plan_point(const Editor *editor, Point on_map);
Box plan_box(const Editor *editor, Area area);
Point map_point(const Editor *editor, Point on_canvas);
bool pointer_on_plan(const Editor *editor);

/* plan_view.c and marks.c */
void plan_view_draw(Editor *editor, Renderer *renderer, const World *world);
void plan_view_free(PlanView *plan);
void marks_draw(Editor *editor, Area visible);

/* dialogs.c */
void dialogs_open(Editor *editor, Dialog dialog);
void dialogs_run(Editor *editor, const Ui *ui);
void editor_save(Editor *editor, bool overwrite);
/* Requests it at once, unless there is unsaved work to ask about. */
void editor_quit(Editor *editor);

/* commands.c, palette.c and sidebar.c */
void commands_run(Editor *editor, bool typing);
void palette_run(Editor *editor);
void draw_brush(const Editor *editor, Canvas *canvas, Box box, Brush brush);
void sidebar_run(Editor *editor);
/* Scrolls a list by its bar, and by the wheel while the pointer is over it. */
void scroll_run(const Ui *ui, Scroll *scroll, Box list, float content_height);
