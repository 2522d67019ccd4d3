/* What Use reaches, and taking back what it did. */
#include "play.h"

static bool reaches(const char *map, Point at, Angle yaw, int16_t pitch) {
    Game *game = game_from(map);
    game_place_player(game, at, yaw);
    game_step(game, (Input){.yaw = yaw, .pitch = pitch});
    const bool reached = game_use_target(game) != NO_THING;
    game_end(game);
    return reached;
}

TEST(use_never_picks_what_is_behind) {
    static const char *const standing = "@..\n.T.\n...", *const sconce = "@..\n..T\n...";
    assert_true(reaches(standing, (Point){1.2f, 1.5f}, EAST, 0));
    assert_false(reaches(standing, (Point){1.2f, 1.5f}, WEST, 0));
    assert_true(reaches(standing, (Point){1.5f, 1.5f}, WEST, LOOKING_DOWN));
    assert_true(reaches(sconce, (Point){2.65f, 1.5f}, EAST, 0));
    assert_false(reaches(sconce, (Point){2.5f, 1.5f}, WEST, 0));
}

TEST(use_reaches_a_corner_only_where_a_plain_step_would_do_as_well) {
    const Point at = {0.5f, 0.5f};
    const Angle corner = EAST + 0x2000;
    assert_true(reaches("@#\n./", at, corner, 0) && reaches("@.\n#T", at, corner, 0));
    assert_false(reaches("@.\n./", at, EAST, 0));
    static const char *const barred[] = {"wall", "lava", "water", "plate", "floor rise=1", "bars"};
    for (int i = 0; i < COUNT_OF(barred); i++) {
        char *text = text_format("[legend]\nx = %s\n[map]\n@x\n#/", barred[i]);
        assert_false(reaches(text, at, corner, 0));
        free(text);
    }
    assert_false(reaches("@.\n.c", at, corner, 0) || reaches("@.\n.+", at, corner, 0));
}

TEST(pushes_and_turns_are_taken_back_one_by_one) {
    Game *game =
        game_from("[legend]\np = plate channel=a\nD = door channel=a\n[map]\n@c.p#D\n/....#");
    assert_false(game_can_undo(game));
    face(game, SOUTH);
    press(game, BUTTON_USE);
    walk_for(game, EAST, 100);
    wait_ticks(game, 30);
    assert_true(first_of(game, KIND_CRATE)->tile.x == 3 && first_of(game, KIND_DOOR)->on);
    for (int x = 2; x >= 1; x--) {
        press(game, BUTTON_UNDO);
        wait_ticks(game, 30);
        assert_true(first_of(game, KIND_CRATE)->tile.x == x && tile_at(game->player.at).x == x - 1);
        assert_true(first_of(game, KIND_MIRROR)->on && !first_of(game, KIND_DOOR)->on);
    }
    press(game, BUTTON_UNDO);
    assert_false(first_of(game, KIND_MIRROR)->on || game_can_undo(game));
    assert_null(game_validate(game));
    game_end(game);
}

TEST(nothing_is_taken_back_from_afar_or_past_a_restart_and_the_oldest_steps_are_forgotten) {
    Game *game = game_from("@...............\n/...............");
    face(game, SOUTH);
    for (int i = 0; i < UNDO_STEPS + 3; i++)
        press(game, BUTTON_USE);
    walk_to(game, 15, 0);
    assert_false(game_can_undo(game));
    walk_to(game, 2, 0);
    int steps = 0;
    for (; game_can_undo(game); steps++)
        press(game, BUTTON_UNDO);
    assert_true(steps == UNDO_STEPS && first_of(game, KIND_MIRROR)->on);
    press(game, BUTTON_USE);
    press(game, BUTTON_RESTART);
    assert_false(game_can_undo(game));
    game_end(game);
}

TEST(nothing_is_taken_back_past_a_checkpoint) {
    Game *game = game_from("@!\n/.");
    face(game, SOUTH);
    press(game, BUTTON_USE);
    assert_true(game_can_undo(game) && walk_to(game, 1, 0));
    assert_false(game_can_undo(game));
    game_end(game);
}

TEST(the_time_in_a_level_outlasts_a_save_but_not_a_new_start) {
    Game *game = game_from("@.");
    wait_ticks(game, 100);
    Game *loaded = save_and_resume(game);
    press(loaded, BUTTON_RESTART);
    assert_int_equal(loaded->ticks_before + loaded->tick, 102);
    press(loaded, BUTTON_RESTART_LEVEL);
    assert_int_equal(loaded->ticks_before + loaded->tick, 1);
    game_destroy(loaded);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(use_never_picks_what_is_behind),
        cmocka_unit_test(use_reaches_a_corner_only_where_a_plain_step_would_do_as_well),
        cmocka_unit_test(pushes_and_turns_are_taken_back_one_by_one),
        cmocka_unit_test(
            nothing_is_taken_back_from_afar_or_past_a_restart_and_the_oldest_steps_are_forgotten),
        cmocka_unit_test(nothing_is_taken_back_past_a_checkpoint),
        cmocka_unit_test(the_time_in_a_level_outlasts_a_save_but_not_a_new_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
