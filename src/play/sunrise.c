#include "play/sunrise.h"

#include "base/random.h"
#include "ui/figures.h"

#define DAWN_SECONDS 14.0f

enum { STARS = 70, RAYS = 11, RIDGES = 3 };

static void draw_sky(Canvas *canvas, float day) {
    static const Rgb night[] = {{0, 0, 0.03f},
                                {0.02f, 0.02f, 0.1f},
                                {0.1f, 0.05f, 0.16f},
                                {0.4f, 0.12f, 0.12f}},
                     dawn[] = {{0.03f, 0.06f, 0.2f},
                               {0.16f, 0.12f, 0.32f},
                               {0.55f, 0.22f, 0.3f},
                               {1, 0.62f, 0.25f}};
    static const float depths[] = {0, 0.5f, 0.76f, 0.95f};
    for (int i = 0; i + 1 < COUNT_OF(depths); i++)
        canvas_gradient(canvas,
                        (Box){0, canvas->height * depths[i], canvas->width + 1,
                              canvas->height * (depths[i + 1] - depths[i]) + 1},
                        (Ink){rgb_mix(night[i], dawn[i], day), 1},
                        (Ink){rgb_mix(night[i + 1], dawn[i + 1], day), 1}, false);
}

/* The lowest go out first, and one large one outlasts the rest. */
static void draw_stars(Canvas *canvas, float day) {
    Random random = {0};
    for (int i = 0; i < STARS; i++) {
        const float across = random_between(&random, 0, 1), down = random_between(&random, 0, 0.7f);
        canvas_fill(canvas,
                    (Box){floorf(across * canvas->width), floorf(down * canvas->height), 1, 1},
                    (Ink){{0.8f, 0.85f, 1}, clamp(0.7f - down - day, 0, 1)});
    }
    const Point last = {floorf(canvas->width * 0.07f), floorf(canvas->height * 0.14f)};
    draw_diamond(canvas, last, 0, 6, (Ink){{1, 1, 1}, 1 - 0.5f * day}, (Ink){{0.6f, 0.7f, 1}, 0});
}

static void draw_sun(Canvas *canvas, float day) {
    const float size = canvas->height * 0.07f;
    const Point at = {canvas->width * 0.8f, canvas->height * mix(1.02f, 0.84f, day)};
    const Ink glow = {{1, 0.72f, 0.3f}, 0.75f * day}, clear = {glow.color, 0},
              face = {{1, 0.97f, 0.8f}, 1};
    for (int i = 0; i < RAYS; i++) {
        const int way = (i - RAYS / 2) * 3000 + (int)(day * 1200);
        const Point corners[] = {at, point_along(at, angle_direction((Angle)(way - 600)), 9 * size),
                                 point_along(at, angle_direction((Angle)(way + 600)), 9 * size),
                                 at};
        const Ink root = ink_faded(glow, 0.35f);
        canvas_quad(canvas, corners, NULL, (Ink[]){root, clear, clear, root});
    }
    draw_ring(canvas, at, 0, 3.2f * size, glow, clear);
    draw_ring(canvas, at, 0, size, face, face);
}

static void draw_hills(Canvas *canvas, float day) {
    for (int ridge = 0; ridge < RIDGES; ridge++) {
        const float near = (float)ridge / (RIDGES - 1);
        const Ink ink = {
            rgb_scale(rgb_mix((Rgb){0.42f, 0.17f, 0.22f}, (Rgb){0.05f, 0.03f, 0.08f}, near),
                      mix(0.3f, 1, day)),
            1};
        for (int x = 0; x <= (int)canvas->width; x += 2) {
            const float along = (float)x / canvas->height * (7 - 2 * near) + 11 * near;
            const float swell = 0.022f * sinf(along) + 0.012f * sinf(2.3f * along + 1) +
                                0.004f * sinf(7.1f * along);
            const float top = floorf(canvas->height * (mix(0.875f, 0.955f, near) - swell));
            canvas_fill(canvas, (Box){(float)x, top, 2, canvas->height + 1 - top}, ink);
        }
    }
}

void sunrise_draw(Canvas *canvas, float age) {
    const float left = 1 - fminf(age / DAWN_SECONDS, 1), day = 1 - left * left;
    draw_sky(canvas, day);
    draw_stars(canvas, day);
    draw_sun(canvas, day);
    draw_hills(canvas, day);
}
