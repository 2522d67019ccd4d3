#include "editor/tools.h"

#include <stdlib.h>

#define CLICK_SLACK 3.0f

void tools_follow_origin(Tools *tools) {
    const Tile origin = tools->document->history.origin;
    const Tile shift = {origin.x - tools->origin.x, origin.y - tools->origin.y};
    const Point way = {(float)shift.x, (float)shift.y};
    tools->origin = origin;
    tools->anchor = tile_add(tools->anchor, shift);
    tools->reached = tile_add(tools->reached, shift);
    tools->selection.area = area_moved(tools->selection.area, shift);
    tools->viewport->centre = point_along(tools->viewport->centre, way, 1);
    tools->camera->at = point_along(tools->camera->at, way, 1);
}

void tools_select(Tools *tools, Area area) {
    const Entry *entry = level_entry_at(tools->document->level, (Tile){area.left, area.top});
    tools->selection = (Selection){true, area, .alone = entry->thing_count > 0, .is_new = true};
}

void tools_choose(Tools *tools, Brush brush) {
    const bool suits_shapes = brush.lift.what != LIFT_NOTHING || kind_is(brush.kind, TRAIT_TERRAIN);
    tools->brush = brush;
    tools->tool = tool_paints(tools->tool) && suits_shapes ? tools->tool : TOOL_BRUSH;
}

static void take_back(Tools *tools) {
    document_revert(tools->document);
    tools_follow_origin(tools);
}

void tools_cancel(Tools *tools) {
    if (tools->gesture != GESTURE_NONE)
        take_back(tools);
    tools->gesture = GESTURE_NONE;
}

static void pick(Tools *tools, Tile tile) {
    const Level *level = tools->document->level;
    tools->brush = brush_of_entry(level, level_entry_at(level, tile));
}

static void aim_camera(Tools *tools, Point pointer) {
    Camera *camera = tools->camera;
    const Point way = point_along(map_point(tools->viewport, pointer), camera->at, -1);
    if (!tile_equal(tools->anchor, tools->reached))
        camera->yaw = atan2f(way.x, -way.y) * (180 / PI);
}

static Tile dragged_by(const Tools *tools) {
    return (Tile){tools->reached.x - tools->anchor.x, tools->reached.y - tools->anchor.y};
}

/* The whole stroke is made anew each time, so that it changes a tile that it crosses twice once. */
static void lift(Tools *tools, const Tiles *tiles, Diag *why) {
    Lift way = tools->brush.lift;
    way.lowers ^= tools->gesture == GESTURE_REVERSE;
    tools->stroke.count *= tools->tool == TOOL_BRUSH;
    for (int i = 0; i < tiles->count; i++)
        ARRAY_PUSH(tools->stroke, tiles->items[i]);
    if (lift_tiles(tools->document, &tools->stroke, way, why) && why->list.count > 0)
        status_say(tools->status, INK_GOLD, "%s", why->list.items[0].message);
}

/* `from` is where the gesture last acted. */
static void use_tool(Tools *tools, Tile from, bool shift, Tiles *tiles, Diag *why) {
    if (tools_lift(tools) || (tool_paints(tools->tool) && tools->tool != TOOL_BRUSH))
        take_back(tools);
    switch (tools->tool) {
    case TOOL_SELECT: tools_select(tools, area_between(tools->anchor, tools->reached)); break;
    case TOOL_BRUSH: shape_line(tiles, from, tools->reached); break;
    case TOOL_LINE: shape_line(tiles, tools->anchor, tools->reached); break;
    case TOOL_RECTANGLE:
        shape_rectangle(tiles, area_between(tools->anchor, tools->reached), shift);
        break;
    case TOOL_FILL: shape_flood(tiles, &tools->document->grid, tools->reached); break;
    case TOOL_PICK: pick(tools, tools->reached); break;
    default: break;
    }
    tools->brush.stacks = shift && tools->tool == TOOL_BRUSH;
    if (tools_lift(tools))
        lift(tools, tiles, why);
    else if (tiles->count > 0)
        paint_tiles(tools->document, tiles, tools->brush, why);
}

static void act(Tools *tools, Tile reached, bool shift, bool is_first) {
    Document *document = tools->document;
    Tiles tiles = {0};
    Diag why = {0};
    /* A stroke must not paint its last tile again, which would stack things twice. */
    shape_line(&tiles, tools->reached, reached);
    const Tile from = tiles.items[!is_first && tiles.count > 1];
    tiles.count = 0;
    tools->reached = reached;
    if (tools->gesture == GESTURE_MOVE || tools->gesture == GESTURE_PASTE)
        take_back(tools);
    if (tools->gesture == GESTURE_WALL || tools->gesture == GESTURE_SWEEP)
        shape_line(&tiles, from, reached);
    switch (tools->gesture) {
    case GESTURE_TOOL:
    case GESTURE_REVERSE: use_tool(tools, from, shift, &tiles, &why); break;
    case GESTURE_MOVE: area_move(document, tools->selection.area, dragged_by(tools), &why); break;
    case GESTURE_PASTE:
        stamp_paste(document, &tools->clip, tools->clip_turn, tools->reached, &why);
        break;
    case GESTURE_WALL: paint_tiles(document, &tiles, (Brush){.kind = KIND_WALL}, &why); break;
    case GESTURE_SWEEP: paint_away_things(document, &tiles, &why); break;
    default: break;
    }
    status_conclude(tools->status, tools->document, &why);
    tools_follow_origin(tools);
    free(tiles.items);
}

static Gesture gesture_at(const Tools *tools, const Devices *devices, Tile tile) {
    const bool has_things = level_entry_at(tools->document->level, tile)->thing_count > 0;
    if (devices->pressed[MOUSE_MIDDLE] || devices->down[KEY_SPACE])
        return GESTURE_PAN;
    if (devices->pressed[MOUSE_RIGHT])
        return tools_lift(tools) ? GESTURE_REVERSE : has_things ? GESTURE_SWEEP : GESTURE_WALL;
    const bool selected = tools->selection.exists && area_contains(tools->selection.area, tile);
    return tools->tool == TOOL_SELECT && !devices->shift && (selected || has_things) ? GESTURE_MOVE
                                                                                     : GESTURE_TOOL;
}

static ViewPane view_pane(const Tools *tools, Box view) {
    return (ViewPane){document_game(tools->document)->world, tools->camera, view};
}

Aim tools_aim(const Tools *tools, Box view, Point pointer, bool shift) {
    const ViewPane pane = view_pane(tools, view);
    const bool paints = tool_paints(tools->tool);
    const Aim aim = aim_at(&pane, pointer, !paints);
    /* Terrain takes the wall's own place, and all else stands before it. */
    const bool is_before =
        paints && (tools_lift(tools) || shift || !kind_is(tools->brush.kind, TRAIT_TERRAIN));
    return aim.what == STRUCK_WALL && is_before ? aim_before_wall(aim) : aim;
}

/* Returns whether a press in the view is for the tool. Any other drag there looks round. */
static bool begin_in_view(Tools *tools, const Devices *devices, Box view, Point at) {
    tools->aim = tools_aim(tools, view, at, devices->shift);
    tools->anchor = tools->aim.tile;
    if (!devices->pressed[MOUSE_LEFT] || tools->tool == TOOL_CAMERA || devices->down[KEY_SPACE])
        tools->aim.what = STRUCK_NOTHING;
    if (tools->aim.what == STRUCK_NOTHING ||
        (tools->tool == TOOL_SELECT && tools->aim.what != STRUCK_THING && !devices->alt))
        tools->gesture = GESTURE_LOOK;
    return tools->gesture == GESTURE_NONE;
}

static void begin(Tools *tools, const Ui *ui, Box view) {
    const Devices *devices = ui->devices;
    const Point at = point_along((Point){0, 0}, devices->pressed_at, 1 / ui->canvas->scale);
    const bool in_view = box_contains(view, at);
    tools->aim = (Aim){STRUCK_NOTHING};
    tools->pressed_at = at;
    if (in_view ? !begin_in_view(tools, devices, view, at)
                : !box_contains(tools->viewport->box, at))
        return;
    const Tile tile = in_view ? tools->aim.tile : tile_at(map_point(tools->viewport, at));
    if (devices->alt) {
        pick(tools, tile);
        return;
    }
    tools->gesture = gesture_at(tools, devices, tile);
    tools->anchor = tools->reached = tile;
    tools->stroke.count = 0;
    if (tools->gesture == GESTURE_MOVE) {
        const bool selected =
            !in_view && tools->selection.exists && area_contains(tools->selection.area, tile);
        tools_select(tools, selected ? tools->selection.area : area_between(tile, tile));
    }
    if (tools->gesture == GESTURE_TOOL && tools->tool == TOOL_CAMERA) {
        tools->camera->at = tile_centre(tile);
        tools->camera->pitch = 0;
    }
    act(tools, tile, devices->shift, true);
}

static void finish_tool(Tools *tools) {
    const Tile tile = tools->reached;
    if (tools->tool == TOOL_PICK) {
        tools->tool = TOOL_BRUSH;
    } else if (tools->tool == TOOL_LINK) {
        Diag why = {0};
        edit_link(tools->document, tools->anchor, tile, &why);
        if (status_conclude(tools->status, tools->document, &why))
            tools_select(tools, area_between(tile, tile));
    } else if (tools->tool == TOOL_BRUSH && !tools_lift(tools) &&
               level_entry_at(tools->document->level, tile)->thing_count > 0) {
        /* Its keys are most likely what comes next. */
        tools_select(tools, area_between(tile, tile));
    }
}

static void finish(Tools *tools) {
    const Tile tile = tools->reached;
    if (tools->gesture == GESTURE_TOOL)
        finish_tool(tools);
    else if (tools->gesture == GESTURE_MOVE && tile_equal(tools->anchor, tile))
        tools_select(tools, area_between(tile, tile));
    else if (tools->gesture == GESTURE_MOVE)
        tools->selection.area = area_moved(tools->selection.area, dragged_by(tools));
    else if (tools->gesture == GESTURE_LOOK && tools->aim.what != STRUCK_NOTHING)
        tools_select(tools, area_between(tools->anchor, tools->anchor));
    else if (tools->gesture == GESTURE_PASTE)
        tools_select(tools, tools_pasted_area(tools));
    tools->gesture = GESTURE_NONE;
}

/* A drag that strays over a panel stops at the edge of the plan or the view. */
static Tile tile_reached(const Tools *tools, Point pointer, Box view) {
    const bool in_view = tools->aim.what != STRUCK_NOTHING && tools->gesture != GESTURE_LOOK;
    const Box box = in_view ? view : tools->viewport->box;
    pointer = (Point){clamp(pointer.x, box.x, box.x + box.width - 1),
                      clamp(pointer.y, box.y, box.y + box.height - 1)};
    if (!in_view)
        return tile_at(map_point(tools->viewport, pointer));
    const ViewPane pane = view_pane(tools, view);
    Tile tile = tools->reached;
    if (tools->tool == TOOL_LINK) {
        const Aim aim = aim_at(&pane, pointer, true);
        return aim.what == STRUCK_NOTHING ? tile : aim.tile;
    }
    aim_along(&pane, &tools->aim, tools->anchor, pointer, &tile);
    /* The pointer cannot see what is behind a thing that it carries, so that takes nothing's place.
     */
    const Entry *entry = level_entry_at(tools->document->level, tile);
    const bool is_taken = entry->thing_count > 0 || kind_is(entry->terrain.kind, TRAIT_OPAQUE);
    return tools->gesture == GESTURE_MOVE && is_taken ? tools->reached : tile;
}

void tools_run(Tools *tools, const Ui *ui, Box view) {
    const Devices *devices = ui->devices;
    bool pressed = false, down = false;
    for (Control button = MOUSE_LEFT; button <= MOUSE_RIGHT; button++) {
        pressed |= devices->pressed[button];
        down |= devices->down[button];
    }
    if (tools->gesture == GESTURE_NONE && pressed)
        begin(tools, ui, view);
    if (tools->gesture == GESTURE_NONE)
        return;
    /* What turns the camera is no click on a tile. */
    if (tools->gesture == GESTURE_LOOK &&
        point_distance(ui->pointer, tools->pressed_at) > CLICK_SLACK)
        tools->aim.what = STRUCK_NOTHING;
    const Box plan = tools->viewport->box;
    const Tile tile = tile_reached(tools, ui->pointer, view);
    const bool is_due = tools->gesture == GESTURE_PASTE && !tools->has_pasted;
    tools->has_pasted = true;
    if (is_due)
        tools->reached = tile;
    if (is_due || !tile_equal(tile, tools->reached))
        act(tools, tile, devices->shift, false);
    if (tools->gesture == GESTURE_TOOL && tools->tool == TOOL_CAMERA)
        aim_camera(tools, ui->pointer);
    if (tools->gesture == GESTURE_PASTE && pressed &&
        !(devices->pressed[MOUSE_LEFT] && box_contains(plan, ui->pointer)))
        tools_cancel(tools);
    else if (tools->gesture == GESTURE_PASTE ? pressed : !down)
        finish(tools);
}
