#include "game/rules.h"

static Cover cover(const Thing *block, const Part *part) {
    (void)block;
    (void)part;
    return COVER_BLOCK;
}

const KindRules BLOCK_RULES = {
    .use = push_away,
    .cover = cover,
    .causes = BY_HAND,
    .verbs = {"Push"},
    .look = {SHAPE_PILLAR, "block", .map_color = {0.7f, 0.68f, 0.62f}},
};
