/* The dagger, the wand, and setting off flares and bombs. */
#include "game/rules.h"

enum { FUSE_TICKS = 2 * TICKS_PER_SECOND, SHORTEST_THROW_PITCH = -8192 };

int wand_bolts(const Game *game) {
    return (WAND_CHARGE - game->player.spent) * WAND_BOLTS / WAND_CHARGE;
}

static Attack at_level(Attack attack, const Inventory *has) {
    attack.damage += attack.per_level * has->weapon_levels[has->weapon];
    return attack;
}

int16_t throw_pitch(float distance) {
    const int ticks = min_int(floor_int(distance / FLARE_SPEED + 0.5f), FLARE_TICKS);
    return (int16_t)(SHORTEST_THROW_PITCH * (FLARE_TICKS - ticks) / FLARE_TICKS);
}

static void begin_rest(Player *player, int ticks, bool struck) {
    player->cooldown = player->rest = ticks;
    player->struck = struck;
    player->wants_jab = false;
    player->drawn = 0;
}

static void stab_monster(Game *game, int index, Attack attack) {
    attack = at_level(attack, &game->player.inventory);
    if (game->things.items[index].mode == MONSTER_IDLE && game->ruleset->ambush > 1) {
        attack.damage *= game->ruleset->ambush;
        attack.heavy = true;
    }
    monster_hurt(game, index, attack, game->player.at);
}

static void stab(Game *game, Attack attack, int rest) {
    const Point at = game->player.at, ahead = angle_direction(game->player.yaw);
    Tile blocker;
    float distance;
    int nearest = NO_THING;
    begin_rest(&game->player, rest, attack.heavy);
    game_emit(game, attack.heavy ? EVENT_STRIKE : EVENT_SWING, at, NO_THING);
    for (int i = NO_THING; (i = monster_near(game, at, DAGGER_REACH, i)) != NO_THING;) {
        const Point target = game->things.items[i].at;
        const bool in_front =
            point_dot(ahead, point_towards(at, target)) > 0.6f || point_distance(at, target) < 0.4f;
        if (!in_front || !line_is_open(game, at, target))
            continue;
        if (nearest == NO_THING ||
            point_distance(at, target) < point_distance(at, game->things.items[nearest].at))
            nearest = i;
        if (attack.sweeps)
            stab_monster(game, i, attack);
    }
    if (nearest != NO_THING && !attack.sweeps)
        stab_monster(game, nearest, attack);
    if (nearest != NO_THING ||
        !line_blocked(game, at, point_along(at, ahead, DAGGER_REACH), &blocker, &distance))
        return;
    if (tile_break_one(game, blocker))
        return;
    game_emit(game, EVENT_CLINK, point_along(at, ahead, distance - 0.1f), NO_THING);
    sparks_fly(game, point_along(at, ahead, distance - 0.1f), SPARKS_OF_STEEL);
}

static bool launch(Game *game, Thing missile, float speed, EventKind event) {
    missile.at = game->player.at;
    missile.velocity = point_along((Point){0, 0}, angle_direction(game->player.yaw), speed);
    const int index = thing_spawn(game, missile);
    if (index != NO_THING)
        game_emit(game, event, missile.at, index);
    return index != NO_THING;
}

/* A press jabs at once. Held on, it draws the dagger back, and letting go then strikes. */
static void wield_dagger(Game *game, bool held, bool pressed) {
    Player *player = &game->player;
    const Ruleset *ruleset = game->ruleset;
    player->wants_jab = ruleset->draw_ticks > 0 ? player->wants_jab || pressed : held;
    if (player->cooldown > 0)
        return;
    if (player->wants_jab)
        stab(game, ruleset->jab, ruleset->jab_rest);
    else if (!held && player->drawn > 0 && player->drawn >= ruleset->draw_ticks)
        stab(game, ruleset->strike, ruleset->strike_rest);
    else if (!held)
        player->drawn = 0;
    else if (player->drawn < ruleset->draw_ticks && ++player->drawn == ruleset->draw_ticks)
        game_emit(game, EVENT_DRAWN, player->at, NO_THING);
}

/* With no charge it casts a spark, which harms nothing but does all else that a bolt does. So no
 * puzzle ever hangs on the charge. */
static void cast(Game *game) {
    Player *player = &game->player;
    const Inventory *has = &player->inventory;
    const bool charged = wand_bolts(game) > 0;
    const int damage = charged ? at_level(game->ruleset->bolt, has).damage : 0;
    begin_rest(player, 42 - 6 * has->weapon_levels[WEAPON_WAND], false);
    player->spent += charged ? game->ruleset->bolt_cost : 0;
    launch(game, (Thing){.kind = KIND_BOLT, .health = (int16_t)damage, .timer = BOLT_TICKS},
           BOLT_SPEED, charged ? EVENT_CAST : EVENT_SPUTTER);
}

/* The wand drinks only while it rests, and not from its own bolts. */
static void recharge(Game *game) {
    Player *player = &game->player;
    if (player->spent == 0 || (player->cooldown > 0 && player->inventory.weapon == WEAPON_WAND))
        return;
    const int bolts = wand_bolts(game);
    const Lighting lighting = tile_lighting(game, tile_at(player->at), FELT_BY_ARMOUR);
    player->spent = max_int(player->spent - (int)lighting, 0);
    if (wand_bolts(game) > bolts)
        game_emit(game, EVENT_CHARGED, player->at, NO_THING);
}

void weapons_step(Game *game, unsigned held, unsigned pressed) {
    Player *player = &game->player;
    Inventory *has = &player->inventory;
    player->cooldown -= player->cooldown > 0;
    if (pressed & BUTTON_SWAP && has->weapon_levels[!has->weapon] > 0)
        has->weapon = !has->weapon;
    if (has->weapon == WEAPON_DAGGER && has->weapon_levels[WEAPON_DAGGER] > 0) {
        wield_dagger(game, held & BUTTON_ATTACK, pressed & BUTTON_ATTACK);
    } else {
        player->drawn = 0;
        player->wants_jab = false;
        if (has->weapon_levels[has->weapon] > 0 && held & BUTTON_ATTACK && player->cooldown == 0)
            cast(game);
    }
    recharge(game);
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
