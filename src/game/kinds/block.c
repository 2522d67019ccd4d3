#include "game/rules.h"

static Cover cover(const Thing *block, const Part *part) {
    (void)block;
    (void)part;
    return COVER_BLOCK;
}

const KindRules BLOCK_RULES = {
    .cover = cover,
    .causes = BY_NOTHING,
    .look = {SHAPE_PILLAR, "block", .map_color = {0.7f, 0.68f, 0.62f}},
};
