/* What the mouse does on the plan. A drag edits the document as it goes, so that its light shows at
 * once: strokes add to the draft, and shapes take theirs back and draw it anew. */
#include "editor/editor.h"

#include <stdlib.h>

void gestures_follow_origin(Editor *editor) {
    const Tile origin = editor->document.history.origin;
    const Tile shift = {origin.x - editor->origin.x, origin.y - editor->origin.y};
    const Point way = {(float)shift.x, (float)shift.y};
    editor->origin = origin;
    editor->anchor = tile_add(editor->anchor, shift);
    editor->reached = tile_add(editor->reached, shift);
    editor->selection = area_moved(editor->selection, shift);
    editor->plan.centre = point_along(editor->plan.centre, way, 1);
    editor->camera.at = point_along(editor->camera.at, way, 1);
}

static void take_back(Editor *editor) {
    document_revert(&editor->document);
    gestures_follow_origin(editor);
}

void gestures_cancel(Editor *editor) {
    if (editor->gesture != GESTURE_NONE)
        take_back(editor);
    editor->gesture = GESTURE_NONE;
}

static void pick(Editor *editor, Tile tile) {
    const Level *level = editor->document.level;
    editor->brush = brush_of_entry(level, level_entry_at(level, tile));
}

static void aim_camera(Editor *editor) {
    Camera *camera = &editor->camera;
    const Point way = point_along(map_point(editor, editor->ui.pointer), camera->at, -1);
    if (!tile_equal(editor->anchor, editor->reached))
        camera->yaw = atan2f(way.x, -way.y) * (180 / PI);
}

static Tile dragged_by(const Editor *editor) {
    return (Tile){editor->reached.x - editor->anchor.x, editor->reached.y - editor->anchor.y};
}

/* `from` is where the gesture last acted. */
static void use_tool(Editor *editor, Tile from, Tiles *tiles, Diag *why) {
    const bool shift = editor->ui.devices->shift;
    if (editor->tool == TOOL_LINE || editor->tool == TOOL_RECTANGLE || editor->tool == TOOL_FILL)
        take_back(editor);
    switch (editor->tool) {
    case TOOL_SELECT: editor_select(editor, area_between(editor->anchor, editor->reached)); break;
    case TOOL_BRUSH: shape_line(tiles, from, editor->reached); break;
    case TOOL_LINE: shape_line(tiles, editor->anchor, editor->reached); break;
    case TOOL_RECTANGLE:
        shape_rectangle(tiles, area_between(editor->anchor, editor->reached), shift);
        break;
    case TOOL_FILL: shape_flood(tiles, &editor->document.grid, editor->reached); break;
    case TOOL_PICK: pick(editor, editor->reached); break;
    default: break;
    }
    editor->brush.stacks = shift && editor->tool == TOOL_BRUSH;
    if (tiles->count > 0)
        paint_tiles(&editor->document, tiles, editor->brush, why);
}

static void act(Editor *editor, Tile reached, bool is_first) {
    Document *document = &editor->document;
    Tiles tiles = {0};
    Diag why = {0};
    /* A stroke must not paint its last tile again, which would stack things twice. */
    shape_line(&tiles, editor->reached, reached);
    const Tile from = tiles.items[!is_first];
    tiles.count = 0;
    editor->reached = reached;
    if (editor->gesture == GESTURE_MOVE || editor->gesture == GESTURE_PASTE)
        take_back(editor);
    if (editor->gesture == GESTURE_WALL || editor->gesture == GESTURE_SWEEP)
        shape_line(&tiles, from, reached);
    switch (editor->gesture) {
    case GESTURE_TOOL: use_tool(editor, from, &tiles, &why); break;
    case GESTURE_MOVE: area_move(document, editor->selection, dragged_by(editor), &why); break;
    case GESTURE_PASTE: clip_paste(document, &editor->clip, editor->reached, &why); break;
    case GESTURE_WALL: paint_tiles(document, &tiles, (Brush){.kind = KIND_WALL}, &why); break;
    case GESTURE_SWEEP: paint_away_things(document, &tiles, &why); break;
    default: break;
    }
    editor_conclude(editor, &why);
    gestures_follow_origin(editor);
    free(tiles.items);
}

static Gesture gesture_at(const Editor *editor, Tile tile) {
    const Devices *devices = editor->ui.devices;
    const bool has_things = level_entry_at(editor->document.level, tile)->thing_count > 0;
    if (devices->pressed[MOUSE_MIDDLE] || devices->down[KEY_SPACE])
        return GESTURE_PAN;
    if (devices->pressed[MOUSE_RIGHT])
        return has_things ? GESTURE_SWEEP : GESTURE_WALL;
    const bool selected = editor->has_selection && area_contains(editor->selection, tile);
    return editor->tool == TOOL_SELECT && !devices->shift && (selected || has_things)
               ? GESTURE_MOVE
               : GESTURE_TOOL;
}

static void begin(Editor *editor) {
    const Devices *devices = editor->ui.devices;
    const Point at = point_along((Point){0, 0}, devices->pressed_at, 1 / editor->canvas.scale);
    const Tile tile = tile_at(map_point(editor, at));
    if (box_contains(editor->layout.view, at))
        editor->gesture = GESTURE_LOOK;
    if (!box_contains(editor->layout.plan, at))
        return;
    if (devices->alt) {
        pick(editor, tile);
        return;
    }
    editor->gesture = gesture_at(editor, tile);
    editor->anchor = editor->reached = tile;
    if (editor->gesture == GESTURE_MOVE) {
        const bool selected = editor->has_selection && area_contains(editor->selection, tile);
        editor_select(editor, selected ? editor->selection : area_between(tile, tile));
    }
    if (editor->gesture == GESTURE_TOOL && editor->tool == TOOL_CAMERA) {
        editor->camera.at = tile_centre(tile);
        editor->camera.pitch = 0;
    }
    act(editor, tile, true);
}

static void finish_tool(Editor *editor) {
    const Tile tile = editor->reached;
    if (editor->tool == TOOL_PICK) {
        editor->tool = TOOL_BRUSH;
    } else if (editor->tool == TOOL_LINK) {
        Diag why = {0};
        edit_link(&editor->document, editor->anchor, tile, &why);
        if (editor_conclude(editor, &why))
            editor_select(editor, area_between(tile, tile));
    } else if (editor->tool == TOOL_BRUSH &&
               level_entry_at(editor->document.level, tile)->thing_count > 0) {
        /* Its keys are most likely what comes next. */
        editor_select(editor, area_between(tile, tile));
    }
}

static void finish(Editor *editor) {
    const Tile tile = editor->reached;
    if (editor->gesture == GESTURE_TOOL)
        finish_tool(editor);
    else if (editor->gesture == GESTURE_MOVE && tile_equal(editor->anchor, tile))
        editor_select(editor, area_between(tile, tile));
    else if (editor->gesture == GESTURE_MOVE)
        editor->selection = area_moved(editor->selection, dragged_by(editor));
    else if (editor->gesture == GESTURE_PASTE)
        editor_select(editor, area_moved(grid_area(&editor->clip), tile));
    editor->gesture = GESTURE_NONE;
}

void gestures_run(Editor *editor) {
    const Devices *devices = editor->ui.devices;
    bool pressed = false, down = false;
    for (Control button = MOUSE_LEFT; button <= MOUSE_RIGHT; button++) {
        pressed |= devices->pressed[button];
        down |= devices->down[button];
    }
    if (editor->gesture == GESTURE_NONE && pressed)
        begin(editor);
    if (editor->gesture == GESTURE_NONE)
        return;
    /* A drag that strays over a panel stops at the plan's edge. */
    const Box plan = editor->layout.plan;
    const Tile tile = tile_at(
        map_point(editor, (Point){clamp(editor->ui.pointer.x, plan.x, plan.x + plan.width - 1),
                                  clamp(editor->ui.pointer.y, plan.y, plan.y + plan.height - 1)}));
    if (!tile_equal(tile, editor->reached))
        act(editor, tile, false);
    if (editor->gesture == GESTURE_TOOL && editor->tool == TOOL_CAMERA)
        aim_camera(editor);
    if (editor->gesture == GESTURE_PASTE && pressed &&
        !(devices->pressed[MOUSE_LEFT] && pointer_on_plan(editor)))
        gestures_cancel(editor);
    else if (editor->gesture == GESTURE_PASTE ? pressed : !down)
        finish(editor);
}
