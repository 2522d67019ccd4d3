#include "solver/solved.h"

#include "check/lint.h"
#include "generator/generate.h"

enum { SEEDS = 200 };

static const Tile SIZES[] = {{41, 31}, {15, 15}, {24, 24}, {60, 17}, {16, 45}, {33, 29}, {64, 48}};

static char *level_of_seed(int seed) {
    return generate_level((uint32_t)seed, SIZES[seed % COUNT_OF(SIZES)]);
}

TEST(every_seed_is_solvable_by_way_of_its_key) {
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = level_of_seed(seed);
        expect_verdict(text, VERDICT_SOLVABLE, "Take the key");
        free(text);
    }
}

TEST(every_seed_has_the_size_asked_for_and_no_warning) {
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = level_of_seed(seed);
        Diag diag = {0};
        Level *level = level_parse("new.level", span_of(text), shipped_constants(), &diag);
        assert_non_null(level);
        lint_level(level, &diag);
        diag_print(&diag, stderr);
        assert_int_equal(diag.warnings, 0);
        assert_int_equal(level->width, SIZES[seed % COUNT_OF(SIZES)].x);
        assert_int_equal(level->height, SIZES[seed % COUNT_OF(SIZES)].y);
        level_free(level);
        free(text);
    }
}

TEST(the_monsters_can_be_beaten) {
    for (int seed = 0; seed < COUNT_OF(SIZES); seed++) {
        char *text = level_of_seed(seed);
        Level *level = level_from(text);
        expect_recorded_win(level);
        level_free(level);
        free(text);
    }
}

TEST(a_seed_fixes_the_map) {
    char *first = generate_level(7, SIZES[0]), *again = generate_level(7, SIZES[0]);
    char *other = generate_level(8, SIZES[0]);
    assert_string_equal(first, again);
    assert_string_not_equal(strstr(first, "[map]"), strstr(other, "[map]"));
    free(first);
    free(again);
    free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_solvable_by_way_of_its_key),
        cmocka_unit_test(every_seed_has_the_size_asked_for_and_no_warning),
        cmocka_unit_test(the_monsters_can_be_beaten),
        cmocka_unit_test(a_seed_fixes_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
