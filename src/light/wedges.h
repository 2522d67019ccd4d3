/* Follows the wedges of a lamp's light out through the grid, exactly.
 *
 * In each quarter of the compass, a ray crosses one tile of every diagonal. So the tiles of a
 * diagonal share out the angles between them, and an opaque one cuts its share from the wedges.
 */
#ifndef CRL_WEDGES_H
#define CRL_WEDGES_H

#include "fine_sight.h"

/* A closed tile is opaque or out of range. */
typedef enum tile_state { TILE_CLOSED, TILE_DARK, TILE_PARTLY_LIT, TILE_LIT } tile_state;

/* The square round a lamp, in reading order. Only a partly lit tile has a cover. */
typedef struct lit_square {
    rect tiles;
    uint8_t states[MAX_FINE_TILES];
    tile_cover covers[MAX_FINE_TILES];
} lit_square;

struct tinted_square;

/* Lights a square whose tiles are all closed or dark. Each sample gets the lit share of that part
 * of its own square which lies in its tile. `tints` is NULL if there is no glass. */
void crli_wedges_follow(const crl_world *world, float x, float y, lit_square *square,
                        struct tinted_square *tints);

static inline int tile_count(rect tiles) {
    return (tiles.right - tiles.left) * (tiles.bottom - tiles.top);
}

static inline int square_index(rect tiles, int x, int y) {
    return (y - tiles.top) * (tiles.right - tiles.left) + x - tiles.left;
}

static inline bool is_open(const lit_square *square, int x, int y) {
    return rect_has(square->tiles, x, y) &&
           square->states[square_index(square->tiles, x, y)] != TILE_CLOSED;
}

#endif
