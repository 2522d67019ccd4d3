#include "game/rules.h"

enum { CRYSTAL, LANTERN, MUSHROOMS, ORB, NOTHING, HALO_ALONE };

static Light plain_light(const Thing *lamp) {
    (void)lamp;
    return (Light){.from = {{1, 1, 1}, 6, 1}};
}

static int picture_of(const Part *part) {
    return max_int(part->style - 1, 0);
}

static void pose_lamp(Pose *pose) {
    if (pose->thing->carrier == NO_THING)
        return;
    const Thing *carrier = &pose->game->things.items[pose->thing->carrier];
    const bool on_top = rules_of(carrier)->look.shape == SHAPE_CRATE;
    if (pose->part->style == STYLE_AUTO)
        pose->picture = on_top ? ORB : NOTHING;
    if (pose->picture == NOTHING)
        pose->picture = HALO_ALONE;
    pose->height = pose->picture == HALO_ALONE ? 0.5f : on_top ? CRATE_HEIGHT : pose->height;
}

#define GLOWS .flame = 0.35f, .halo = 0.62f

const KindRules LAMP_RULES = {
    .start = start_shining,
    .light = plain_light,
    .events = {EVENT_SNUFF, EVENT_IGNITE},
    .causes = BY_NOTHING,
    .look = {.pictures = {[CRYSTAL] = {"crystal", 0.75f, GLOWS},
                          [LANTERN] = {"lantern", 1, MOUNT_ROOF, GLOWS, .lamp_height = 0.65f},
                          [MUSHROOMS] = {"mushrooms", 0.5f, GLOWS},
                          [ORB] = {"orb", 0.5f, GLOWS},
                          [NOTHING] = {.mount = MOUNT_ROOF, .lamp_height = INFINITY},
                          [HALO_ALONE] = {GLOWS}},
             .picture_of = picture_of,
             .pose = pose_lamp,
             .rate = 1},
};
