/* The flash of a blow, which lights the walls for a moment. Its `mode` is one of Sparks. */
#include "game/rules.h"

enum { FRAMES = 4 };

static const struct {
    Shine shine;
    int ticks;
    float scale;
} FLASHES[] = {[SPARKS_OF_STEEL] = {{{1, 0.85f, 0.55f}, 3, 0.6f}, 8, 0.4f},
               [SPARKS_OF_A_HIT] = {{{1, 0.6f, 0.35f}, 3.5f, 0.7f}, 9, 0.55f},
               [SPARKS_OF_A_HEAVY_HIT] = {{{1, 0.8f, 0.5f}, 6, 1}, 14, 1},
               [SPARKS_OF_LAVA] = {{{1, 0.55f, 0.15f}, 8, 1}, 40, 1}};

void sparks_fly(Game *game, Point at, Sparks sparks) {
    if (game->ruleset->sparks && !game_blocks(game, tile_at(at), MOVER_MISSILE))
        thing_spawn(game, (Thing){.kind = KIND_SPARKS,
                                  .at = at,
                                  .mode = (uint8_t)sparks,
                                  .timer = (int16_t)FLASHES[sparks].ticks});
}

/* From 1 down to 0. A damaged save may hold any mode and time. */
static float left_of(const Thing *sparks) {
    return fminf((float)sparks->timer / (float)FLASHES[sparks->mode % COUNT_OF(FLASHES)].ticks, 1);
}

static Light flash(const Thing *sparks) {
    Shine shine = FLASHES[sparks->mode % COUNT_OF(FLASHES)].shine;
    shine.brightness *= left_of(sparks);
    return (Light){.from = shine};
}

static void pose_sparks(Pose *pose) {
    pose->frame = min_int((int)((1 - left_of(pose->thing)) * FRAMES), FRAMES - 1);
    pose->scale =
        FLASHES[pose->thing->mode % COUNT_OF(FLASHES)].scale * fminf(pose->eye_distance, 1);
}

const KindRules SPARKS_RULES = {
    .step = missile_fade,
    .light = flash,
    .light_is_for_show = true,
    .causes = BY_NOTHING,
    .look = {.pictures = {{"sparks", 0.7f, .flame = 0.5f, .halo = 0.35f}},
             .pose = pose_sparks,
             .hover = 0.3f,
             .clearance = -1},
};
