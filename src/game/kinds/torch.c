#include "game/rules.h"

enum { SCONCE, STANDING, BRAZIER, CANDLES };

static void start(Thing *torch, const Part *part) {
    torch->on = part->lit;
}

static void light_with(Game *game, int index, int flame) {
    if (!game->things.items[index].on)
        game->things.items[index].flame = flame;
    thing_switch(game, index, true);
}

static void kindle(Game *game, int index) {
    light_with(game, index, 0);
}

/* The player holds a cresset that does not yet burn in this torch's colour. */
static bool has_fire_to_give(const Game *game, const Thing *torch) {
    if (game->held == NO_THING || !torch->on)
        return false;
    const Thing *cresset = &game->things.items[game->held];
    return !cresset->on ||
           !rgb_equal(thing_shine(game, cresset).color, thing_shine(game, torch).color);
}

static void use(Game *game, int index) {
    const Thing *torch = &game->things.items[index];
    if (has_fire_to_give(game, torch)) {
        Thing *cresset = &game->things.items[game->held];
        /* It would burn on if the player left the water in this very tick. */
        cresset->on = !tile_is_waded(game, tile_at(game->player.at));
        cresset->flame = flame_of(torch);
        thing_sync(game, game->held);
        game_emit(game, cresset->on ? EVENT_TAKE_FIRE : EVENT_SNUFF, torch->at, game->held);
    } else if (torch->on) {
        thing_switch(game, index, false);
    } else {
        const bool carries_fire = game->held != NO_THING && game->things.items[game->held].on;
        light_with(game, index, carries_fire ? flame_of(&game->things.items[game->held]) : 0);
    }
}

static const char *verb(const Game *game, const Thing *torch) {
    return has_fire_to_give(game, torch) ? "Take fire from" : NULL;
}

static Light flame(const Thing *torch) {
    (void)torch;
    return flickering((Rgb){1, 0.58f, 0.24f}, 6.5f, 0.95f, 0.13f);
}

static void pose_torch(Pose *pose) {
    if (pose->picture == SCONCE && !pose->by_wall)
        pose->picture = STANDING;
}

const KindRules TORCH_RULES = {
    .start = start,
    .use = use,
    .bolt = kindle,
    .light = flame,
    .allure = 1,
    .events = {EVENT_SNUFF, EVENT_IGNITE},
    .causes = BY_HAND | BY_BOLT | BY_DOUSING,
    .worth = WORTH_LIGHT,
    .verbs = {"Light", "Snuff"},
    .verb = verb,
    .look = {.pictures = {[SCONCE] = {"sconce", 0.75f, MOUNT_BRACKET, .flame = 0.6f, .halo = 0.62f,
                                      .embers = 2, .lamp_height = 1.15f},
                          [STANDING] = {"torch", 1.1f, .casts_shadow = true, .flame = 0.76f,
                                        .halo = 0.62f, .embers = 2, .lamp_height = 0.85f},
                          [BRAZIER] = {"brazier", 1, .casts_shadow = true, .flame = 0.6f,
                                       .halo = 0.85f, .embers = 5, .lamp_height = 0.7f,
                                       .on_map = true},
                          [CANDLES] = {"candles", 0.5f, .flame = 0.35f, .halo = 0.62f,
                                       .lamp_height = 0.4f}},
             .pose = pose_torch,
             .rate = 1,
             .crackles = true},
};
