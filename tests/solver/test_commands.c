#include "support/support.h"

/* Three crates in the open, and four plates. */
static const char VAST[] = "[legend]\nP = plate channel=a needs=crate\nG = bars channel=a\n[map]\n"
                           "@...........\n..c..c..c...\n............\n..P..P..P.P.\n"
                           "............\n............G>\n";

static void expect_last_line(Result result, int status, const char *ending) {
    assert_int_equal(result.status, status);
    assert_true(strlen(result.out) >= strlen(ending));
    assert_string_equal(result.out + strlen(result.out) - strlen(ending), ending);
}

TEST(the_verdict_comes_last_and_sets_the_status) {
    expect_last_line(shell("echo '@+>' | cresset check --solve -"), 0, "\nsolvable\n");
    expect_last_line(shell("echo '@#>' | cresset check --solve -"), 1, "\nunsolvable\n");
    expect_last_line(shell("echo '@+>' | cresset check --solve --json -"), 0,
                     "\"reasons\": [], \"verdict\": \"solvable\"}\n");
}

TEST(a_warning_is_no_failure) {
    const Result result = shell("echo '@#>' | cresset check -");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "<stdin>:1:3: warning: this exit is walled off");
}

TEST(a_search_that_is_cut_short_is_undecided) {
    scratch_file("vast.level", VAST);
    expect_last_line(shell("cresset check --solve --memory 1 --seconds 900 vast.level"), 1,
                     "--memory gives it more.\nundecided\n");
    expect_last_line(shell("cresset check --solve --seconds 0 vast.level"), 1,
                     "--seconds gives it more.\nundecided\n");
}

TEST(a_recorded_win_replays) {
    scratch_file("bat.level", "@d.+..b..>\n");
    assert_int_equal(shell("cresset check --solve bat.level --record bat.replay").status, 0);
    const Result result = shell("cresset replay bat.replay");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "won");
}

TEST(options_that_make_no_sense_are_refused) {
    assert_int_equal(shell("cresset check a.level --record a.replay").status, 2);
    assert_int_equal(shell("cresset check --solve a.level b.level --record a.replay").status, 2);
    assert_int_equal(shell("cresset new a.level --size 14x40").status, 2);
    assert_int_equal(shell("cresset new a.level --seed -1").status, 2);
    assert_int_equal(shell("cresset new a.level --locks mirrors").status, 2);
}

TEST(new_overwrites_only_when_told_to) {
    scratch_file("mine.level", "@>\n");
    const Result refused = shell("cresset new mine.level --seed 3");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "--force");
    assert_string_equal(shell("cat mine.level").out, "@>\n");
    assert_int_equal(shell("cresset new mine.level --seed 3 --force").status, 0);
    assert_int_equal(shell("cresset new - --seed 3 | cmp - mine.level").status, 0);
}

/* The sum is of what the first release wrote. */
TEST(a_seed_alone_gives_the_level_that_it_always_has) {
    static const char *const options[] = {"", "--locks plain"};
    for (int i = 0; i < COUNT_OF(options); i++)
        assert_contains(
            shell("for size in 41x31 15x15 60x17 128x96; do for seed in $(seq 0 24); "
                  "do cresset new - --seed $seed --size $size %s; done; done | sha256sum",
                  options[i])
                .out,
            "02e0deff0fe19a84a671230b7c70c88e24ba8f1c7d8f33e52d29008495f0d6d9");
    assert_string_equal(shell("cresset new plain.level --seed 3").out,
                        "plain.level: 41x31 tiles from seed 3\n");
}

TEST(with_no_seed_new_chooses_optics_and_says_how_to_repeat_it) {
    assert_contains(shell("cresset new any.level").out, " with --locks optics\n");
    assert_int_equal(
        shell("cresset new - $(sed -n '1s/.*FILE//p' any.level) | cmp - any.level").status, 0);
    assert_null(strstr(shell("cresset new - --locks plain").out, "optics"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_comes_last_and_sets_the_status),
        cmocka_unit_test(a_warning_is_no_failure),
        cmocka_unit_test(a_search_that_is_cut_short_is_undecided),
        cmocka_unit_test(a_recorded_win_replays),
        cmocka_unit_test(options_that_make_no_sense_are_refused),
        cmocka_unit_test(new_overwrites_only_when_told_to),
        cmocka_unit_test(a_seed_alone_gives_the_level_that_it_always_has),
        cmocka_unit_test(with_no_seed_new_chooses_optics_and_says_how_to_repeat_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
