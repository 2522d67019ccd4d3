/* What a slip of the hand or a missing device must not cost a player, in the real window. */
#include "support/desktop.h"

enum { WIDTH = 480, HEIGHT = 340 };

#define PROGRESS "home/cresset/progress.txt"

static void begin_campaign(const char *level) {
    shell("rm -rf mine home; mkdir -p mine/levels");
    scratch_file("mine/levels/1-cellars.level", level);
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Return Down Right Up Return");
}

static bool shows_hearts(void) {
    const Rgb color = desktop_color(12, HEIGHT - 20, 8, 6);
    return color.r > 0.4f && color.r > 2 * color.b;
}

TEST(dying_while_clicking_keeps_the_checkpoint_and_a_restart_asks_first) {
    begin_campaign("[legend]\nx = shooter facing=west period=0.3\n[map]\n@!..x");
    desktop_do("keydown w");
    desktop_wait_for_text(PROGRESS, "checkpoint");
    desktop_do("keyup w");
    for (Patience patience = {0}; shows_hearts(); be_patient(&patience, "death"))
        desktop_do("click 1");
    desktop_do("click --repeat 30 --delay 100 1 sleep 1");
    assert_false(shows_hearts());
    desktop_press("Down");
    desktop_press("Return");
    desktop_press("Return");
    assert_false(shows_hearts());
    assert_contains(shell("cat " PROGRESS).out, "checkpoint");
    desktop_press("Down");
    desktop_press("Return");
    desktop_press("Down");
    desktop_press("Return");
    assert_int_equal(shell("grep -q checkpoint " PROGRESS).status, 1);
}

TEST(the_map_stops_the_game_and_keeps_the_hearts) {
    scratch_file("a.level", "@.......");
    desktop_start(WIDTH, HEIGHT, "a.level --record a.replay");
    desktop_press("Tab");
    assert_true(shows_hearts());
    desktop_do("keydown w sleep 0.3 keyup w");
    desktop_press("shift");
    assert_int_equal(desktop_quit(), 0);
    assert_string_equal(shell("awk '/^[0-9]/ { print $2 }' a.replay | sort -u").out, "0\n");
}

TEST(a_recording_that_is_cut_off_leaves_the_old_one) {
    scratch_file("a.level", "@.");
    scratch_file("a.replay", "precious");
    desktop_start(WIDTH, HEIGHT, "a.level --record a.replay");
    desktop_stop(NULL);
    assert_string_equal(shell("cat a.replay").out, "precious");
}

/* OpenAL's wave writer stands for a device, which is there once its folder is. */
TEST(sound_that_failed_is_tried_again) {
    scratch_file("a.level", "@.");
    scratch_file("sound.conf", "[wave]\nfile = socket/out.wav\n");
    desktop_start(WIDTH, HEIGHT, "a.level");
    desktop_wait_for_text("program.err", "there is no sound device");
    shell("mkdir socket");
    for (Patience patience = {0}; !file_is_regular(scratch_path("socket/out.wav"));)
        be_patient(&patience, "sound");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(dying_while_clicking_keeps_the_checkpoint_and_a_restart_asks_first),
        desktop_test(the_map_stops_the_game_and_keeps_the_hearts),
        desktop_test(a_recording_that_is_cut_off_leaves_the_old_one),
        desktop_test(sound_that_failed_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
