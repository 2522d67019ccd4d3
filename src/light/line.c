#include "line.h"

#include <stdlib.h>

line_end crli_line_walk(const opacity *map, int from_x, int from_y, int to_x, int to_y) {
    int run = abs(to_x - from_x), step_x = to_x < from_x ? -1 : 1;
    int rise = abs(to_y - from_y), step_y = to_y < from_y ? -1 : 1;
    /* Positive while the line meets the next column before the next row; 0 at a corner. */
    int lead = run - rise;
    bool grazed_along_row = false, grazed_along_column = false;

    int x = from_x, y = from_y;
    while (opacity_is_clear(map, x, y)) {
        if (x == to_x && y == to_y)
            return (line_end){.blocked = false};
        if (lead == 0) {
            grazed_along_row |= !opacity_is_clear(map, x + step_x, y);
            if (grazed_along_row && grazed_along_column)
                return (line_end){true, x + step_x, y};
            grazed_along_column |= !opacity_is_clear(map, x, y + step_y);
            if (grazed_along_row && grazed_along_column)
                return (line_end){true, x, y + step_y};
        }
        bool next_column = lead >= 0, next_row = lead <= 0;
        x += next_column * step_x;
        y += next_row * step_y;
        lead += 2 * (next_row * run - next_column * rise);
    }
    return (line_end){true, x, y};
}
