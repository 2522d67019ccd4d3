/* The fire basket that the player carries. torch.c has how it takes fire and gives it. */
#include "game/rules.h"

static void start(Thing *cresset, const Part *part) {
    cresset->on = rgb_max(part->color) > 0;
}

/* A hand holds only one, so any other is left lying. */
static void take(Game *game, int index) {
    if (game->held != NO_THING)
        return;
    game->things.items[index].mode = PICKUP_HELD;
    thing_sync(game, index);
    game_emit(game, EVENT_PICKUP, game->player.at, index);
}

static void follow(Game *game, int index) {
    thing_move(game, index, game->player.at);
    if (tile_is_waded(game, tile_at(game->player.at)))
        thing_switch(game, index, false);
}

static Light fire(const Thing *cresset) {
    (void)cresset;
    return (Light){.from = {{1, 1, 1}, 6, 0.8f}};
}

const KindRules CRESSET_RULES = {
    .start = start,
    .enter = take,
    .follow = follow,
    .light = fire,
    .allure = 1,
    .events = {EVENT_SNUFF, EVENT_IGNITE},
    .gives = ITEM_FIRE,
    .causes = BY_STEP,
    .worth = WORTH_LIGHT,
    .lessons = {"A cresset, which water puts out. Take fire from a torch, or light one"},
    .look = {.pictures = {{"cresset", 0.75f, .casts_shadow = true, .flame = 0.6f, .halo = 0.62f,
                           .embers = 2, .lamp_height = 0.62f}},
             .rate = 1,
             .crackles = true},
};
