#include "game/rules.h"

static void take(Game *game, int index) {
    take_stock(game, index, &game->player.inventory.apples);
}

const KindRules APPLE_RULES = {
    .enter = take,
    .gives = ITEM_APPLE,
    .causes = BY_STEP,
    .worth = WORTH_HEALTH,
    .lessons = {"An apple. Eat it to heal"},
    .look = {.pictures = {{"apple", 0.42f}}, .rate = 0.5f},
};
