/* Sight at any radius, by following the gaps between walls row by row, in exact fractions. */
#include "sight.h"

#include <assert.h>

/* Columns moved for each row, as a fraction with a positive denominator. */
typedef struct slope {
    int columns, rows;
} slope;

/* A fan of lines from the lamp that get as far as a row, without its two edges. A line that grazes
 * on one side only is the edge of such a fan, and one that grazes on both would be a fan of no
 * width. */
typedef struct line_fan {
    slope low, high;
    int row;
} line_fan;

enum { MAX_RADIUS = (int)CRL_MAX_RANGE, MAX_FANS = (MAX_RADIUS + 1) * (MAX_RADIUS + 1) };

typedef struct sight_scan {
    const opacity *map;
    int x, y, radius;
    int downward; /* 1 or -1. */
    uint8_t *seen;
    line_fan pending[MAX_FANS];
    int pending_count;
} sight_scan;

static bool is_less(slope a, slope b) {
    return a.columns * b.rows < b.columns * a.rows;
}

/* Narrows a fan to the lines that pass tiles `first` to `last` at `half_rows` / 2 from the lamp. */
static bool narrow(line_fan *fan, int first, int last, int half_rows) {
    slope low = {2 * first - 1, half_rows}, high = {2 * last + 1, half_rows};
    if (is_less(fan->low, low))
        fan->low = low;
    if (is_less(high, fan->high))
        fan->high = high;
    return is_less(fan->low, fan->high);
}

static int divide_down(int dividend, int divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static bool is_open(const sight_scan *view, int column, int row) {
    return column >= -view->radius && column <= view->radius &&
           opacity_is_clear(view->map, view->x + column, view->y + row * view->downward);
}

static int end_of_run(const sight_scan *view, int column, int row, int step) {
    while (is_open(view, column + step, row))
        column += step;
    return column;
}

static void mark_seen(const sight_scan *view, int first, int last, int row) {
    int origin = sight_origin(view->x, view->y, view->radius) + view->y + row * view->downward;
    int left = view->x + first, right = view->x + last;
    for (int x = left; x <= right; x = (x | 7) + 1) {
        unsigned bits = (2u << min_int(right, x | 7) % 8) - (1u << x % 8);
        view->seen[origin + x / SUBCHUNK * sight_stride(view->radius)] |= (uint8_t)bits;
    }
}

/* Takes a fan across its row, through each run of clear tiles that it meets. */
static void cross_row(sight_scan *view, line_fan fan) {
    int row = fan.row, entry = 2 * row - 1;
    int from = divide_down(fan.low.columns * entry + fan.low.rows, 2 * fan.low.rows);
    int to = divide_down(fan.high.columns * entry + fan.high.rows, 2 * fan.high.rows);
    for (int column = max_int(from, -view->radius); column <= min_int(to, view->radius); column++) {
        if (!is_open(view, column, row))
            continue;
        int first = end_of_run(view, column, row, -1), last = end_of_run(view, column, row, 1);
        column = last;
        line_fan part = fan;
        if (!narrow(&part, first, last, entry))
            continue;
        mark_seen(view, max_int(first, -divide_down(-part.low.columns * row, part.low.rows)),
                  min_int(last, divide_down(part.high.columns * row, part.high.rows)), row);
        part.row++;
        assert(view->pending_count < MAX_FANS);
        if (row < view->radius && narrow(&part, first, last, entry + 2))
            view->pending[view->pending_count++] = part;
    }
}

void crli_sight_wide(const opacity *map, int x, int y, int radius, uint8_t *seen) {
    sight_scan view;
    view.map = map;
    view.x = x;
    view.y = y;
    view.radius = radius;
    view.seen = seen;
    for (view.downward = -1; view.downward <= 1; view.downward += 2) {
        int first = end_of_run(&view, 0, 0, -1), last = end_of_run(&view, 0, 0, 1);
        mark_seen(&view, first, last, 0);
        view.pending[0] = (line_fan){{2 * first - 1, 1}, {2 * last + 1, 1}, 1};
        view.pending_count = 1;
        while (view.pending_count > 0)
            cross_row(&view, view.pending[--view.pending_count]);
    }
}
