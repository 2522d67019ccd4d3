#include "game/rules.h"

static void take(Game *game, int index) {
    take_weapon(game, index, WEAPON_DAGGER);
}

const KindRules DAGGER_RULES = {
    .enter = take,
    .gives = ITEM_DAGGER,
    .causes = BY_STEP,
    .worth = WORTH_GAIN,
    .lessons = {"A dagger. Tap to jab, or hold and let go to strike", "Your dagger is keener"},
    .look = {.pictures = {{"dagger", 0.55f}},
             .rate = 0.5f,
             .hover = 0.3f,
             .bob = 0.04f,
             .bob_rate = 2.2},
};
