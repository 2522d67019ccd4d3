/* Presses and moves as real hands and devices make them. */
#include "support/support.h"

#include "platform/window.h"
#include "ui/menu.h"

#include <SDL.h>

static Atlas atlas;
static Canvas canvas;
static Window *window;

static int open_all(void **state) {
    (void)state;
    Diag diag = {0};
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    atlas_load(&atlas, NULL, shipped_data(), NULL, &diag);
    window = window_open_hidden(&diag);
    return !diag_flush(&diag);
}

static int close_all(void **state) {
    (void)state;
    canvas_free(&canvas);
    atlas_free(&atlas);
    window_close(window);
    return 0;
}

/* The pointer rests on the middle row of three. Returns the row chosen, or -1. */
static int press(Menu *menu, double seconds, Control control, bool is_repeat) {
    Devices devices = {.pointer = {320, 240}, .seconds = seconds};
    devices.pressed[control] = !is_repeat;
    devices.repeated[control] = true;
    int chosen = -1;
    canvas_begin(&canvas, &atlas, 640, 480);
    canvas_fit(&canvas, 640, 480);
    menu_begin(menu, &canvas, &devices, NULL, 200, 0.5f);
    for (int i = 0; i < 3; i++)
        chosen = menu_item(menu, "Row") ? i : chosen;
    menu_end(menu);
    return chosen;
}

TEST(a_menu_that_comes_in_a_fight_ignores_the_fight) {
    Menu menu = menu_unasked(10);
    press(&menu, 10, CONTROL_NONE, false);
    assert_int_equal(press(&menu, 10.1, KEY_DOWN, false), -1);
    assert_int_equal(press(&menu, 10.2, KEY_SPACE, false), -1);
    for (int click = 1; click < 20; click++)
        assert_int_equal(press(&menu, 10.2 + click * 0.25, MOUSE_LEFT, false), -1);
    press(&menu, 15, KEY_DOWN, true);
    assert_int_equal(press(&menu, 15.1, KEY_ENTER, false), 0);
    assert_int_equal(press(&menu, 16, MOUSE_LEFT, false), 1);
}

TEST(a_double_click_does_not_answer_a_question) {
    Menu menu = menu_wary(10);
    press(&menu, 10, CONTROL_NONE, false);
    assert_int_equal(press(&menu, 10.2, MOUSE_LEFT, false), -1);
    assert_int_equal(press(&menu, 10.3, KEY_ENTER, false), 0);
}

static char shortcut_of(SDL_Scancode place, SDL_Keycode label) {
    Devices devices = {0};
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {place, label, KMOD_LCTRL}}});
    devices_read(&devices);
    return devices.shortcut;
}

TEST(shortcuts_go_by_label_in_latin_layouts_and_by_place_in_others) {
    assert_int_equal(shortcut_of(SDL_SCANCODE_Y, SDLK_z), 'z');
    assert_int_equal(shortcut_of(SDL_SCANCODE_S, 0x44b), 's');
    assert_int_equal(shortcut_of(SDL_SCANCODE_Z, 0x3b6), 'z');
    assert_int_equal(shortcut_of(SDL_SCANCODE_M, SDLK_COMMA), 0);
}

static void push_key(SDL_Scancode key, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {key, 0, modifiers}}});
}

static void push_click(void) {
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED}});
}

TEST(in_a_slow_frame_a_click_comes_after_a_key_but_along_with_shift) {
    Devices devices = {0};
    push_key(SDL_SCANCODE_U, KMOD_LSHIFT);
    push_click();
    devices_read(&devices);
    assert_true(devices.pressed[KEY_LETTER('U')] && devices.shift && !devices.pressed[MOUSE_LEFT]);
    devices_read(&devices);
    assert_true(devices.pressed[MOUSE_LEFT] && !devices.shift);

    devices = (Devices){0};
    push_key(SDL_SCANCODE_LSHIFT, KMOD_LSHIFT);
    push_click();
    devices_read(&devices);
    assert_true(devices.pressed[MOUSE_LEFT] && devices.shift);
}

static void tilt(Devices *devices, int axis, float share) {
    SDL_PushEvent(&(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                         .axis = (Uint8)axis,
                                         .value = (Sint16)(share * 32767)}});
    devices_read(devices);
}

TEST(a_worn_stick_rests_and_a_trembling_finger_presses_once) {
    Devices devices = {0};
    tilt(&devices, SDL_CONTROLLER_AXIS_LEFTX, 0.24f);
    tilt(&devices, SDL_CONTROLLER_AXIS_RIGHTY, -0.26f);
    assert_true(devices.walk_stick.x == 0 && devices.look_stick.y == 0);
    tilt(&devices, SDL_CONTROLLER_AXIS_LEFTX, 0);

    static const int pairs[][2] = {{SDL_CONTROLLER_AXIS_TRIGGERRIGHT, PAD_RIGHT_TRIGGER},
                                   {SDL_CONTROLLER_AXIS_LEFTY, STICK_DOWN}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        int presses = 0;
        for (int step = 0; step < 400; step++) {
            const float pull = 1 - fabsf((float)(step % 200) / 100 - 1);
            tilt(&devices, pairs[i][0], clamp(pull + (step % 2 ? 0.04f : -0.04f), 0, 1));
            presses += devices.pressed[pairs[i][1]];
        }
        assert_int_equal(presses, 2);
    }
}

/* How far the view turns as the hand moves 5 to the right in each of 100 frames. */
static float turned(float reported_per_pixel, bool reports_place, float cursor_per_count) {
    PointerGauge gauge = {{600, 300}};
    float sum = 0;
    for (int frame = 1; frame <= 100; frame++) {
        const Point cursor = {fminf(600 + 5 * (float)frame * cursor_per_count, 1000), 300};
        const Point reported = reports_place ? cursor : (Point){5 * reported_per_pixel, 0};
        sum += pointer_gauge_move(&gauge, reported, cursor, cursor.x >= 1000).x;
    }
    return sum;
}

TEST(an_absolute_pointer_turns_as_far_as_it_moves_and_a_mouse_past_the_edge) {
    assert_near(turned(1, true, 1), 400, 1);
    assert_near(turned(25, false, 1), 400, 1);
    assert_near(turned(1, false, 1), 500, 1);
    assert_near(turned(10, false, 0), 5000, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_menu_that_comes_in_a_fight_ignores_the_fight),
        cmocka_unit_test(a_double_click_does_not_answer_a_question),
        cmocka_unit_test(shortcuts_go_by_label_in_latin_layouts_and_by_place_in_others),
        cmocka_unit_test(in_a_slow_frame_a_click_comes_after_a_key_but_along_with_shift),
        cmocka_unit_test(a_worn_stick_rests_and_a_trembling_finger_presses_once),
        cmocka_unit_test(an_absolute_pointer_turns_as_far_as_it_moves_and_a_mouse_past_the_edge),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
