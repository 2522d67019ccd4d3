#include "autopilot/record.h"
#include "solver/solved.h"

#include "check/lint.h"

enum { CAMPAIGN_LEVELS = 5, MOST_STATES = 30000 /* A few seconds' worth. */ };

TEST(every_campaign_level_is_solved_and_then_won_among_its_monsters) {
    char *path = text_copy(SOURCE_FOLDER "/levels/title.level");
    int count = -1; /* The title is not one. */
    for (; path; count++) {
        Diag diag = {0};
        Level *level = level_load(path, shipped_constants(), &diag);
        assert_non_null(level);
        lint_level(level, &diag);
        diag_print(&diag, stderr);
        assert_int_equal(diag.warnings, 0);

        Budget budget = ample_budget();
        Solution solution = solve_level(level, &budget);
        assert_string_equal(verdict_name(solution.verdict), "solvable");
        assert_in_range(budget.states, 1, MOST_STATES);
        expect_recorded_win(level);

        free(path);
        path = level_next_path(level);
        solution_free(&solution);
        level_free(level);
    }
    assert_true(count >= CAMPAIGN_LEVELS);
}

TEST(the_pilot_lights_a_torch_to_hurt_the_boss) {
    Level *level = level_from("[legend]\nZ = boss channel=a health=20\nG = bars channel=a\n"
                              "t = torch lit=false\n[map]\n"
                              "t.......t\n@d.a..Z..G>\n.........\nt.......t\n");
    expect_recorded_win(level);
    level_free(level);
}

TEST(a_fight_that_cannot_be_won_is_reported) {
    Level *level = level_from("[legend]\nZ = boss channel=a\nG = bars channel=a\n[map]\n@dZG>\n");
    Budget budget = ample_budget();
    Diag diag = {0};
    Replay replay;
    assert_false(record_win(level, "test.replay", &budget, &replay, &diag));
    assert_contains(diag.list.items[0].message, "did not win among the monsters; its last attempt");
    diag_clear(&diag);
    replay_free(&replay);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_campaign_level_is_solved_and_then_won_among_its_monsters),
        cmocka_unit_test(the_pilot_lights_a_torch_to_hurt_the_boss),
        cmocka_unit_test(a_fight_that_cannot_be_won_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
