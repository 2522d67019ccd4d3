/* Keeping out of the way of spit, blasts and blows, by trying each heading for half a second. */
#include "autopilot/autopilot.h"

#include "game/rules.h"

enum { FORESIGHT = 30, HEADINGS = 8, MAX_THREATS = 64, REACTION_TICKS = 2 };
enum {
    LEAST_BLOW = 3
}; /* A blow counts for at least this, since it is a threat for two ticks only. */

#define NEARBY 6.0f

/* A circle that hurts during some ticks from now. */
typedef struct Threat {
    Point at, velocity;
    float radius, harm;
    int first, last;
} Threat;

static bool threat_of(const Game *game, const Thing *thing, Threat *threat) {
    const KindRules *rules = rules_of(thing);
    if (rules->danger == 0 || (rules->breed && thing->mode != MONSTER_WIND_UP))
        return false;
    const float radius = rules->danger + (rules->breed ? monster_bulk(game, thing) : 0);
    const int blow = max_int(rules->breed ? monster_damage(game, thing) : 0, LEAST_BLOW);
    if (kind_is(thing->kind, TRAIT_HOSTILE))
        *threat =
            (Threat){thing->at, thing->velocity, radius, (float)spit_damage(thing), 0, FORESIGHT};
    else
        *threat = (Threat){thing->at, {0, 0}, radius, (float)blow, thing->timer - 1, thing->timer};
    return true;
}

static int find_threats(const Game *game, Threat *threats) {
    int count = 0;
    for (int n = 0; n < SPAWN_SLOTS + game->awake.count && count < MAX_THREATS; n++) {
        const int index = n < SPAWN_SLOTS ? n : game->awake.items[n - SPAWN_SLOTS];
        const Thing *thing = &game->things.items[index];
        if (!thing->gone && point_distance(thing->at, game->player.at) < NEARBY)
            count += threat_of(game, thing, &threats[count]);
    }
    return count;
}

static float harm_along(const Autopilot *pilot, Point wish, const Threat *threats, int count) {
    const Game *game = pilot->game;
    bool struck[MAX_THREATS] = {0};
    Point at = game->player.at;
    const bool wading = terrain_is(game->world, tile_at(at), TRAIT_SLOWS);
    const Point stride = point_along((Point){0, 0}, wish, wading ? WALK_SPEED / 2 : WALK_SPEED);
    float harm = 0;
    for (int tick = 0; tick < FORESIGHT; tick++) {
        at = body_slide(game, (Body){MOVER_WALKER}, at,
                        tick < REACTION_TICKS ? game->player.velocity : stride);
        for (int i = 0; i < count; i++) {
            const Threat *threat = &threats[i];
            const Point centre = point_along(threat->at, threat->velocity, (float)tick + 1);
            struck[i] = struck[i] || game_blocks(game, tile_at(centre), MOVER_MISSILE);
            const float depth = threat->radius - point_distance(at, centre);
            if (!struck[i] && tick >= max_int(threat->first, game->player.shielded) &&
                tick <= threat->last && depth > 0)
                harm += threat->harm * (0.1f + depth);
        }
    }
    return harm;
}

/* A dodge must not undo the puzzle, by treading on a plate or leaning on a crate. */
static bool is_harmless(const Autopilot *pilot, Point wish) {
    const Game *game = pilot->game;
    const Tile ahead = tile_at(point_along(game->player.at, wish, 0.5f));
    return !tile_is_trigger(game, pilot->relevance, ahead) &&
           thing_with(game, ahead, TRAIT_PUSHED) == NO_THING;
}

Point autopilot_dodge(Autopilot *pilot, Point wish) {
    Threat threats[MAX_THREATS];
    const int count = find_threats(pilot->game, threats);
    if (count == 0 || player_is_pinned(pilot->game, pilot->relevance))
        return wish;
    Point best = wish;
    float least = harm_along(pilot, wish, threats, count);
    for (int i = 0; i <= HEADINGS && least > 0; i++) {
        const Point tried =
            i < HEADINGS ? angle_direction((Angle)(i * 65536 / HEADINGS)) : (Point){0, 0};
        /* A graze that cannot be avoided is better got over with than fled from. */
        const float cost =
            harm_along(pilot, tried, threats, count) * 2 + 0.02f * point_distance(tried, wish);
        if (cost < least && is_harmless(pilot, tried)) {
            least = cost;
            best = tried;
        }
    }
    return best;
}
