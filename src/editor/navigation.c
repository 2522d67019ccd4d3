/* Panning and zooming the plan, and walking the camera. */
#include "editor/editor.h"

#define CLOSEST 96.0f /* Units to a tile. */
#define CLOSEST_FIT 36.0f
#define CAMERA_SPEED 4.0f /* Tiles a second. */
#define TURN_SPEED 140.0f /* Degrees a second. */
#define PAN_SPEED 700.0f  /* Units a second. */

Point plan_point(const Editor *editor, Point on_map) {
    const PlanView *plan = &editor->plan;
    const Box box = editor->layout.plan;
    return point_along((Point){box.width / 2, box.height / 2},
                       point_along(on_map, plan->centre, -1), plan->zoom);
}

Box plan_box(const Editor *editor, Area area) {
    const Point corner = plan_point(editor, (Point){(float)area.left, (float)area.top});
    return (Box){corner.x, corner.y, (float)area_size(area).x * editor->plan.zoom,
                 (float)area_size(area).y * editor->plan.zoom};
}

Point map_point(const Editor *editor, Point on_canvas) {
    const Box box = editor->layout.plan;
    const Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    return point_along(editor->plan.centre, point_along(on_canvas, middle, -1),
                       1 / editor->plan.zoom);
}

bool pointer_on_plan(const Editor *editor) {
    return box_contains(editor->layout.plan, editor->ui.pointer);
}

static void fit(Editor *editor) {
    const Point size = {(float)editor->document.level->width,
                        (float)editor->document.level->height};
    const Box box = editor->layout.plan;
    editor->plan.zoom =
        clamp(fminf(box.width / (size.x + 2), box.height / (size.y + 2)), 1, CLOSEST_FIT);
    editor->plan.centre = (Point){size.x / 2, size.y / 2};
}

/* What is under the pointer stays under it. */
static void zoom(Editor *editor, float steps) {
    PlanView *plan = &editor->plan;
    const Point before = map_point(editor, editor->ui.pointer);
    plan->zoom = clamp(plan->zoom * powf(1.2f, steps), 1, CLOSEST);
    if (pointer_on_plan(editor))
        plan->centre = point_along(
            plan->centre, point_along(before, map_point(editor, editor->ui.pointer), -1), 1);
}

/* A tap counts even if it is over within the frame. */
static float axis(const Devices *devices, Control less, Control more) {
    if (devices->ctrl || devices->shortcut)
        return 0;
    return (float)((devices->down[more] || devices->pressed[more]) -
                   (devices->down[less] || devices->pressed[less]));
}

static bool is_wall(const Editor *editor, Point at) {
    return kind_is(level_entry_at(editor->document.level, tile_at(at))->terrain.kind, TRAIT_OPAQUE);
}

/* Walls stop it, unless one has been painted over it. Doors do not. */
static void walk(Editor *editor, Point step) {
    Point *at = &editor->camera.at;
    const bool buried = is_wall(editor, *at);
    if (buried || !is_wall(editor, (Point){at->x + step.x + copysignf(BODY_RADIUS, step.x), at->y}))
        at->x += step.x;
    if (buried || !is_wall(editor, (Point){at->x, at->y + step.y + copysignf(BODY_RADIUS, step.y)}))
        at->y += step.y;
}

static Point kept_on_map(const Level *level, Point at) {
    return (Point){clamp(at.x, 0, (float)level->width), clamp(at.y, 0, (float)level->height)};
}

void navigation_run(Editor *editor, float seconds) {
    const Devices *devices = editor->ui.devices;
    PlanView *plan = &editor->plan;
    Camera *camera = &editor->camera;
    if (plan->zoom == 0 || devices->pressed[KEY_HOME])
        fit(editor);
    zoom(editor, (pointer_on_plan(editor) ? devices->wheel : 0) +
                     (float)(devices->repeated[KEY_EQUALS] - devices->repeated[KEY_MINUS]));

    const Point dragged = point_along(editor->ui.pointer, editor->grabbed, -1);
    editor->grabbed = editor->ui.pointer;
    if (editor->gesture == GESTURE_PAN)
        plan->centre = point_along(plan->centre, dragged, -1 / plan->zoom);
    if (editor->gesture == GESTURE_LOOK) {
        camera->yaw += dragged.x * 0.35f;
        camera->pitch = clamp(camera->pitch - dragged.y * 0.35f, -80, 80);
    }
    const Point arrows = {axis(devices, KEY_LEFT, KEY_RIGHT), axis(devices, KEY_UP, KEY_DOWN)};
    plan->centre = kept_on_map(editor->document.level,
                               point_along(plan->centre, arrows, PAN_SPEED * seconds / plan->zoom));

    camera->yaw = fmodf(
        camera->yaw + axis(devices, KEY_LETTER('Q'), KEY_LETTER('E')) * TURN_SPEED * seconds, 360);
    const Point ahead = point_along((Point){0, 0}, camera_ahead(camera),
                                    axis(devices, KEY_LETTER('S'), KEY_LETTER('W')));
    const Point way =
        point_along(ahead, camera_right(camera), axis(devices, KEY_LETTER('A'), KEY_LETTER('D')));
    walk(editor, point_along((Point){0, 0}, way, CAMERA_SPEED * seconds));
    camera->at = kept_on_map(editor->document.level, camera->at);
}
