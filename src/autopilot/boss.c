/* How the autopilot brings light to a boss, or a boss to the light. */
#include "autopilot/autopilot.h"

#include "game/rules.h"
#include "solver/aim.h"

enum { TORCH_SEARCH_STEPS = 40 };
enum { BOSS_PATIENCE = 45 * TICKS_PER_SECOND }; /* It gives up after so long with no blow landed. */

#define POOL_SEARCH 8.0f
#define BOSS_DISTANCE 3.0f /* Out of its reach, and too near to miss. */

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

/* Finds the bright tile that is nearest to a boss, of those that both can walk to. */
static bool find_pool(Autopilot *pilot, const Thing *boss, Tile *pool) {
    const Reach *reach = autopilot_reach(pilot);
    const struct Arena *arena = arena_of(pilot->game, boss);
    float least = POOL_SEARCH;
    for (int i = 0; i < reach->tiles.count; i++) {
        const Tile tile = reach->tiles.items[i];
        const float distance = point_distance(tile_centre(tile), boss->at);
        if (distance < least && (!arena || arena_has(arena, tile)) &&
            tile_is_bright(pilot->game, tile, FELT_BY_ARMOUR)) {
            least = distance;
            *pool = tile;
        }
    }
    return least < POOL_SEARCH;
}

/* It stands beyond the light, so that the boss stops in it. */
static void lure(Autopilot *pilot, const Thing *boss, Tile pool) {
    const Point centre = tile_centre(pool);
    const Point bait =
        point_along(centre, point_towards(boss->at, centre), rules_of(boss)->breed->keeps);
    Intent intent = autopilot_stand(pilot);
    if (!reach_has(autopilot_reach(pilot), tile_at(bait)) ||
        !autopilot_head_for(pilot, tile_at(bait), &intent))
        autopilot_head_for(pilot, pool, &intent);
    intent.yaw = angle_towards(pilot->game->player.at, boss->at);
    autopilot_tick(pilot, intent);
}

/* Returns the mirror that it can turn and that a beam strikes, or NO_THING. */
static int find_mirror(Autopilot *pilot, Tile *from) {
    const Game *game = pilot->game;
    for (int n = 0; n < game->optics.count; n++) {
        const Thing *optic = &game->things.items[game->optics.items[n]];
        if (thing_has_use(game, optic) && world_beam_arms(game->world, optic->tile, (Rgb[4]){0}) &&
            reach_beside(autopilot_reach(pilot), optic->tile, from))
            return game->optics.items[n];
    }
    return NO_THING;
}

/* Where there are beams, it leads a boss into one, or turns one its way. Returns whether it could.
 */
static bool bring_beam(Autopilot *pilot, const Thing *boss) {
    const Game *game = pilot->game;
    Tile tile = boss->tile;
    if (game->optics.count > 0 && find_pool(pilot, boss, &tile)) {
        lure(pilot, boss, tile);
        return true;
    }
    const int mirror = find_mirror(pilot, &tile);
    Intent intent;
    if (mirror == NO_THING || !autopilot_head_for(pilot, tile, &intent))
        return false;
    if (tile_equal(tile_at(game->player.at), tile))
        intent.yaw = angle_towards(game->player.at, game->things.items[mirror].at);
    intent.buttons = game_use_target(game) == mirror ? BUTTON_USE : 0;
    autopilot_tick(pilot, intent);
    return true;
}

static void bring_light(Autopilot *pilot, const Thing *boss) {
    const Game *game = pilot->game;
    const Player *player = &game->player;
    Intent intent = autopilot_stand(pilot);
    const int index = find_light(pilot, boss);
    if (flare_is_flying(game)) {
        intent.yaw = angle_towards(player->at, boss->at);
    } else if (player->inventory.flares > 0 &&
               point_distance(pilot->game->player.at, boss->at) < FLARE_REACH &&
               line_is_clear(pilot->game, pilot->game->player.at, boss->at)) {
        intent = (Intent){
            .yaw = angle_towards(player->at, boss->at),
            .pitch = throw_pitch(fminf(point_distance(pilot->game->player.at, boss->at) - 1, 2)),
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
    const Weapon weapon = autopilot_weapon_against(pilot, boss);
    if (boss->mode != MONSTER_IDLE && !boss->on) {
        if (!bring_beam(pilot, boss))
            bring_light(pilot, boss);
    } else if (weapon != WEAPON_COUNT &&
               line_is_clear(pilot->game, pilot->game->player.at, boss->at) &&
               point_distance(pilot->game->player.at, boss->at) < 2 * BOSS_DISTANCE) {
        autopilot_strike(pilot, boss, weapon);
    } else {
        autopilot_head_for(pilot, boss->tile, &intent);
        autopilot_tick(pilot, intent);
    }
}

bool autopilot_slay_boss(Autopilot *pilot, int boss) {
    Game *game = pilot->game;
    const Thing *thing = &game->things.items[boss];
    const int steps = max_int(reach_steps(autopilot_reach(pilot), thing->tile), 0);
    pilot->deadline = game->tick + BOSS_PATIENCE + TICKS_PER_STEP * (uint32_t)steps;
    for (int health = thing->health; autopilot_can_go_on(pilot) && !thing->gone;) {
        Intent intent;
        if (thing->health < health)
            pilot->deadline = game->tick + BOSS_PATIENCE;
        health = thing->health;
        if (pilot->among_monsters) {
            if (!autopilot_defend(pilot))
                press_boss(pilot, thing);
        } else if (point_distance(game->player.at, thing->at) < DAGGER_REACH) {
            thing_remove(game, boss); /* With monsters aside, to reach it armed is to win. */
        } else if (autopilot_head_for(pilot, thing->tile, &intent)) {
            autopilot_tick(pilot, intent);
        } else {
            return false;
        }
    }
    return thing->gone;
}
