/* The Snuffer. Darkness is its armour, so it puts torches out between attacks. It spits in a fan
 * at first, then calls bats and spits all round, and at the last calls shades. */
#include "game/rules.h"

#include "level/keys.h"

enum { SNUFF_RADIUS = 9, RING_SPITS = 12, SWIPE_WOUND = 3 };

enum { INTENT_SWIPE, INTENT_SPIT, INTENT_SNUFF, INTENT_ROAR };
enum { FRAME_INHALE = MONSTER_FRAMES, FRAME_SPIT, FRAME_SNUFF, FRAME_ROAR };

#define SWIPE_REACH 1.7f
#define SWIPE_WIDTH 0.9f

static int nearest_torch(const Game *game, const Thing *boss) {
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
    return nearest;
}

static bool snuff_nearest_torch(Game *game, const Thing *boss) {
    const int nearest = nearest_torch(game, boss);
    if (nearest != NO_THING)
        thing_switch(game, nearest, false);
    return nearest != NO_THING;
}

static void spit_around(Game *game, int index, int count, int spacing) {
    const Point at = game->things.items[index].at,
                aim = monster_aim(game, &game->things.items[index]);
    for (int i = -count / 2; i < count - count / 2; i++) {
        const Point turn = angle_direction((Angle)(i * spacing));
        spit_from(game, at,
                  (Point){-aim.x * turn.y - aim.y * turn.x, aim.x * turn.x - aim.y * turn.y},
                  monster_damage(game, &game->things.items[index]));
    }
    game_emit(game, EVENT_SPIT, at, index);
}

static bool can_swipe(const Game *game, const Thing *boss) {
    return point_distance(boss->at, game->player.at) < SWIPE_REACH + monster_bulk(game, boss);
}

static void choose(const Game *game, Thing *boss) {
    if (++boss->attacks % 2 == 0 && nearest_torch(game, boss) != NO_THING)
        boss->intent = INTENT_SNUFF;
    else
        boss->intent = can_swipe(game, boss) ? INTENT_SWIPE : INTENT_SPIT;
}

/* Under rules with no commitment it chooses only as the blow falls. */
static EventKind plan(Game *game, int index) {
    static const EventKind announcements[] = {EVENT_WIND_UP, EVENT_INHALE, EVENT_SMOTHER};
    Thing *boss = &game->things.items[index];
    boss->intent = INTENT_SWIPE;
    if (game->ruleset->commit > 0)
        choose(game, boss);
    return announcements[boss->intent];
}

static void attack(Game *game, int index) {
    Thing *boss = &game->things.items[index];
    if (game->ruleset->commit == 0)
        choose(game, boss);
    if (boss->intent == INTENT_SNUFF) {
        snuff_nearest_torch(game, boss);
        if (boss->phase == BOSS_PHASES - 1)
            snuff_nearest_torch(game, boss);
    } else if (boss->intent == INTENT_SWIPE) {
        const int damage = monster_damage(game, boss);
        game_emit(game, EVENT_LUNGE, boss->at, index);
        if (can_swipe(game, boss) && monster_is_aimed_true(game, boss, SWIPE_WIDTH))
            player_hurt(game, damage > 0 ? damage : SWIPE_WOUND, boss->at);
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

/* Of all that is made in play, only what a boss has called is a monster. */
static void dismiss_help(Game *game) {
    for (int i = 0; i < SPAWN_SLOTS; i++) {
        const Thing *thing = &game->things.items[i];
        if (!thing->gone && rules_of(thing)->breed) {
            game_emit(game, EVENT_SNUFF, thing->at, i);
            thing_remove(game, i);
        }
    }
}

static void wounded(Game *game, int index) {
    Thing *boss = &game->things.items[index];
    const int full = thing_part(game, boss)->health;
    const int phase = min_int((full - boss->health) * BOSS_PHASES / full, BOSS_PHASES - 1);
    if (boss->gone || phase > boss->phase)
        game_emit(game, EVENT_ROAR, boss->at, index);
    if (boss->gone && game->ruleset->help_leaves)
        dismiss_help(game);
    if (boss->gone || phase <= boss->phase)
        return;
    boss->phase = (uint8_t)phase;
    if (game->ruleset->roar > 0) {
        boss->intent = INTENT_ROAR;
        monster_enter_mode(boss, MONSTER_STRIKE, game->ruleset->roar);
    }
    while (snuff_nearest_torch(game, boss))
        continue;
    summon(game, boss, phase == 1 ? KIND_BAT : KIND_SHADE);
}

static const Breed BREED = {.body = {MOVER_WALKER},
                            .armour = ARMOUR_UNTIL_LAMPLIT,
                            .speed = 0.02f,
                            .girth = 0.55f,
                            .weight = 8,
                            .keeps = 1.3f,
                            .night_sight = 3,
                            .plan = plan,
                            .attack = attack,
                            .wounded = wounded,
                            .reach = 9,
                            .wind_up = 40,
                            .rest = 120,
                            .douses = true,
                            .shield = "Only a beam, or a bright and steady light, lays it open",
                            .title = "The Snuffer",
                            .phases = {NULL, "It smothers every flame, and calls its bats",
                                       "It calls the shades, and snuffs two flames at a time"}};

static void pose_boss(Pose *pose) {
    static const Rgb tempers[BOSS_PHASES] = {{1, 0.7f, 0.25f}, {0.5f, 1, 0.3f}, {0.8f, 0.35f, 1}};
    static const int frames[][2] = {[INTENT_SWIPE] = {FRAME_WIND_UP, FRAME_STRIKE},
                                    [INTENT_SPIT] = {FRAME_INHALE, FRAME_SPIT},
                                    [INTENT_SNUFF] = {FRAME_SNUFF, FRAME_SNUFF},
                                    [INTENT_ROAR] = {FRAME_ROAR, FRAME_ROAR}};
    const Thing *boss = pose->thing;
    pose->shine = tempers[boss->phase];
    if (pose->frame == FRAME_WIND_UP || pose->frame == FRAME_STRIKE)
        pose->frame = frames[boss->intent][pose->frame == FRAME_STRIKE];
}

const KindRules BOSS_RULES = {
    .breed = &BREED,
    .causes = BY_SLAYING,
    .danger = 1.9f,
    .look = {.pictures = {{"boss", 1.75f, .casts_shadow = true}}, .pose = pose_boss},
};
