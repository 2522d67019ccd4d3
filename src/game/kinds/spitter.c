/* The spitter, and the spit that shooters and the boss share with it. */
#include "game/rules.h"

#define SPIT_SPEED 0.085f

enum { SPIT_TICKS = 200 };

void spit_from(Game *game, Point from, Point direction, int damage) {
    thing_spawn(game, (Thing){.kind = KIND_SPIT,
                              .at = from,
                              .velocity = point_along((Point){0, 0}, direction, SPIT_SPEED),
                              .health = (int16_t)max_int(damage - 1, 0),
                              .timer = SPIT_TICKS});
}

int spit_damage(const Thing *spit) {
    return 1 + spit->health;
}

static void spit_at_player(Game *game, int index) {
    const Point at = game->things.items[index].at;
    spit_from(game, at, monster_aim(game, &game->things.items[index]),
              monster_damage(game, &game->things.items[index]));
    game_emit(game, EVENT_SPIT, at, index);
}

static EventKind inhale(Game *game, int index) {
    (void)game;
    (void)index;
    return EVENT_INHALE;
}

static const Breed BREED = {.body = {MOVER_WALKER},
                            .speed = 0.022f,
                            .girth = 0.38f,
                            .weight = 1.5f,
                            .keeps = 3.5f,
                            .plan = inhale,
                            .attack = spit_at_player,
                            .reach = 7,
                            .wind_up = 34,
                            .rest = 100};

const KindRules SPITTER_RULES = {
    .breed = &BREED,
    .causes = BY_SLAYING,
    .look.pictures = {{"spitter", 0.95f, .casts_shadow = true}},
};

static void step_spit(Game *game, int index) {
    const Thing *spit = &game->things.items[index];
    Tile blocker;
    if (!missile_fly(game, index, &blocker)) {
        missile_fizzle(game, index);
    } else if (point_distance(spit->at, game->player.at) < BODY_RADIUS + 0.08f) {
        player_hurt(game, spit_damage(spit), point_along(spit->at, spit->velocity, -4));
        missile_fizzle(game, index);
    }
}

static Light spit_light(const Thing *spit) {
    (void)spit;
    return (Light){.from = {{0.45f, 1, 0.2f}, 2.5f, 0.28f}};
}

const KindRules SPIT_RULES = {
    .step = step_spit,
    .light = spit_light,
    .causes = BY_NOTHING,
    .danger = BODY_RADIUS + 0.2f,
    .look = {.pictures = {{"spit", 0.45f, .flame = 0.5f, .halo = 0.5f}},
             .rate = 1.5f,
             .hover = 0.395f},
};
