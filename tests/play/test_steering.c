/* From frames of keys to ticks of input, where a frame has several ticks. */
#include "support/support.h"

#include "play/controls.h"

TEST(one_long_press_takes_back_one_step_and_keeps_the_difficulty) {
    Settings settings = settings_default();
    settings.values[SETTING_DIFFICULTY] = DIFFICULTY_GENTLE;
    Devices devices = {.down[KEY_LETTER('Z')] = true, .pressed[KEY_LETTER('Z')] = true};
    Controls controls = {0};
    int undone = 0;
    for (int frame = 0; frame < 3; frame++) {
        controls_steer(&controls, &(Steering){&devices, &settings, 0.03f});
        devices.pressed[KEY_LETTER('Z')] = false;
        for (int tick = 0; tick < 2; tick++) {
            const Input input = controls_take_input(&controls);
            assert_true(input.buttons & BUTTON_GENTLE);
            undone += (input.buttons & BUTTON_UNDO) != 0;
            controls_follow(&controls, &(Player){0});
        }
    }
    assert_int_equal(undone, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_long_press_takes_back_one_step_and_keeps_the_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
