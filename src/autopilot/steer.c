/* The autopilot's hands: from where it wants to go and look, to one tick's input. */
#include "autopilot/autopilot.h"

#include "solver/aim.h"

#include <stdlib.h>

enum {
    FASTEST_TURN = 1900, /* Angle units a tick: half a turn takes a third of a second. */
    SLOWEST_TURN = 120,
    CLOSE_ENOUGH = 700, /* For a blow at something that moves. */
    LOOK_AHEAD = 8,     /* Tiles of a path. */
    FRESH_TICKS = 8,
    TILES_PER_TICK = 32,
    HUNGRY = FULL_HEALTH - 4,
};

#define CLEARANCE (BODY_RADIUS + 0.08f)
#define BRAKING_DISTANCE 0.3f

bool autopilot_can_go_on(const Autopilot *pilot) {
    return pilot->game->outcome == OUTCOME_UNFINISHED && pilot->game->tick < pilot->deadline &&
           !pilot->out_of_budget;
}

/* The part of a turn to make in this tick: quick at first, and easing in. */
static int turn_step(int remaining) {
    const int step = clamp_int(abs(remaining) / 4, SLOWEST_TURN, FASTEST_TURN);
    return clamp_int(remaining, -step, step);
}

static int8_t stride_of(float share) {
    return (int8_t)floor_int(clamp(share, -1, 1) * FULL_STRIDE + 0.5f);
}

bool autopilot_tick(Autopilot *pilot, Intent intent) {
    Game *game = pilot->game;
    const Player *player = &game->player;
    Input input = {.yaw = (Angle)(player->yaw + turn_step((int16_t)(intent.yaw - player->yaw))),
                   .pitch = (int16_t)(player->pitch + turn_step(intent.pitch - player->pitch))};
    const bool aimed =
        abs((int16_t)(intent.yaw - input.yaw)) < CLOSE_ENOUGH && input.pitch == intent.pitch;
    input.buttons = aimed ? intent.buttons : intent.buttons & BUTTON_SWAP;
    input.buttons |= intent.draws || (player->drawn > 0 && !aimed) ? BUTTON_ATTACK : 0;
    if (player->inventory.health <= HUNGRY && player->inventory.apples > 0)
        input.buttons |= BUTTON_EAT;
    /* A button acts only when it is pressed anew. */
    input.buttons &= (uint16_t) ~(game->buttons & ~BUTTON_ATTACK);

    const Point wish = pilot->among_monsters ? autopilot_dodge(pilot, intent.wish) : intent.wish;
    const Point ahead = angle_direction(input.yaw);
    input.forward = stride_of(point_dot(wish, ahead));
    input.strafe = stride_of(point_dot(wish, (Point){-ahead.y, ahead.x}));
    game_step(game, input);
    if (pilot->replay)
        replay_add(pilot->replay, game, input);
    if (pilot->trail &&
        !tile_equal(tile_at(game->player.at), pilot->trail->items[pilot->trail->count - 1]))
        ARRAY_PUSH(*pilot->trail, tile_at(game->player.at));
    pilot->out_of_budget = budget_spent(pilot->budget);
    return input.yaw == intent.yaw && aimed;
}

static const Reach *kept_reach_from(const Autopilot *pilot, KeptReach *kept, Tile origin) {
    kept->reach.budget = pilot->budget;
    if (pilot->game->tick >= kept->good_until) {
        reach_flood(&kept->reach, pilot->game, pilot->relevance, origin, false);
        /* A flood of a vast level is dear, so there it has to last longer. */
        kept->good_until =
            pilot->game->tick + FRESH_TICKS + (uint32_t)kept->reach.tiles.count / TILES_PER_TICK;
    }
    return &kept->reach;
}

const Reach *autopilot_reach(Autopilot *pilot) {
    return kept_reach_from(pilot, &pilot->near, tile_at(pilot->game->player.at));
}

void autopilot_forget(Autopilot *pilot) {
    pilot->near.good_until = pilot->way.good_until = 0;
}

Intent autopilot_stand(const Autopilot *pilot) {
    return (Intent){.yaw = pilot->game->player.yaw};
}

Intent autopilot_step_to(const Autopilot *pilot, Point point) {
    const Player *player = &pilot->game->player;
    const Point coasted = point_along(player->at, player->velocity, 2);
    const float distance = point_distance(coasted, point);
    return (Intent){.wish = point_along((Point){0, 0}, point_towards(coasted, point),
                                        fminf(distance / BRAKING_DISTANCE, 1)),
                    .yaw = distance > 0.5f ? angle_towards(player->at, point) : player->yaw};
}

static bool is_near_cliff(const Level *level, Point at) {
    const Tile first = tile_at((Point){at.x - CLEARANCE, at.y - CLEARANCE});
    const Tile last = tile_at((Point){at.x + CLEARANCE, at.y + CLEARANCE});
    if (first.x < last.x && first.y < last.y)
        return corner_has_cliff(level, first, 1);
    return is_cliff(level, first, last);
}

static bool can_walk_straight(const Reach *reach, Point from, Point to) {
    const Point way = point_towards(from, to);
    const int samples = (int)(point_distance(from, to) * 4);
    for (int i = 2; i <= samples; i++) {
        const Point at = point_along(from, way, (float)i / 4);
        for (int corner = 0; corner < 4; corner++) {
            const Point edge = {at.x + (corner % 2 ? CLEARANCE : -CLEARANCE),
                                at.y + (corner / 2 ? CLEARANCE : -CLEARANCE)};
            if (!reach_has(reach, tile_at(edge)))
                return false;
        }
        if (is_near_cliff(reach->level, at))
            return false;
    }
    return true;
}

/* The neighbour that is a step nearer the origin; of two, the one nearer as the crow flies. */
static Tile step_closer(const Reach *reach, Tile tile) {
    const Tile origin = reach->tiles.items[0];
    Tile best = tile;
    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(tile, side);
        if (reach_has(reach, next) && !is_cliff(reach->level, tile, next) &&
            reach_steps(reach, next) < reach_steps(reach, tile) &&
            (tile_equal(best, tile) || tile_distance(next, origin) < tile_distance(best, origin)))
            best = next;
    }
    return best;
}

bool autopilot_head_for(Autopilot *pilot, Tile tile, Intent *intent) {
    const Point at = pilot->game->player.at;
    if (pilot->way.good_until > 0 && !tile_equal(pilot->way.reach.tiles.items[0], tile))
        pilot->way.good_until = 0;
    const Reach *way = kept_reach_from(pilot, &pilot->way, tile);
    Tile next = tile_at(at);
    if (reach_has(way, next))
        next = step_closer(way, next);
    else if (!reach_step_in(way, tile_at(at), &next)) /* The player may stand on a trigger. */
        return false;
    Tile farthest = next;
    for (int i = 0; i < LOOK_AHEAD; i++) {
        next = step_closer(way, next);
        if (can_walk_straight(way, at, tile_centre(next)))
            farthest = next;
    }
    *intent = autopilot_step_to(pilot, tile_centre(farthest));
    return !game_blocks(pilot->game, tile, MOVER_WALKER);
}
