/* Solves one channel of glow in a window of the map.
 *
 * A sweep down and up the columns carries glow along every straight vertical run, many columns at
 * once. Transposing the plane lets the same sweep do the rows. The two alternate until one raises
 * nothing, so the number of sweeps follows the turns in a path and not its length.
 *
 * A flood is scratch memory: it keeps nothing from one window to the next.
 */
#ifndef CRL_FLOOD_H
#define CRL_FLOOD_H

#include "kernels.h"

typedef struct flood {
    const kernels *run;
    rect window;
    int width, height;
    uint16_t *levels, *costs, *turned_levels, *turned_costs;
    size_t capacity; /* Tiles in each of the four planes, which are one allocation. */
} flood;

/* Takes a window that covers `tiles`, a part of the map. False if memory runs out. */
bool crli_flood_open(flood *solver, memory *heap, const opacity *map, rect tiles, uint16_t step);
void crli_flood_clear(flood *solver);
/* Spreads the levels that were written since the flood was cleared. */
void crli_flood_spread(flood *solver);
void crli_flood_free(flood *solver);

static inline uint16_t *flood_level(const flood *solver, int x, int y) {
    return &solver->levels[(y - solver->window.top) * solver->width + x - solver->window.left];
}

#endif
