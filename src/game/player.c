/* Walking, what is met on the way, and wounds. */
#include "game/rules.h"

#define WADE_SHARE 0.55f
#define STEP_LENGTH 1.45f

enum { LEAN_TICKS = 10, LEAN_TICKS_ON_PLATE = 60, SHIELD_TICKS = 45, APPLE_HEALTH = 4 };

void thing_take(Game *game, int index) {
    thing_remove(game, index);
    game_emit(game, EVENT_PICKUP, game->player.at, index);
}

void take_stock(Game *game, int index, int *stock) {
    *stock = min_int(*stock + thing_part(game, &game->things.items[index])->count, MAX_CARRIED);
    thing_take(game, index);
}

void take_weapon(Game *game, int index, Weapon weapon) {
    Inventory *has = &game->player.inventory;
    has->weapon_levels[weapon] = min_int(has->weapon_levels[weapon] + 1, MAX_WEAPON_LEVEL);
    has->weapon = (int)weapon;
    thing_take(game, index);
}

/* Pickups go first, so that a checkpoint keeps them, and an exit goes last. */
static int turn_of(const Thing *thing) {
    return kind_is(thing->kind, TRAIT_PICKUP) ? 0 : kind_is(thing->kind, TRAIT_EXIT) ? 2 : 1;
}

void player_enter_tile(Game *game) {
    const Tile tile = tile_at(game->player.at);
    if (game->outcome != OUTCOME_UNFINISHED)
        return;
    plates_weigh(game, tile);
    for (int turn = 0; turn < 3; turn++) {
        for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
            const Thing *thing = &game->things.items[i];
            if (rules_of(thing)->enter && turn_of(thing) == turn)
                rules_of(thing)->enter(game, i);
        }
    }
}

/* Where the input wants to go, at most a unit long. */
static Point wish_of(Input input) {
    const Point ahead = angle_direction(input.yaw), right = {-ahead.y, ahead.x};
    const float forward = (float)input.forward / FULL_STRIDE;
    const float strafe = (float)input.strafe / FULL_STRIDE;
    const float length = fmaxf(1, sqrtf(forward * forward + strafe * strafe));
    return point_along(point_along((Point){0, 0}, ahead, forward / length), right, strafe / length);
}

/* Walking squarely into a crate for a moment pushes it; brushing past does not. A crate cannot be
 * pulled back, so on a plate it holds long enough for the player to let go. */
static void lean(Game *game, Point wish) {
    Player *player = &game->player;
    const int leaned = player->leaning;
    player->leaning = 0;
    for (int side = 0; side < 4; side++) {
        const Point way = {(float)COMPASS[side].x, (float)COMPASS[side].y};
        const Tile tile = tile_step(tile_at(player->at), side);
        if (point_dot(wish, way) < 0.8f ||
            !tile_equal(tile_at(point_along(player->at, way, BODY_RADIUS + 0.03f)), tile))
            continue;
        for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
            if (thing_is(game, &game->things.items[i], TRAIT_PUSHED)) {
                const bool on_plate = thing_changed_by(game, tile, BY_WEIGHT) != NO_THING;
                const int needed = on_plate ? LEAN_TICKS_ON_PLATE : LEAN_TICKS;
                const bool pushed = leaned >= needed && crate_push(game, i, side);
                player->leaning = pushed ? 0 : min_int(leaned + 1, needed);
                return;
            }
        }
    }
}

float player_pace(const Player *player) {
    return sqrtf(point_dot(player->velocity, player->velocity)) / WALK_SPEED;
}

float player_stride(const Player *player) {
    return player->strolled / STEP_LENGTH;
}

static float ease_speed(float speed, float goal) {
    return fabsf(goal - speed) < 0.001f ? goal : mix(speed, goal, 0.3f);
}

static void walk(Game *game, Input input) {
    Player *player = &game->player;
    const Point from = player->at, wish = wish_of(input);
    const bool wading = tile_is_waded(game, tile_at(from));
    const float speed = WALK_SPEED * (wading ? WADE_SHARE : 1);
    player->velocity = (Point){ease_speed(player->velocity.x, wish.x * speed),
                               ease_speed(player->velocity.y, wish.y * speed)};
    player->knock = (Point){ease_speed(player->knock.x, 0), ease_speed(player->knock.y, 0)};
    player->at = body_slide(game, (Body){MOVER_WALKER}, from,
                            point_along(player->velocity, player->knock, 1));

    player->strolled += point_distance(from, player->at);
    if (player->strolled >= STEP_LENGTH) {
        player->strolled -= STEP_LENGTH;
        game_emit(game, wading ? EVENT_SPLASH : EVENT_STEP, player->at, NO_THING);
    }
    if (!tile_equal(tile_at(from), tile_at(player->at))) {
        player->stepped_in = true;
        plates_weigh(game, tile_at(from));
        player_enter_tile(game);
    }
    lean(game, wish);
}

void player_step(Game *game, Input input, unsigned pressed) {
    Player *player = &game->player;
    Inventory *has = &player->inventory;
    player->yaw = input.yaw;
    player->pitch = input.pitch;
    player->shielded -= player->shielded > 0;
    for (int i = thing_first(game, tile_at(player->at)); i != NO_THING; i = thing_next(game, i))
        if (rules_of(&game->things.items[i])->stay)
            rules_of(&game->things.items[i])->stay(game, i);
    if (pressed & BUTTON_USE)
        player_use(game);
    if (pressed & BUTTON_EAT && has->apples > 0 && has->health < FULL_HEALTH) {
        has->apples--;
        has->health = min_int(has->health + APPLE_HEALTH, FULL_HEALTH);
        game_emit(game, EVENT_EAT, player->at, NO_THING);
    }
    weapons_step(game, input.buttons, pressed);
    walk(game, input);
    if (game->held != NO_THING)
        rules_of(&game->things.items[game->held])->follow(game, game->held);
}

void player_hurt(Game *game, int damage, Point from) {
    Player *player = &game->player;
    if (player->shielded > 0 || game->outcome != OUTCOME_UNFINISHED)
        return;
    player->shielded = SHIELD_TICKS;
    player->knock = point_along((Point){0, 0}, point_towards(from, player->at), 0.2f);
    player->inventory.health = max_int(player->inventory.health - damage, 0);
    if (player->inventory.health == 0)
        game->outcome = OUTCOME_DIED;
    game_emit(game, player->inventory.health > 0 ? EVENT_HURT : EVENT_DIE, player->at, NO_THING);
}
