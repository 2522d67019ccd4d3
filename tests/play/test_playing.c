/* What only the running game joins up: the HUD, the map, progress and settings. */
#include "support/desktop.h"

#include "game/replay.h"

enum { WIDTH = 400, HEIGHT = 300, VISIBLE = 20 /* Pixels. */ };

#define PROGRESS "home/cresset/progress.txt"
/* The world is flat blue, so whatever else is in the picture is drawn over it. */
#define FOG "[look]\nFOG_DENSITY = 50\nFOG_COLOR = #00f\nDRAW_DISTANCE = 20\n"

static void start_afresh(void) {
    assert_int_equal(
        shell("rm -rf mine home; mkdir -p home/cresset; cresset copy-data mine").status, 0);
    scratch_file("mine/levels/title.level", "next = a.level\n[map]\n@..");
}

static void start(const char *level) {
    scratch_file("a.level", level);
    desktop_start(WIDTH, HEIGHT, "a.level --data mine");
}

/* Continues a save that no longer fits its level, which then begins with what was brought. */
static void continue_in(const char *level, bool one_life, int health) {
    start_afresh();
    scratch_file("mine/levels/a.level", level);
    shell("printf 'cresset save 1\\nrules 1\\nlevel levels/a.level\\nhash 0\\npermadeath %d\\n"
          "brought %d 0 0 0 0 0 0\\nholds 1 0 0 0 0 0 0\\nplayer 0 0 0\\nrandom 0 0\\nend\\n' "
          "> " PROGRESS,
          one_life, health);
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press("Return");
}

static bool has_save(void) {
    return file_is_regular(scratch_path(PROGRESS));
}

static int green_pixels(void) {
    Image image = desktop_picture();
    int count = 0;
    for (const Pixel *pixel = image.pixels; pixel < image.pixels + WIDTH * HEIGHT; pixel++)
        count += pixel->g > 200 && pixel->r < 60 && pixel->b < 60;
    image_free(&image);
    return count;
}

static void paint_green(const char *name) {
    Image image = picture_at(scratch_path(name));
    for (Pixel *pixel = image.pixels; pixel < image.pixels + image.width * image.height; pixel++)
        *pixel = (Pixel){0, 255, 0, pixel->a};
    assert_true(image_save(&image, scratch_path(name), &(Diag){0}));
    image_free(&image);
}

static void wait_for_green(const char *what) {
    for (Patience patience = {0}; green_pixels() < VISIBLE;)
        be_patient(&patience, what);
}

TEST(the_window_shows_the_logo_the_hearts_and_sprites) {
    start_afresh();
    paint_green("mine/assets/logo.png");
    desktop_start(WIDTH, HEIGHT, "--data mine");
    wait_for_green("the logo");
    desktop_stop(NULL);

    start(FOG "[map]\n@.");
    assert_int_equal(green_pixels(), 0);
    paint_green("mine/assets/sprites/heart.png");
    wait_for_green("the hearts");
    desktop_stop(NULL);

    start_afresh();
    paint_green("mine/assets/sprites/pot.png");
    start("[look]\nAMBIENT = 2\nFOG_DENSITY = 0\n[map]\n@u.");
    wait_for_green("the pot");
}

/* Waits until the picture is not `before`, and then until it is still. */
static Image picture_after(const Image *before) {
    for (Patience patience = {0};; be_patient(&patience, "the picture to change")) {
        Image now = desktop_picture();
        const int changed = pixels_differing(before, &now);
        image_free(&now);
        if (changed >= VISIBLE)
            return desktop_still_picture();
    }
}

static Image map_of(const char *level) {
    start(level);
    Image world = desktop_still_picture();
    desktop_do("key Tab");
    Image map = picture_after(&world);
    desktop_do("key Tab");
    for (Patience patience = {0};; be_patient(&patience, "the world, just as it was")) {
        Image again = desktop_picture();
        const int changed = pixels_differing(&world, &again);
        image_free(&again);
        if (changed == 0)
            break;
    }
    image_free(&world);
    desktop_stop(NULL);
    return map;
}

TEST(the_map_shows_what_has_been_seen_and_nothing_else) {
    static const struct {
        const char *level;
        bool differs;
    } cases[] = {{FOG "[map]\n@...#...", true},
                 {FOG "[map]\n@.,..#..", true},
                 {FOG "[map]\n@.c..#..", true},
                 {FOG "[map]\n@....#c,", false}};
    start_afresh();
    Image plain = map_of(FOG "[map]\n@....#..");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Image other = map_of(cases[i].level);
        if ((pixels_differing(&plain, &other) > 0) != cases[i].differs)
            fail_msg("the map is wrong for:\n%s", cases[i].level);
        image_free(&other);
    }
    image_free(&plain);
}

TEST(the_map_shows_beams) {
    start_afresh();
    Image map = map_of(FOG "[legend]\nB = beam color=#0f0 facing=west\n[map]\n@....B");
    int green = 0;
    for (const Pixel *pixel = map.pixels; pixel < map.pixels + map.width * map.height; pixel++)
        green += pixel->g == 255 && pixel->r == 51;
    assert_true(green > 30);
    image_free(&map);
}

#define UNDER_FIRE FOG "[legend]\nX = shooter period=0.5\n[map]\nX.@"

static void wait_for_a_wound(void) {
    for (Patience patience = {0}; desktop_color(0, HEIGHT / 2, 4, 4).r < 0.1f;)
        be_patient(&patience, "a wound to redden the edge");
}

TEST(a_wound_flashes) {
    start_afresh();
    /* The shots are too few to kill, since death reddens the edge as well. */
    start(FOG "[legend]\nX = shooter period=10 phase=8\n[map]\nX.@");
    wait_for_a_wound();
}

TEST(death_ends_a_game_of_one_life_and_no_other) {
    continue_in(UNDER_FIRE, false, 1);
    wait_for_a_wound();
    assert_int_equal(desktop_quit(), 0);
    assert_true(has_save());
    desktop_stop(NULL);

    continue_in(UNDER_FIRE, true, 1);
    wait_for_a_wound();
    assert_int_equal(desktop_quit(), 0);
    assert_false(has_save());
}

TEST(a_new_game_of_one_life_stays_so_in_the_next_level_and_winning_ends_it) {
    start_afresh();
    scratch_file("mine/levels/a.level", "next = b.level\n[map]\n@w>");
    scratch_file("mine/levels/b.level", "@+>");
    desktop_start(WIDTH, HEIGHT, "--data mine");
    desktop_press_each("Return Down Down Right Up Up Return");
    desktop_do("keydown w");
    desktop_go_on_until(PROGRESS, "level levels/b.level\n");
    assert_contains(shell("cat " PROGRESS).out, "permadeath 1\nbrought 10 0 1 1 0 0 0\n");
    desktop_press("e");
    for (Patience patience = {0}; has_save(); be_patient(&patience, "the save to go"))
        desktop_press("Return");
}

TEST(a_look_at_the_editor_leaves_the_checkpoint_alone) {
    continue_in("@!.", false, FULL_HEALTH);
    desktop_do("keydown w");
    desktop_wait_for_text(PROGRESS, "checkpoint");
    desktop_do("keyup w");
    desktop_press_each("F7 shift");
    assert_int_equal(desktop_quit(), 0);
    assert_contains(shell("cat " PROGRESS).out, "checkpoint");
}

TEST(with_one_life_a_restart_heals_nothing) {
    continue_in("next = b.level\n[map]\n@>", true, 3);
    scratch_file("mine/levels/b.level", "@.");
    shell("rm " PROGRESS);
    desktop_press_each("Escape Down Down Return Return");
    desktop_wait_for_text(PROGRESS, "end\n");
    /* A save holds the checkpoint's health, so the player's own shows only in the next level. */
    desktop_do("keydown w");
    desktop_go_on_until(PROGRESS, "level levels/b.level\n");
    assert_contains(shell("cat " PROGRESS).out, "brought 3 ");
}

TEST(a_save_of_the_first_release_is_continued_to_the_next_level) {
    start_afresh();
    shell("cd '%s'; cp *.level *.png \"$SCRATCH\"/mine/levels; cp settings.txt "
          "\"$SCRATCH\"/home/cresset;"
          "cp progress-one-life.txt \"$SCRATCH\"/" PROGRESS,
          RELEASED);
    desktop_start(WIDTH, HEIGHT, "--data mine");
    /* These settings have I for forward. The exit is two tiles ahead of the saved player. */
    desktop_do("keydown i");
    desktop_press("Return");
    desktop_go_on_until(PROGRESS, "level levels/beyond.level\n");
    assert_contains(shell("cat " PROGRESS).out, " 1 3 1 10 8 8\nholds");
    assert_contains(shell("cat " PROGRESS).out, "permadeath 1\n");
    /* Such a save has no clock, so the rest of its level is no best time. */
    assert_string_equal(shell("grep -c ^best home/cresset/progress.records").out, "0\n");
}

static void set(const char *setting) {
    shell("printf 'cresset settings 1\\n%s\\n' > home/cresset/settings.txt", setting);
}

static Image view_with(const char *setting) {
    set(setting);
    start("[look]\nFOG_DENSITY = 0\n[map]\n...........\n@..........\n...........");
    const Image view = desktop_still_picture();
    desktop_stop(NULL);
    return view;
}

TEST(each_setting_of_the_picture_changes_it) {
    static const char *const settings[] = {"volume 10",     "field_of_view 90", "brightness 200",
                                           "resolution 50", "filter 1",         "filter 2"};
    start_afresh();
    Image plain = view_with("");
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Image other = view_with(settings[i]);
        /* The first is there to show that nothing else changes the picture. */
        if ((pixels_differing(&plain, &other) >= VISIBLE) != (i > 0))
            fail_msg("the picture is wrong with %s", settings[i]);
        image_free(&other);
    }
    image_free(&plain);
}

/* The last input after the mouse has moved up and to the right. */
static Input look_with(const char *setting) {
    set(setting);
    scratch_file("a.level", "@.");
    desktop_start(WIDTH, HEIGHT, "a.level --record a.replay --facing north");
    desktop_do("mousemove_relative 1 0");
    desktop_press("shift");
    desktop_do("mousemove_relative -- 60 -60");
    for (int i = 0; i < 3; i++)
        desktop_press("shift");
    assert_int_equal(desktop_quit(), 0);
    desktop_stop(NULL);
    Replay replay;
    assert_true(replay_load(scratch_path("a.replay"), &replay, &(Diag){0}));
    const Input last = replay.runs.items[replay.runs.count - 1].input;
    replay_free(&replay);
    return last;
}

TEST(the_look_can_be_inverted_and_quickened) {
    start_afresh();
    const Input plain = look_with(""), changed = look_with("invert_look 1\\nsensitivity 200");
    assert_true(plain.pitch > 500 && plain.yaw > 500);
    assert_near(changed.pitch, -2 * plain.pitch, 200);
    assert_near(changed.yaw, 2 * plain.yaw, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(the_window_shows_the_logo_the_hearts_and_sprites),
        desktop_test(the_map_shows_what_has_been_seen_and_nothing_else),
        desktop_test(the_map_shows_beams),
        desktop_test(a_wound_flashes),
        desktop_test(death_ends_a_game_of_one_life_and_no_other),
        desktop_test(a_new_game_of_one_life_stays_so_in_the_next_level_and_winning_ends_it),
        desktop_test(a_look_at_the_editor_leaves_the_checkpoint_alone),
        desktop_test(with_one_life_a_restart_heals_nothing),
        desktop_test(a_save_of_the_first_release_is_continued_to_the_next_level),
        desktop_test(each_setting_of_the_picture_changes_it),
        desktop_test(the_look_can_be_inverted_and_quickened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
