#include "sight.h"

/* The unbroken run of clear tiles through the lamp's own, which is clear. */
static uint32_t run_through_centre(uint32_t clear) {
    const uint32_t centre = 1u << SHADOW_CENTRE;
    uint32_t rightward = clear & ~(clear + centre);
    uint32_t walls_to_left = ~clear & (centre - 1);
    int first = 31 - __builtin_clz(walls_to_left << 1 | 1);
    return rightward | (centre - (1u << first));
}

void crli_sight_compute(const kernels *run, const shadow_table *shadows, const opacity *map, int x,
                        int y, int radius, uint8_t *seen) {
    bool shines = opacity_is_clear(map, x, y);
    if (shines && radius <= SHADOW_MAX_RADIUS) {
        uint32_t own_row = run_through_centre((uint32_t)opacity_row(map, x - SHADOW_CENTRE, y));
        run->look_up_sight(&(sight_job){shadows, map, x, y, radius, own_row}, seen);
        return;
    }
    memset(seen, 0, sight_size(radius));
    if (shines)
        crli_sight_wide(map, x, y, radius, seen);
}
