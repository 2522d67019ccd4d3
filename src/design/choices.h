/* The moves worth trying from a rehearsal's present state. Where one is passed over that might
 * exist, such as a shot from the very edge of a tile, the rehearsal is given a doubt. */
#pragma once

#include "design/rehearsal.h"

/* The way out, or else the nearest move that can only help: no other need be tried before it. */
bool choose_sure_gain(const Rehearsal *rehearsal, Move *move);
/* These add to `moves`. The ways to use one thing from different sides follow each other. */
void choose_by_hand(Rehearsal *rehearsal, Moves *moves);
void choose_missiles(Rehearsal *rehearsal, Moves *moves);
