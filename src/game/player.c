/* Walking, and what is met on the way. */
#include "game/rules.h"

#include "level/tiles.h"

#define WADE_SHARE 0.55f
#define STEP_LENGTH 1.45f

enum { LEAN_TICKS = 10, LEAN_TICKS_ON_PLATE = 60, BRINK_TICKS = 24, APPLE_HEALTH = 4 };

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

/* Returns the lava or chasm that stops a move in that direction, if any does. */
static bool is_at_brink(const Game *game, Point way, Tile *brink) {
    *brink = tile_at(point_along(game->player.at, point_towards((Point){0, 0}, way), 0.42f));
    return (way.x != 0 || way.y != 0) && tile_swallows(game, *brink);
}

static void feel_brink(Game *game, Point wish) {
    Player *player = &game->player;
    Tile brink;
    if (game->ruleset->singe > 0 && is_at_brink(game, player->knock, &brink) &&
        terrain_is(game->world, brink, TRAIT_BURNS)) {
        player->shielded = 0;
        player_hurt(game, game->ruleset->singe, tile_centre(brink));
        player->knock = (Point){0, 0};
        game_emit(game, EVENT_BURN, nearest_in_tile(brink, player->at), NO_THING);
    } else if (game->tick % BRINK_TICKS == 0 && is_at_brink(game, wish, &brink)) {
        game_emit(game, terrain_is(game->world, brink, TRAIT_BURNS) ? EVENT_SCORCH : EVENT_TEETER,
                  point_along(player->at, wish, 0.9f), NO_THING);
    }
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
    feel_brink(game, wish);
}

void player_step(Game *game, Input input, unsigned pressed) {
    Player *player = &game->player;
    Inventory *has = &player->inventory;
    player->yaw = input.yaw;
    player->pitch = input.pitch;
    player->shielded -= player->shielded > 0;
    const uint32_t mend_ticks = (uint32_t)hardship_of(game)->mend_ticks;
    if (mend_ticks > 0 && game->tick % mend_ticks == 0)
        has->health = min_int(has->health + 1, FULL_HEALTH);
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
