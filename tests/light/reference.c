#include "reference.h"

#include <stddef.h>

static float brighter(float a, float b) {
    return a > b ? a : b;
}

static inline bool relax(float *tile, float left, float right, float above, float below,
                         float falloff) {
    const float arriving = brighter(brighter(left, right), brighter(above, below)) - falloff;
    if (arriving <= *tile)
        return false;
    *tile = arriving;
    return true;
}

/* At the map's edge a tile stands in for its missing neighbour, which changes nothing. */
static bool sweep_row(float *row, const float *above, const float *below, const uint8_t *opaque,
                      int width, float falloff) {
    const int last = width - 1;
    bool changed = !opaque[0] && relax(row, 0, row[last > 0], above[0], below[0], falloff);
    for (int x = 1; x < last; x++)
        if (!opaque[x] && relax(&row[x], row[x - 1], row[x + 1], above[x], below[x], falloff))
            changed = true;
    if (last > 0 && !opaque[last])
        changed |= relax(&row[last], row[last - 1], 0, above[last], below[last], falloff);
    return changed;
}

void reference_glow(const Grid *grid, const float *sources, float falloff, float *glow) {
    const int width = grid->width, height = grid->height;
    for (int tile = 0; tile < width * height; tile++)
        glow[tile] = sources[tile] * (float)!grid->opaque[tile];
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 0; y < height; y++) {
            float *row = glow + (ptrdiff_t)y * width;
            changed |= sweep_row(row, y > 0 ? row - width : row, y + 1 < height ? row + width : row,
                                 grid->opaque + (ptrdiff_t)y * width, width, falloff);
        }
    }
}

bool reference_sees(const Grid *grid, int from_x, int from_y, int to_x, int to_y) {
    if (grid_is_opaque(grid, from_x, from_y))
        return false;
    const int left = from_x < to_x ? from_x : to_x, right = from_x + to_x - left;
    const int top = from_y < to_y ? from_y : to_y, bottom = from_y + to_y - top;
    bool touched_left = false, touched_right = false;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            if (!grid_is_opaque(grid, x, y))
                continue;
            int on_left = 0, on_right = 0;
            for (int corner = 0; corner < 4; corner++) {
                /* In half tiles from the start, so that corners are whole numbers. */
                int corner_x = 2 * (x - from_x) + (corner & 1 ? 1 : -1);
                int corner_y = 2 * (y - from_y) + (corner & 2 ? 1 : -1);
                int side = corner_x * (to_y - from_y) - corner_y * (to_x - from_x);
                on_left += side > 0;
                on_right += side < 0;
            }
            if (on_left == 4 || on_right == 4)
                continue;
            touched_left |= on_left > 0;
            touched_right |= on_right > 0;
        }
    return !(touched_left && touched_right);
}
