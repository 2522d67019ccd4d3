/* Automatic effects, on made-up machines. */
#include "support/support.h"

#include "play/governor.h"

typedef struct Run {
    int changes;
    Quality last;
} Run;

/* `cost` is the seconds of work that the lowest effects take at full size. A frame is shown at the
 * screen's next refresh, and one in fifty is late whatever is drawn. */
static Run run_for(Governor *governor, float seconds, float cost, float refresh) {
    static const float by_effects[] = {
        [EFFECTS_HIGH] = 2.1f, [EFFECTS_MEDIUM] = 1.12f, [EFFECTS_LOW] = 1};
    Random random = {5};
    Run run = {0, governor_quality(governor)};
    for (double time = 0; time < (double)seconds;) {
        const float area = powf((float)run.last.resolution / 100, 2);
        const float work =
            cost * by_effects[run.last.effects] * area * random_between(&random, 0.85f, 1.15f) +
            (random_below(&random, 50) ? 0 : 0.1f);
        const float period = ceilf((work + 0.002f) / refresh) * refresh;
        governor_note_frame(governor, work, period);
        const Quality now = governor_quality(governor);
        run.changes += now.effects != run.last.effects || now.resolution != run.last.resolution;
        run.last = now;
        time += (double)period;
    }
    return run;
}

TEST(effects_go_first_and_then_resolution) {
    static const struct {
        float cost;
        Quality expected;
    } machines[] = {{0.002f, {EFFECTS_HIGH, 100}},
                    {0.010f, {EFFECTS_MEDIUM, 100}},
                    {0.020f, {EFFECTS_LOW, 75}},
                    {0.3f, {EFFECTS_LOW, 50}}};
    for (int n = 0; n < COUNT_OF(machines); n++) {
        const Run run = run_for(&(Governor){0}, 15, machines[n].cost, 1 / 60.0f);
        assert_int_equal(run.last.effects, machines[n].expected.effects);
        assert_int_equal(run.last.resolution, machines[n].expected.resolution);
    }
}

TEST(no_machine_see_saws_in_ten_minutes) {
    for (int n = 0; n < 120; n++) {
        Governor governor = {0};
        const float cost = 0.003f + 0.0004f * (float)n, refresh = n % 2 ? 1 / 60.0f : 0.0001f;
        const int changes = run_for(&governor, 600, cost, refresh).changes;
        assert_int_equal(changes, governor.step);
    }
}

TEST(a_slow_screen_costs_no_effects_and_a_busy_spell_is_forgiven) {
    Governor governor = {0};
    assert_int_equal(run_for(&governor, 30, 0.002f, 1 / 30.0f).changes, 0);
    assert_int_equal(run_for(&governor, 10, 0.05f, 1 / 60.0f).last.resolution, 50);
    assert_int_equal(run_for(&governor, 60, 0.002f, 1 / 60.0f).last.effects, EFFECTS_HIGH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_go_first_and_then_resolution),
        cmocka_unit_test(no_machine_see_saws_in_ten_minutes),
        cmocka_unit_test(a_slow_screen_costs_no_effects_and_a_busy_spell_is_forgiven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
