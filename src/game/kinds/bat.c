#include "game/rules.h"

static const Breed BREED = {.body = {MOVER_FLIER},
                            .speed = 0.042f,
                            .girth = 0.3f,
                            .weight = 1,
                            .keeps = 0.8f,
                            .attack = monster_bite,
                            .reach = 1,
                            .wind_up = 20,
                            .rest = 45};

/* It flaps at full speed, even when it is idle. */
static void pose_bat(Pose *pose) {
    if (pose->frame < FRAME_WIND_UP)
        pose->frame = pose->beat % 4;
}

const KindRules BAT_RULES = {
    .breed = &BREED,
    .causes = BY_SLAYING,
    .danger = 1.5f,
    .look = {.pictures = {{"bat", 0.7f, .casts_shadow = true}},
             .pose = pose_bat,
             .hover = 0.42f,
             .bob = 0.07f,
             .bob_rate = 5},
};
