#include "game/rules.h"

static void reach(Game *game, int index) {
    const Thing *shrine = &game->things.items[index];
    if (shrine->on || index != thing_find(game, shrine->tile, KIND_CHECKPOINT))
        return;
    thing_switch(game, index, true);
    game->player.inventory.health = FULL_HEALTH;
    game->player.spent = 0;
    game->undoable.count = 0; /* Taking back must not put out a shrine that has been saved at. */
    game_snapshot(game, &game->checkpoint);
}

static void pose_shrine(Pose *pose) {
    pose->shine = (Rgb){0.5f, 1, 0.75f};
    pose->shines = pose->thing->on;
    pose->halo = rgb_scale(pose->shine, 0.45f);
}

const KindRules CHECKPOINT_RULES = {
    .enter = reach,
    .events = {EVENT_CHECKPOINT, EVENT_CHECKPOINT},
    .causes = BY_STEP,
    .worth = WORTH_HEALTH,
    .look = {.pictures = {{"checkpoint", 1, .flame = 0.6f, .halo = 0.7f, .model = MODEL_SHRINE,
                           .trim = 1},
                          {"checkpoint_flame", 1}},
             .pose = pose_shrine,
             .rate = 1,
             .map_color = {0.5f, 1, 0.75f}},
};
