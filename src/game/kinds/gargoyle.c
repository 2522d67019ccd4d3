/* The gargoyle is stone in any light, and comes on fast in the dark, where alone it can be hurt. */
#include "game/rules.h"

enum { FRAME_CROUCHED = MONSTER_FRAMES, FRAME_STRIDING, FRAME_LOOMING };

static const Breed BREED = {.body = {MOVER_WALKER},
                            .armour = ARMOUR_WHILE_LIT,
                            .speed = 0.05f,
                            .girth = 0.4f,
                            .weight = 1.5f,
                            .keeps = 0.9f,
                            .night_sight = 8,
                            .attack = monster_bite,
                            .reach = 1.2f,
                            .wind_up = 26,
                            .rest = 55,
                            .shield = "Light turns it to stone. Fight it in the dark, or shove it"};

/* Its pose goes by its tile, so that each time the light finds it, it has moved. */
static void pose_gargoyle(Pose *pose) {
    const Thing *gargoyle = pose->thing;
    if (gargoyle->gone || !monster_is_stone(gargoyle))
        return;
    const bool looms = (gargoyle->tile.x + gargoyle->tile.y) % 2;
    pose->frame = gargoyle->mode == MONSTER_IDLE ? FRAME_CROUCHED
                  : looms                        ? FRAME_LOOMING
                                                 : FRAME_STRIDING;
    pose->shines = false;
}

const KindRules GARGOYLE_RULES = {
    .breed = &BREED,
    .causes = BY_SLAYING,
    .danger = 1.6f,
    .look = {.pictures = {{"gargoyle", 1.25f, .casts_shadow = true}}, .pose = pose_gargoyle},
};
