/* Monsters, and other things that act by themselves. Only those near the player are awake; the rest
 * cost nothing. */
#include "game/rules.h"

#include "level/keys.h"

#define NOTICE_IN_DARK 3.0f /* Tiles. */
#define NOTICE_IN_LIGHT 10.0f

enum { STRIKE_TICKS = 14, FLASH_TICKS = 10 };

static const Breed *breed_of(const Thing *monster) {
    return rules_of(monster)->breed;
}

float monster_bulk(const Game *game, const Thing *monster) {
    return breed_of(monster)->girth * (thing_part(game, monster)->size - 1);
}

int monster_damage(const Game *game, const Thing *monster) {
    /* One that a boss has called has no keys of its own. */
    return monster->part < 0 ? part_of_kind(monster->kind).damage
                             : thing_part(game, monster)->damage;
}

static float girth_of(const Game *game, const Thing *monster) {
    return breed_of(monster)->girth + monster_bulk(game, monster);
}

static bool sees_player(const Game *game, const Thing *monster) {
    Tile blocker;
    float distance;
    return game->outcome == OUTCOME_UNFINISHED &&
           !line_blocked(game, monster->at, game->player.at, &blocker, &distance);
}

/* A shade reaches out of the dark into the dark, or lashes out when it is caught in light. */
static bool can_attack(const Game *game, const Thing *monster, float slack) {
    const Breed *breed = breed_of(monster);
    return point_distance(monster->at, game->player.at) <
               breed->reach + monster_bulk(game, monster) + slack &&
           sees_player(game, monster) &&
           !(breed->body.shuns_light && !monster->on &&
             tile_is_bright(game, tile_at(game->player.at), FELT_BY_ALL));
}

void monster_bite(Game *game, int index) {
    const Thing *monster = &game->things.items[index];
    if (can_attack(game, monster, 0.25f))
        player_hurt(game, monster_damage(game, monster), monster->at);
}

int monster_near(const Game *game, Point at, float reach, int after) {
    for (int n = 0; n < game->awake.count; n++) {
        const int index = game->awake.items[n];
        const Thing *thing = &game->things.items[index];
        if (after != NO_THING)
            after = index == after ? NO_THING : after;
        else if (!thing->gone && kind_is(thing->kind, TRAIT_MONSTER) &&
                 point_distance(at, thing->at) < reach + girth_of(game, thing))
            return index;
    }
    return NO_THING;
}

static void rouse(Game *game, int index) {
    Thing *monster = &game->things.items[index];
    if (monster->mode != MONSTER_IDLE)
        return;
    monster->mode = MONSTER_HUNT;
    monster->timer = (int16_t)(20 + random_below(&game->random, 30));
    game_emit(game, thing_is_boss(monster) ? EVENT_ROAR : EVENT_NOTICE, monster->at, index);
}

void monster_hurt(Game *game, int index, int damage, Point from) {
    Thing *monster = &game->things.items[index];
    rouse(game, index);
    if (breed_of(monster)->armour != ARMOUR_NONE && !monster->on) {
        game_emit(game, EVENT_CLINK, monster->at, index);
        return;
    }
    monster->health = (int16_t)max_int(monster->health - damage, 0);
    monster->flash = FLASH_TICKS;
    monster->velocity = point_along((Point){0, 0}, point_towards(from, monster->at),
                                    0.16f / breed_of(monster)->weight);
    game_emit(game, monster->health > 0 ? EVENT_HIT : EVENT_KILL, monster->at, index);
    if (monster->health == 0)
        thing_remove(game, index);
    else
        thing_sync(game, index);
    if (breed_of(monster)->wounded)
        breed_of(monster)->wounded(game, index);
}

/* Away from the player's body and from a monster that shares its tile, so that none stack. */
static Point elbow_room(const Game *game, int index) {
    const Thing *monster = &game->things.items[index];
    Point push = {0, 0};
    if (point_distance(monster->at, game->player.at) < BODY_RADIUS + girth_of(game, monster))
        push = point_along(push, point_towards(game->player.at, monster->at), 0.05f);
    for (int i = thing_first(game, monster->tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *other = &game->things.items[i];
        if (kind_is(other->kind, TRAIT_MONSTER) && point_distance(other->at, monster->at) < 0.6f)
            push = point_along(push, point_towards(other->at, monster->at), 0.03f);
    }
    return push;
}

static Point chase(Game *game, int index) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = breed_of(monster);
    const float distance = point_distance(monster->at, game->player.at);
    const bool sees = sees_player(game, monster);
    Tile next;
    Point goal = game->player.at;
    if (sees && distance < breed->keeps + monster_bulk(game, monster))
        return (Point){0, 0};
    /* Near the player it goes straight, unless there may be a cliff to walk round. */
    const bool on_a_level =
        tile_rise(game->level, monster->tile) == tile_rise(game->level, tile_at(goal));
    if (!(sees && distance < 1.5f && on_a_level) &&
        paths_next(game, breed->body, monster->tile, &next))
        goal = tile_centre(next);
    else if (!sees)
        return (Point){0, 0};
    const bool wading =
        breed->body.mover == MOVER_WALKER && terrain_is(game->world, monster->tile, TRAIT_SLOWS);
    const float haste =
        (wading ? 0.6f : 1) * (1 + 0.4f * (float)monster->phase) * thing_part(game, monster)->speed;
    return point_along((Point){0, 0}, point_towards(monster->at, goal), breed->speed * haste);
}

static void enter_mode(Thing *monster, MonsterMode mode, int ticks) {
    monster->mode = (uint8_t)mode;
    monster->timer = (int16_t)ticks;
}

/* Returns where it wants to go. */
static Point think(Game *game, int index, float notice_distance) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = breed_of(monster);
    monster->timer = (int16_t)max_int(monster->timer - 1, 0);
    switch (monster->mode) {
    case MONSTER_IDLE:
        if (point_distance(monster->at, game->player.at) < notice_distance &&
            sees_player(game, monster))
            rouse(game, index);
        break;
    case MONSTER_HUNT:
        if (monster->timer > 0 || !can_attack(game, monster, 0))
            return chase(game, index);
        enter_mode(monster, MONSTER_WIND_UP, breed->wind_up);
        break;
    case MONSTER_WIND_UP:
        if (monster->timer == 0) {
            enter_mode(monster, MONSTER_STRIKE, STRIKE_TICKS);
            breed->attack(game, index);
        }
        break;
    default:
        if (monster->timer == 0)
            enter_mode(monster, MONSTER_HUNT,
                       breed->rest - 25 * monster->phase + random_below(&game->random, 20));
    }
    return (Point){0, 0};
}

static void step_monster(Game *game, int index, float notice_distance) {
    Thing *monster = &game->things.items[index];
    monster->flash = (uint8_t)max_int(monster->flash - 1, 0);
    Point move = point_along(think(game, index, notice_distance), monster->velocity, 1);
    if (monster->mode != MONSTER_IDLE)
        move = point_along(move, elbow_room(game, index), 1);
    monster->velocity = point_along((Point){0, 0}, monster->velocity, monster->flash ? 0.8f : 0);
    if (move.x != 0 || move.y != 0)
        thing_move(game, index, body_slide(game, breed_of(monster)->body, monster->at, move));
}

static void wake(Game *game) {
    const Tile centre = tile_at(game->player.at);
    game->awake.count = 0;
    for (int y = centre.y - WAKE_RADIUS; y <= centre.y + WAKE_RADIUS; y++) {
        for (int x = centre.x - WAKE_RADIUS; x <= centre.x + WAKE_RADIUS; x++) {
            for (int i = thing_first(game, (Tile){x, y}); i != NO_THING; i = thing_next(game, i)) {
                Thing *thing = &game->things.items[i];
                const Breed *breed = breed_of(thing);
                if (!breed && (i < SPAWN_SLOTS || !rules_of(thing)->step))
                    continue;
                ARRAY_PUSH(game->awake, i);
                bits_add(&game->touched, i);
                if (breed && breed->armour != ARMOUR_NONE) {
                    thing->on = tile_is_bright(game, thing->tile,
                                               breed->armour == ARMOUR_UNTIL_LIT ? FELT_BY_ALL
                                                                                 : FELT_BY_ARMOUR);
                    thing_sync(game, i);
                }
            }
        }
    }
}

void monsters_step(Game *game) {
    if (game->sleepers == 0)
        return;
    wake(game);
    if (game->awake.count == 0)
        return;
    const float brightness = rgb_max(game_light(game, tile_at(game->player.at), FELT_BY_ALL));
    const float notice_distance = mix(NOTICE_IN_DARK, NOTICE_IN_LIGHT, fminf(brightness, 1));
    for (int n = 0; n < game->awake.count; n++) {
        const int index = game->awake.items[n];
        const KindRules *rules = rules_of(&game->things.items[index]);
        if (rules->breed)
            step_monster(game, index, notice_distance);
        else
            rules->step(game, index);
    }
}
