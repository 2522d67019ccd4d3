/* How the autopilot fights. Dodging goes on beneath all of it. */
#include "autopilot/autopilot.h"

#include "game/rules.h"
#include "solver/aim.h"

enum { CHASE_STEPS = 12, BOSS_PATIENCE = 600 * TICKS_PER_SECOND, TORCH_SEARCH_STEPS = 40 };

#define STABBING_DISTANCE (DAGGER_REACH + 0.25f)
#define BOSS_DISTANCE 3.0f /* Out of its reach, and too near to miss. */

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

/* WEAPON_COUNT if nothing at hand would hurt it. */
static Weapon weapon_against(Autopilot *pilot, const Thing *foe) {
    const int *levels = pilot->game->player.inventory.weapon_levels;
    if (monster_is_shielded(foe))
        return WEAPON_COUNT;
    /* A bolt's own light would turn a gargoyle to stone. */
    if (levels[WEAPON_WAND] > 0 && wand_bolts(pilot->game) > 0 &&
        rules_of(foe)->breed->armour != ARMOUR_WHILE_LIT)
        return levels[WEAPON_DAGGER] > 0 && gap_to(pilot, foe) < STABBING_DISTANCE + 0.5f ? WEAPON_DAGGER : WEAPON_WAND;
    if (levels[WEAPON_DAGGER] == 0)
        return WEAPON_COUNT;
    const int steps = reach_steps(autopilot_reach(pilot), foe->tile);
    const bool can_close_in = steps != OUT_OF_REACH && steps <= CHASE_STEPS &&
                              !player_is_pinned(pilot->game, pilot->relevance);
    return can_close_in || gap_to(pilot, foe) < STABBING_DISTANCE ? WEAPON_DAGGER : WEAPON_COUNT;
}

static void strike(Autopilot *pilot, const Thing *foe, Weapon weapon) {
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
            in_sight(pilot, foe) && weapon_against(pilot, foe) != WEAPON_COUNT)
            nearest = foe;
    }
    if (nearest)
        strike(pilot, nearest, weapon_against(pilot, nearest));
    return nearest != NULL;
}

static bool is_handy_light(const Thing *thing) {
    return rules_of(thing)->light && rules_of(thing)->use;
}

static bool is_in_flight(const Thing *thing) {
    return kind_is(thing->kind, TRAIT_SPAWNED) && !thing_is_resting(thing);
}

/* The handiest light to bring to a boss: a torch, or a flare that has missed. */
static int find_light(Autopilot *pilot, const Thing *boss) {
    const Game *game = pilot->game;
    const Reach *reach = autopilot_reach(pilot);
    int best = NO_THING;
    float least = INFINITY;
    for (int i = 0; i < reach->tiles.count; i++) {
        const Tile tile = reach->tiles.items[i];
        if (reach_steps(reach, tile) > TORCH_SEARCH_STEPS)
            break;
        int found = NO_THING; /* A flare comes last in its tile, and lies on top. */
        for (int n = thing_first(game, tile); n != NO_THING; n = thing_next(game, n))
            found = is_handy_light(&game->things.items[n]) ? n : found;
        if (found == NO_THING || is_in_flight(&game->things.items[found]))
            continue;
        /* The boss follows the player, so a torch that burns already serves as bait. */
        const float cost = 2 * tile_distance(tile, boss->tile) + (float)reach_steps(reach, tile) +
                           (game->things.items[found].on ? 4.0f : 0.0f);
        if (cost < least) {
            least = cost;
            best = found;
        }
    }
    return best;
}

static bool flare_is_flying(const Game *game) {
    for (int i = 0; i < SPAWN_SLOTS; i++) {
        const Thing *thing = &game->things.items[i];
        if (!thing->gone && is_handy_light(thing) && is_in_flight(thing))
            return true;
    }
    return false;
}

static void bring_light(Autopilot *pilot, const Thing *boss) {
    const Game *game = pilot->game;
    const Player *player = &game->player;
    Intent intent = autopilot_stand(pilot);
    const int index = find_light(pilot, boss);
    if (flare_is_flying(game)) {
        intent.yaw = angle_towards(player->at, boss->at);
    } else if (player->inventory.flares > 0 && distance_to(pilot, boss) < FLARE_REACH &&
               in_sight(pilot, boss)) {
        intent = (Intent){.yaw = angle_towards(player->at, boss->at),
                          .pitch = throw_pitch(fminf(distance_to(pilot, boss) - 1, 2)),
                          .buttons = BUTTON_FLARE};
    } else if (index == NO_THING || player->inventory.flares > 0) {
        autopilot_head_for(pilot, boss->tile, &intent);
    } else {
        const Thing *light = &game->things.items[index];
        autopilot_head_for(pilot, light->tile, &intent);
        if (!light->on && game_use_target(game) == index)
            intent = (Intent){intent.wish, player->yaw, player->pitch, BUTTON_USE};
        else if (light->on && player->inventory.weapon_levels[WEAPON_WAND] > 0)
            intent.yaw = angle_towards(player->at, boss->at);
    }
    autopilot_tick(pilot, intent);
}

static void press_boss(Autopilot *pilot, const Thing *boss) {
    Intent intent = autopilot_stand(pilot);
    const Weapon weapon = weapon_against(pilot, boss);
    if (boss->mode != MONSTER_IDLE && !boss->on) {
        bring_light(pilot, boss);
    } else if (weapon != WEAPON_COUNT && in_sight(pilot, boss) &&
               distance_to(pilot, boss) < 2 * BOSS_DISTANCE) {
        strike(pilot, boss, weapon);
    } else {
        autopilot_head_for(pilot, boss->tile, &intent);
        autopilot_tick(pilot, intent);
    }
}

bool autopilot_slay_boss(Autopilot *pilot, int boss) {
    Game *game = pilot->game;
    const Thing *thing = &game->things.items[boss];
    pilot->deadline = game->tick + BOSS_PATIENCE;
    while (autopilot_can_go_on(pilot) && !thing->gone) {
        Intent intent;
        if (pilot->among_monsters) {
            if (!autopilot_defend(pilot))
                press_boss(pilot, thing);
        } else if (distance_to(pilot, thing) < DAGGER_REACH) {
            thing_remove(game, boss); /* With monsters aside, to reach it armed is to win. */
        } else if (autopilot_head_for(pilot, thing->tile, &intent)) {
            autopilot_tick(pilot, intent);
        } else {
            return false;
        }
    }
    return thing->gone;
}
