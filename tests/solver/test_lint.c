#include "support/support.h"

#include "check/lint.h"

/* `warning` is NULL if there must be none. */
static void expect_warning(const char *text, const char *warning) {
    Level *level = level_from(text);
    Diag diag = {0};
    lint_level(level, &diag);
    assert_int_equal(diag.warnings > 0, warning != NULL);
    if (warning)
        assert_contains(diag.list.items[0].full, warning);
    diag_clear(&diag);
    level_free(level);
}

TEST(a_sketch_with_no_exit_is_fine) {
    expect_warning("@.#.\n", NULL);
}

TEST(a_walled_off_exit) {
    expect_warning("@.#\n.#>\n", "test.level:2:3: warning: this exit is walled off");
    expect_warning("@~>\n", "walled off");
    expect_warning("@=>\n", "walled off");
    expect_warning("@%+uc>\n", NULL);
    expect_warning("destructible = all\n[map]\n@#>\n", NULL);
}

TEST(a_door_with_no_key) {
    expect_warning("[legend]\nK = door key=gold\nk = key name=gold\n[map]\n@KK>\n",
                   "test.level:5:2: warning: this door has no key: no key named 'gold'");
    expect_warning("[legend]\nK = door key=gold\nk = key name=Gold\n[map]\n@kK>\n", NULL);
}

TEST(a_channel_with_one_end) {
    expect_warning("[legend]\nG = bars channel=!a\n[map]\n@G>\n",
                   "test.level:4:2: warning: channel 'a' has no sender");
    expect_warning("[legend]\nl = lever channel=a\n[map]\n@.l>\n",
                   "test.level:4:3: warning: channel 'a' has no receiver");
    expect_warning("[legend]\nl = lever channel=gate\nG = bars channel=gaet\n[map]\n@Gl>\n",
                   "did you mean 'gate'?");
    expect_warning("[legend]\nZ = boss channel=a\nL = lamp channel=a\n[map]\n@ZL>\n", NULL);
}

TEST(an_unused_light) {
    expect_warning("\n[light ember]\n[map]\n@>\n", "test.level:2:1: warning: light 'ember' is");
    expect_warning("[light ember]\n[legend]\nT = torch light=ember\n[map]\n@T>\n", NULL);
}

TEST(a_missing_next_level) {
    expect_warning("[level]\nnext = nowhere.level\n[map]\n@>\n",
                   "test.level:2:8: warning: the next level is missing");
    char *text = text_format("[level]\nnext = %s\n[map]\n@>\n", scratch_file("two.level", "@>\n"));
    expect_warning(text, NULL);
    free(text);
}

TEST(a_rise_that_was_forgotten) {
    expect_warning("[legend]\n^ = floor rise=0.5\n[map]\n@.^^\n..^c\n",
                   "test.level:5:4: warning: this stands at rise 0, amid floor at 0.5");
    expect_warning(
        "[legend]\n^ = floor rise=0.5\n[map]\n@.^%^\n",
        "this wall would leave a floor at rise 0, amid floor at 0.5; give it 'rise=0.5'");
    expect_warning(
        "[legend]\n^ = floor rise=0.5\n% = cracked rise=0\nc = floor + crate\n[map]\n@^%^c^.a^>\n",
        NULL);
}

TEST(an_exit_beyond_a_cliff_a_chasm_or_solid_scenery) {
    expect_warning("[legend]\n^ = floor rise=0.6\n[map]\n@.^.>\n", "walled off");
    expect_warning("[legend]\n_ = chasm\n[map]\n@_>\n", "walled off");
    expect_warning("[legend]\nS = scenery solid=true\n[map]\n@S>\n", "walled off");
    expect_warning("[legend]\n^ = floor rise=0.5\n_ = chasm + bridge\nS = scenery\n[map]\n@.^_S>\n",
                   NULL);
}

TEST(a_secret_door_in_the_open) {
    expect_warning("[legend]\nS = door secret=true\n[map]\n@S>\n...\n",
                   "test.level:4:2: warning: this secret door shows no seam");
    expect_warning("[legend]\nS = door secret=true\n[map]\n@S>\n", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sketch_with_no_exit_is_fine),
        cmocka_unit_test(a_walled_off_exit),
        cmocka_unit_test(a_door_with_no_key),
        cmocka_unit_test(a_channel_with_one_end),
        cmocka_unit_test(an_unused_light),
        cmocka_unit_test(a_missing_next_level),
        cmocka_unit_test(a_rise_that_was_forgotten),
        cmocka_unit_test(an_exit_beyond_a_cliff_a_chasm_or_solid_scenery),
        cmocka_unit_test(a_secret_door_in_the_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
