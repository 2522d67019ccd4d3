#include "ui/figures.h"

static void draw_polygon(Canvas *canvas, int sides, Point at, float inner, float outer, Ink inside,
                         Ink outside) {
    for (int n = 0; n < sides; n++) {
        const Point one = angle_direction((Angle)(n * 65536 / sides)),
                    next = angle_direction((Angle)((n + 1) * 65536 / sides));
        canvas_quad(canvas,
                    (Point[]){point_along(at, one, inner), point_along(at, one, outer),
                              point_along(at, next, outer), point_along(at, next, inner)},
                    NULL, (Ink[]){inside, outside, outside, inside});
    }
}

void draw_ring(Canvas *canvas, Point at, float inner, float outer, Ink inside, Ink outside) {
    draw_polygon(canvas, 16, at, inner, outer, inside, outside);
}

void draw_diamond(Canvas *canvas, Point at, float inner, float outer, Ink inside, Ink outside) {
    draw_polygon(canvas, 4, at, inner, outer, inside, outside);
}

static void fill_arrowhead(Canvas *canvas, Point at, Point ahead, float size, Ink ink) {
    const Point right = {-ahead.y, ahead.x}, tail = point_along(at, ahead, -0.8f * size);
    canvas_quad(canvas,
                (Point[]){point_along(at, ahead, size), point_along(tail, right, 0.75f * size),
                          point_along(at, ahead, -0.35f * size),
                          point_along(tail, right, -0.75f * size)},
                NULL, (Ink[]){ink, ink, ink, ink});
}

void draw_arrowhead(Canvas *canvas, Point at, Point ahead, float size, Ink ink) {
    for (int side = 0; side < 4; side++)
        fill_arrowhead(canvas,
                       (Point){at.x + (float)COMPASS[side].x, at.y + (float)COMPASS[side].y}, ahead,
                       size, (Ink){{0}, ink.alpha * 0.8f});
    fill_arrowhead(canvas, at, ahead, size, ink);
}
