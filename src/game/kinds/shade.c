#include "game/rules.h"

static const Breed BREED = {.body = {MOVER_FLIER, .shuns_light = true},
                            .armour = ARMOUR_UNTIL_LIT,
                            .speed = 0.046f,
                            .girth = 0.35f,
                            .weight = 2,
                            .keeps = 0.85f,
                            .attack = monster_bite,
                            .reach = 1.15f,
                            .night_sight = 3,
                            .wind_up = 26,
                            .rest = 50,
                            .shield = "The dark shields it. Bring it into the light"};

const KindRules SHADE_RULES = {
    .breed = &BREED,
    .causes = BY_SLAYING,
    .danger = 1.5f,
    .look = {.pictures = {{"shade", 1.25f, .casts_shadow = true}},
             .hover = 0.08f,
             .bob = 0.04f,
             .bob_rate = 2},
};
