#include "editor/navigation.h"

#define MAX_ZOOM 96.0f
#define MAX_FITTED_ZOOM 36.0f
#define WALK_TILES_PER_SECOND 4.0f
#define TURN_DEGREES_PER_SECOND 140.0f
#define PAN_UNITS_PER_SECOND 700.0f

Point plan_point(const Viewport *viewport, Point on_map) {
    const Box box = viewport->box;
    return point_along((Point){box.width / 2, box.height / 2},
                       point_along(on_map, viewport->centre, -1), viewport->zoom);
}

Box plan_box(const Viewport *viewport, Area area) {
    const Point corner = plan_point(viewport, (Point){(float)area.left, (float)area.top});
    return (Box){corner.x, corner.y, (float)area_size(area).x * viewport->zoom,
                 (float)area_size(area).y * viewport->zoom};
}

Point map_point(const Viewport *viewport, Point on_canvas) {
    const Box box = viewport->box;
    const Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    return point_along(viewport->centre, point_along(on_canvas, middle, -1), 1 / viewport->zoom);
}

Area plan_visible_area(const Viewport *viewport) {
    const Box box = viewport->box;
    const Tile first = tile_at(map_point(viewport, (Point){box.x, box.y}));
    const Tile last = tile_at(map_point(viewport, (Point){box.x + box.width, box.y + box.height}));
    return (Area){first.x - 1, first.y - 1, last.x + 1, last.y + 1};
}

static void fit(Viewport *viewport, const Level *level) {
    const Point size = {(float)level->width, (float)level->height};
    const Box box = viewport->box;
    viewport->zoom =
        clamp(fminf(box.width / (size.x + 2), box.height / (size.y + 2)), 1, MAX_FITTED_ZOOM);
    viewport->centre = (Point){size.x / 2, size.y / 2};
}

/* What is under the pointer stays under it. */
static void zoom(Viewport *viewport, Point pointer, float steps) {
    const Point before = map_point(viewport, pointer);
    viewport->zoom = clamp(viewport->zoom * powf(1.2f, steps), 1, MAX_ZOOM);
    if (box_contains(viewport->box, pointer))
        viewport->centre =
            point_along(viewport->centre, point_along(before, map_point(viewport, pointer), -1), 1);
}

/* A tap counts even if it is over within the frame. */
static float axis(const Devices *devices, Control less, Control more) {
    if (devices->ctrl || devices->shortcut)
        return 0;
    return (float)((devices->down[more] || devices->pressed[more]) -
                   (devices->down[less] || devices->pressed[less]));
}

static bool is_wall(const Level *level, Point at) {
    return kind_is(level_entry_at(level, tile_at(at))->terrain.kind, TRAIT_OPAQUE);
}

/* Walls stop the camera, unless one has been painted over it. Doors do not. */
static void walk(const Level *level, Point *at, Point step) {
    const bool buried = is_wall(level, *at);
    if (buried || !is_wall(level, (Point){at->x + step.x + copysignf(BODY_RADIUS, step.x), at->y}))
        at->x += step.x;
    if (buried || !is_wall(level, (Point){at->x, at->y + step.y + copysignf(BODY_RADIUS, step.y)}))
        at->y += step.y;
}

static Point kept_on_map(const Level *level, Point at) {
    return (Point){clamp(at.x, 0, (float)level->width), clamp(at.y, 0, (float)level->height)};
}

void navigation_run(Viewport *viewport, Camera *camera, const NavigationFrame *frame) {
    const Devices *devices = frame->ui->devices;
    const Level *level = frame->level;
    const Point pointer = frame->ui->pointer;
    const float seconds = frame->seconds;
    if (viewport->zoom == 0 || devices->pressed[KEY_HOME])
        fit(viewport, level);
    zoom(viewport, pointer,
         (box_contains(viewport->box, pointer) ? devices->wheel : 0) +
             (float)(devices->ctrl ? 0
                                   : devices->repeated[KEY_EQUALS] - devices->repeated[KEY_MINUS]));

    const Point dragged = point_along(pointer, viewport->grabbed, -1);
    viewport->grabbed = pointer;
    if (frame->pans)
        viewport->centre = point_along(viewport->centre, dragged, -1 / viewport->zoom);
    if (frame->looks) {
        camera->yaw += dragged.x * 0.35f;
        camera->pitch = clamp(camera->pitch - dragged.y * 0.35f, -80, 80);
    }
    const Point arrows = {axis(devices, KEY_LEFT, KEY_RIGHT), axis(devices, KEY_UP, KEY_DOWN)};
    viewport->centre =
        kept_on_map(level, point_along(viewport->centre, arrows,
                                       PAN_UNITS_PER_SECOND * seconds / viewport->zoom));

    camera->yaw = fmodf(camera->yaw + axis(devices, KEY_LETTER('Q'), KEY_LETTER('E')) *
                                          TURN_DEGREES_PER_SECOND * seconds,
                        360);
    const Point ahead = point_along((Point){0, 0}, camera_ahead(camera),
                                    axis(devices, KEY_LETTER('S'), KEY_LETTER('W')));
    const Point way =
        point_along(ahead, camera_right(camera), axis(devices, KEY_LETTER('A'), KEY_LETTER('D')));
    walk(level, &camera->at, point_along((Point){0, 0}, way, WALK_TILES_PER_SECOND * seconds));
    /* A notch of the wheel is two short steps, so that it cannot pass through a wall. */
    const float notches = box_contains(frame->view, pointer) ? clamp(devices->wheel, -4, 4) : 0;
    for (int n = 0; n < (int)(2 * fabsf(notches)); n++)
        walk(level, &camera->at,
             point_along((Point){0, 0}, camera_ahead(camera), copysignf(0.25f, notches)));
    camera->at = kept_on_map(level, camera->at);
    camera->height = floor_under(level, camera->at) + EYE_HEIGHT;
}
