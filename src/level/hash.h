/* A hash of a level, by which a save or a replay knows whether the level has changed. It covers
 * what the rules can tell apart, and leaves out comments, line ends, symbols, textures and [look].
 */
#pragma once

#include "level/level.h"

uint64_t level_hash(const Level *level);
