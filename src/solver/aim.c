#include "solver/aim.h"

#include "game/rules.h"

#include <stdlib.h>

#define STANDING_ERROR 0.06f

enum { LONGEST_LINE = (int)CRL_MAX_RANGE + 3 };

bool line_is_clear(const Game *game, Point from, Point to) {
    Tile blocker;
    float distance;
    return !line_blocked(game, from, to, &blocker, &distance) || tile_equal(blocker, tile_at(to));
}

bool shot_is_safe(const Game *game, Tile from, Tile to) {
    const Point start = tile_centre(from), end = tile_centre(to), ahead = point_towards(start, end);
    const Point right = {-ahead.y, ahead.x};
    for (int side = -1; side <= 1; side++) {
        const float off = (float)side * STANDING_ERROR;
        if (!line_is_clear(game, point_along(start, right, off), point_along(end, right, off)))
            return false;
    }
    return true;
}

/* Such a line steps from tile to tile without turning back, inside the two tiles' convex hull. */
bool line_may_join(Tile from, Tile to, TileTest *clear, const void *context) {
    const int width = abs(to.x - from.x), height = abs(to.y - from.y);
    const Tile sign = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    bool open[LONGEST_LINE + 1] = {true}; /* The row above, overwritten from the left. */
    for (int y = 0; y <= height; y++) {
        bool any = false;
        for (int x = 0; x <= width; x++) {
            const bool is_end = (x == 0 && y == 0) || (x == width && y == height);
            const bool in_hull = abs(x * height - y * width) < width + height;
            const Tile tile = {from.x + x * sign.x, from.y + y * sign.y};
            open[x] = (open[x] || (x > 0 && open[x - 1])) &&
                      (is_end || (in_hull && clear(context, tile)));
            any = any || open[x];
        }
        if (!any)
            return false;
    }
    return open[width];
}
