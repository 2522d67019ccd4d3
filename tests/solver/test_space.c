/* The solver and the autopilot among steps, chasms, secrets and solid scenery. */
#include "solver/solved.h"

#define LEGEND                                                                                     \
    "[legend]\n1 = floor rise=0.5\n2 = floor rise=1\n_ = chasm\nB = chasm + bridge channel=a\n"    \
    "l = lever channel=a\nL = floor rise=1 + lever channel=a\nG = bars channel=a\nI = scenery "    \
    "solid=true\n"                                                                                 \
    "S = door secret=true\np = plate channel=a needs=crate\nP = floor rise=0.5 + plate channel=a " \
    "needs=crate\nZ = floor rise=1 + boss channel=a\n"                                             \
    "W = cracked rise=0.5\nE = floor rise=1 + exit\ny = floor sky=true\ne = sensor channel=a "     \
    "above=0.3\n[map]\n"

TEST(steps_lead_up_and_cliffs_do_not) {
    expect_verdict(LEGEND "@12E", VERDICT_SOLVABLE, "exit");
    expect_verdict(LEGEND "@.2E", VERDICT_UNSOLVABLE, "a step of more than 0.5");
    expect_verdict(LEGEND "@.E", VERDICT_UNSOLVABLE, "a step of more than 0.5");
    expect_verdict(LEGEND "@o...WE", VERDICT_SOLVABLE, "bomb");
    expect_verdict(LEGEND "@o...%E", VERDICT_UNSOLVABLE, "cannot be reached");
}

TEST(a_hand_reaches_up_a_cliff_and_a_crate_climbs_nothing) {
    expect_verdict(LEGEND "L@G>", VERDICT_SOLVABLE, "lever");
    expect_verdict(LEGEND "p.c@G>", VERDICT_SOLVABLE, "crate");
    expect_verdict(LEGEND "P.c@G>", VERDICT_UNSOLVABLE, "none can be pushed onto it");
}

TEST(a_blow_reaches_up_a_cliff) {
    expect_verdict(LEGEND "Z..d@G>", VERDICT_SOLVABLE, "Slay the boss");
}

TEST(chasms_scenery_secrets_and_the_sky) {
    expect_verdict(LEGEND "l@B>", VERDICT_SOLVABLE, "bridge");
    expect_verdict(LEGEND "l@_>", VERDICT_UNSOLVABLE, "a chasm");
    expect_verdict(LEGEND "@I>", VERDICT_UNSOLVABLE, "cannot be reached");
    expect_verdict(LEGEND "@S>", VERDICT_SOLVABLE, "Open the secret door at 1,0");
    expect_verdict(LEGEND "ye@G>", VERDICT_SOLVABLE, "exit");
    expect_verdict(LEGEND ".e@G>", VERDICT_UNSOLVABLE, "cannot be lit");
}

TEST(the_autopilot_finds_its_way_through_random_terraces) {
    enum { SIDE = 9 };
    int won = 0;
    for (int seed = 0; seed < 150; seed++) {
        Random random = {(uint64_t)seed};
        Buffer text = {0};
        buffer_format(&text, LEGEND "@");
        for (int i = 1; i < SIDE * SIDE - 1; i++)
            buffer_format(&text, "%s%c", i % SIDE ? "" : "\n",
                          ".....112222_I"[random_below(&random, 13)]);
        buffer_format(&text, "E");
        Level *level = level_from(text.text);
        Budget budget = ample_budget();
        Solution solution = solve_level(level, &budget);
        assert_int_not_equal(solution.verdict, VERDICT_UNDECIDED);
        if (solution.verdict == VERDICT_SOLVABLE) {
            expect_recorded_win(level);
            won++;
        }
        solution_free(&solution);
        level_free(level);
        free(text.text);
    }
    assert_in_range(won, 15, 135);
}

TEST(the_abbey_can_be_won) {
    Diag diag = {0};
    Level *level = level_load(SOURCE_FOLDER "/levels/abbey.level", NULL, &diag);
    expect_recorded_win(level);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_lead_up_and_cliffs_do_not),
        cmocka_unit_test(a_hand_reaches_up_a_cliff_and_a_crate_climbs_nothing),
        cmocka_unit_test(a_blow_reaches_up_a_cliff),
        cmocka_unit_test(chasms_scenery_secrets_and_the_sky),
        cmocka_unit_test(the_autopilot_finds_its_way_through_random_terraces),
        cmocka_unit_test(the_abbey_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
