#include "ui/hint_marks.h"

#include "ui/figures.h"

#define NEAREST 0.15f /* Nothing nearer to the eye than this is drawn. */

const Ink INK_HINT = {{0.6f, 1, 0.5f}, 1};

/* Returns where a place lies from the middle of the picture, in units, at a depth of `z`. */
static Vec3 seen_from(const Camera *camera, const Canvas *canvas, Point place, float height) {
    Vec3 rays[3];
    camera_rays(camera, rays);
    const Vec3 way = {place.x - camera->at.x, height - camera->height, place.y - camera->at.y};
    return (Vec3){vec3_dot(way, rays[0]) / vec3_dot(rays[0], rays[0]) * canvas->width / 2,
                  -vec3_dot(way, rays[1]) / vec3_dot(rays[1], rays[1]) * canvas->height / 2,
                  vec3_dot(way, rays[2])};
}

static Point on_screen(const Canvas *canvas, Vec3 seen) {
    return (Point){canvas->width / 2 + seen.x / seen.z, canvas->height / 2 + seen.y / seen.z};
}

static void point_outwards(Canvas *canvas, const HintMark *mark, Box room, Point way) {
    const float reach = fminf(room.width / 2 / fmaxf(fabsf(way.x), 1e-3f),
                              room.height / 2 / fmaxf(fabsf(way.y), 1e-3f));
    const Point middle = {room.x + room.width / 2, room.y + room.height / 2};
    draw_arrowhead(canvas, point_along(middle, way, reach - 10 - 5 * mark->beat), way, 10,
                   ink_faded(INK_HINT, mark->alpha));
}

static void ring_on_floor(Canvas *canvas, const HintMark *mark, const Camera *camera, Point place) {
    enum { SPOKES = 24 };
    const Ink ink = ink_faded(INK_HINT, mark->alpha * 0.8f), clear = {ink.color, 0};
    for (int n = 0; n < SPOKES; n++) {
        Point corners[4];
        bool shows = true;
        for (int i = 0; i < 4 && shows; i++) {
            const Point way = angle_direction((Angle)((n + i / 2) * 65536 / SPOKES));
            const Vec3 seen = seen_from(
                camera, canvas, point_along(place, way, i % 3 ? 0.44f : 0.26f), mark->floor);
            shows = seen.z > NEAREST;
            corners[i] = shows ? on_screen(canvas, seen) : place;
        }
        if (shows)
            canvas_quad(canvas, corners, NULL, (Ink[]){clear, ink, ink, clear});
    }
}

void hint_mark_world(Canvas *canvas, const HintMark *mark, const Camera *camera) {
    const Box room = {12, 12, canvas->width - 24, canvas->height - 24};
    const Vec3 seen = seen_from(camera, canvas, mark->place, mark->floor + mark->top);
    if (mark->top == 0 || point_distance(mark->place, mark->end) > 0)
        ring_on_floor(canvas, mark, camera, mark->end);
    if (seen.z > NEAREST && box_contains(room, on_screen(canvas, seen))) {
        const Point at = point_along(on_screen(canvas, seen), (Point){0, -1}, 10 + 5 * mark->beat);
        draw_ring(canvas, at, 0, 22, ink_faded(INK_HINT, mark->alpha * 0.35f),
                  ink_faded(INK_HINT, 0));
        draw_arrowhead(canvas, at, (Point){0, 1}, 9, ink_faded(INK_HINT, mark->alpha));
    } else if (seen.z > NEAREST) {
        point_outwards(canvas, mark, room, point_towards((Point){0}, (Point){seen.x, seen.y}));
    } else if (point_distance(camera->at, mark->place) > 0.5f) {
        point_outwards(canvas, mark, room, (Point){seen.x < 0 ? -1.0f : 1.0f, 0});
    }
}

void hint_mark_map(Canvas *canvas, const HintMark *mark, Box room, Point origin, float cell) {
    const Point at = point_along(origin, mark->place, cell),
                end = point_along(origin, mark->end, cell);
    const Ink ink = ink_faded(INK_HINT, mark->alpha);
    const float radius = fmaxf(cell * 0.75f, 7) + 2 * mark->beat;
    if (!box_contains(room, at)) {
        const Point middle = {room.x + room.width / 2, room.y + room.height / 2};
        point_outwards(canvas, mark, room, point_towards(middle, at));
        return;
    }
    draw_ring(canvas, at, radius, radius * 1.8f, ink_faded(ink, 0.35f), ink_faded(ink, 0));
    draw_ring(canvas, at, radius - 1.5f, radius, ink, ink);
    if (point_distance(at, end) > 0) {
        canvas_line(canvas, point_along(at, point_towards(at, end), radius), end, ink);
        draw_arrowhead(canvas, end, point_towards(at, end), 5, ink);
    }
}
