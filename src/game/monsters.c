/* Monsters, and other things that act by themselves. Only those near the player are awake; the rest
 * cost nothing. */
#include "game/rules.h"

#include "level/keys.h"

/* From these many tiles a monster notices the player. */
#define NOTICE_HIDDEN 0.9f
#define NOTICE_IN_DARK 3.0f
#define NOTICE_IN_LIGHT 10.0f

#define BITE_WIDTH 0.5f

enum { STRIKE_TICKS = 14, LUNGE_TICKS = 6, LOST_TICKS = 3 * TICKS_PER_SECOND };

/* How easily the player is seen in this tick. */
typedef struct Exposure {
    float distance;
    bool hidden;
} Exposure;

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
    return game->outcome == OUTCOME_UNFINISHED && line_is_open(game, monster->at, game->player.at);
}

/* A shade reaches out of the dark into the dark, or lashes out when it is caught in light. */
static bool can_attack(const Game *game, const Thing *monster, float slack) {
    const Breed *breed = breed_of(monster);
    return point_distance(monster->at, game->player.at) <
               breed->reach + monster_bulk(game, monster) + slack &&
           sees_player(game, monster) &&
           (monster->on || !tile_repels(game, breed->body, tile_at(game->player.at)));
}

Point monster_aim(const Game *game, const Thing *monster) {
    return game->ruleset->commit > 0 ? angle_direction(monster->aim)
                                     : point_towards(monster->at, game->player.at);
}

bool monster_is_aimed_true(const Game *game, const Thing *monster, float width) {
    const Point aim = monster_aim(game, monster),
                to = point_along(game->player.at, monster->at, -1);
    return point_dot(aim, to) >= 0 &&
           fabsf(aim.x * to.y - aim.y * to.x) < width + fmaxf(monster_bulk(game, monster), 0);
}

void monster_bite(Game *game, int index) {
    const Thing *monster = &game->things.items[index];
    game_emit(game, EVENT_LUNGE, monster->at, index);
    if (can_attack(game, monster, 0.25f) && monster_is_aimed_true(game, monster, BITE_WIDTH))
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

void monster_rouse(Game *game, int index) {
    Thing *monster = &game->things.items[index];
    if (monster->mode != MONSTER_IDLE)
        return;
    monster->mode = MONSTER_HUNT;
    monster->timer = (int16_t)(20 + random_below(&game->random, 30));
    game_emit(game, thing_is_boss(monster) ? EVENT_ROAR : EVENT_NOTICE, monster->at, index);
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

float monster_speed(const Game *game, const Thing *monster) {
    const Breed *breed = breed_of(monster);
    const bool wading =
        breed->body.mover == MOVER_WALKER && terrain_is(game->world, monster->tile, TRAIT_SLOWS);
    const float haste =
        (wading ? 0.6f : 1) * (1 + 0.4f * (float)monster->phase) * thing_part(game, monster)->speed;
    return breed->speed * haste * hardship_of(game)->speed;
}

static Point head_for(const Game *game, const Thing *monster, Point goal) {
    return point_along((Point){0, 0}, point_towards(monster->at, goal),
                       monster_speed(game, monster));
}

static Point chase(Game *game, int index) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = breed_of(monster);
    const float distance = point_distance(monster->at, game->player.at);
    const bool sees = sees_player(game, monster);
    Tile next;
    Point goal = game->player.at;
    const struct Arena *arena = arena_of(game, monster);
    if (arena && !arena_has(arena, tile_at(goal))) {
        const Point home = tile_centre(thing_home(game, monster));
        return point_distance(monster->at, home) < 0.5f ? (Point){0, 0}
                                                        : head_for(game, monster, home);
    }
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
    return head_for(game, monster, goal);
}

void monster_enter_mode(Thing *monster, MonsterMode mode, int ticks) {
    monster->mode = (uint8_t)mode;
    monster->timer = (int16_t)ticks;
}

/* An idle monster may notice the player, and one that hunts may lose them in the dark. */
static void look_out(Game *game, int index, Exposure player) {
    Thing *monster = &game->things.items[index];
    const float night_sight = game->ruleset->dark_hides ? breed_of(monster)->night_sight : 0;
    const float distance = point_distance(monster->at, game->player.at);
    const bool hidden = player.hidden && night_sight == 0;
    if (monster->mode == MONSTER_IDLE) {
        const float range = hidden ? NOTICE_HIDDEN + monster_bulk(game, monster)
                                   : fmaxf(player.distance, night_sight);
        if (distance < range && sees_player(game, monster))
            monster_rouse(game, index);
        return;
    }
    monster->lost = hidden && distance > NOTICE_IN_DARK ? monster->lost + 1 : 0;
    if (monster->lost >= LOST_TICKS) {
        monster->lost = 0;
        monster_enter_mode(monster, MONSTER_IDLE, 0);
    }
}

static void take_aim(const Game *game, Thing *monster) {
    if (game->ruleset->commit > 0 && monster->timer >= game->ruleset->commit)
        monster->aim = angle_towards(monster->at, game->player.at);
}

static void wind_up(Game *game, int index) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = breed_of(monster);
    monster_enter_mode(monster, MONSTER_WIND_UP,
                       breed->wind_up + game->ruleset->warning + hardship_of(game)->warning);
    take_aim(game, monster);
    game_emit(game, breed->plan ? breed->plan(game, index) : EVENT_WIND_UP, monster->at, index);
}

static Point hunt(Game *game, int index, Exposure player) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = breed_of(monster);
    const bool was_idle = monster->mode == MONSTER_IDLE;
    Point move = {0, 0};
    if (!breed->is_distracted)
        look_out(game, index, player);
    else if (breed->is_distracted(game, index, &move))
        monster_enter_mode(monster, MONSTER_IDLE, 0);
    else
        monster_rouse(game, index);
    if (was_idle || monster->mode == MONSTER_IDLE)
        return move;
    if (monster->timer > 0 || !can_attack(game, monster, 0))
        return chase(game, index);
    wind_up(game, index);
    return move;
}

/* Returns where it wants to go. */
static Point think(Game *game, int index, Exposure player) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = breed_of(monster);
    monster->timer = (int16_t)max_int(monster->timer - 1, 0);
    switch (monster->mode) {
    case MONSTER_WIND_UP:
        take_aim(game, monster);
        if (monster->timer == 0) {
            monster_enter_mode(monster, MONSTER_STRIKE, STRIKE_TICKS);
            breed->attack(game, index);
        }
        break;
    case MONSTER_STRIKE:
        if (monster->timer == 0) {
            const float rest = (float)(breed->rest - 25 * monster->phase) * hardship_of(game)->rest;
            monster_enter_mode(monster, MONSTER_HUNT, (int)rest + random_below(&game->random, 20));
        } else if (breed->attack == monster_bite && monster->timer >= STRIKE_TICKS - LUNGE_TICKS &&
                   thing_part(game, monster)->speed > 0) {
            return point_along((Point){0, 0}, monster_aim(game, monster), game->ruleset->lunge);
        }
        break;
    case MONSTER_REEL:
        if (monster->timer == 0)
            monster_enter_mode(monster, MONSTER_HUNT, 0);
        break;
    default:
        if (!monster_is_stone(monster))
            return hunt(game, index, player);
    }
    return (Point){0, 0};
}

static void step_monster(Game *game, int index, Exposure player) {
    Thing *monster = &game->things.items[index];
    monster->flash = (uint8_t)max_int(monster->flash - 1, 0);
    Point move = point_along(think(game, index, player), monster->velocity, 1);
    if (monster->mode != MONSTER_IDLE && !monster_is_stone(monster))
        move = point_along(move, elbow_room(game, index), 1);
    monster->velocity = point_along((Point){0, 0}, monster->velocity, monster->flash ? 0.8f : 0);
    Body body = breed_of(monster)->body;
    body.reels = monster->mode == MONSTER_REEL;
    body.arena = arena_of(game, monster);
    if (move.x != 0 || move.y != 0)
        thing_move(game, index, body_slide(game, body, monster->at, move));
    if (body.reels)
        monster_land(game, index);
}

/* A boss is wider than its tile, and a beam that is seen to touch it must count. */
static bool is_grazed_by_beam(const Game *game, const Thing *monster) {
    for (int side = 0; side < 4; side++) {
        const Point way = {(float)COMPASS[side].x, (float)COMPASS[side].y};
        const Tile tile = tile_at(point_along(monster->at, way, breed_of(monster)->girth));
        if (tile_has_bright_beam(game, tile))
            return true;
    }
    return false;
}

static void feel_light(Game *game, int index) {
    Thing *monster = &game->things.items[index];
    const Armour armour = breed_of(monster)->armour;
    const bool was_on = monster->on;
    if (armour == ARMOUR_WHILE_LIT)
        monster->on = tile_lighting(game, monster->tile, FELT_BY_ALL) != LIGHTING_DARK;
    else if (armour == ARMOUR_UNTIL_LIT)
        monster->on = tile_is_bright(game, monster->tile, game->ruleset->felt_by_shades);
    else
        monster->on =
            tile_is_bright(game, monster->tile, FELT_BY_ARMOUR) || is_grazed_by_beam(game, monster);
    if (armour == ARMOUR_WHILE_LIT && monster->on != was_on && monster->mode != MONSTER_IDLE) {
        /* A blow that the light has stopped must be announced again. */
        if (monster->mode != MONSTER_REEL)
            monster_enter_mode(monster, MONSTER_HUNT, 0);
        game_emit(game, monster->on ? EVENT_PETRIFY : EVENT_QUICKEN, monster->at, index);
    }
    thing_sync(game, index);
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
                if (breed && breed->armour != ARMOUR_NONE)
                    feel_light(game, i);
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
    const Tile tile = tile_at(game->player.at);
    const float brightness = rgb_max(game_light(game, tile, FELT_BY_ALL));
    const Exposure player = {mix(NOTICE_IN_DARK, NOTICE_IN_LIGHT, fminf(brightness, 1)),
                             game->ruleset->dark_hides &&
                                 tile_lighting(game, tile, FELT_BY_ALL) == LIGHTING_DARK};
    for (int n = 0; n < game->awake.count; n++) {
        const int index = game->awake.items[n];
        const KindRules *rules = rules_of(&game->things.items[index]);
        if (rules->breed)
            step_monster(game, index, player);
        else
            rules->step(game, index);
    }
}
