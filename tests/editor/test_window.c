/* The editor as a user has it: the real window, a mouse and keys. */
#include "support/desktop.h"

enum { WIDTH = 1280, HEIGHT = 720, TILE = 36 };

/* The ending leaves out a copy that is still being written, which a kill would lose. */
#define SPARE "cat $XDG_DATA_HOME/cresset/unsaved-*.level"

/* Where things stand in a window of that size. */
static const Tile FIRST_TILE = {339, 249}, DOOR_CELL = {8, 235}, LEVER_CELL = {152, 235},
                  WALL_CELL = {8, 51}, LINE_TOOL = {128, 6}, LINK_TOOL = {351, 6},
                  HUE_SLIDER = {1030, 549}, SELECT_TOOL = {8, 6}, RAISE_CELL = {8, 143},
                  SKY_CELL = {152, 143}, RECTANGLE_TOOL = {180, 6}, RISE_SLIDER = {1150, 465},
                  LAMP_CELL = {116, 199}, VIEW_FLOOR = {1063, 245}, STAMPS_TAB = {1068, 309},
                  LOOK_TAB = {998, 309};

static bool is_gold(Tile at) {
    const Rgb color = desktop_color(at.x, at.y, 1, 1);
    return color.r > 0.35f && color.b < color.r / 2;
}

/* SDL passes over a click that comes just as the window gets the focus, so this one insists. */
static void choose(Tile button) {
    for (Patience patience = {0}; !is_gold(button); be_patient(&patience, "a button to light"))
        desktop_do("mousemove %d %d click 1", button.x, button.y);
}

static void point_at(Tile tile, const char *then) {
    desktop_do("mousemove %d %d %s", FIRST_TILE.x + TILE * tile.x, FIRST_TILE.y + TILE * tile.y,
               then);
}

static void wait_for_work(const char *outcome) {
    for (Patience patience = {0}; !strstr(shell(SPARE).out, outcome);)
        be_patient(&patience, outcome);
}

static void drag(Tile from, Tile to, const char *outcome) {
    desktop_do("mousemove %d %d mousedown 1 mousemove %d %d mouseup 1",
               FIRST_TILE.x + TILE * from.x, FIRST_TILE.y + TILE * from.y,
               FIRST_TILE.x + TILE * to.x, FIRST_TILE.y + TILE * to.y);
    wait_for_work(outcome);
}

static void wait_for_editor(bool shown) {
    for (Patience patience = {0};; be_patient(&patience, shown ? "the editor" : "the game")) {
        const Rgb bar = desktop_color(600, 2, 300, 20);
        if (shown ==
            (fabsf(bar.r - 0.075f) + fabsf(bar.g - 0.078f) + fabsf(bar.b - 0.11f) < 0.008f))
            return;
    }
}

/* A dialog dims the rest of the window, and its first answer is lit. */
static void wait_for_question(void) {
    for (Patience patience = {0};
         !is_gold((Tile){392, 376}) || desktop_color(600, 2, 300, 20).b > 0.07f;)
        be_patient(&patience, "a question");
}

static void start_with_unsaved_work(const char *arguments) {
    shell("rm -f $XDG_DATA_HOME/cresset/unsaved-*");
    desktop_start(WIDTH, HEIGHT, arguments);
    choose(WALL_CELL);
    drag((Tile){2, 1}, (Tile){2, 1}, "#.#.T");
}

TEST(a_level_is_drawn_wired_lit_saved_solved_and_played) {
    start_with_unsaved_work("edit drawn.level --at 8.5,3.5 --facing east");
    choose(LINE_TOOL);
    drag((Tile){6, 1}, (Tile){6, 5}, "#.....#.m.#");
    choose(DOOR_CELL);
    drag((Tile){6, 3}, (Tile){6, 3}, "#@....+..>#");
    choose(LEVER_CELL);
    drag((Tile){3, 5}, (Tile){3, 5}, "#..l..#");
    choose(LINK_TOOL);
    drag((Tile){3, 5}, (Tile){6, 3}, "l = lever channel=lever");
    choose(SELECT_TOOL);
    drag((Tile){8, 5}, (Tile){8, 4}, "#.....#.m.#\n#..l");
    desktop_do("mousemove %d %d click 1", HUE_SLIDER.x, HUE_SLIDER.y);
    for (Patience patience = {0}; strstr(shell(SPARE).out, "#5a9cff");)
        be_patient(&patience, "another colour");

    desktop_do("mousemove %d %d key F7", WIDTH / 2, HEIGHT / 2);
    wait_for_editor(false);
    desktop_do("keydown w");
    wait_for_editor(true);
    desktop_do("keyup w key ctrl+s");
    desktop_wait_for_text("drawn.level", "D = door channel=lever");
    assert_int_equal(desktop_quit(), 0);
    assert_contains(shell("cresset check --solve drawn.level").out, "Pull the lever at 3,5");
    assert_string_equal(shell("cat $XDG_DATA_HOME/cresset/unsaved-*").out, "");
}

TEST(a_stroke_lifts_each_tile_once_and_is_one_step_to_undo) {
    start_with_unsaved_work("edit lifted.level");
    choose(RAISE_CELL);
    point_at((Tile){3, 3}, "mousedown 1 sleep 0.5");
    point_at((Tile){6, 3}, "sleep 0.5");
    point_at((Tile){2, 3}, "sleep 0.5 mouseup 1");
    wait_for_work("#@FFFFF..>#");
    wait_for_work("F = floor rise=0.25\n");
    point_at((Tile){4, 3}, "click 3");
    wait_for_work("#@FF.FF..>#");
    desktop_do("key ctrl+z");
    wait_for_work("#@FFFFF..>#");
    desktop_do("key ctrl+z");
    wait_for_work("#@.......>#");
    assert_null(strstr(shell(SPARE).out, "rise"));

    choose(RECTANGLE_TOOL);
    choose(SKY_CELL);
    drag((Tile){5, 1}, (Tile){6, 2}, "F = floor sky=true\n");
    desktop_do("key shift+u");
    drag((Tile){5, 1}, (Tile){6, 2}, "F = floor height=2.25 sky=true\n");
    choose(SELECT_TOOL);
    point_at((Tile){5, 1}, "click 1 sleep 0.5");
    desktop_do("mousemove %d %d click 1", RISE_SLIDER.x + 6, RISE_SLIDER.y);
    wait_for_work("rise=0.75\n");
}

TEST(the_view_places_and_drags_a_lamp_and_a_turned_stamp_goes_into_another_level) {
    start_with_unsaved_work("edit viewed.level --at 1.5,3.5 --facing east");
    choose(LAMP_CELL);
    desktop_do("mousemove %d %d click 1", VIEW_FLOOR.x, VIEW_FLOOR.y);
    wait_for_work("#@.l.....>#");
    choose(SELECT_TOOL);
    desktop_do("mousemove %d %d sleep 0.5 mousedown 1 sleep 0.5 mousemove_relative 90 0 sleep 0.5 "
               "mouseup 1",
               VIEW_FLOOR.x, VIEW_FLOOR.y - 20);
    wait_for_work("#@.......>#\n#..l......#");

    desktop_do("mousemove %d %d mousedown 1 sleep 0.5", FIRST_TILE.x + 2 * TILE,
               FIRST_TILE.y + 4 * TILE);
    point_at((Tile){3, 4}, "sleep 0.5 mouseup 1 sleep 0.5 key m");
    wait_for_work("#.l.......#");
    choose(STAMPS_TAB);
    desktop_do("mousemove %d %d click 1", STAMPS_TAB.x, STAMPS_TAB.y + 30);
    desktop_wait_for_text("home/cresset/stamps/viewed.level", "l = lamp\n\n[map]\nl.\n");
    desktop_stop(NULL);

    start_with_unsaved_work("edit stamped.level");
    choose(STAMPS_TAB);
    desktop_do("mousemove 900 410 click 1 sleep 0.5");
    point_at((Tile){6, 1}, "sleep 0.5 key shift+t sleep 0.5 click 1");
    wait_for_work("#.#.T.....#\n#.....l...#");
}

TEST(a_slider_of_the_look_tab_writes_the_levels_look) {
    start_with_unsaved_work("edit looked.level");
    choose(LOOK_TAB);
    desktop_do("mousemove 1081 364 click 1");
    wait_for_work("[look]\nAMBIENT = ");
}

TEST(quitting_while_playing_asks_about_unsaved_work) {
    start_with_unsaved_work("edit asked.level");
    desktop_do("key F7");
    wait_for_editor(false);
    desktop_ask_to_quit();
    wait_for_question();
    assert_int_equal(file_stamp(scratch_path("asked.level")), 0);
    desktop_do("key Return");
    assert_int_equal(desktop_wait_for_exit(), 0);
    assert_contains(shell("cat asked.level").out, "#.#.T");
}

TEST(work_comes_back_after_a_kill_also_by_way_of_the_game) {
    start_with_unsaved_work("edit killed.level");
    desktop_stop(NULL);
    scratch_file("killed.level", "@.>\n");
    desktop_start(WIDTH, HEIGHT, "play killed.level");
    desktop_do("key F7");
    wait_for_question();
    desktop_do("key Return");
    wait_for_editor(true);
    desktop_do("key ctrl+s");
    wait_for_question();
    assert_string_equal(shell("cat killed.level").out, "@.>\n");
    desktop_do("mousemove 570 376 click 1");
    desktop_wait_for_text("killed.level", "#.#.T");
    assert_int_equal(desktop_quit(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(a_level_is_drawn_wired_lit_saved_solved_and_played),
        desktop_test(a_stroke_lifts_each_tile_once_and_is_one_step_to_undo),
        desktop_test(the_view_places_and_drags_a_lamp_and_a_turned_stamp_goes_into_another_level),
        desktop_test(a_slider_of_the_look_tab_writes_the_levels_look),
        desktop_test(quitting_while_playing_asks_about_unsaved_work),
        desktop_test(work_comes_back_after_a_kill_also_by_way_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
