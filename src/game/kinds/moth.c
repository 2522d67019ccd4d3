/* The moth circles the brightest flame that it can see, and bites whoever carries that flame or
 * comes near it. It cares for nothing else, and at a flare not even for that. */
#include "game/rules.h"

enum { SIGHT = 8 };

#define ORBIT 0.7f
#define GUARDED 2.5f

/* Of flames as bright as each other, it is the nearest. */
static int brightest_flame(const Game *game, const Thing *moth) {
    int best = NO_THING;
    float most = 0;
    for (int n = 0; n < (2 * SIGHT + 1) * (2 * SIGHT + 1); n++) {
        const Tile tile = {moth->tile.x + n % (2 * SIGHT + 1) - SIGHT,
                           moth->tile.y + n / (2 * SIGHT + 1) - SIGHT};
        for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
            const Thing *flame = &game->things.items[i];
            if (rules_of(flame)->allure == 0 || !(flame->on || kind_is(flame->kind, TRAIT_SPAWNED)))
                continue;
            const float distance = point_distance(moth->at, flame->at);
            const float pull =
                rules_of(flame)->allure * thing_shine(game, flame).brightness - distance / 1000;
            if (pull > most && distance <= SIGHT && line_is_open(game, moth->at, flame->at)) {
                most = pull;
                best = i;
            }
        }
    }
    return best;
}

static bool circle_flame(Game *game, int index, Point *move) {
    const Thing *moth = &game->things.items[index];
    const int found = brightest_flame(game, moth);
    if (found == NO_THING)
        return true;
    const Thing *flame = &game->things.items[found];
    if (rules_of(flame)->allure < FLARE_ALLURE &&
        point_distance(flame->at, game->player.at) < GUARDED &&
        line_is_open(game, flame->at, game->player.at))
        return false;
    /* Each keeps its own distance and direction, so that a swarm does not fly as one. */
    const float orbit = ORBIT + 0.15f * (float)(index % 3), turn = index % 2 ? 0.6f : -0.6f;
    const Point in = point_towards(moth->at, flame->at);
    const float closing = clamp(point_distance(moth->at, flame->at) - orbit, -0.8f, 1);
    const float round = closing < 1 ? turn : 0, speed = monster_speed(game, moth);
    *move =
        (Point){(in.x * closing - in.y * round) * speed, (in.y * closing + in.x * round) * speed};
    return true;
}

static const Breed BREED = {.body = {MOVER_FLIER},
                            .speed = 0.052f,
                            .girth = 0.3f,
                            .weight = 0.8f,
                            .keeps = 0.8f,
                            .attack = monster_bite,
                            .is_distracted = circle_flame,
                            .reach = 1,
                            .wind_up = 18,
                            .rest = 40};

static void pose_moth(Pose *pose) {
    if (pose->frame < FRAME_WIND_UP)
        pose->frame = pose->beat % 4;
}

const KindRules MOTH_RULES = {
    .breed = &BREED,
    .causes = BY_SLAYING,
    .danger = 1.5f,
    .look = {.pictures = {{"moth", 0.7f, .casts_shadow = true}},
             .pose = pose_moth,
             .hover = 0.42f,
             .bob = 0.1f,
             .bob_rate = 7},
};
