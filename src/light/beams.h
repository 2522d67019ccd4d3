/* Beams, kept as the straight runs that leave each optic.
 *
 * Every turn can be reversed, so no two rays of one channel ever cross a tile in the same
 * direction. A tile therefore needs one number for each direction, `behind`: how many steps back
 * the optic is whose run enters it, or 0. The tile that ends a run has that number too.
 *
 * A change to a tile erases all light downstream of it, and marks the optics upstream as `loose`.
 * What is left is always the first part of the true beams. A read traces on from the loose optics,
 * so the order of changes cannot matter, and neither step costs more than the runs that it changes.
 */
#ifndef CRL_BEAMS_H
#define CRL_BEAMS_H

#include "optics.h"

static inline int compass_x(int direction) {
    return (direction == CRL_EAST) - (direction == CRL_WEST);
}

static inline int compass_y(int direction) {
    return (direction == CRL_SOUTH) - (direction == CRL_NORTH);
}

static inline crl_rgb run_color(const beam_run *run) {
    return (crl_rgb){run->rays[0].value, run->rays[1].value, run->rays[2].value};
}

/* Call this before the opacity or the optic of a tile changes. It needs no memory. */
void crli_beams_cut(crl_world *world, int x, int y);
/* Brings all beams up to date. False if memory runs out. */
bool crli_beams_trace(crl_world *world);

/* The optic whose run enters a tile of the map in a direction, or NULL. */
optic *crli_beam_origin(const optic_store *store, int x, int y, int direction);
/* The optic whose run lights a tile of the map in a direction, or NULL. */
const optic *crli_beam_on(const crl_world *world, int x, int y, int direction);
/* The beam layer of a tile of the map, once the beams are traced. */
crl_rgb crli_beam_light(const crl_world *world, int x, int y);

/* What an optic does to one channel that enters it: the new direction, and the ray that leaves. */
int crli_beam_turn(const crl_optic *desc, int direction, int channel);
ray crli_beam_leaving(const crl_world *world, const optic *from, int direction, int channel);

#endif
