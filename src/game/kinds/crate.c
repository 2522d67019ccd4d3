#include "game/rules.h"

const KindRules CRATE_RULES = {
    .causes = BY_NOTHING,
    .look = {SHAPE_CRATE, "crate", .map_color = {0.55f, 0.38f, 0.2f}},
};
