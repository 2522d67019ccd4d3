/* How monsters find their way: one flood of step counts out from the player serves all that move
 * alike. It is made when first wanted, and serves for a few ticks. */
#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

enum { RADIUS = WAKE_RADIUS + 2, SIDE = 2 * RADIUS + 1, FRESH_TICKS = 12, UNREACHED = UINT16_MAX };

typedef struct Flood {
    bool made;
    uint32_t tick;
    Tile centre;
    uint16_t steps[SIDE * SIDE];
} Flood;

struct Paths {
    Flood floods[MOVER_MISSILE];
};

struct Paths *paths_create(void) {
    return memory_zeroed(1, sizeof(struct Paths));
}

void paths_forget(Game *game) {
    for (int i = 0; i < COUNT_OF(game->paths->floods); i++)
        game->paths->floods[i].made = false;
}

static uint16_t *steps_at(Flood *flood, Tile tile) {
    const int x = tile.x - flood->centre.x, y = tile.y - flood->centre.y;
    if (abs(x) > RADIUS || abs(y) > RADIUS)
        return NULL;
    return &flood->steps[(y + RADIUS) * SIDE + x + RADIUS];
}

static int steps_to(Flood *flood, Tile tile) {
    const uint16_t *steps = steps_at(flood, tile);
    return steps ? *steps : UNREACHED;
}

static bool is_cut_off(const Game *game, Mover mover, Tile from, Tile to) {
    return mover == MOVER_WALKER && is_cliff(game->level, from, to);
}

static void spread(const Game *game, Flood *flood, Mover mover) {
    Tile queue[SIDE * SIDE];
    int count = 0;
    flood->made = true;
    flood->tick = game->tick;
    flood->centre = queue[count++] = tile_at(game->player.at);
    memset(flood->steps, 0xff, sizeof flood->steps);
    flood->steps[RADIUS * SIDE + RADIUS] = 0;
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            const Tile tile = tile_step(queue[head], side);
            uint16_t *steps = steps_at(flood, tile);
            if (steps && *steps == UNREACHED && !game_blocks(game, tile, mover) &&
                !is_cut_off(game, mover, queue[head], tile)) {
                *steps = (uint16_t)(steps_to(flood, queue[head]) + 1);
                queue[count++] = tile;
            }
        }
    }
}

bool paths_next(Game *game, Body body, Tile from, Tile *next) {
    Flood *flood = &game->paths->floods[body.mover];
    if (!flood->made || game->tick - flood->tick >= FRESH_TICKS)
        spread(game, flood, body.mover);
    const int here = steps_to(flood, from);
    int best = here;
    bool open[4];
    for (int side = 0; side < 4; side++) {
        const Tile tile = tile_step(from, side);
        open[side] = steps_to(flood, tile) < here && !is_cut_off(game, body.mover, from, tile) &&
                     !tile_repels(game, body, tile);
        if (open[side] && steps_to(flood, tile) < best) {
            best = steps_to(flood, tile);
            *next = tile;
        }
    }
    for (int side = 0; side < 4 && !body.shuns_light; side++) {
        const Tile corner = tile_step(tile_step(from, side), (side + 1) % 4);
        if (open[side] && open[(side + 1) % 4] && steps_to(flood, corner) < best &&
            !(body.mover == MOVER_WALKER && corner_has_cliff(game->level, from, side))) {
            best = steps_to(flood, corner);
            *next = corner;
        }
    }
    return best < here;
}
