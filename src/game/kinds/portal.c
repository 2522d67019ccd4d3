#include "game/rules.h"

static bool leads_to(const Game *game, const Thing *portal, Tile *far_end) {
    return portal->on &&
           pairs_far_end(game->pairs, thing_part(game, portal), portal->tile, far_end);
}

static void send(Game *game, int index) {
    Tile far_end;
    if (!game->player.stepped_in || !leads_to(game, &game->things.items[index], &far_end) ||
        game_blocks(game, far_end, MOVER_WALKER))
        return;
    game_place_player(game, tile_centre(far_end), game->player.yaw);
    game->player.stepped_in = false;
    game_emit(game, EVENT_TRAVEL, game->player.at, index);
}

static void pose_portal(Pose *pose) {
    pose->shines = leads_to(pose->game, pose->thing, &(Tile){0});
    pose->halo = (Rgb){0.22f, 0.16f, 0.5f};
}

const KindRules PORTAL_RULES = {
    .start = start_on_unless_wired,
    .stay = send,
    .events = {EVENT_SENSOR_OFF, EVENT_SENSOR_ON},
    .causes = BY_STEP,
    .verbs = {"Stand in", "Step into"},
    .effects = {"closes", "opens"},
    .look = {.pictures = {{"portal", 1.25f, .flame = 0.52f, .halo = 0.9f, .model = MODEL_PORTAL,
                           .trim = 1},
                          {"portal_whirl", 1.25f}},
             .pose = pose_portal,
             .rate = 1,
             .map_color = {0.6f, 0.4f, 1},
             .sound = "portal"},
};
