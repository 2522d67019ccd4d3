/* A hint in the real window: it comes when asked for, and goes when done or out of date. */
#include "support/desktop.h"

enum { WIDTH = 400, HEIGHT = 300 };

#define LEVEL                                                                                      \
    "[look]\nFOG_DENSITY = 50\nFOG_COLOR = #00f\n[legend]\n@ = player facing=west\n"               \
    "L = lever channel=a\nG = bars channel=a\n[map]\nL@G>"

/* Looks for the hint's green in some rows of the picture. */
static bool shows_green(int top, int bottom) {
    Image image = desktop_picture();
    int count = 0;
    for (int n = top * WIDTH; n < bottom * WIDTH; n++)
        count += image.pixels[n].g == 255 && abs(image.pixels[n].r - 153) < 3;
    image_free(&image);
    return count > 20;
}

static void wait_for_hint(bool shown, const char *awaited) {
    enum { WORDS = HEIGHT - 50 };
    for (Patience patience = {0};
         shows_green(0, WORDS) != shown || shows_green(WORDS, HEIGHT) != shown;)
        be_patient(&patience, awaited);
}

TEST(a_hint_is_marked_in_the_world_and_on_the_map_and_leaves_the_replay_true) {
    scratch_file("a.level", LEVEL);
    desktop_start(WIDTH, HEIGHT, "a.level --record a.replay");
    assert_false(shows_green(0, HEIGHT));
    desktop_do("key h");
    wait_for_hint(true, "the hint");
    desktop_press("Tab");
    assert_true(shows_green(0, HEIGHT - 50));
    desktop_press("Tab");
    desktop_press("h");
    desktop_press("e");
    pause_for(1);
    desktop_press("shift");
    assert_false(shows_green(0, HEIGHT));
    desktop_do("key h");
    wait_for_hint(true, "the next hint");
    scratch_file("a.level", LEVEL ".");
    wait_for_hint(false, "the reload");
    desktop_do("key h");
    wait_for_hint(true, "a hint for the new level");
    assert_int_equal(desktop_quit(), 0);
    scratch_file("a.level", LEVEL);
    assert_contains(shell("cresset replay a.replay").out, "unfinished");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(a_hint_is_marked_in_the_world_and_on_the_map_and_leaves_the_replay_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
