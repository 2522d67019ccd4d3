/* The colour that glass gives to a lamp's fine light.
 *
 * Each wedge carries a stain: how much of each channel the panes behind it have taken. A sample's
 * filter is the mean over the wedges that light it, weighted by their shares. So a pool keeps its
 * colour right up to a wall's shadow, and panes side by side leave no white seam.
 */
#ifndef CRL_TINTS_H
#define CRL_TINTS_H

#include "wedges.h"

/* From 0, for no glass, to FULLY_LIT. The fourth byte is unused. */
typedef union stain {
    uint8_t taken[4];
    uint32_t bits;
} stain;

/* It matches a lit_square tile for tile. */
typedef struct tinted_square {
    stain panes[MAX_FINE_TILES];  /* What each tile takes from the light that enters it. */
    bool stained[MAX_FINE_TILES]; /* A wedge with a stain has crossed it, so it has `losses`. */
    bool tinted[MAX_FINE_TILES];  /* It has `filters`. */
    float losses[MAX_FINE_TILES][3][FINE_SAMPLES]; /* Sums of shares times stains. */
    tile_cover filters[MAX_FINE_TILES][3];         /* What passes, from 0 to FULLY_LIT. */
} tinted_square;

/* What a pane takes. */
stain crli_stain_of(crl_rgb color);

/* Readies the world's tinted square for a lamp, and returns it. NULL if no pane is in range. */
tinted_square *crli_tints_open(const crl_world *world, const fine_sight_cache *from);
/* Records a wedge with a stain. With no `share`, it lights the whole tile. */
void crli_tints_add(tinted_square *tints, int index, stain color, const tile_cover *share);
/* Works out the filters, once all wedges are followed and before any cover is changed. */
void crli_tints_close(tinted_square *tints, const lit_square *square);

#endif
