#include "game/rules.h"

static void win(Game *game, int index) {
    (void)index;
    if (game->outcome != OUTCOME_WON)
        game_emit(game, EVENT_EXIT, game->player.at, NO_THING);
    game->outcome = OUTCOME_WON;
}

static void pose_exit(Pose *pose) {
    pose->shine = (Rgb){0.45f, 0.75f, 1};
    pose->halo = rgb_scale(pose->shine, 0.45f);
}

const KindRules EXIT_RULES = {
    .enter = win,
    .causes = BY_STEP,
    .verbs = {"Walk to"},
    .look = {.pictures = {{"exit", 1.4f, .flame = 0.6f, .halo = 0.9f, .model = MODEL_GATE,
                           .trim = 1},
                          {"exit_light", 1.25f}},
             .pose = pose_exit,
             .rate = 1,
             .map_color = {0.4f, 0.8f, 1}},
};
