/* Scripted players in the same fights. All of them aim perfectly, at the nearest monster. Those who
 * stand and attack must lose, and those who move and use light must win. */
#include "play.h"

#include "game/rules.h"

enum { LONGEST_FIGHT = 120 * TICKS_PER_SECOND, SEEDS = 10, REACTION = 14 };

typedef Input Script(const Game *game, const Thing *foe, Input input);

static const Thing *nearest_monster(const Game *game) {
    const Thing *nearest = NULL;
    for (const Thing *thing = game->things.items; thing < game->things.items + game->things.count;
         thing++)
        if (!thing->gone && kind_is(thing->kind, TRAIT_MONSTER) &&
            (!nearest || point_distance(thing->at, game->player.at) <
                             point_distance(nearest->at, game->player.at)))
            nearest = thing;
    return nearest;
}

static Input holds(const Game *game, const Thing *foe, Input input) {
    (void)game, (void)foe;
    input.buttons = BUTTON_ATTACK;
    return input;
}

static Input hammers(const Game *game, const Thing *foe, Input input) {
    (void)foe;
    input.buttons = game->tick % 2 ? BUTTON_ATTACK : 0;
    return input;
}

/* It circles its foe at arm's length, and lets each strike go when it can tell. */
static Input dances(const Game *game, const Thing *foe, Input input) {
    const float distance = point_distance(foe->at, game->player.at);
    const bool ready = game->player.drawn == game->ruleset->draw_ticks;
    input.forward = distance > 1.4f ? FULL_STRIDE : 0;
    input.strafe = distance < 3 ? FULL_STRIDE : game->tick / 40 % 2 ? 60 : -60;
    input.buttons = ready && distance < 1.55f && !monster_is_shielded(foe) ? 0 : BUTTON_ATTACK;
    return input;
}

/* It drops a flare at its feet when a shade is upon it. */
static Input lights_a_flare(const Game *game, const Thing *foe, Input input) {
    const bool upon = point_distance(foe->at, game->player.at) < 2;
    if (game->player.inventory.flares > 0 && upon && !foe->on && game->tick % REACTION == 0)
        return (Input){.yaw = input.yaw, .pitch = throw_pitch(0.5f), .buttons = BUTTON_FLARE};
    return dances(game, foe, input);
}

/* It throws a flare at once, for the moths to gather at. */
static Input lures(const Game *game, const Thing *foe, Input input) {
    if (game->player.inventory.flares > 0)
        return (Input){.yaw = EAST, .pitch = throw_pitch(3), .buttons = BUTTON_FLARE};
    return dances(game, foe, input);
}

/* It comes up to each with the dagger drawn, which works only while the dark hides it. */
static Input stalks(const Game *game, const Thing *foe, Input input) {
    input = dances(game, foe, input);
    input.strafe = 0;
    if (game->player.drawn < game->ruleset->draw_ticks)
        input.forward = 0;
    return input;
}

typedef struct Record {
    int wins, deaths, wounds;
} Record;

static Record fight(const char *level, Script *script, Weapon weapon, int flares) {
    Record record = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Game *game = game_create(level_from(level),
                                 &(Inventory){FULL_HEALTH, {1, 1}, (int)weapon, .flares = flares});
        game->random.state = seed;
        const Thing *foe;
        while ((foe = nearest_monster(game)) && game->outcome == OUTCOME_UNFINISHED &&
               game->tick < LONGEST_FIGHT)
            game_step(game,
                      script(game, foe, (Input){.yaw = angle_towards(game->player.at, foe->at)}));
        record.wins += !foe;
        record.deaths += game->outcome == OUTCOME_DIED;
        record.wounds += FULL_HEALTH - game->player.inventory.health;
        game_end(game);
    }
    print_message("%d won, %d died, %d half hearts lost\n", record.wins, record.deaths,
                  record.wounds);
    return record;
}

static void expect_standing_to_lose(const char *level) {
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_int_equal(fight(level, holds, weapon, 0).deaths, SEEDS);
        assert_int_equal(fight(level, hammers, weapon, 0).deaths, SEEDS);
    }
}

TEST(bats_and_spitters_are_beaten_by_moving) {
    static const char *const hall = "[map]\ns...*...s\n.b.....b.\n.........\n....T....\n*...@...*\n"
                                    ".........\n.........\n.b.....b.\ns...*....";
    expect_standing_to_lose(hall);
    assert_int_equal(fight(hall, dances, WEAPON_DAGGER, 0).wins, SEEDS);
}

TEST(shades_are_beaten_by_light) {
    static const char *const crypt =
        ".......\n..h....\n.......\n...@.h.\n.......\n.......\n.......";
    expect_standing_to_lose(crypt);
    assert_int_equal(fight(crypt, dances, WEAPON_DAGGER, 0).wins, 0);
    assert_int_equal(fight(crypt, lights_a_flare, WEAPON_DAGGER, 2).wins, SEEDS);
}

TEST(moths_are_beaten_by_a_lure) {
    static const char *const loft =
        "[legend]\nM = moth damage=2\n@ = player + cresset color=#fff\n[map]\n"
        "M.M.M.M.M\n.........\nM.......M\n.........\nM...@...M\n.........\nM...M...M";
    expect_standing_to_lose(loft);
    const Record lured = fight(loft, lures, WEAPON_DAGGER, 1);
    assert_true(lured.wins == SEEDS && lured.wounds == 0);
}

TEST(sleepers_are_beaten_by_the_dark) {
#define DEN "[map]\n@........\n.........\n.s..s..s.\n.........\n.........\n.s..s..s.\n........."
    const Record hidden = fight(DEN, stalks, WEAPON_DAGGER, 0);
    assert_true(hidden.wins == SEEDS && hidden.wounds == 0);
    assert_true(fight("[legend]\n. = glow\n" DEN, stalks, WEAPON_DAGGER, 0).wounds > 3 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bats_and_spitters_are_beaten_by_moving),
        cmocka_unit_test(shades_are_beaten_by_light),
        cmocka_unit_test(moths_are_beaten_by_a_lure),
        cmocka_unit_test(sleepers_are_beaten_by_the_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
