/* A flare to pick up, and one that has been thrown. */
#include "game/rules.h"

enum { ROLL_TICKS = 8 };

static void take(Game *game, int index) {
    take_stock(game, index, &game->player.inventory.flares);
}

const KindRules FLARE_RULES = {
    .enter = take,
    .gives = ITEM_FLARE,
    .causes = BY_STEP,
    .worth = WORTH_GAIN,
    .lessons = {"A flare. Throw it, and take it up again later"},
    .look = {.pictures = {{"flare", 0.5f}}, .rate = 0.5f},
};

static void lose(Game *game, int index) {
    const Thing *flare = &game->things.items[index];
    const bool falls = terrain_is(game->world, flare->tile, TRAIT_BOTTOMLESS);
    thing_remove(game, index);
    game_emit(game, falls ? EVENT_FALL : EVENT_FIZZLE, flare->at, index);
}

/* It rolls to the middle of its tile, so that a puzzle never hangs on a fraction of one. */
static void step(Game *game, int index) {
    Thing *flare = &game->things.items[index];
    Tile blocker;
    if (flare->mode == FLARE_FLYING && !missile_fly(game, index, &blocker)) {
        flare->mode = FLARE_ROLLING;
        flare->timer = ROLL_TICKS;
    } else if (flare->mode == FLARE_ROLLING && flare->timer > 1) {
        const Point centre = tile_centre(flare->tile);
        const float share = 1 / (float)flare->timer--;
        thing_move(game, index,
                   (Point){mix(flare->at.x, centre.x, share), mix(flare->at.y, centre.y, share)});
    } else if (flare->mode == FLARE_ROLLING) {
        flare->mode = FLARE_RESTING;
        flare->timer = 0;
        flare->velocity = (Point){0, 0};
        thing_move(game, index, tile_centre(flare->tile));
        if (tile_swallows(game, flare->tile))
            lose(game, index);
    }
}

static bool is_resting(const Thing *flare) {
    return flare->mode == FLARE_RESTING;
}

static void take_back(Game *game, int index) {
    Inventory *has = &game->player.inventory;
    has->flares = min_int(has->flares + 1, MAX_CARRIED);
    thing_remove(game, index);
    game_emit(game, EVENT_PICKUP, game->things.items[index].at, index);
}

static Light red_light(const Thing *flare) {
    (void)flare;
    return flickering((Rgb){1, 0.2f, 0.14f}, 5.5f, 1, 0.08f);
}

Shine flare_shine(const Game *game) {
    return thing_shine(game, &(Thing){.kind = KIND_LIT_FLARE, .part = -1});
}

static void describe(Buffer *text, const Level *level, const Part *part) {
    (void)level;
    (void)part;
    buffer_format(text, "flare");
}

static void pose_flare(Pose *pose) {
    const Thing *flare = pose->thing;
    pose->smoulders = is_resting(flare);
    if (flare->mode != FLARE_FLYING)
        return;
    const float degrees = 90 * fminf((float)flare->timer / 24, 1.3f);
    pose->height += 0.55f * angle_direction(angle_from_degrees(degrees)).x;
    pose_thrown(pose);
}

const KindRules LIT_FLARE_RULES = {
    .use = take_back,
    .step = step,
    .is_resting = is_resting,
    .light = red_light,
    .allure = FLARE_ALLURE,
    .causes = BY_HAND,
    .verbs = {"Take back"},
    .describe = describe,
    .look = {.pictures = {{"flare_lit", 0.5f, .flame = 0.5f, .halo = 0.5f, .embers = 5}},
             .pose = pose_flare,
             .rate = 1.5f,
             .spill = 0.3f, /* That swings long shadows, and is too faint to look bright. */
             .crackles = true},
};
