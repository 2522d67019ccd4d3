#include "game/rules.h"

const KindRules LEVER_RULES = {
    .use = thing_toggle,
    .events = {EVENT_LEVER, EVENT_LEVER},
    .causes = BY_HAND,
    .verbs = {"Pull", "Pull back"},
    .look.pictures = {{"lever", 0.75f, .casts_shadow = true}},
};
