/* How the autopilot fights. Dodging goes on beneath all of it. */
#include "autopilot/autopilot.h"

#include "game/rules.h"
#include "solver/aim.h"

enum { CHASE_STEPS = 12 };

#define STABBING_DISTANCE (DAGGER_REACH + 0.25f)

static float distance_to(const Autopilot *pilot, const Thing *thing) {
    return point_distance(pilot->game->player.at, thing->at);
}

/* The distance at which one of its kind's own size would be as near to a blade. */
static float gap_to(const Autopilot *pilot, const Thing *foe) {
    return distance_to(pilot, foe) - monster_bulk(pilot->game, foe);
}

static bool in_sight(const Autopilot *pilot, const Thing *thing) {
    return line_is_clear(pilot->game, pilot->game->player.at, thing->at);
}

Weapon autopilot_weapon_against(Autopilot *pilot, const Thing *foe) {
    const int *levels = pilot->game->player.inventory.weapon_levels;
    if (monster_is_shielded(foe))
        return WEAPON_COUNT;
    /* A bolt's own light would turn a gargoyle to stone. */
    if (levels[WEAPON_WAND] > 0 && wand_bolts(pilot->game) > 0 &&
        rules_of(foe)->breed->armour != ARMOUR_WHILE_LIT)
        return levels[WEAPON_DAGGER] > 0 && gap_to(pilot, foe) < STABBING_DISTANCE + 0.5f
                   ? WEAPON_DAGGER
                   : WEAPON_WAND;
    if (levels[WEAPON_DAGGER] == 0)
        return WEAPON_COUNT;
    const int steps = reach_steps(autopilot_reach(pilot), foe->tile);
    const bool can_close_in = steps != OUT_OF_REACH && steps <= CHASE_STEPS &&
                              !player_is_pinned(pilot->game, pilot->relevance);
    return can_close_in || gap_to(pilot, foe) < STABBING_DISTANCE ? WEAPON_DAGGER : WEAPON_COUNT;
}

void autopilot_strike(Autopilot *pilot, const Thing *foe, Weapon weapon) {
    const Player *player = &pilot->game->player;
    const float distance = gap_to(pilot, foe);
    const float stabs_from = STABBING_DISTANCE + (thing_is_boss(foe) ? 0.25f : 0);
    Intent intent = autopilot_stand(pilot);
    if (weapon == WEAPON_DAGGER && distance > stabs_from - 0.1f)
        autopilot_head_for(pilot, foe->tile, &intent);
    intent.yaw = angle_towards(player->at, foe->at);
    if (player->inventory.weapon != (int)weapon)
        intent.buttons = BUTTON_SWAP;
    else if (weapon == WEAPON_WAND)
        intent.buttons = BUTTON_ATTACK;
    else
        intent.draws = distance >= stabs_from || player->drawn < pilot->game->ruleset->draw_ticks;
    autopilot_tick(pilot, intent);
}

bool autopilot_defend(Autopilot *pilot) {
    const Game *game = pilot->game;
    const Thing *nearest = NULL;
    for (int n = 0; n < game->awake.count; n++) {
        const Thing *foe = &game->things.items[game->awake.items[n]];
        if (!foe->gone && kind_is(foe->kind, TRAIT_MONSTER) && !thing_is_boss(foe) &&
            foe->mode != MONSTER_IDLE &&
            gap_to(pilot, foe) < (nearest ? gap_to(pilot, nearest) : pilot->wariness) &&
            in_sight(pilot, foe) && autopilot_weapon_against(pilot, foe) != WEAPON_COUNT)
            nearest = foe;
    }
    if (nearest)
        autopilot_strike(pilot, nearest, autopilot_weapon_against(pilot, nearest));
    return nearest != NULL;
}
