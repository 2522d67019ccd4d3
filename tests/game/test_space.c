/* The rules of steps, sky, chasms, secret doors and solid scenery. */
#include "play.h"

#include "game/kind_rules.h"
#include "game/save.h"
#include "level/hash.h"
#include "level/read.h"

#define LEGEND                                                                                     \
    "[legend]\n1 = floor rise=0.5\n2 = floor rise=1\n3 = floor rise=0.51\n4 = floor rise=-0.5\n"   \
    "5 = floor rise=0.3\n6 = floor rise=0.8\nC = floor rise=0.5 + crate\n_ = chasm\n"              \
    "B = chasm + bridge\nI = scenery solid=true\nS = door secret=true\no = floor sky=true\n"       \
    "F = player + flare + bomb + wand\nH = floor rise=1 + player\nW = cracked rise=0.5\n[map]\n"

static int ends_at(const char *text) {
    Game *game = game_from(text);
    walk_for(game, EAST, 400);
    const int x = tile_at(game->player.at).x;
    game_end(game);
    return x;
}

TEST(a_step_of_a_half_is_crossed_either_way_and_a_larger_one_neither) {
    assert_int_equal(ends_at(LEGEND "@121.4."), 6);
    assert_int_equal(ends_at(LEGEND "@565."), 4);
    assert_int_equal(ends_at(LEGEND "@.3."), 1);
    assert_int_equal(ends_at(LEGEND "H2.."), 1);
}

TEST(a_chasm_and_solid_scenery_stop_the_player_but_a_bridge_does_not) {
    assert_int_equal(ends_at(LEGEND "@.B._."), 3);
    assert_int_equal(ends_at(LEGEND "@.I."), 1);
}

TEST(no_walk_crosses_a_cliff_and_the_eye_never_jumps) {
    Game *game = game_from(LEGEND "@.12.4\n2.21.1\n.1.2.2\n4.12.1\n");
    Random random = {5};
    Input input = {0};
    float highest = 0;
    for (int tick = 0; tick < 100000; tick++) {
        const Point from = game->player.at;
        input = random_input(&random, input);
        input.buttons = 0;
        game_step(game, input);
        const Tile a = tile_at(from), b = tile_at(game->player.at);
        const float floor = floor_under(game->level, game->player.at);
        assert_false((a.x == b.x || a.y == b.y) && is_cliff(game->level, a, b));
        assert_near(floor, floor_under(game->level, from), 0.125);
        assert_near(point_distance(from, game->player.at), 0, 0.06);
        highest = fmaxf(highest, floor);
    }
    assert_near(highest, 1, 0);
    game_end(game);
}

static int crate_ends_at(const char *text) {
    Game *game = game_from(text);
    walk_for(game, EAST, 400);
    const int x = first_of(game, KIND_CRATE)->tile.x;
    game_end(game);
    return x;
}

TEST(crates_keep_to_one_rise_and_off_chasms_and_scenery) {
    assert_int_equal(crate_ends_at(LEGEND "@c.5."), 2);
    assert_int_equal(crate_ends_at(LEGEND "@C11.."), 3);
    assert_int_equal(crate_ends_at(LEGEND "@c.B."), 2);
    assert_int_equal(crate_ends_at(LEGEND "@c.I."), 2);
}

static float nearest_approach(const char *text, Kind kind) {
    Game *game = game_from(text);
    float nearest = INFINITY;
    for (int tick = 0; tick < 900; tick++) {
        game->player.shielded = 2;
        wait_ticks(game, 1);
        nearest = fminf(nearest, point_distance(first_of(game, kind)->at, game->player.at));
    }
    game_end(game);
    return nearest;
}

TEST(a_walking_monster_goes_round_a_cliff_and_a_bat_flies_over_anything) {
    assert_true(nearest_approach(LEGEND "@*.....2s", KIND_SPITTER) > 7.7f);
    assert_true(nearest_approach(LEGEND "@*.....2s\n#####....", KIND_SPITTER) < 6);
    assert_true(nearest_approach(LEGEND "*****\n#@2b#", KIND_BAT) < 1.2f);
    assert_true(nearest_approach(LEGEND "@_I_b\n*#*#*", KIND_BAT) < 1.2f);
}

TEST(a_broken_wall_leaves_a_floor_at_its_own_rise) {
    Game *game = game_from(LEGEND "F...W2");
    walk_to(game, 3, 0);
    press(game, BUTTON_BOMB);
    walk_to(game, 0, 0);
    wait_ticks(game, 300);
    assert_true(walk_to(game, 5, 0));
    assert_near(space_at(game->world, (Tile){4, 0}).floor, 0.5, 0);
    game_end(game);
}

static int flares_left(const char *text) {
    Game *game = game_from(text);
    face(game, EAST);
    wait_ticks(game, 2);
    press(game, BUTTON_FLARE);
    wait_ticks(game, 100);
    const int count = count_of(game, KIND_LIT_FLARE);
    game_end(game);
    return count;
}

TEST(a_flare_is_lost_in_a_chasm_but_flies_by_the_plan) {
    assert_int_equal(flares_left(LEGEND "F______"), 0);
    assert_int_equal(flares_left(LEGEND "F_BBBBB"), 1);
    assert_int_equal(flares_left(LEGEND "F_2I2.."), 1);
}

TEST(the_sky_glows_and_light_goes_by_the_plan) {
    Game *game = game_from(LEGEND "@.o2I_4");
    assert_near(world_light(game->world, (Tile){2, 0}).glow.r, 0x60 / 255.0, 1e-3);
    assert_near(world_light(game->world, (Tile){2, 0}).glow.b, 0xc0 / 255.0, 1e-3);
    Game *hilly = game_from(LEGEND "@T2I_4."), *flat = game_from(LEGEND "@T.....");
    assert_true(world_light(flat->world, (Tile){6, 0}).total.r > 0);
    assert_near(world_light(hilly->world, (Tile){6, 0}).total.r,
                world_light(flat->world, (Tile){6, 0}).total.r, 0);
    game_end(game);
    game = game_from("sky_color = #ff0000\nsky_strength = 3\n" LEGEND "@.o");
    assert_near(world_light(game->world, (Tile){2, 0}).glow.r, 3, 1e-3);
    assert_near(world_light(game->world, (Tile){2, 0}).glow.b, 0, 0);
    game_end(game);
    game_end(hilly);
    game_end(flat);
}

TEST(a_thing_borrows_a_roof_or_the_sky_but_no_rise) {
    Game *game =
        game_from("[legend]\n^ = floor rise=0.5 height=6\no = floor sky=true\n[map]\n^@^#o+oao");
    assert_near(space_at(game->world, (Tile){1, 0}).floor, 0, 0);
    assert_near(space_at(game->world, (Tile){1, 0}).roof, 6, 0);
    assert_true(space_at(game->world, (Tile){7, 0}).sky);
    assert_false(space_at(game->world, (Tile){5, 0}).sky);
    game_end(game);
}

TEST(a_secret_has_no_prompt_counts_once_and_is_saved) {
    Game *game = game_from(LEGEND "@S!S");
    face(game, EAST);
    assert_int_equal(game_shown_target(game), NO_THING);
    assert_int_equal(world_cover(game->world, (Tile){1, 0}), COVER_SECRET_DOOR);
    for (int use = 0; use < 3; use++) {
        assert_int_equal(game_secrets(game).done, use > 0);
        press(game, BUTTON_USE);
        wait_ticks(game, 30);
        assert_int_not_equal(game_shown_target(game), NO_THING);
    }
    assert_true(walk_to(game, 2, 0));
    Buffer text = {0};
    Save save;
    Diag diag = {0};
    bool resumed;
    save_write(&text, game, "a.level", false);
    assert_true(save_parse("save", buffer_span(&text), &save, &diag));
    Game *later = save_resume(&save, game->level, &resumed);
    assert_true(resumed);
    assert_int_equal(game_secrets(later).done, 1);
    assert_int_equal(game_secrets(later).total, 2);
    press(later, BUTTON_RESTART_LEVEL);
    assert_int_equal(game_secrets(later).done, 0);
    game_destroy(later);
    save_free(&save);
    free(text.text);
    game_end(game);
}

static uint64_t hash_with(const char *entry) {
    char *text = text_format("[legend]\nx = %s\n[map]\n@x", entry);
    Level *level = level_from(text);
    const uint64_t hash = level_hash(level);
    level_free(level);
    free(text);
    return hash;
}

TEST(only_what_the_rules_go_by_enters_the_hash) {
    assert_true(hash_with("floor") == hash_with("floor rise=0 sky=false height=5 tint=red"));
    assert_true(hash_with("scenery") == hash_with("scenery solid=false facing=north"));
    assert_true(hash_with("door") == hash_with("door secret=false"));
    assert_true(hash_with("floor") != hash_with("floor rise=0.25"));
    assert_true(hash_with("floor") != hash_with("floor sky=true"));
    assert_true(hash_with("cracked") != hash_with("cracked rise=1"));
    assert_true(hash_with("scenery") != hash_with("scenery solid=true"));
    assert_true(hash_with("door") != hash_with("door secret=true"));
}

static void expect_error(const char *text, const char *error) {
    Diag diag = {0};
    assert_null(level_read("a.level", span_of(text), NULL, &diag));
    assert_int_equal(diag.errors, 1);
    assert_contains(diag.list.items[0].full, error);
    diag_clear(&diag);
}

TEST(too_little_headroom_is_an_error_with_its_place) {
    expect_error("[legend]\n\nx = floor rise=0.5 height=1.25\n[map]\n@x",
                 "a.level:3:1: error: the headroom is 0.75");
    expect_error("[legend]\nx = water rise=1\n[level]\nheight = 1.5\n[map]\n@x",
                 "a.level:2:1: error: the headroom is 0.5");
    expect_error("[legend]\nx = floor height=tall\n[map]\n@x", "must be a finite number");
    expect_error("[legend]\nx = floor height=8.5\n[map]\n@x", "out of range");
    expect_error("[legend]\nx = floor rise=-1.5\n[map]\n@x", "out of range");
    level_free(level_from("[legend]\nx = floor rise=0.1 height=1.1\ny = floor rise=-1 height=0\n"
                          "z = floor rise=1 height=1 sky=true\n[map]\n@xyz"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_of_a_half_is_crossed_either_way_and_a_larger_one_neither),
        cmocka_unit_test(a_chasm_and_solid_scenery_stop_the_player_but_a_bridge_does_not),
        cmocka_unit_test(no_walk_crosses_a_cliff_and_the_eye_never_jumps),
        cmocka_unit_test(crates_keep_to_one_rise_and_off_chasms_and_scenery),
        cmocka_unit_test(a_walking_monster_goes_round_a_cliff_and_a_bat_flies_over_anything),
        cmocka_unit_test(a_broken_wall_leaves_a_floor_at_its_own_rise),
        cmocka_unit_test(a_flare_is_lost_in_a_chasm_but_flies_by_the_plan),
        cmocka_unit_test(the_sky_glows_and_light_goes_by_the_plan),
        cmocka_unit_test(a_thing_borrows_a_roof_or_the_sky_but_no_rise),
        cmocka_unit_test(a_secret_has_no_prompt_counts_once_and_is_saved),
        cmocka_unit_test(only_what_the_rules_go_by_enters_the_hash),
        cmocka_unit_test(too_little_headroom_is_an_error_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
