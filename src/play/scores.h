/* The game's music, in the notation of platform/band.h. It all keeps near to D, as do the chimes
 * and the hum of a beam. */
#pragma once

#include "level/built_in_sounds.h"
#include "platform/band.h"

extern const Score *const SCORES[TUNE_COUNT];
