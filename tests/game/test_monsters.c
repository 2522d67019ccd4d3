#include "play.h"

/* All of these hold under each version of the rules. */
static int rules;

static Game *armed(const char *text, int dagger, int wand) {
    Game *game = game_armed(text, dagger, wand);
    game->ruleset = ruleset_of(rules);
    return game;
}

static int health(const Game *game) {
    return game->player.inventory.health;
}

TEST(a_bat_bites_knocks_back_and_kills_and_a_restart_revives) {
    Game *game = armed("*..@.b", 0, 0);
    while (health(game) == FULL_HEALTH && game->tick < 600)
        wait_ticks(game, 1);
    wait_ticks(game, 20);
    assert_int_equal(health(game), FULL_HEALTH - 1);
    assert_true(game->player.at.x < 3.2f);
    press(game, BUTTON_EAT);
    assert_true(health(game) == FULL_HEALTH && game->player.inventory.apples == 0);
    wait_ticks(game, 3000);
    assert_int_equal(game->outcome, OUTCOME_DIED);
    press(game, BUTTON_RESTART);
    assert_true(game->outcome == OUTCOME_UNFINISHED && health(game) == FULL_HEALTH);
    game_end(game);
}

static int blows_to_kill(int dagger, int wand) {
    Game *game = armed("@s\n*#", dagger, wand);
    wait_ticks(game, 1);
    int blows = 0;
    while (first_of(game, KIND_SPITTER) && blows < 20) {
        press(game, BUTTON_ATTACK);
        wait_ticks(game, 40);
        blows++;
    }
    game_end(game);
    return blows;
}

TEST(weapons_kill_and_upgrades_kill_sooner) {
    assert_int_equal(blows_to_kill(0, 0), 20);
    assert_int_equal(blows_to_kill(1, 0), rules == 1 ? 4 : 7);
    assert_int_equal(blows_to_kill(3, 0), rules == 1 ? 2 : 3);
    assert_int_equal(blows_to_kill(0, 1), 4);
    assert_int_equal(blows_to_kill(0, 2), 3);

    Game *game = game_from("@dddddw");
    walk_to(game, 6, 0);
    assert_int_equal(game->player.inventory.weapon_levels[WEAPON_DAGGER], MAX_WEAPON_LEVEL);
    assert_int_equal(game->player.inventory.weapon, WEAPON_WAND);
    press(game, BUTTON_SWAP);
    assert_int_equal(game->player.inventory.weapon, WEAPON_DAGGER);
    game_end(game);
}

TEST(a_pot_breaks_by_hand_blade_or_bolt_and_gives_up_its_apple) {
    for (int way = 0; way < 3; way++) {
        Game *game = armed("[legend]\np = pot + apple\n[map]\n@p", way == 1, way == 2);
        assert_false(walk_to(game, 1, 0));
        press(game, way ? BUTTON_ATTACK : BUTTON_USE);
        assert_true(walk_to(game, 1, 0));
        assert_int_equal(game->player.inventory.apples, 2);
        game_end(game);
    }
}

TEST(monsters_find_their_way_round_and_only_fliers_cross_lava) {
    static const struct {
        const char *level;
        Kind kind;
        bool arrives;
    } cases[] = {{"@=b\n*#.\n.#.\n...", KIND_BAT, true},
                 {"*@~b", KIND_BAT, true},
                 {"*@=b", KIND_BAT, false},
                 {"*....~.s\n@", KIND_SPITTER, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = armed(cases[i].level, 0, 0);
        wait_ticks(game, 400);
        assert_int_equal(point_distance(first_of(game, cases[i].kind)->at, game->player.at) < 1.5f,
                         cases[i].arrives);
        game_end(game);
    }
}

TEST(light_gives_the_player_away_and_far_monsters_sleep) {
    Game *dark = armed(".@......b", 0, 0), *lit = armed("*@......b", 0, 0);
    wait_ticks(dark, 60);
    wait_ticks(lit, 60);
    assert_int_equal(first_of(dark, KIND_BAT)->mode, MONSTER_IDLE);
    assert_int_not_equal(first_of(lit, KIND_BAT)->mode, MONSTER_IDLE);
    game_end(dark);
    game_end(lit);

    Game *far = game_from("[legend]\nX = shooter facing=west\n[map]\n@...............X");
    wait_ticks(far, 600);
    assert_true(far->awake.count == 0 && health(far) == FULL_HEALTH);
    game_end(far);
}

TEST(spit_hurts_unless_a_crate_or_a_channel_stops_it) {
    static const struct {
        const char *level;
        bool hurts;
    } cases[] = {{"*@==s", true},
                 {"[legend]\nX = shooter facing=west\n[map]\n@.=.X", true},
                 {"[legend]\nX = shooter facing=west\n[map]\n@.c.X", false},
                 {"[legend]\nX = shooter facing=west channel=a\n[map]\n@...X", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = armed(cases[i].level, 0, 0);
        wait_ticks(game, 400);
        assert_int_equal(health(game) < FULL_HEALTH, cases[i].hurts);
        game_end(game);
    }
}

TEST(a_shade_keeps_out_of_light_and_is_hurt_only_in_it) {
    Game *game = armed("glow_falloff = 0.5\n[map]\n*@.....h", 0, 0);
    wait_ticks(game, 600);
    assert_true(first_of(game, KIND_SHADE)->tile.x == 3 && health(game) == FULL_HEALTH);
    game_end(game);

    game = armed("@h", 1, 0);
    const int full = first_of(game, KIND_SHADE)->health;
    press(game, BUTTON_ATTACK);
    assert_int_equal(first_of(game, KIND_SHADE)->health, full);
    press(game, BUTTON_FLARE);
    wait_ticks(game, 25);
    press(game, BUTTON_ATTACK);
    assert_true(first_of(game, KIND_SHADE)->health < full);
    game_end(game);
}

TEST(a_glowing_monster_carries_its_lamp_and_takes_it_to_the_grave) {
    Game *game =
        armed("[light a]\nrange = 3\n[legend]\ng = bat + lamp light=a\n[map]\n@...g", 0, 3);
    assert_near(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r, 0, 0);
    walk_to(game, 2, 0);
    walk_to(game, 0, 0);
    face(game, EAST);
    wait_ticks(game, 60);
    assert_true(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r > 1);
    press(game, BUTTON_ATTACK);
    wait_ticks(game, 20);
    assert_null(first_of(game, KIND_BAT));
    assert_near(game_light(game, (Tile){1, 0}, FELT_BY_ALL).r, 0, 0);
    game_end(game);
}

TEST(the_boss_needs_light_snuffs_it_calls_help_and_opens_the_way) {
    Game *game = armed("[legend]\nB = boss health=24 channel=won\nG = bars "
                       "channel=won\n[map]\n.....\n.@B.G\n.....",
                       0, 3);
    press(game, BUTTON_ATTACK);
    wait_ticks(game, 20);
    assert_int_equal(first_of(game, KIND_BOSS)->health, 24);
    game_end(game);

    game = armed("[legend]\nB = boss health=24 channel=won\nG = bars "
                 "channel=won\n[map]\n*...T\n.@B.G\n.....",
                 3, 0);
    int bats = 0, shades = 0;
    for (const Thing *boss; (boss = first_of(game, KIND_BOSS)) && game->tick < 1000;) {
        assert_false(first_of(game, KIND_BARS)->on);
        game_step(
            game,
            (Input){.forward = 20, .yaw = EAST, .buttons = game->tick % 2 ? BUTTON_ATTACK : 0});
        assert_true(boss->phase == 0 || !first_of(game, KIND_TORCH)->on);
        bats = max_int(bats, count_of(game, KIND_BAT));
        shades = max_int(shades, count_of(game, KIND_SHADE));
    }
    wait_ticks(game, 1);
    assert_true(bats == 2 && shades == 2 && first_of(game, KIND_BARS)->on);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bat_bites_knocks_back_and_kills_and_a_restart_revives),
        cmocka_unit_test(weapons_kill_and_upgrades_kill_sooner),
        cmocka_unit_test(a_pot_breaks_by_hand_blade_or_bolt_and_gives_up_its_apple),
        cmocka_unit_test(monsters_find_their_way_round_and_only_fliers_cross_lava),
        cmocka_unit_test(light_gives_the_player_away_and_far_monsters_sleep),
        cmocka_unit_test(spit_hurts_unless_a_crate_or_a_channel_stops_it),
        cmocka_unit_test(a_shade_keeps_out_of_light_and_is_hurt_only_in_it),
        cmocka_unit_test(a_glowing_monster_carries_its_lamp_and_takes_it_to_the_grave),
        cmocka_unit_test(the_boss_needs_light_snuffs_it_calls_help_and_opens_the_way),
    };
    int failed = 0;
    for (rules = 1; rules <= RULES_VERSION; rules++)
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    return failed;
}
