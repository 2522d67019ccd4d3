#include "play.h"

TEST(walking_slides_along_walls_and_never_through_a_corner) {
    Game *game = game_from("@.....\n######\n");
    walk_for(game, EAST + 0x2000, 60);
    assert_true(game->player.at.x > 2.5f);
    assert_near(game->player.at.y, 1 - BODY_RADIUS, 1e-4);
    game_end(game);

    game = game_from("@#\n#.\n");
    for (int wobble = -3000; wobble <= 3000; wobble += 500)
        walk_for(game, (Angle)(EAST + 0x2000 + wobble), 30);
    assert_true(tile_equal(tile_at(game->player.at), (Tile){0, 0}));
    game_end(game);
}

static float distance_walked(const char *level, Input input) {
    Game *game = game_from(level);
    const Point start = game->player.at;
    for (int i = 0; i < 50; i++)
        game_step(game, input);
    const float distance = point_distance(start, game->player.at);
    game_end(game);
    return distance;
}

TEST(diagonals_are_no_faster_water_slows_and_lava_stops) {
    const Input ahead = {FULL_STRIDE, 0, EAST};
    const float dry = distance_walked("@....", ahead);
    assert_near(distance_walked("@....", (Input){FULL_STRIDE, FULL_STRIDE, EAST - 0x2000}), dry,
                0.01);
    assert_true(distance_walked("@,,,,", ahead) < dry * 0.7f);
    assert_near(distance_walked("@~...", ahead), 0.5f - BODY_RADIUS, 1e-4);
}

TEST(a_door_opens_by_hand_lets_light_through_and_does_not_shut_on_the_player) {
    Game *game = game_from("@+*");
    assert_false(walk_to(game, 2, 0));
    assert_near(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r, 0, 0);
    press(game, BUTTON_USE);
    assert_near(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r, 1.6, 0.01);
    walk_for(game, EAST, 3);
    press(game, BUTTON_USE);
    assert_true(first_of(game, KIND_DOOR)->on);
    assert_true(walk_to(game, 2, 0));
    face(game, WEST);
    press(game, BUTTON_USE);
    wait_ticks(game, LIFT_TICKS);
    assert_near(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r, 0, 0);
    game_end(game);
}

TEST(a_key_opens_every_door_that_names_it_and_no_other) {
    Game *game = game_from(
        "[legend]\nk = key name=Gold\nD = door key=gold\nE = door key=iron\n[map]\nk@DDE");
    press(game, BUTTON_USE);
    assert_false(walk_to(game, 2, 0));
    assert_true(walk_to(game, 0, 0));
    for (int x = 1; x <= 3; x++) {
        assert_true(walk_to(game, x, 0));
        press(game, BUTTON_USE);
    }
    assert_false(walk_to(game, 4, 0));
    game_end(game);
}

static bool is_open(const Game *game, int x, int y) {
    return !game_blocks(game, (Tile){x, y}, MOVER_WALKER);
}

TEST(channels_need_all_senders_and_listeners_may_say_either_not_and_latch) {
    Game *game =
        game_from("[legend]\n1 = lever channel=a\n2 = lever channel=b\nA = bars channel=a\n"
                  "E = door channel=a|b\nN = bars channel=!b\nL = bars channel=b latch=yes\n"
                  "Z = bars channel=nobody\nR = lava + bridge channel=b\n"
                  "[map]\n#1#####\n1@2####\n#######\nAENLZR#");
    static const struct {
        Angle lever;
        const char *open;
    } steps[] = {
        {NORTH, "--N---"}, {WEST, "AEN---"}, {WEST, "--N---"}, {EAST, "-E-L-R"}, {EAST, "--NL--"}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        face(game, steps[i].lever);
        press(game, BUTTON_USE);
        for (int x = 0; x < 6; x++)
            assert_int_equal(is_open(game, x, 3), steps[i].open[x] != '-');
    }
    game_end(game);
}

TEST(plates_feel_the_player_or_only_crates) {
    Game *game = game_from("[legend]\np = plate channel=a\nP = plate channel=b needs=crate\n"
                           "A = bars channel=a\nB = bars channel=b\n[map]\n@pPcP#AB");
    assert_true(walk_to(game, 1, 0) && is_open(game, 6, 0));
    assert_true(walk_to(game, 2, 0) && !is_open(game, 6, 0));
    assert_false(game->things.items[thing_find(game, (Tile){2, 0}, KIND_PLATE)].on);
    walk_for(game, EAST, 60);
    assert_true(game->things.items[thing_find(game, (Tile){4, 0}, KIND_PLATE)].on);
    assert_false(is_open(game, 7, 0));
    game_end(game);
}

TEST(bars_and_bridges_wait_for_their_occupant) {
    static const char *const levels[] = {
        "[legend]\np = plate channel=a\nA = bars channel=a\n[map]\n@pA..",
        "[legend]\np = plate channel=a\nA = lava + bridge channel=a\n[map]\n@pA.."};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Game *game = game_from(levels[i]);
        assert_true(walk_to(game, 2, 0));
        wait_ticks(game, 100);
        assert_true(is_open(game, 2, 0));
        assert_true(walk_to(game, 4, 0));
        assert_false(is_open(game, 2, 0));
        game_end(game);
    }
}

TEST(crates_are_pushed_onto_free_floor_alone_and_never_pulled) {
    static const char *const stops[] = {"@c.#", "@c.~", "@c.,", "@c.c",
                                        "@c.u", "@c.=", "@c.+", "@O."};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        Game *game = game_from(stops[i]);
        walk_for(game, EAST, 150);
        walk_for(game, WEST, 30);
        assert_true(is_open(game, 1, 0) && !is_open(game, 2, 0));
        game_end(game);
    }
}

static int ticks_until_crate_is_at(Game *game, int x) {
    int ticks = 0;
    for (; first_of(game, KIND_CRATE)->tile.x < x && ticks < 1000; ticks++)
        walk_for(game, EAST, 1);
    assert_int_equal(first_of(game, KIND_CRATE)->tile.x, x);
    return ticks;
}

TEST(a_pushed_crate_holds_on_a_plate_for_a_second_and_then_goes_on) {
    Game *game = game_from("[legend]\np = plate channel=a\n[map]\n@c.p..");
    ticks_until_crate_is_at(game, 2);
    assert_in_range(ticks_until_crate_is_at(game, 3), 1, 40);
    assert_in_range(ticks_until_crate_is_at(game, 4), 60, 100);
    assert_in_range(ticks_until_crate_is_at(game, 5), 1, 40);
    game_end(game);
}

#define SENSOR_LEGEND                                                                              \
    "[light blue]\ncolor = #00f\n[legend]\nS = sensor\nr = sensor color=red\nB = sensor "          \
    "color=blue\n"                                                                                 \
    "L = crate + lamp light=blue\nl = lamp\nt = torch lit=no\n[map]\n"

static bool senses(Game *game) {
    wait_ticks(game, 200);
    return first_of(game, KIND_SENSOR)->on;
}

TEST(sensors_tell_colours_and_white_is_none) {
    static const struct {
        const char *level;
        bool on;
    } cases[] = {{SENSOR_LEGEND "@S*", true},  {SENSOR_LEGEND "@S.", false},
                 {SENSOR_LEGEND "@r*", false}, {SENSOR_LEGEND "@r~", true},
                 {SENSOR_LEGEND "@B~", false}, {SENSOR_LEGEND "@BL", true},
                 {SENSOR_LEGEND "@S=l", true}, {SENSOR_LEGEND "@SOl", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_from(cases[i].level);
        assert_int_equal(senses(game), cases[i].on);
        game_end(game);
    }
}

TEST(a_lamp_rides_its_crate_and_a_block_shades) {
    Game *game = game_from(SENSOR_LEGEND "@L....B");
    assert_false(senses(game));
    walk_for(game, EAST, 80);
    assert_true(senses(game));
    game_end(game);

    game = game_from(SENSOR_LEGEND "##l\n@O.\n##S");
    assert_true(senses(game));
    press(game, BUTTON_USE);
    assert_false(senses(game));
    game_end(game);
}

TEST(a_bomb_breaks_the_three_by_three_and_lava_glows_through) {
    Game *game = game_from(SENSOR_LEGEND "r.@o%~\n###%%%");
    assert_true(walk_to(game, 3, 0));
    assert_false(senses(game));
    press(game, BUTTON_BOMB);
    assert_true(walk_to(game, 0, 0) && senses(game));
    assert_true(is_open(game, 4, 0) && is_open(game, 3, 1) && is_open(game, 4, 1));
    assert_true(!is_open(game, 5, 1) && !is_open(game, 2, 1));
    assert_int_equal(game->player.inventory.health, FULL_HEALTH);
    assert_int_equal(game->player.inventory.bombs, 0);
    game_end(game);

    game = game_from("destructible = all\n[legend]\n@ = player + bomb\n[map]\n@##");
    wait_ticks(game, 1);
    press(game, BUTTON_BOMB);
    wait_ticks(game, 200);
    assert_true(is_open(game, 1, 0) && !is_open(game, 2, 0) && !is_open(game, -1, 0));
    assert_true(game->player.inventory.health < FULL_HEALTH);
    game_end(game);
}

TEST(a_bolt_lights_a_torch_through_bars_but_is_no_light_to_a_sensor) {
    Game *game = game_from(SENSOR_LEGEND "@w=S........t");
    walk_to(game, 1, 0);
    press(game, BUTTON_ATTACK);
    float brightest = 0;
    for (int i = 0; i < 100; i++) {
        wait_ticks(game, 1);
        brightest = fmaxf(brightest, game_light(game, (Tile){3, 0}, FELT_BY_ALL).b);
        assert_false(first_of(game, KIND_SENSOR)->on);
    }
    assert_true(brightest > 1 && first_of(game, KIND_TORCH)->on);
    game_end(game);
}

TEST(a_torch_is_lit_and_snuffed_by_hand) {
    Game *game = game_from(SENSOR_LEGEND "@tS");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(senses(game), i == 1);
        press(game, BUTTON_USE);
    }
    game_end(game);
}

TEST(a_flare_counts_once_it_has_landed_and_can_be_taken_again) {
    Game *game = game_from(SENSOR_LEGEND "@f.r..");
    walk_to(game, 1, 0);
    press(game, BUTTON_FLARE);
    wait_ticks(game, 12);
    assert_false(first_of(game, KIND_SENSOR)->on);
    assert_true(senses(game));
    walk_to(game, 4, 0);
    press(game, BUTTON_USE);
    assert_false(senses(game));
    assert_int_equal(game->player.inventory.flares, 1);
    game_end(game);
}

TEST(lamps_follow_their_channel_and_go_with_what_is_taken) {
    Game *game = game_from("[legend]\n/ = lever channel=a\nl = lamp channel=a\nk = key + "
                           "lamp\n[map]\n@/l#\n.###\nk###");
    const float by_key_alone = game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r;
    assert_true(by_key_alone > 1);
    assert_near(game_light(game, (Tile){2, 0}, FELT_BY_SENSORS).r, 0, 0);
    walk_to(game, 0, 2);
    assert_near(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r, 0, 0);
    walk_to(game, 0, 0);
    face(game, EAST);
    press(game, BUTTON_USE);
    assert_near(game_light(game, (Tile){0, 0}, FELT_BY_SENSORS).r, by_key_alone, 1e-6);
    game_end(game);
}

TEST(restarts_return_to_the_checkpoint_or_the_start_and_the_exit_wins) {
    Game *game = game_from("@a!oc..#\n######>#");
    walk_to(game, 3, 0);
    walk_for(game, EAST, 200);
    assert_int_equal(first_of(game, KIND_CRATE)->tile.x, 6);
    press(game, BUTTON_RESTART);
    assert_int_equal(first_of(game, KIND_CRATE)->tile.x, 4);
    assert_int_equal(tile_at(game->player.at).x, 2);
    assert_true(game->player.inventory.apples == 1 && game->player.inventory.bombs == 0 &&
                first_of(game, KIND_BOMB));
    press(game, BUTTON_RESTART_LEVEL);
    press(game, BUTTON_RESTART);
    assert_true(game->player.inventory.apples == 0 && tile_at(game->player.at).x == 0);
    game_end(game);

    game = game_from("@>");
    walk_to(game, 1, 0);
    assert_int_equal(game->outcome, OUTCOME_WON);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_slides_along_walls_and_never_through_a_corner),
        cmocka_unit_test(diagonals_are_no_faster_water_slows_and_lava_stops),
        cmocka_unit_test(a_door_opens_by_hand_lets_light_through_and_does_not_shut_on_the_player),
        cmocka_unit_test(a_key_opens_every_door_that_names_it_and_no_other),
        cmocka_unit_test(channels_need_all_senders_and_listeners_may_say_either_not_and_latch),
        cmocka_unit_test(plates_feel_the_player_or_only_crates),
        cmocka_unit_test(bars_and_bridges_wait_for_their_occupant),
        cmocka_unit_test(crates_are_pushed_onto_free_floor_alone_and_never_pulled),
        cmocka_unit_test(a_pushed_crate_holds_on_a_plate_for_a_second_and_then_goes_on),
        cmocka_unit_test(sensors_tell_colours_and_white_is_none),
        cmocka_unit_test(a_lamp_rides_its_crate_and_a_block_shades),
        cmocka_unit_test(a_bomb_breaks_the_three_by_three_and_lava_glows_through),
        cmocka_unit_test(a_bolt_lights_a_torch_through_bars_but_is_no_light_to_a_sensor),
        cmocka_unit_test(a_torch_is_lit_and_snuffed_by_hand),
        cmocka_unit_test(a_flare_counts_once_it_has_landed_and_can_be_taken_again),
        cmocka_unit_test(lamps_follow_their_channel_and_go_with_what_is_taken),
        cmocka_unit_test(restarts_return_to_the_checkpoint_or_the_start_and_the_exit_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
