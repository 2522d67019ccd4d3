/* The Snuffer. Darkness is its armour, so it puts torches out between attacks. It spits in a fan
 * at first, then calls bats and spits all round, and at the last calls shades. */
#include "game/rules.h"

#include "level/keys.h"

enum { PHASES = 3, SNUFF_RADIUS = 9, RING_SPITS = 12, SWIPE_WOUND = 3 };

#define SWIPE_REACH 1.7f

static bool snuff_nearest_torch(Game *game, const Thing *boss) {
    int nearest = NO_THING;
    float best = SNUFF_RADIUS;
    for (int y = boss->tile.y - SNUFF_RADIUS; y <= boss->tile.y + SNUFF_RADIUS; y++) {
        for (int x = boss->tile.x - SNUFF_RADIUS; x <= boss->tile.x + SNUFF_RADIUS; x++) {
            const int torch = thing_find(game, (Tile){x, y}, KIND_TORCH);
            const float distance = point_distance(boss->at, tile_centre((Tile){x, y}));
            if (torch != NO_THING && game->things.items[torch].on && distance < best &&
                crl_sees(game->world->light, boss->tile.x, boss->tile.y, x, y)) {
                best = distance;
                nearest = torch;
            }
        }
    }
    if (nearest != NO_THING)
        thing_switch(game, nearest, false, EVENT_SNUFF);
    return nearest != NO_THING;
}

static void spit_around(Game *game, int index, int count, int spacing) {
    const Point at = game->things.items[index].at, aim = point_towards(at, game->player.at);
    for (int i = -count / 2; i < count - count / 2; i++) {
        const Point turn = angle_direction((Angle)(i * spacing));
        spit_from(game, at,
                  (Point){-aim.x * turn.y - aim.y * turn.x, aim.x * turn.x - aim.y * turn.y});
    }
    game_emit(game, EVENT_SPIT, at, index);
}

void boss_attack(Game *game, int index) {
    Thing *boss = &game->things.items[index];
    if (++boss->attacks % 2 == 0 && snuff_nearest_torch(game, boss)) {
        if (boss->phase == PHASES - 1)
            snuff_nearest_torch(game, boss);
    } else if (point_distance(boss->at, game->player.at) < SWIPE_REACH) {
        game_emit(game, EVENT_SWING, boss->at, index);
        player_hurt(game, SWIPE_WOUND, boss->at);
    } else if (boss->phase > 0) {
        spit_around(game, index, RING_SPITS, 65536 / RING_SPITS);
    } else {
        spit_around(game, index, 3, 65536 / 20);
    }
}

static void summon(Game *game, const Thing *boss, Kind kind) {
    for (int side = 0; side < 4; side++) {
        const Tile tile = tile_step(boss->tile, side);
        if (side % 2 == boss->phase % 2 && !game_blocks(game, tile, MOVER_FLIER))
            thing_spawn(game, (Thing){.kind = (uint8_t)kind,
                                      .at = tile_centre(tile),
                                      .health = (int16_t)part_of_kind(kind).health,
                                      .mode = MONSTER_HUNT,
                                      .timer = TICKS_PER_SECOND});
    }
}

void boss_wounded(Game *game, int index) {
    Thing *boss = &game->things.items[index];
    const int full = thing_part(game, boss)->health;
    const int phase = min_int((full - boss->health) * PHASES / full, PHASES - 1);
    if (boss->gone || phase > boss->phase)
        game_emit(game, EVENT_ROAR, boss->at, index);
    if (boss->gone || phase <= boss->phase)
        return;
    boss->phase = (uint8_t)phase;
    while (snuff_nearest_torch(game, boss))
        continue;
    summon(game, boss, phase == 1 ? KIND_BAT : KIND_SHADE);
}
