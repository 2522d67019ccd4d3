#include "base/maths.h"

const Tile COMPASS[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* libm's sine differs between machines, so this is a Taylor series, good to 1e-7. */
static float sine(Angle angle) {
    const int within_half = angle & 0x7fff;
    const float x = (float)min_int(within_half, 0x8000 - within_half) * (PI / 0x8000);
    float series = 1;
    for (int n = 11; n > 1; n -= 2)
        series = 1 - series * x * x / (float)(n * (n - 1));
    return angle & 0x8000 ? -x * series : x * series;
}

Point angle_direction(Angle angle) {
    return (Point){sine(angle), -sine((Angle)(angle + 0x4000))};
}

/* By bisection, since libm's arc tangent differs between machines and replays must not. */
Angle angle_towards(Point from, Point to) {
    const Point way = {to.x - from.x, to.y - from.y};
    Angle angle = way.x < 0 ? 0x8000 : 0;
    for (int bit = 0x4000; bit > 0; bit /= 2) {
        const Point tried = angle_direction((Angle)(angle + bit));
        if (tried.x * way.y - tried.y * way.x >= 0 && (way.x != 0 || way.y != 0))
            angle = (Angle)(angle + bit);
    }
    return way.x == 0 && way.y < 0 ? 0 : angle;
}

Angle angle_from_degrees(float degrees) {
    return (Angle)lroundf(fmodf(degrees, 360) * (65536.0f / 360));
}

float angle_degrees(Angle angle) {
    return (float)angle * (360.0f / 65536);
}
