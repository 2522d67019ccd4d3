/* What lies round the play, in the real window: tallies, the choice of level, the descent, tools.
 */
#include "support/desktop.h"

enum { WIDTH = 480, HEIGHT = 340 };

#define PROGRESS "home/cresset/progress.txt"
#define RECORDS "home/cresset/progress.records"
#define DESCENT "home/cresset/descent.txt"

static void make_campaign(void) {
    shell("rm -rf mine home; mkdir -p mine/levels home/cresset");
    scratch_file("mine/levels/title.level", "next = a.level\n[map]\n@..");
    scratch_file("mine/levels/a.level", "name = A\nnext = b.level\n[map]\n@o>#b");
    scratch_file("mine/levels/b.level", "name = B\nnext = c.level\n[map]\n@a>");
    scratch_file("mine/levels/c.level", "name = C\n[map]\n@>");
}

static void save_at(const char *file, const char *level) {
    shell("printf 'cresset save 1\\nrules 1\\nlevel %s\\nhash 0\\npermadeath 0\\n"
          "brought 10 1 0 0 0 0 7\\nholds 1 0 0 0 0 0 0\\nplayer 0 0 0\\nrandom 0 0\\nend\\n' > %s",
          level, file);
}

/* The first plaque has a gold frame if its time is a new best. */
static bool shows_a_best(void) {
    const Rgb edge = desktop_color(WIDTH / 2 - 184, HEIGHT / 2, 1, 20);
    return edge.r > 0.9f && edge.b < 0.5f;
}

static void walk_to_a_best(void) {
    desktop_do("keydown w");
    for (Patience patience = {0}; !shows_a_best();)
        be_patient(&patience, "the tally");
    desktop_do("keyup w");
}

TEST(levels_and_times_outlast_the_ending_and_a_new_game) {
    make_campaign();
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Return Return");
    walk_to_a_best();
    assert_contains(shell("cat " PROGRESS).out, "level levels/a.level\n");
    assert_contains(shell("grep tally " RECORDS).out, " 0 1 0 0\n");
    for (int level = 0; level < 2; level++) {
        desktop_press("Return");
        walk_to_a_best();
    }
    desktop_press("Return");
    assert_false(file_is_regular(scratch_path(PROGRESS)));
    assert_string_equal(shell("grep -c '^tally 1' " RECORDS).out, "3\n");

    desktop_press_each("Return Return Return");
    assert_contains(shell("cat " PROGRESS).out, "level levels/a.level\n");
    assert_string_equal(shell("grep -c '^tally 0' " RECORDS "; grep -c ^best " RECORDS).out,
                        "3\n3\n");
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);

    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Down Down Return Down Down Return");
    assert_contains(shell("cat " PROGRESS).out, "level levels/a.level\n");
    desktop_press_each("Down Return");
    assert_contains(shell("cat " PROGRESS).out, "level levels/c.level\n");
    assert_contains(shell("cat " PROGRESS).out, "brought 10 0 0 0 1 0 1\n");
}

TEST(whoever_quits_at_a_tally_continues_in_the_next_level) {
    make_campaign();
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Return Return");
    walk_to_a_best();
    assert_int_equal(desktop_quit(), 0);
    assert_contains(shell("cat " PROGRESS).out, "level levels/b.level\n");
    assert_contains(shell("cat " PROGRESS).out, "brought 10 0 0 0 1 0 0\n");
}

TEST(an_old_save_offers_the_levels_up_to_its_own) {
    make_campaign();
    save_at(PROGRESS, "levels/b.level");
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Down Down Return Return Down Return");
    assert_contains(shell("cat " PROGRESS).out, "level levels/a.level\n");
    assert_string_equal(shell("grep -E '^(name|brought)' " RECORDS).out,
                        "name A\nbrought 10 0 0 0 0 0 0\nname B\nbrought 10 1 0 0 0 0 7\n");
}

TEST(a_pack_has_its_own_choice_of_level) {
    make_campaign();
    shell("cresset new-pack home/cresset/p");
    scratch_file("home/cresset/p/levels/1.level", "next = 2.level\n[map]\n@o>");
    scratch_file("home/cresset/p/levels/2.level", "@>");
    desktop_start(WIDTH, HEIGHT, "home/cresset/p --data mine");
    for (int level = 0; level < 2; level++) {
        walk_to_a_best();
        desktop_press("Return");
    }
    desktop_press_each("Down Return Down Down Return Down Return Down Return Down Return");
    assert_contains(shell("cat home/cresset/progress-p-*.txt").out, "level levels/2.level\n");
    assert_contains(shell("cat home/cresset/progress-p-*.txt").out, "brought 10 0 0 0 1 0 0\n");
    assert_false(file_is_regular(scratch_path(RECORDS)));
}

TEST(a_typed_seed_begins_a_descent_with_the_chosen_difficulty) {
    make_campaign();
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Down Return 4 2 9 BackSpace 1 7 Down Down Right Up Up Return");
    assert_contains(shell("cat " DESCENT).out, "level <descent>/4217/1\n");
    assert_contains(shell("cat home/cresset/settings.txt").out, "difficulty 2\n");
    assert_false(file_is_regular(scratch_path(PROGRESS)));
}

/* Moves the saved player to the tile west of the exit, facing it. */
static void stand_before_exit(const char *level_file) {
    Level *level = level_load(scratch_path(level_file), NULL, &(Diag){0});
    Game *game = game_create(level, NULL);
    for (int i = SPAWN_SLOTS; i < game->things.count; i++)
        if (game->things.items[i].kind == KIND_EXIT)
            shell("sed -i 's/^player [^ ]* [^ ]* [^ ]*/player %d.5 %d.5 16384/' " DESCENT,
                  game->things.items[i].tile.x - 1, game->things.items[i].tile.y);
    game_end(game);
}

TEST(a_descent_is_left_and_continued_goes_deeper_and_keeps_its_deepest) {
    make_campaign();
    desktop_start(WIDTH, HEIGHT, "descend --seed 7 --data mine");
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);
    shell("cresset new 1.level --seed 7 --depth 1 --force");
    stand_before_exit("1.level");

    desktop_start(WIDTH, HEIGHT, "descend --data mine");
    walk_to_a_best();
    desktop_press("Return");
    assert_contains(shell("cat " DESCENT).out, "level <descent>/7/2\n");
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);

    desktop_start(WIDTH, HEIGHT, "descend --seed 8 --data mine");
    desktop_press_each("Down Return");
    assert_contains(shell("cat " DESCENT).out, "level <descent>/7/2\n");
    desktop_press_each("Down Return F5");
    assert_contains(shell("cat " DESCENT).out, "level <descent>/8/1\n");
    assert_contains(shell("cat home/cresset/descent.records").out, "deepest 2 7\n");
    assert_string_equal(shell("grep -v 'sound device' program.err").out, "");
}

TEST(the_tools_page_does_what_the_keys_do) {
    make_campaign();
    desktop_start(WIDTH, HEIGHT, "mine/levels/a.level");
    desktop_press_each("Escape Up Up Up Return Up Up");
    shell("rm home/cresset/screenshot-*");
    desktop_do("key Return");
    for (Patience patience = {0}; !file_is_regular(scratch_path("home/cresset/screenshot-1.png"));)
        be_patient(&patience, "a screenshot");
}

TEST(a_new_game_is_the_long_campaign_and_continue_takes_the_latest_save) {
    shell("rm -rf mine home; mkdir -p home/cresset");
    save_at(PROGRESS, "levels/2-cistern.level");
    desktop_start(WIDTH, HEIGHT, "");
    desktop_press_each("Down Return Return");
    assert_contains(shell("cat home/cresset/progress-campaign-*.txt").out,
                    "level levels/01-ember.level\n");
    assert_contains(shell("cat " PROGRESS).out, "cresset save 1\n");
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);

    for (int old_is_latest = 0; old_is_latest < 2; old_is_latest++) {
        shell("touch -d '1 hour ago' home/cresset/progress*.txt; touch -d '1 minute ago' %s",
              old_is_latest ? PROGRESS : "home/cresset/progress-campaign-*.txt");
        desktop_start(WIDTH, HEIGHT, "");
        desktop_press("Return");
        assert_contains(
            shell("cat $(find home -name 'progress*.txt' -newermt '50 seconds ago')").out,
            old_is_latest ? "levels/2-cistern.level" : "levels/01-ember.level");
        assert_int_equal(desktop_quit(), 0);
        desktop_stop(NULL);
    }
}

TEST(the_short_campaign_is_a_choice_of_a_new_game) {
    shell("rm -rf mine home");
    desktop_start(WIDTH, HEIGHT, "");
    desktop_press_each("Return Down Right Up Return");
    assert_contains(shell("cat " PROGRESS).out, "level levels/1-cellars.level\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(levels_and_times_outlast_the_ending_and_a_new_game),
        desktop_test(whoever_quits_at_a_tally_continues_in_the_next_level),
        desktop_test(an_old_save_offers_the_levels_up_to_its_own),
        desktop_test(a_pack_has_its_own_choice_of_level),
        desktop_test(a_typed_seed_begins_a_descent_with_the_chosen_difficulty),
        desktop_test(a_descent_is_left_and_continued_goes_deeper_and_keeps_its_deepest),
        desktop_test(the_tools_page_does_what_the_keys_do),
        desktop_test(a_new_game_is_the_long_campaign_and_continue_takes_the_latest_save),
        desktop_test(the_short_campaign_is_a_choice_of_a_new_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
