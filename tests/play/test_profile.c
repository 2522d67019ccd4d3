/* Two games open on one save folder, and what a save keeps of the map. */
#include "support/support.h"

#include "play/profile.h"

static Diag diag;

static Profile opened(void) {
    Profile profile;
    profile_open(&profile, text_copy(scratch_path("folder")), &diag);
    return profile;
}

static int empty_the_folder(void **state) {
    (void)state;
    diag_clear(&diag);
    return shell("rm -rf folder; mkdir folder").status;
}

TEST(a_stale_game_never_rolls_progress_back) {
    Game *game = game_from("@.");
    Profile first = opened();
    profile_save_progress(&first, game, "one", false, &diag);
    Profile second = opened(), on_title = opened();
    profile_save_progress(&first, game, "two", false, &diag);
    assert_int_equal(diag.list.count, 0);

    profile_refresh_progress(&on_title, &diag);
    assert_string_equal(on_title.save.level_path, "two");

    profile_save_progress(&second, game, "stale", false, &diag);
    assert_contains(diag.list.items[0].message, "progress-1.txt");
    assert_contains(shell("cat folder/progress-1.txt").out, "level stale\n");
    profile_forget_progress(&second);
    assert_contains(shell("cat folder/progress.txt").out, "level two\n");

    profile_save_progress(&first, game, "three", false, &diag);
    profile_forget_progress(&on_title);
    assert_contains(shell("cat folder/progress.txt").out, "level three\n");
    profile_close(&first);
    profile_close(&second);
    profile_close(&on_title);
    game_end(game);
}

TEST(each_game_writes_only_the_settings_that_it_changed) {
    Profile first = opened(), second = opened();
    first.settings.values[SETTING_VOLUME] = 10;
    profile_save_settings(&first, &diag);
    for (int degrees = 80; degrees <= 90; degrees += 10) {
        second.settings.values[SETTING_FIELD_OF_VIEW] = degrees;
        profile_save_settings(&second, &diag);
    }
    assert_contains(shell("cat folder/settings.txt").out, "field_of_view 90\nvolume 10\n");
    profile_close(&first);
    profile_close(&second);
}

TEST(the_explored_map_of_a_format_2_save_comes_back_and_is_written_the_same) {
    char *frozen = contents_of(SOURCE_FOLDER "/tests/formats/progress-2.txt");
    Save save;
    assert_true(save_parse("save", span_of(frozen), &save, &diag));
    bool resumed;
    Game *game = save_resume(&save, level_from("@...!....\n.\n.\n.\n.\n.\n.\n.\n."), &resumed);
    assert_true(resumed);
    assert_int_equal(explored_tiles(&game->explored, 0, 0), 0x1ff);
    assert_int_equal(explored_tiles(&game->explored, 1, 0), 1);
    assert_int_equal(explored_tiles(&game->explored, 1, 1), 0);
    Buffer text = {0};
    save_write(&text, game, save.level_path, false);
    assert_contains(text.text, "seen 0 0 1ff\nseen 1 0 1\nseen 0 1 1\nend\n");
    free(text.text);
    free(frozen);
    save_free(&save);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_stale_game_never_rolls_progress_back, empty_the_folder),
        cmocka_unit_test_setup(each_game_writes_only_the_settings_that_it_changed,
                               empty_the_folder),
        cmocka_unit_test(the_explored_map_of_a_format_2_save_comes_back_and_is_written_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
