/* What the HUD says of the thing before the player. */
#include "support/support.h"

#include "ui/hud.h"

#define LEGEND                                                                                     \
    "[light white]\ncolor = #fff\n[light yellow]\ncolor = #ff0\n[legend]\n"                        \
    "@ = player facing=east\nW = lamp light=white\nY = lamp light=yellow\nl = lever channel=a\n"   \
    "r = sensor color=red\np = sensor color=red pure=true\nS = door secret=true\n[map]\n"

static void expect_prompt(const Game *game, const char *expected) {
    const Settings settings = settings_default();
    Buffer text = {0};
    const bool usable = hud_prompt(&text, &(HudFrame){.game = game, .settings = &settings});
    assert_string_equal(text.length ? text.text : "", expected);
    assert_int_equal(usable, *expected == '[');
    free(text.text);
}

TEST(a_sleeping_sensor_says_why_and_what_is_just_too_far_says_so) {
    static const char *const cases[][2] = {
        {LEGEND "@.r", "It wakes in red light, and has too little"},
        {LEGEND "@.rW", "It wakes in red light, and this is too near white"},
        {LEGEND "@.pY", "It wakes in pure red light, and green spoils this"},
        {LEGEND "@.rY", ""},
        {LEGEND "@#r", ""},
        {LEGEND "@....r", ""},
        {LEGEND "@l", "[E] Pull the lever"},
        {LEGEND "@.l", "Stand beside it to use it"},
        {LEGEND "@..l", ""},
        {LEGEND "###\n@.S\n###", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_from(cases[i][0]);
        game_step(game, (Input){.yaw = game->player.yaw});
        expect_prompt(game, cases[i][1]);
        game_end(game);
    }
}

TEST(a_door_does_not_offer_to_shut_on_the_player) {
    Game *game = game_from(LEGEND "###\n@+.\n###");
    game_step(game, (Input){.yaw = game->player.yaw, .buttons = BUTTON_USE});
    expect_prompt(game, "[E] Shut the door");
    game->player.at.x = 0.95f;
    expect_prompt(game, "The doorway must be clear for it to shut");
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeping_sensor_says_why_and_what_is_just_too_far_says_so),
        cmocka_unit_test(a_door_does_not_offer_to_shut_on_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
