/* This program's own SCENERY_RULES take the place of the game's when it is linked. They are those
 * of a new kind that wins the level when it is used, and whose author has forgotten the solver. */
#include "solver/solved.h"

static void win(Game *game, int index) {
    (void)index;
    game->outcome = OUTCOME_WON;
}

const KindRules SCENERY_RULES = {.use = win};

TEST(a_kind_that_gives_no_causes_makes_a_level_undecided_and_never_unsolvable) {
    expect_verdict("[legend]\nS = scenery\n[map]\n@S#>\n", VERDICT_UNDECIDED, "the thing at 1,0");
    expect_verdict("[legend]\nS = scenery\n[map]\n@S.>\n", VERDICT_SOLVABLE, "the exit");
    expect_verdict("@.#>\n", VERDICT_UNSOLVABLE, "walled off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kind_that_gives_no_causes_makes_a_level_undecided_and_never_unsolvable)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
