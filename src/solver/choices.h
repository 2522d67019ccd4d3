/* The moves worth trying from a dry run's present state. Where one is passed over that might
 * exist, such as a shot from the very edge of a tile, the dry run is given a doubt. */
#pragma once

#include "solver/dry_run.h"

/* The way out once all that is wanted is in hand, or else the nearest move that can only help: no
 * other need be tried before it. */
bool choose_sure_gain(const DryRun *dry_run, Move *move);
/* These add to `moves`. The ways to use one thing from different sides follow each other. */
void choose_by_hand(DryRun *dry_run, Moves *moves);
void choose_missiles(DryRun *dry_run, Moves *moves);
