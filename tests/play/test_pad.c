/* The menus, worked by a virtual gamepad alone. */
#include "support/support.h"

#include "platform/window.h"
#include "play/menus.h"
#include "ui/hud.h"

#include <SDL.h>

static Window *window;
static SDL_Joystick *pad;
static Atlas atlas;
static Canvas canvas;
static Devices devices;
static Settings settings;
static Records records;
static Shelf shelf;
static Level *level;
static Menus menus;
static Screen screen;

static int plug_in(void **state) {
    (void)state;
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    Diag diag = {0};
    window = window_open_hidden(&diag);
    atlas_load(&atlas, NULL, shipped_data(), NULL, &diag);
    devices_start();
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    settings = settings_default();
    level = level_from("@.");
    shelf_fill(&shelf, NULL, shipped_data());
    records_reach(&records, "a", "A", 1, (Inventory){FULL_HEALTH});
    records_reach(&records, "b", "B", 2, (Inventory){FULL_HEALTH});
    return !diag_flush(&diag);
}

static int unplug(void **state) {
    (void)state;
    records_free(&records);
    shelf_free(&shelf);
    level_free(level);
    canvas_free(&canvas);
    atlas_free(&atlas);
    window_close(window);
    return 0;
}

static void show(Screen wanted) {
    screen = wanted;
    menus_open(&menus, screen, false, 0);
}

static MenuChoice run_frame(void) {
    devices_read(&devices);
    canvas_begin(&canvas, &atlas, 640, 360);
    hud_fit(&canvas);
    const MenuChoice choice =
        menus_run(&menus, screen,
                  &(MenuFrame){&canvas, &devices, &settings, .has_save = true,
                               .keeps_progress = true, .can_undo = true, .can_continue = true,
                               .shelf = &shelf, .level = level, .records = &records});
    if (choice.action == DO_SHOW && screen_has_menu(choice.screen))
        show(choice.screen);
    return choice;
}

/* Presses A, B and the arrows ^ v < > in turn, and returns what the last of them chose. */
static MenuChoice press(const char *buttons) {
    static const char names[] = "AB.........^v<>"; /* They are in SDL's order. */
    MenuChoice choice = {0};
    for (const char *at = buttons; *at; at++) {
        const int button = (int)(strchr(names, *at) - names);
        run_frame();
        SDL_JoystickSetVirtualButton(pad, button, 1);
        choice = run_frame();
        SDL_JoystickSetVirtualButton(pad, button, 0);
    }
    return choice;
}

TEST(the_title_continues_by_default_and_a_new_game_offers_its_terms) {
    show(SCREEN_TITLE);
    assert_int_equal(press("A").action, DO_CONTINUE);
    assert_int_equal(press("vAvv<v>^^^A").action, DO_BEGIN);
    assert_int_equal(settings.values[SETTING_DIFFICULTY], DIFFICULTY_GENTLE);
    assert_true(menus.one_life);
    assert_int_equal(press("A").dungeon, 1);
    assert_int_equal(press("v>^AvA").action, DO_BEGIN);
    assert_true(menus.short_campaign);
    show(SCREEN_NEW_GAME);
    assert_int_equal(press("^^A").action, DO_CONTINUE_SHORT);
}

TEST(a_seed_is_dialled_a_digit_at_a_time) {
    show(SCREEN_DESCENT);
    menus.seed = 900000;
    press("vA^>>v>>>>^^B");
    assert_int_equal(menus.seed, 9002);
    assert_int_equal(press("^A").action, DO_BEGIN_DESCENT);
    press("B");
    assert_int_equal(screen, SCREEN_TITLE);
}

TEST(a_level_is_chosen_only_after_a_question) {
    show(SCREEN_TITLE);
    press("vvAvAA");
    assert_int_equal(screen, SCREEN_LEVELS);
    const MenuChoice choice = press("vAvA");
    assert_true(choice.action == DO_RETURN_TO_LEVEL && choice.number == 1);
}

TEST(the_pause_screen_leads_to_hint_undo_and_tools_and_a_tally_takes_one_press) {
    show(SCREEN_PAUSE);
    assert_int_equal(press("vA").action, DO_HINT);
    assert_int_equal(press("vA").action, DO_UNDO);
    show(SCREEN_PAUSE);
    const MenuChoice choice = press("^^^AvvA");
    assert_true(choice.action == DO_TOOL && choice.number == 3);
    assert_int_equal(press("BB").screen, SCREEN_PLAYING);
    show(SCREEN_TALLY);
    assert_int_equal(press("A").action, DO_LEAVE_TALLY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_continues_by_default_and_a_new_game_offers_its_terms),
        cmocka_unit_test(a_seed_is_dialled_a_digit_at_a_time),
        cmocka_unit_test(a_level_is_chosen_only_after_a_question),
        cmocka_unit_test(the_pause_screen_leads_to_hint_undo_and_tools_and_a_tally_takes_one_press),
    };
    return cmocka_run_group_tests(tests, plug_in, unplug);
}
