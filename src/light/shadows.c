#include "shadows.h"

#include <stdlib.h>

/* The marks of the tile at (x, y) from the lamp, on the band that starts at `first_row`. */
static shadow shadow_of_tile(int x, int y, int first_row) {
    shadow cast = {0};
    /* A line stays within the rectangle between its ends, so only targets past the tile count. */
    int first_x = x > 0 ? x : -SHADOW_CENTRE, last_x = x < 0 ? x : SHADOW_CENTRE;
    for (int to_y = y > first_row ? y : first_row; to_y < first_row + SHADOW_BAND; to_y++)
        for (int to_x = first_x; to_x <= last_x; to_x++) {
            /* How far the tile's centre is from the line, and how far its corners stick out. */
            int offset = 2 * (x * to_y - y * to_x), extent = abs(to_x) + to_y;
            uint32_t target = 1u << (to_x + SHADOW_CENTRE);
            if (offset > -extent && offset <= extent)
                cast.left[to_y - first_row] |= target;
            if (offset >= -extent && offset < extent)
                cast.right[to_y - first_row] |= target;
        }
    return cast;
}

static void fill_group(shadow patterns[SHADOW_PATTERNS], int first_x, int y, int first_row) {
    const int all_clear = SHADOW_PATTERNS - 1;
    patterns[all_clear] = (shadow){0};
    for (int tile = 0; tile < SHADOW_GROUP; tile++) {
        shadow cast = shadow_of_tile(first_x + tile, y, first_row);
        for (int others = 0; others < 1 << tile; others++) {
            const shadow *without = &patterns[all_clear ^ others];
            shadow *with = &patterns[all_clear ^ others ^ 1 << tile];
            for (int row = 0; row < SHADOW_BAND; row++) {
                with->left[row] = without->left[row] | cast.left[row];
                with->right[row] = without->right[row] | cast.right[row];
            }
        }
    }
}

static void fill_band(shadow_row *rows, int count, int first_row) {
    for (int y = 0; y < count; y++)
        for (int group = 0; group < SHADOW_GROUPS; group++)
            fill_group(rows[y].groups[group], group * SHADOW_GROUP - SHADOW_CENTRE, y, first_row);
}

shadow_table *crli_shadows_create(memory *heap) {
    shadow_table *table = crli_allocate_aligned(heap, sizeof *table);
    if (table) {
        fill_band(table->near, SHADOW_BAND + 1, 1);
        fill_band(table->far, SHADOW_MAX_RADIUS + 1, SHADOW_BAND + 1);
    }
    return table;
}
