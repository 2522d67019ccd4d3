/* The wand, and the bolts that it casts. */
#include "game/rules.h"

static void take(Game *game, int index) {
    take_weapon(game, index, WEAPON_WAND);
}

const KindRules WAND_RULES = {
    .enter = take,
    .gives = ITEM_WAND,
    .causes = BY_STEP,
    .worth = WORTH_GAIN,
    .lessons = {"A wand, which light charges. Its bolts kindle torches. Cast",
                "Your wand is stronger"},
    .look =
        {.pictures = {{"wand", 0.55f}}, .rate = 0.5f, .hover = 0.3f, .bob = 0.04f, .bob_rate = 2.2},
};

static void step_bolt(Game *game, int index) {
    const Thing *bolt = &game->things.items[index];
    Tile blocker;
    if (!missile_fly(game, index, &blocker)) {
        tile_break_one(game, blocker);
        missile_fizzle(game, index);
        return;
    }
    for (int i = thing_first(game, bolt->tile); i != NO_THING; i = thing_next(game, i))
        if (rules_of(&game->things.items[i])->bolt)
            rules_of(&game->things.items[i])->bolt(game, i);
    const int monster = monster_near(game, bolt->at, 0.15f, NO_THING);
    if (monster != NO_THING) {
        Attack attack = game->ruleset->bolt;
        attack.damage = bolt->health;
        monster_hurt(game, monster, attack, point_along(bolt->at, bolt->velocity, -4));
        missile_fizzle(game, index);
    }
}

static Light bolt_light(const Thing *bolt) {
    const bool charged = bolt->health > 0;
    return (Light){.from = {{0.45f, 0.72f, 1}, charged ? 4.5f : 2, charged ? 0.85f : 0.2f}};
}

static void pose_bolt(Pose *pose) {
    pose_thrown(pose);
    pose->scale *= pose->thing->health > 0 ? 1 : 0.35f;
}

const KindRules BOLT_RULES = {
    .step = step_bolt,
    .light = bolt_light,
    .causes = BY_NOTHING,
    .look = {.pictures = {{"bolt", 0.45f, .flame = 0.5f, .halo = 0.5f}},
             .pose = pose_bolt,
             .rate = 1.5f,
             .hover = 0.395f},
};
