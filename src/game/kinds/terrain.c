/* Terrain and marks are no things in play. Their traits say all that they do. */
#include "game/rules.h"

const KindRules WALL_RULES = {.causes = BY_NOTHING, .look.map_color = {0.42f, 0.43f, 0.52f}};
const KindRules CRACKED_RULES = {.causes = BY_NOTHING, .look.map_color = {0.66f, 0.58f, 0.5f}};
const KindRules FLOOR_RULES = {.causes = BY_NOTHING};
const KindRules LAVA_RULES = {.causes = BY_NOTHING, .look.map_color = {0.85f, 0.3f, 0.06f}};
const KindRules WATER_RULES = {.causes = BY_NOTHING, .look.map_color = {0.1f, 0.24f, 0.42f}};
const KindRules CHASM_RULES = {.causes = BY_NOTHING, .look.map_color = {0.004f, 0.004f, 0.008f}};
const KindRules PLAYER_RULES = {.causes = BY_NOTHING};
const KindRules GLOW_RULES = {.causes = BY_NOTHING};
