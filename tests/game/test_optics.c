#include "play.h"

#include "game/explain.h"
#include "game/kind_rules.h"
#include "game/save.h"

#define LEGEND                                                                                     \
    "[light red]\ncolor = #f00\n[light wavers]\ncolor = #f00\nto_color = #00f\n[legend]\n"         \
    "E = beam\nG = glass color=#f00 movable=true\nM = mirror movable=true\n"                       \
    "F = mirror fixed=true\nW = mirror channel=a\nl = lever channel=a\np = plate channel=b\n"      \
    "C = cresset\nB = cresset color=#00f\nR = torch light=red\nV = torch light=wavers\n"           \
    "t = torch lit=false\ne = sensor\nS = beam channel=a\n[map]\n"

static Rgb beam_at(const Game *game, int x, int y) {
    return rgb_from_light(world_light(game->world, (Tile){x, y}).beam);
}

static void use(Game *game, Angle yaw) {
    face(game, yaw);
    press(game, BUTTON_USE);
    wait_ticks(game, 20);
    assert_null(game_validate(game));
}

static Rgb color_at(const Game *game, int x, int y, Kind kind) {
    const Thing *thing = &game->things.items[thing_find(game, (Tile){x, y}, kind)];
    return thing->on ? thing_shine(game, thing).color : (Rgb){0, 0, 0};
}

#define assert_color(color, ...) assert_true(rgb_equal(color, (Rgb){__VA_ARGS__}))

TEST(use_turns_a_mirror_unless_it_is_fixed_or_has_a_channel) {
    Game *game = game_from(LEGEND "...\nE/@\n...");
    assert_color(beam_at(game, 1, 0), 1, 1, 1);
    use(game, WEST);
    assert_color(beam_at(game, 1, 0), 0, 0, 0);
    assert_color(beam_at(game, 1, 2), 1, 1, 1);
    game_end(game);
    game = game_from(LEGEND "....\nEF@l\nEW..\n....");
    use(game, WEST);
    assert_color(beam_at(game, 1, 0), 1, 1, 1);
    assert_color(beam_at(game, 1, 3), 0, 0, 0);
    use(game, EAST);
    assert_color(beam_at(game, 1, 3), 1, 1, 1);
    game_end(game);
}

TEST(a_source_follows_its_channel_and_a_far_sensor_follows_the_beam) {
    char *text = text_format(LEGEND "l@S%0*de", 200, 0);
    for (char *at = strstr(text, "l@S"); *at; at++)
        *at = *at == '0' ? '.' : *at;
    Game *game = game_from(text);
    for (int round = 1; round <= 2; round++) {
        use(game, WEST);
        assert_int_equal(first_of(game, KIND_SENSOR)->on, round == 1);
    }
    free(text);
    game_end(game);
}

TEST(what_is_movable_is_pushed_and_weighs_but_use_only_turns_a_mirror) {
    Game *game = game_from(LEGEND "..@.\n..GM\nE.p.\n....");
    use(game, SOUTH);
    assert_true(first_of(game, KIND_PLATE)->on);
    assert_color(beam_at(game, 3, 2), 1, 0, 0);
    assert_true(walk_to(game, 3, 0));
    use(game, SOUTH);
    assert_true(first_of(game, KIND_MIRROR)->on && first_of(game, KIND_MIRROR)->tile.y == 1);
    walk_for(game, SOUTH, 25);
    assert_color(beam_at(game, 3, 3), 1, 0, 0);
    press(game, BUTTON_RESTART_LEVEL);
    assert_color(beam_at(game, 3, 2), 1, 1, 1);
    assert_null(game_validate(game));
    game_end(game);
}

TEST(each_colour_of_sensor_reads_as_the_manual_says) {
    static const struct {
        const char *keys;
        double reading;
    } cases[] = {{"any", 0.9},
                 {"red", 0.8},
                 {"green", 0.4},
                 {"blue", 0},
                 {"red pure=true", 0.4},
                 {"green pure=true", -0.4},
                 {"blue pure=true", -0.8},
                 {"yellow", 0.4},
                 {"cyan", -0.8},
                 {"magenta", -0.4},
                 {"white", 0.1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = text_format("[legend]\ne = sensor color=%s\n[map]\n@e", cases[i].keys);
        Game *game = game_from(text);
        assert_near(
            sensor_reading(thing_part(game, first_of(game, KIND_SENSOR)), (Rgb){0.9f, 0.5f, 0.1f}),
            cases[i].reading, 1e-6);
        game_end(game);
        free(text);
    }
}

TEST(a_cresset_takes_fire_gives_it_and_goes_out_in_water) {
    Game *game = game_from(LEGEND ".R.\n@C,\n.t.");
    assert_true(walk_to(game, 1, 1));
    use(game, SOUTH);
    const Shine own =
        thing_shine(game, &game->things.items[thing_find(game, (Tile){1, 2}, KIND_TORCH)]);
    assert_true(own.color.g > 0.3f);
    use(game, NORTH);
    assert_color(color_at(game, 1, 1, KIND_CRESSET), 1, 0, 0);
    assert_color(color_at(game, 1, 0, KIND_TORCH), 1, 0, 0);
    use(game, NORTH);
    assert_color(color_at(game, 1, 0, KIND_TORCH), 0, 0, 0);
    use(game, SOUTH);
    assert_color(color_at(game, 1, 1, KIND_CRESSET), own.color.r, own.color.g, own.color.b);
    use(game, NORTH);
    assert_color(color_at(game, 1, 0, KIND_TORCH), own.color.r, own.color.g, own.color.b);
    assert_near(thing_shine(game, first_of(game, KIND_TORCH)).range, 6, 0);
    assert_true(walk_to(game, 2, 1));
    assert_color(color_at(game, 2, 1, KIND_CRESSET), 0, 0, 0);
    game_end(game);
    game = game_from(LEGEND "@CV");
    assert_true(walk_to(game, 1, 0));
    use(game, EAST);
    assert_color(color_at(game, 1, 0, KIND_CRESSET), 0.5f, 0, 0.5f);
    game_end(game);
}

TEST(fire_cannot_be_snatched_from_the_edge_of_water) {
    Game *game = game_from(LEGEND "@C,R");
    assert_true(walk_to(game, 2, 0));
    game_place_player(game, (Point){2.001f, 0.5f}, EAST);
    game_step(game, (Input){-FULL_STRIDE, .yaw = EAST, .buttons = BUTTON_USE});
    assert_int_equal(tile_at(game->player.at).x, 1);
    assert_false(game->things.items[game->held].on);
    game_end(game);
}

TEST(sensors_feel_a_cresset_only_until_it_is_taken_and_shades_after_that_too) {
    Game *game = game_from(LEGEND "@.Be");
    wait_ticks(game, 2);
    assert_true(first_of(game, KIND_SENSOR)->on);
    assert_true(walk_to(game, 2, 0) && walk_to(game, 3, 0));
    assert_false(first_of(game, KIND_SENSOR)->on);
    assert_near(game_light(game, (Tile){3, 0}, FELT_BY_ALL).b, 1.6, 0.08);
    assert_near(game_light(game, (Tile){3, 0}, FELT_BY_ARMOUR).b, 1.6, 0.08);
    press(game, BUTTON_RESTART_LEVEL);
    wait_ticks(game, 2);
    assert_true(first_of(game, KIND_SENSOR)->on && game->held == NO_THING);
    game_end(game);
}

TEST(a_save_keeps_slants_places_and_flames) {
    Game *game = game_from(LEGEND "..t.#\n@B..!\nE./G.\n.....");
    assert_true(walk_to(game, 2, 1));
    use(game, NORTH);
    use(game, SOUTH);
    assert_true(walk_to(game, 3, 1));
    use(game, SOUTH);
    assert_true(walk_to(game, 4, 1));
    Buffer text = {0};
    Save save;
    bool resumed;
    save_write(&text, game, "a.level", false);
    assert_true(save_parse("save", buffer_span(&text), &save, &(Diag){0}));
    Game *loaded = save_resume(&save, game->level, &resumed);
    assert_true(resumed && walk_to(loaded, 3, 1));
    assert_color(color_at(loaded, 2, 0, KIND_TORCH), 0, 0, 1);
    assert_color(color_at(loaded, 3, 1, KIND_CRESSET), 0, 0, 1);
    assert_color(beam_at(loaded, 2, 3), 1, 1, 1);
    assert_int_equal(crl_optic_at(loaded->world->light, 3, 3).kind, CRL_OPTIC_PANE);
    assert_null(game_validate(loaded));
    game_destroy(loaded);
    save_free(&save);
    free(text.text);
    game_end(game);
}

TEST(the_command_line_knows_beams_glass_and_cones) {
    scratch_file("a.level",
                 "[light spot]\nspread = 40\n[legend]\nE = beam\nG = glass color=#f00\nL = lamp\nK "
                 "= lamp light=spot facing=north\n[map]\nLG.@\nE...\n..K.");
    assert_contains(shell("cresset light a.level --explain 2,0").out,
                    "through glass that passes 1.00 0.00 0.00");
    assert_contains(shell("cresset light a.level --explain 3,1").out, "outside its cone");
    assert_contains(shell("cresset light a.level --explain 3,1").out,
                    "1.0000 1.0000 1.0000  beam from 0,1");
    assert_contains(shell("cresset light a.level --layer beam").out, "3,0,0.0000,0.0000,0.0000");
    assert_contains(shell("cresset light a.level --layer beam --edit 2,1=/").out,
                    "2,0,1.0000,1.0000,1.0000");
    assert_contains(shell("cresset light a.level --layer beam --edit 0,1=.").out,
                    "3,1,0.0000,0.0000,0.0000");
    scratch_file("a.level", "[legend]\nE = beam facing=45\nX = glass + prism\n[map]\n@EX");
    assert_contains(shell("cresset check a.level").err,
                    "a.level:2:17: error: 'facing' must be north, east, south or west");
    assert_contains(shell("cresset check a.level").err,
                    "a.level:3:13: error: a prism cannot share a tile with glass");
}

TEST(optics_on_a_channel_that_must_be_off_are_on_from_the_start) {
    scratch_file("a.level", "[legend]\nE = beam channel=!a\nM = mirror channel=!a\n"
                            "l = lever channel=a\n[map]\n@.l\nEM.\n...");
    assert_contains(shell("cresset light a.level --layer beam").out, "1,2,1.0000,1.0000,1.0000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(use_turns_a_mirror_unless_it_is_fixed_or_has_a_channel),
        cmocka_unit_test(a_source_follows_its_channel_and_a_far_sensor_follows_the_beam),
        cmocka_unit_test(what_is_movable_is_pushed_and_weighs_but_use_only_turns_a_mirror),
        cmocka_unit_test(each_colour_of_sensor_reads_as_the_manual_says),
        cmocka_unit_test(a_cresset_takes_fire_gives_it_and_goes_out_in_water),
        cmocka_unit_test(fire_cannot_be_snatched_from_the_edge_of_water),
        cmocka_unit_test(sensors_feel_a_cresset_only_until_it_is_taken_and_shades_after_that_too),
        cmocka_unit_test(a_save_keeps_slants_places_and_flames),
        cmocka_unit_test(the_command_line_knows_beams_glass_and_cones),
        cmocka_unit_test(optics_on_a_channel_that_must_be_off_are_on_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
