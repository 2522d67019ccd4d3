/* The HUD shows the text of any thing that the player walks up to. */
#include "game/rules.h"

const KindRules SIGN_RULES = {
    .causes = BY_NOTHING,
    .look.pictures = {{"sign", 0.75f, .casts_shadow = true}},
};
