/* The real window, driven with keys and mouse. */
#include "support/desktop.h"

#include "game/replay.h"
#include "ui/panel.h"

enum { WIDTH = 640, HEIGHT = 480 };

/* The level is one flat colour, that of its fog, so that a picture says which save it shows. */
#define FOGGED(color) "[look]\nFOG_DENSITY = 50\nFOG_COLOR = " color "\n[map]\n@...\n"

static Rgb view_color(void) {
    return desktop_color(200, 300, 60, 40);
}

static bool shows_color(float r, float g, float b) {
    const Rgb seen = view_color();
    return fabsf(seen.r - r) + fabsf(seen.g - g) + fabsf(seen.b - b) < 0.03f;
}

static void wait_for_color(float r, float g, float b) {
    for (Patience patience = {0}; !shows_color(r, g, b);)
        be_patient(&patience, "the picture to change");
}

/* Enter goes on from a tally. */
static void go_on_until_color(float r, float g, float b) {
    for (Patience patience = {0}; !shows_color(r, g, b); be_patient(&patience, "the next level"))
        desktop_do("key Return");
}

static void wait_for_errors_on_screen(bool shown) {
    for (Patience patience = {0}; (desktop_color(10, 4, 100, 1).g > 0.4f) != shown;)
        be_patient(&patience, "the errors to come or go");
}

/* A key, and then a frame in which it has been seen: F12 answers each time with a file. */
static void key(const char *name) {
    shell("rm -f home/cresset/screenshot-*");
    desktop_do("key %s F12", name);
    for (Patience patience = {0}; !file_is_regular(scratch_path("home/cresset/screenshot-1.png"));)
        be_patient(&patience, "a frame");
    pause_for(0.1);
}

TEST(keys_and_mouse_walk_turn_and_win_and_the_recording_replays) {
    scratch_file("a.level", "next = b.level\n[map]\n@+...\n####.\n####>\n");
    scratch_file("b.level", FOGGED("#0f0"));
    desktop_start(WIDTH, HEIGHT, "play a.level --record a.replay");
    key("e");
    desktop_do("keydown w sleep 0.3 keyup w");
    /* Facing south-east, the player slides along one wall and then the other, at any frame rate. */
    for (int i = 0; i < 3; i++)
        desktop_do("mousemove_relative -- 125 %d sleep 0.1", i ? 0 : -100);
    desktop_do("keydown Up");
    go_on_until_color(0, 1, 0);
    assert_int_equal(desktop_quit(), 0);
    assert_contains(shell("cresset replay a.replay").out, "won");

    Replay replay;
    Diag diag = {0};
    assert_true(replay_load(scratch_path("a.replay"), &replay, &diag));
    const Input last = replay.runs.items[replay.runs.count - 1].input;
    assert_near(angle_degrees(last.yaw), 135, 16);
    assert_true(last.pitch > 1000);
    replay_free(&replay);
}

TEST(escape_frees_the_mouse_and_a_replay_can_be_watched) {
    scratch_file("a.level", "@...");
    desktop_start(WIDTH, HEIGHT, "a.level --record a.replay --at 1.25,0.5 --facing west");
    key("Escape");
    desktop_do(
        "mousemove 20 20 sleep 0.2 mousemove_relative 100 0 sleep 0.2 getmouselocation > pointer");
    assert_contains(shell("cat pointer").out, "x:120 y:20");
    assert_int_equal(desktop_quit(), 0);
    assert_contains(shell("cat a.replay").out, "start 1.25 0.5 49152");
    assert_string_equal(shell("awk '/^[0-9]/ { print $4 }' a.replay | sort -u").out, "49152\n");
    desktop_stop(NULL);

    desktop_start(WIDTH, HEIGHT, "replay --watch \"$SOURCE\"/levels/replays/1-cellars.replay");
    const Rgb first = view_color();
    for (Patience patience = {0}; fabsf(view_color().r - first.r) < 0.04f;)
        be_patient(&patience, "the replay to move");
}

TEST(a_next_level_that_loops_goes_on_and_one_that_is_missing_can_be_tried_again) {
    scratch_file("a.level", "next = a.level\n" FOGGED("#f00") ">");
    shell("rm -f b.level; sed -i 's/@.../@>/' a.level");
    desktop_start(WIDTH, HEIGHT, "a.level");
    desktop_do("keydown w");
    for (int lap = 0; lap < 2; lap++) {
        for (Patience patience = {0}; view_color().r > 0.7f;)
            be_patient(&patience, "the way out");
        go_on_until_color(1, 0, 0);
    }
    shell("sed -i 's/= a.level/= b.level/' a.level");
    desktop_go_on_until("program.err", "b.level: error: there is no such level");
    desktop_do("keyup w");
    scratch_file("b.level", FOGGED("#0f0"));
    key("shift");
    key("Return");
    wait_for_color(0, 1, 0);
    assert_int_equal(desktop_quit(), 0);
}

TEST(every_kind_of_save_shows_and_a_broken_one_holds) {
    scratch_file("red", FOGGED("#f00"));
    scratch_file("green", FOGGED("#0f0"));
    scratch_file("blue", FOGGED("#00f"));
    shell("cp red real.level; ln -sf real.level a.level");
    desktop_start(WIDTH, HEIGHT, "a.level");
    static const char *const saves[] = {
        "cat $C > a.level",
        "cp $C new; mv new real.level",
        "cp $C new; mv new a.level",
        "rm a.level; sleep 0.2; cp $C a.level",
        "cat red > a.level; sleep 0.15; cat $C > a.level",
        "touch -r a.level then; cat $C > a.level; touch -r then a.level",
        "(head -c 30 $C; sleep 0.4; tail -c +31 $C) > a.level",
    };
    for (int i = 0; i < COUNT_OF(saves); i++) {
        shell("C=%s; %s", i % 2 ? "blue" : "green", saves[i]);
        wait_for_color(0, (float)(1 - i % 2), (float)(i % 2));
    }
    shell("cat blue > a.level");
    wait_for_color(0, 0, 1);
    shell("sed 's/@./@Z/' red > a.level");
    desktop_wait_for_text("program.err", "a.level:5:2: error: unknown symbol 'Z'");
    wait_for_errors_on_screen(true);
    wait_for_color(0, 0, 1);
    shell("cat red > a.level");
    wait_for_color(1, 0, 0);
    wait_for_errors_on_screen(false);
    assert_int_equal(desktop_quit(), 0);
}

TEST(shaders_constants_and_textures_reload_and_errors_name_the_real_line) {
    shell("rm -rf mine; cresset copy-data mine; cp mine/shaders/air.glsl air.good");
    Diag diag = {0};
    image_save(&(Image){1, 1, &(Pixel){255, 0, 0, 255}}, scratch_path("own.png"), &diag);
    scratch_file("a.level", "[look]\nDARKNESS_DISTANCE = 1e6\nCORNER_SHADE = 0\n[legend]\n# = wall "
                            "texture=own.png\n[map]\n@");
    desktop_start(WIDTH, HEIGHT, "a.level --data mine");
    wait_for_color(1, 0, 0);
    image_save(&(Image){1, 1, &(Pixel){0, 0, 255, 255}}, scratch_path("own.png"), &diag);
    wait_for_color(0, 0, 1);
    shell("sed -i 's/AMBIENT = 1.0/AMBIENT = .5/; s/SHADE = 0.25/SHADE = 1/' "
          "mine/shaders/constants.glsl");
    wait_for_color(0, 0, 0.5f);
    desktop_wait_for_text("program.err",
                          "CORNER_SHADE has changed, but this level's [look] hides it");

    shell("sed -i '2a oops' mine/shaders/air.glsl");
    desktop_wait_for_text("program.err", "shaders/air.glsl:3:");
    wait_for_errors_on_screen(true);
    wait_for_color(0, 0, 0.5f);
    shell("sed 's/color, clear)/color.bgr, clear)/' air.good > mine/shaders/air.glsl");
    wait_for_color(0.5f, 0, 0);
    wait_for_errors_on_screen(false);
    shell("echo 'const float MINE = ;' >> mine/shaders/constants.glsl");
    desktop_wait_for_text("program.err", "error: MINE must be one finite number");
    wait_for_color(0.5f, 0, 0);
    assert_int_equal(desktop_quit(), 0);
}

static void drag_first_slider(int to) {
    const int y = PANEL_TOP + PANEL_NAME_HEIGHT + PANEL_SLIDER_HEIGHT / 2;
    desktop_do("mousemove %d %d sleep 0.2 mousedown 1 sleep 0.2 mousemove %d %d sleep 0.2",
               WIDTH - 100, y, to, y + 40);
    key("shift");
    desktop_do("mouseup 1");
}

TEST(a_drag_and_a_save_change_exactly_one_number) {
    shell("rm -rf mine; cresset copy-data mine");
    scratch_file("a.level", "; Mine\r\n[map]\r\n@\r\n");
    desktop_start(WIDTH, HEIGHT, "a.level --data mine");
    const float before = view_color().r;
    key("F1");
    drag_first_slider(WIDTH - 1);
    assert_true(view_color().r > 1.8f * before);
    desktop_do("keydown c");
    for (Patience patience = {0}; view_color().r > 1.1f * before;)
        be_patient(&patience, "the saved look");
    desktop_do("keyup c mousemove %d %d sleep 0.2 click 1", WIDTH - PANEL_WIDTH + 50, HEIGHT - 16);
    desktop_wait_for_text("mine/shaders/constants.glsl", "AMBIENT = 2.0;");
    assert_int_equal(shell("sed 's/AMBIENT = 2.0/AMBIENT = 1.0/' mine/shaders/constants.glsl | "
                           "cmp - \"$SOURCE\"/shaders/constants.glsl")
                         .status,
                     0);

    shell("chmod a-w mine/shaders/constants.glsl");
    drag_first_slider(0);
    key("ctrl+s");
    desktop_wait_for_text("program.err", "the file is read-only");
    desktop_wait_for_text("program.err", "cresset copy-data");
    desktop_do("mousemove %d %d sleep 0.2 click 1", WIDTH - PANEL_WIDTH / 2, HEIGHT - 16);
    desktop_wait_for_text("a.level", "; Mine\r\n[look]\r\nAMBIENT = 0\r\n\r\n[map]\r\n@\r\n");
    assert_int_equal(desktop_quit(), 0);
}

TEST(progress_is_continued_and_a_damaged_file_is_kept_aside) {
    shell("rm -rf mine home; cresset copy-data mine; mkdir -p home/cresset; echo nonsense > "
          "home/cresset/settings.txt");
    scratch_file("mine/levels/title.level", "next = one.level\n" FOGGED("#f00"));
    scratch_file("mine/levels/one.level", "next = two.level\n[map]\n@o>");
    scratch_file("mine/levels/two.level",
                 "[look]\nFOG_DENSITY = 50\nFOG_COLOR = #00f\n[map]\n@.!.");
    desktop_start(WIDTH, HEIGHT, "--data mine");
    assert_contains(shell("cat home/cresset/settings.txt-1.damaged").out, "nonsense");
    key("Return");
    key("Return");
    desktop_do("keydown w");
    desktop_go_on_until("home/cresset/progress.txt", "checkpoint");
    desktop_do("keyup w");
    assert_contains(shell("cat home/cresset/progress.txt").out, "level levels/two.level\n");
    assert_contains(shell("cat home/cresset/progress.txt").out, "holds 10 0 0 0 1 0 0\nplayer 2.");
    desktop_stop(NULL);

    desktop_start(WIDTH, HEIGHT, "--data mine");
    key("Return");
    wait_for_color(0, 0, 1);
    assert_contains(shell("cat home/cresset/progress.txt").out, "holds 10 0 0 0 1 0 0\nplayer 2.");
    assert_int_equal(desktop_quit(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(keys_and_mouse_walk_turn_and_win_and_the_recording_replays),
        desktop_test(escape_frees_the_mouse_and_a_replay_can_be_watched),
        desktop_test(a_next_level_that_loops_goes_on_and_one_that_is_missing_can_be_tried_again),
        desktop_test(every_kind_of_save_shows_and_a_broken_one_holds),
        desktop_test(shaders_constants_and_textures_reload_and_errors_name_the_real_line),
        desktop_test(a_drag_and_a_save_change_exactly_one_number),
        desktop_test(progress_is_continued_and_a_damaged_file_is_kept_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
