#include "game/rules.h"

const KindRules POT_RULES = {
    .use = thing_break,
    .causes = BY_HAND,
    .worth = WORTH_GAIN,
    .verbs = {"Break"},
    .look.pictures = {{"pot", 0.62f, .casts_shadow = true}},
};
