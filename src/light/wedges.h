/* Follows the wedges of a lamp's light out through the grid, exactly.
 *
 * In each quarter of the compass, a ray crosses one tile of every diagonal. So the tiles of a
 * diagonal share out the angles between them, and an opaque one cuts its share from the wedges.
 */
#ifndef CRL_WEDGES_H
#define CRL_WEDGES_H

#include "fine_sight.h"

typedef enum tile_state { TILE_DARK, TILE_PARTLY_LIT, TILE_LIT } tile_state;

/* The square round a lamp, in reading order. Only a partly lit tile has a cover. */
typedef struct lit_square {
    rect tiles;
    uint8_t states[MAX_FINE_SIDE * MAX_FINE_SIDE];
    tile_cover covers[MAX_FINE_SIDE * MAX_FINE_SIDE];
} lit_square;

/* Each sample gets the lit share of that part of its square which lies in its own tile. */
void crli_wedges_follow(const crl_world *world, float x, float y, float range, lit_square *square);

static inline int square_index(rect tiles, int x, int y) {
    return (y - tiles.top) * (tiles.right - tiles.left) + x - tiles.left;
}

#endif
