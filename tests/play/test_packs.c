/* Packs and lone levels in the real window. Each level is one flat colour, which tells where the
 * player is. */
#include "drop.h"
#include "support/desktop.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 360 };

#define IN(color) "[look]\nFOG_DENSITY = 50\nFOG_COLOR = " color "\nDRAW_DISTANCE = 20\n[map]\n"

static void make_pack(void) {
    shell("rm -rf home p mine *.zip; mkdir -p home/cresset mine/levels; cresset new-pack p");
    scratch_file("mine/levels/title.level", IN("#f0f") "@..");
    scratch_file("p/levels/1.level", "next = 2.level\n" IN("#f00") "@>");
    scratch_file("p/levels/2.level", IN("#0f0") "@+>");
}

/* A menu may darken it. */
static bool shows(Rgb hue) {
    const Rgb seen = desktop_color(0, HEIGHT / 3, 8, 8);
    return (seen.r > 0.15f) == (hue.r > 0) && (seen.g > 0.15f) == (hue.g > 0) &&
           (seen.b > 0.15f) == (hue.b > 0);
}

static void wait_for(Rgb hue) {
    for (Patience patience = {0}; !shows(hue);)
        be_patient(&patience, "a level's colour");
}

static const Rgb RED = {1, 0, 0}, GREEN = {0, 1, 0}, BLUE = {0, 0, 1}, TITLE = {1, 0, 1};

static void walk_until(Rgb hue) {
    desktop_do("keydown w");
    for (Patience patience = {0}; !shows(hue); be_patient(&patience, "the next level"))
        desktop_press("Return");
    desktop_do("keyup w");
}

TEST(a_pack_keeps_its_own_progress_as_a_folder_and_as_a_zip) {
    make_pack();
    scratch_file("home/cresset/progress.txt",
                 "cresset save 1\nrules 1\nlevel levels/1-cellars.level\nhash 0\npermadeath 0\n"
                 "brought 10 0 0 0 0 0 0\nholds 1 0 0 0 0 0 0\nplayer 0 0 0\nrandom 0 0\nend\n");
    shell("cp home/cresset/progress.txt before.txt; cresset pack p -o home/cresset/p.zip");
    desktop_start(WIDTH, HEIGHT, "p");
    wait_for(RED);
    walk_until(GREEN);
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);

    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Down Down Down Return Down Return Return");
    wait_for(GREEN);
    desktop_press("e");
    desktop_do("keydown w");
    for (Patience patience = {0}; shell("ls home/cresset/progress-p-*.won").status != 0;
         be_patient(&patience, "the end"))
        desktop_press("Return");
    desktop_do("keyup w");
    assert_int_equal(
        shell("cmp before.txt home/cresset/progress.txt && ! ls home/cresset/progress-p-*.txt")
            .status,
        0);
    desktop_press("Return");
    wait_for(RED);
    desktop_press_each("Escape Up Up Return");
    wait_for(TITLE);
    assert_string_equal(shell("grep -v 'sound device' program.err").out, "");
}

TEST(a_slip_in_the_saved_level_keeps_the_save_and_quitting_at_the_last_tally_finishes) {
    make_pack();
    desktop_start(WIDTH, HEIGHT, "p");
    walk_until(GREEN);
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);

    scratch_file("p/levels/2.level", "[legend]\nx = nonsense\n[map]\n@x");
    desktop_start(WIDTH, HEIGHT, "p --data mine");
    wait_for(TITLE);
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);
    assert_contains(shell("cat home/cresset/progress-p-*.txt").out, "level levels/2.level\n");

    scratch_file("p/levels/2.level", IN("#0f0") "@>");
    desktop_start(WIDTH, HEIGHT, "p");
    desktop_do("keydown w");
    for (Patience patience = {0};
         strcmp(shell("grep -c '^tally 1' home/cresset/*-p-*.records").out, "2\n") != 0;)
        be_patient(&patience, "the last exit");
    desktop_do("keyup w");
    assert_int_equal(desktop_quit(), 0);
    assert_int_equal(shell("cd home/cresset; ls progress-p-*.won && ! ls progress-p-*.txt").status,
                     0);
}

TEST(a_dropped_zip_or_level_plays_and_a_bad_one_changes_nothing) {
    make_pack();
    shell("cresset pack p -o p.zip; echo no > bad.zip");
    scratch_file("lone.level", IN("#00f") "@..");
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_drop(scratch_path("p.zip"));
    wait_for(RED);
    desktop_drop(scratch_path("bad.zip"));
    desktop_wait_for_text("program.err", "bad.zip: error");
    walk_until(GREEN);
    desktop_drop(scratch_path("lone.level"));
    wait_for(BLUE);
}

TEST(files_that_come_and_change_in_a_folder_show_at_once) {
    make_pack();
    desktop_start(WIDTH, HEIGHT, "p");
    scratch_file("p/levels/1.level", IN("#0f0") "@..");
    wait_for(GREEN);
    scratch_file("p/shaders/constants.glsl", "const vec3 PAINT = vec3(0.0, 0.0, 1.0);\n");
    scratch_file("p/shaders/POST.frag",
                 "#include \"picture.glsl\"\nvoid main() { pixel = vec4(PAINT, 1.0); }\n");
    wait_for(BLUE);
    scratch_file("p/shaders/POST.frag", "void main() { nonsense; }\n");
    wait_for(GREEN);
    desktop_wait_for_text("program.err", "the game's shader is used instead");
    scratch_file("p/levels/new.level", IN("#f00") "@..");
    shell("sed -i 's/1.level/new.level/' p/pack.ini");
    wait_for(RED);
}

static bool shows_tally(void) {
    return desktop_color(WIDTH / 2 - 184, HEIGHT / 2, 1, 8).g >= 0.5f;
}

/* What follows must be the story, which hides the level's colour, and not yet the next level. */
static void pass_the_tally(void) {
    for (Patience patience = {0}; !shows_tally();)
        be_patient(&patience, "the tally");
    desktop_press("Return");
    for (Patience patience = {0}; shows_tally();)
        be_patient(&patience, "the story");
    assert_false(shows(GREEN));
}

TEST(the_story_waits_for_the_player_at_both_ends) {
    make_pack();
    scratch_file("p/levels/1.level",
                 "next = 2.level\nintro = In.\\nWe go.\noutro = Out.\n" IN("#f00") "@>");
    desktop_start(WIDTH, HEIGHT, "p");
    for (int end = 0; end < 2; end++) {
        desktop_do("keydown w sleep 3 keyup w");
        for (Patience patience = {0}; desktop_color(0, HEIGHT / 3, 8, 8).r > 0.5f;)
            be_patient(&patience, "the story");
        if (end == 0)
            wait_for(RED);
        else
            pass_the_tally();
        desktop_press("Return");
    }
    wait_for(GREEN);
}

TEST(the_title_opens_the_editor_on_a_new_level) {
    make_pack();
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Down Down Down Return Return");
    desktop_do("key ctrl+s");
    desktop_wait_for_text("home/cresset/my-level-1.level", "[map]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(a_pack_keeps_its_own_progress_as_a_folder_and_as_a_zip),
        desktop_test(
            a_slip_in_the_saved_level_keeps_the_save_and_quitting_at_the_last_tally_finishes),
        desktop_test(a_dropped_zip_or_level_plays_and_a_bad_one_changes_nothing),
        desktop_test(files_that_come_and_change_in_a_folder_show_at_once),
        desktop_test(the_story_waits_for_the_player_at_both_ends),
        desktop_test(the_title_opens_the_editor_on_a_new_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
