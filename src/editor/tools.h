/* What the mouse and keys do to the map. A drag edits the document as it goes, so that its light
 * shows at once: strokes add to the draft, and shapes take theirs back and draw it anew. */
#pragma once

#include "editor/aim.h"
#include "editor/navigation.h"
#include "editor/stamp.h"
#include "editor/status.h"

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

/* A gesture is what the mouse is in the middle of doing. */
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_TOOL,
    GESTURE_MOVE,
    GESTURE_PASTE,
    GESTURE_WALL,
    GESTURE_SWEEP,
    GESTURE_REVERSE, /* The tool is used with the opposite of a brush that lifts. */
    GESTURE_PAN,
    GESTURE_LOOK
} Gesture;

typedef struct Selection {
    bool exists;
    Area area;
    bool alone;  /* A change of keys is for this tile alone, and not for all with its symbol. */
    bool is_new; /* The sidebar has not shown it yet. */
} Selection;

typedef struct Tools {
    /* These four are borrowed from the editor. */
    Document *document;
    Status *status;
    Viewport *viewport;
    Camera *camera;

    Tool tool;
    Brush brush;
    Gesture gesture;
    Tile anchor, reached; /* The gesture began on the one, and last acted on the other. */
    Tiles stroke;         /* A brush that lifts has passed over these. */
    Selection selection;
    Stamp clip;
    Turn clip_turn;
    bool has_pasted; /* The paste that follows the pointer lies on `reached`. */
    Point pressed_at;
    Aim aim;     /* If it struck anything, the gesture began there, in the view. */
    Tile origin; /* This is what the history's origin was when tools_follow_origin last ran. */
} Tools;

/* Follows the mouse. `view` is the box of the first-person view. */
void tools_run(Tools *tools, const Ui *ui, Box view);
/* Returns what the tool would act on at a point of the view. */
Aim tools_aim(const Tools *tools, Box view, Point pointer, bool shift);
/* Copies, cuts, pastes, turns, clears and selects, as the keys ask. */
void tools_take_keys(Tools *tools, const Devices *devices);
/* These act on the selection, which must exist. A paste that follows the pointer turns in its
 * stead. */
bool tools_copy(Tools *tools);
void tools_clear(Tools *tools);
void tools_turn(Tools *tools, Turn turn);
/* Has the clip follow the pointer. A stamp that is not empty is taken over, and becomes the clip.
 */
void tools_paste(Tools *tools, Stamp stamp);
/* Takes up a brush, and with it a tool that suits it. */
void tools_choose(Tools *tools, Brush brush);
void tools_select(Tools *tools, Area area);
/* Ends the gesture, and takes back what it has drawn. */
void tools_cancel(Tools *tools);
/* Keeps everything over the same tiles when the map has grown or shrunk at its top or left. */
void tools_follow_origin(Tools *tools);

static inline Area tools_pasted_area(const Tools *tools) {
    const Tile size = turned_size(&tools->clip.grid, tools->clip_turn);
    return area_moved((Area){0, 0, size.x - 1, size.y - 1}, tools->reached);
}

static inline bool tool_paints(Tool tool) {
    return tool >= TOOL_BRUSH && tool <= TOOL_FILL;
}

static inline bool tools_lift(const Tools *tools) {
    return tool_paints(tools->tool) && tools->brush.lift.what != LIFT_NOTHING;
}
