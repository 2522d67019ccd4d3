#include "game/rules.h"

static void step(Game *game, int index) {
    Thing *shooter = &game->things.items[index];
    const Part *part = thing_part(game, shooter);
    const uint32_t period = (uint32_t)(part->period * TICKS_PER_SECOND);
    const uint32_t since = (game->tick + (uint32_t)(part->phase * TICKS_PER_SECOND)) % period;
    shooter->mode = shooter->on && period - since < 25 ? MONSTER_WIND_UP : MONSTER_IDLE;
    if (shooter->on && period - since == 24)
        game_emit(game, EVENT_INHALE, shooter->at, index);
    if (shooter->on && since == 0) {
        const Point ahead = angle_direction(angle_from_degrees(part->facing));
        spit_from(game, point_along(shooter->at, ahead, 0.4f), ahead, 1);
        game_emit(game, EVENT_SPIT, shooter->at, index);
    }
}

static void pose_shooter(Pose *pose) {
    pose->frame = pose->thing->mode == MONSTER_WIND_UP;
}

const KindRules SHOOTER_RULES = {
    .start = start_on_unless_wired,
    .step = step,
    .events = {EVENT_PLATE, EVENT_PLATE},
    .causes = BY_NOTHING,
    .look = {.pictures = {{"shooter", 0.95f, .casts_shadow = true, .model = MODEL_SHOOTER,
                           .trim = 1},
                          {"shooter_fire", 1}},
             .pose = pose_shooter},
};
