#include "game/rules.h"

enum { SCONCE, STANDING, BRAZIER, CANDLES };

static void start(Thing *torch, const Part *part) {
    torch->on = part->lit;
}

static void kindle(Game *game, int index) {
    thing_switch(game, index, true);
}

static Light flame(const Thing *torch) {
    (void)torch;
    return flickering((Rgb){1, 0.58f, 0.24f}, 6.5f, 0.95f, 0.13f);
}

static void pose_torch(Pose *pose) {
    if (pose->picture == SCONCE && !pose->by_wall)
        pose->picture = STANDING;
}

const KindRules TORCH_RULES = {
    .start = start,
    .use = thing_toggle,
    .bolt = kindle,
    .light = flame,
    .events = {EVENT_SNUFF, EVENT_IGNITE},
    .causes = BY_HAND | BY_BOLT | BY_DOUSING,
    .worth = WORTH_LIGHT,
    .verbs = {"Light", "Snuff"},
    .look = {.pictures = {[SCONCE] = {"sconce", 0.75f, MOUNT_BRACKET, .flame = 0.6f, .halo = 0.62f,
                                      .embers = 2, .lamp_height = 1.15f},
                          [STANDING] = {"torch", 1.1f, .casts_shadow = true, .flame = 0.76f,
                                        .halo = 0.62f, .embers = 2, .lamp_height = 0.85f},
                          [BRAZIER] = {"brazier", 1, .casts_shadow = true, .flame = 0.6f,
                                       .halo = 0.85f, .embers = 5, .lamp_height = 0.7f},
                          [CANDLES] = {"candles", 0.5f, .flame = 0.35f, .halo = 0.62f,
                                       .lamp_height = 0.4f}},
             .pose = pose_torch,
             .rate = 1,
             .crackles = true},
};
