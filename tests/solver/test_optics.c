#include "solver/solved.h"

#define LEGEND                                                                                     \
    "[light red]\ncolor = #f00\nrange = 2\n[light blue]\ncolor = #00f\nrange = 2\n[legend]\n"      \
    "E = beam\nP = prism\nY = glass color=#ff0 movable=true\nN = glass color=#0ff movable=true\n"  \
    "M = mirror movable=true\nC = cresset\nB = cresset color=#00f\nR = torch light=red\n"          \
    "t = torch light=blue lit=false\ne = sensor channel=a\nr = sensor channel=a color=red "        \
    "pure=true\n"                                                                                  \
    "g = sensor channel=a color=green pure=true\nb = sensor channel=a color=blue pure=true\n"      \
    "y = sensor channel=a color=yellow\nG = bars channel=a\n[map]\n"

/* It has eight mirrors, a prism and two panes that can be pushed. */
#define HALL(yellow)                                                                               \
    LEGEND                                                                                         \
    ".../../..\n"                                                                                  \
    "..../..\\.\n"                                                                                 \
    "E../.....G>\n"                                                                                \
    "..../.\\" yellow ".\n"                                                                        \
    "....P..\\g\n"                                                                                 \
    "....N..Y.\n"                                                                                  \
    ".@.......\n"

TEST(steps_name_what_is_turned_pushed_and_lit) {
    expect_verdict(LEGEND "###e\nE../\n@...\n#G#.\n#>", VERDICT_SOLVABLE, "Walk to the exit");
    expect_verdict(LEGEND "###e\nE..\\\n@...\n#G#.\n#>", VERDICT_SOLVABLE,
                   "Turn the mirror at 3,1: the sensor at 3,0 turns on");
    expect_verdict(LEGEND "E...y\n#.Y.#\n#@..G>", VERDICT_SOLVABLE,
                   "Push the glass at 2,1 north to 2,0: the yellow sensor");
    expect_verdict(LEGEND "##e##\nE...#\n#.M.#\n#@..G>", VERDICT_SOLVABLE,
                   "Walk into and push the mirror at 2,2 north to 2,1");
    expect_verdict(LEGEND "R@C....tr\n###G#\n###>", VERDICT_SOLVABLE,
                   "Take fire from the torch at 0,0");
    expect_verdict(LEGEND ",@.\n#.#\nC.R....tb\n###G#\n###>", VERDICT_SOLVABLE, "Light the torch");
    expect_verdict("[legend]\nB = cresset color=#f00\nt = torch lit=false\ng = sensor channel=a "
                   "color=green above=0.2\nG = bars channel=a\n[map]\n@B..tg\n##,G#\n###>",
                   VERDICT_SOLVABLE, "Put the flame out in the water at 2,1");
}

TEST(steps_tell_what_really_happens) {
    scratch_file("a.level", LEGEND "@BC....tb\n###G#\n###>");
    Result result = shell("cresset check --solve a.level");
    assert_contains(result.out, "Take the cresset at 1,0");
    assert_null(strstr(result.out, "Take the cresset at 2,0"));
    scratch_file("a.level", "[legend]\nE = beam\ne = sensor channel=a\nG = bars channel=a\n"
                            "Y = mirror + door\n[map]\n>G@.\n##EY\n###e");
    result = shell("cresset check --solve a.level");
    assert_contains(result.out, "Open the door at 3,1");
    assert_contains(result.out, "Turn the mirror at 3,1");
}

TEST(a_black_lamp_shades_a_sensor_through_any_glass) {
    static const char *const panes[] = {"#202020", "#000"};
    for (int i = 0; i < COUNT_OF(panes); i++) {
        char *text = text_format("[light dark]\ncolor = #000\nrange = 32\n[legend]\n"
                                 "k = lamp light=dark\nw = lamp\nH = glass color=%s\n"
                                 "e = sensor channel=a\nD = door channel=!a\n"
                                 "[map]\nkHe.w\n#####\n@.D.>",
                                 panes[i]);
        expect_verdict(text, VERDICT_SOLVABLE, "Walk to the exit");
        free(text);
    }
}

TEST(what_cannot_be_lit_is_proved_so) {
    expect_verdict(LEGEND "E...g\n#.Y.#\n#@..G>", VERDICT_UNSOLVABLE,
                   "The pure green sensor at 4,0 cannot be lit");
    expect_verdict(LEGEND "###e\nE../\n@...\n#G#e\n#>", VERDICT_UNSOLVABLE, "never all on at once");
    expect_verdict(LEGEND "R@C,...tr\n####G#\n####>", VERDICT_UNSOLVABLE, "cannot be lit");
}

static void expect_within(const char *text, Verdict verdict, int most_states) {
    Level *level = level_from(text);
    Budget budget = ample_budget();
    Solution solution = solve_level(level, &budget);
    assert_int_equal(solution.verdict, verdict);
    assert_in_range(budget.states, 0, most_states);
    if (verdict == VERDICT_SOLVABLE)
        expect_recorded_win(level);
    solution_free(&solution);
    level_free(level);
}

TEST(a_hall_of_mirrors_is_decided_in_few_states) {
    expect_within(HALL("y"), VERDICT_SOLVABLE, 5000);
    expect_within(HALL("."), VERDICT_SOLVABLE, 5000);
    expect_within(HALL("b"), VERDICT_UNSOLVABLE, 0);
}

TEST(the_manuals_puzzle_needs_all_its_parts) {
    const Result result = shell("sed -n '/^```ini/,/^```$/p' $SOURCE/docs/optics.md | grep -v "
                                "'^```' | cresset check --solve -");
    assert_string_equal(result.err, "");
    assert_contains(result.out, "Turn the mirror at 6,2");
    assert_contains(result.out, "Push the glass at 3,3");
    assert_contains(result.out, "Push the glass at 5,3");
    assert_int_equal(result.status, 0);
}

TEST(check_warns_of_a_sensor_that_nothing_can_turn_on) {
    scratch_file("a.level", LEGEND "E...g\n#.Y.#\n#@..G>");
    assert_contains(shell("cresset check a.level").err,
                    "warning: this pure green sensor can never turn on");
    static const char *const fine[] = {"E...g\n#NY.#\n#@..G>", "R@C....tr\n###G#\n###>",
                                       "###e\nE..\\\n@...\n#G#.\n#>"};
    for (int i = 0; i < COUNT_OF(fine); i++) {
        char *text = text_format(LEGEND "%s", fine[i]);
        scratch_file("a.level", text);
        assert_string_equal(shell("cresset check a.level").err, "");
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_name_what_is_turned_pushed_and_lit),
        cmocka_unit_test(steps_tell_what_really_happens),
        cmocka_unit_test(a_black_lamp_shades_a_sensor_through_any_glass),
        cmocka_unit_test(what_cannot_be_lit_is_proved_so),
        cmocka_unit_test(a_hall_of_mirrors_is_decided_in_few_states),
        cmocka_unit_test(the_manuals_puzzle_needs_all_its_parts),
        cmocka_unit_test(check_warns_of_a_sensor_that_nothing_can_turn_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
