/* The dagger, the wand, and setting off flares and bombs. */
#include "game/rules.h"

enum { FUSE_TICKS = 2 * TICKS_PER_SECOND, SHORTEST_THROW_PITCH = -8192 };

int weapon_cooldown(const Inventory *has) {
    return has->weapon == WEAPON_DAGGER ? 22 : 42 - 6 * has->weapon_levels[WEAPON_WAND];
}

int16_t throw_pitch(float distance) {
    const int ticks = min_int(floor_int(distance / FLARE_SPEED + 0.5f), FLARE_TICKS);
    return (int16_t)(SHORTEST_THROW_PITCH * (FLARE_TICKS - ticks) / FLARE_TICKS);
}

static void stab(Game *game, Point ahead, int damage) {
    const Point at = game->player.at;
    Tile blocker;
    float distance;
    bool hit = false;
    game_emit(game, EVENT_SWING, at, NO_THING);
    for (int i = NO_THING; (i = monster_near(game, at, DAGGER_REACH, i)) != NO_THING;) {
        const Point target = game->things.items[i].at;
        const bool in_front =
            point_dot(ahead, point_towards(at, target)) > 0.6f || point_distance(at, target) < 0.4f;
        if (in_front && !line_blocked(game, at, target, &blocker, &distance)) {
            monster_hurt(game, i, damage, at);
            hit = true;
        }
    }
    if (hit || !line_blocked(game, at, point_along(at, ahead, DAGGER_REACH), &blocker, &distance))
        return;
    if (!tile_break_one(game, blocker))
        game_emit(game, EVENT_CLINK, point_along(at, ahead, distance - 0.1f), NO_THING);
}

static bool launch(Game *game, Thing missile, float speed, EventKind event) {
    missile.at = game->player.at;
    missile.velocity = point_along((Point){0, 0}, angle_direction(game->player.yaw), speed);
    const int index = thing_spawn(game, missile);
    if (index != NO_THING)
        game_emit(game, event, missile.at, index);
    return index != NO_THING;
}

static void attack(Game *game) {
    Player *player = &game->player;
    const int level = player->inventory.weapon_levels[player->inventory.weapon];
    if (level == 0)
        return;
    player->cooldown = weapon_cooldown(&player->inventory);
    if (player->inventory.weapon == WEAPON_DAGGER)
        stab(game, angle_direction(player->yaw), level + 1);
    else
        launch(game,
               (Thing){.kind = KIND_BOLT, .health = (int16_t)(level + 1), .timer = BOLT_TICKS},
               BOLT_SPEED, EVENT_CAST);
}

void weapons_step(Game *game, unsigned held, unsigned pressed) {
    Player *player = &game->player;
    Inventory *has = &player->inventory;
    player->cooldown -= player->cooldown > 0;
    if (pressed & BUTTON_SWAP && has->weapon_levels[!has->weapon] > 0)
        has->weapon = !has->weapon;
    if (held & BUTTON_ATTACK && player->cooldown == 0)
        attack(game);
    if (pressed & BUTTON_FLARE && has->flares > 0) {
        const int lost =
            FLARE_TICKS * clamp_int(player->pitch, SHORTEST_THROW_PITCH, 0) / SHORTEST_THROW_PITCH;
        const Thing flare = {.kind = KIND_LIT_FLARE, .timer = (int16_t)(FLARE_TICKS - lost)};
        has->flares -= launch(game, flare, FLARE_SPEED, EVENT_THROW);
    }
    if (pressed & BUTTON_BOMB && has->bombs > 0)
        has->bombs -=
            launch(game, (Thing){.kind = KIND_LIT_BOMB, .timer = FUSE_TICKS}, 0, EVENT_FUSE);
}
