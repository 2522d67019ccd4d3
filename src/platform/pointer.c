#include "platform/pointer.h"

/* No desktop slows its cursor to less than a sixth of the mouse's counts. */
#define SLOWEST_CURSOR 6.0f
#define SMALL_MOVE 12.0f

enum { ENOUGH_MOVES = 3 };

Point pointer_gauge_move(PointerGauge *gauge, Point reported, Point cursor, bool at_edge) {
    const Point moved = point_along(cursor, gauge->cursor, -1);
    const float told = hypotf(reported.x, reported.y), seen = hypotf(moved.x, moved.y);
    gauge->cursor = cursor;
    /* Some desktops hold a captured cursor still, so one that has not moved proves nothing. */
    const bool can_compare = seen > 0 && told > 0 && !at_edge;
    const bool looks_absolute = (can_compare && told > SLOWEST_CURSOR * seen + SMALL_MOVE) ||
                                (told > SMALL_MOVE && point_distance(reported, cursor) < 1);
    if (looks_absolute)
        gauge->absolute_moves = min_int(gauge->absolute_moves + 1, ENOUGH_MOVES);
    else if (can_compare && point_distance(reported, moved) < seen)
        gauge->absolute_moves = 0;
    return told > 0 && (looks_absolute || gauge->absolute_moves == ENOUGH_MOVES) ? moved : reported;
}
