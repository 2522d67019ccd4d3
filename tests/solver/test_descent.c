#include "solver/solved.h"

#include "base/random.h"
#include "check/lint.h"
#include "generator/descent.h"

enum { DEPTHS = 30, STRIDE = 5 };

static const int SEEDS[] = {0, 4217, 999999};

static Game *game_at(int seed, int depth) {
    char *text = descent_level((Descent){seed, depth});
    Game *game = game_from(text);
    free(text);
    return game;
}

static int count_of(const Game *game, Kind kind) {
    int count = 0;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++)
        count += game->things.items[i].kind == kind;
    return count;
}

/* The measure of a level's fights is the health of all its monsters together. */
static int threat_of(const Game *game) {
    int threat = 0;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++)
        if (kind_is(game->things.items[i].kind, TRAIT_MONSTER))
            threat += game->things.items[i].health;
    return threat;
}

/* The measure of its puzzles is the number of steps in its solution. */
TEST(each_depth_is_solvable_with_no_warning_and_the_deeper_take_more_steps) {
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        int steps[DEPTHS / STRIDE] = {0};
        for (int depth = 1; depth <= DEPTHS; depth++) {
            Game *game = game_at(SEEDS[i], depth);
            Diag diag = {0};
            Budget budget = ample_budget();
            Solution solution = solve_level(game->level, &budget);
            lint_level(game->level, &diag);
            diag_print(&diag, stderr);
            if (solution.verdict != VERDICT_SOLVABLE || diag.list.count > 0)
                fail_msg("seed %d is %s at depth %d", SEEDS[i], verdict_name(solution.verdict),
                         depth);
            steps[(depth - 1) / STRIDE] += solution.steps.count;
            solution_free(&solution);
            game_end(game);
        }
        assert_true(steps[0] < steps[2] && 2 * steps[0] < steps[COUNT_OF(steps) - 1]);
    }
}

TEST(every_level_is_more_dangerous_than_that_five_above_it_and_has_food_to_match) {
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        int threats[DEPTHS + 1], area = 0;
        for (int depth = 1; depth <= DEPTHS; depth++) {
            Game *game = game_at(SEEDS[i], depth);
            threats[depth] = threat_of(game);
            if (depth > STRIDE && threats[depth] <= threats[depth - STRIDE])
                fail_msg("seed %d has a threat of only %d at depth %d", SEEDS[i], threats[depth],
                         depth);
            assert_true(game->level->width * game->level->height >= area);
            area = game->level->width * game->level->height;
            assert_true(5 * count_of(game, KIND_APPLE) >= game_monsters(game).total);
            assert_true(count_of(game, KIND_FLARE) > 0 ||
                        count_of(game, KIND_SHADE) + count_of(game, KIND_MOTH) == 0);
            game_end(game);
        }
        Game *deep = game_at(SEEDS[i], 3 * DEPTHS);
        assert_true(threat_of(deep) > 2 * threats[DEPTHS]);
        game_end(deep);
    }
}

TEST(the_monsters_of_light_come_only_deeper_down) {
    static const Kind kinds[] = {KIND_MOTH, KIND_SHADE, KIND_GARGOYLE};
    Game *shallow = game_at(1, 3), *deep = game_at(1, 15);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_true(count_of(shallow, kinds[i]) == 0 && count_of(deep, kinds[i]) > 0);
    game_end(shallow);
    game_end(deep);
}

/* Players share seeds, so a change here gives them other levels than their friends have. */
TEST(a_seed_and_a_depth_give_the_same_level_on_every_machine) {
    uint64_t hash = HASH_START;
    for (int depth = 1; depth < MAX_DEPTH; depth *= 2) {
        char *text = descent_level((Descent){4217, depth});
        level_free(level_from(text));
        hash = hash_bytes(hash, text, strlen(text));
        free(text);
    }
    assert_int_equal(hash, UINT64_C(0x670f2101f84745bb));
}

TEST(only_a_whole_path_names_a_level_of_the_descent) {
    static const char *const others[] = {"descent/1/2",    "<descent>/1",
                                         "<descent>/1/0",  "<descent>/-1/2",
                                         "<descent>/1/2x", "<descent>/1/99999999999"};
    char *path = descent_path((Descent){12, 34});
    assert_true(descent_of_path(path).seed == 12 && descent_of_path(path).depth == 34);
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(descent_of_path(others[i]).depth, 0);
    free(path);
}

TEST(the_command_writes_that_level_and_refuses_what_it_cannot_mean) {
    char *text = descent_level((Descent){4217, 9});
    assert_string_equal(shell("cresset new - --seed 004217 --depth 9").out, text);
    assert_int_equal(shell("cresset new - --depth 9 --size 20x20").status, 2);
    assert_int_equal(shell("cresset new - --depth 9 --seed 1000000").status, 2);
    assert_contains(shell("cresset descend --seed 1000000").err, "999999");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_depth_is_solvable_with_no_warning_and_the_deeper_take_more_steps),
        cmocka_unit_test(
            every_level_is_more_dangerous_than_that_five_above_it_and_has_food_to_match),
        cmocka_unit_test(the_monsters_of_light_come_only_deeper_down),
        cmocka_unit_test(a_seed_and_a_depth_give_the_same_level_on_every_machine),
        cmocka_unit_test(only_a_whole_path_names_a_level_of_the_descent),
        cmocka_unit_test(the_command_writes_that_level_and_refuses_what_it_cannot_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
