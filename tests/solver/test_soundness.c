/* Random small levels, on which the bounds, the search and blind play must never disagree. */
#include "solver/solved.h"

#include "solver/search.h"

enum { LEVELS = 400, WIDTH = 8, HEIGHT = 4, BLIND_TICKS = 6000 };

static Level *random_level(Random *random, const char *things) {
    static const char gates[] = "GGNNDK%";
    char rows[HEIGHT][WIDTH + 1] = {{0}};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        char *symbol = &rows[i / WIDTH][i % WIDTH];
        *symbol = things[random_below(random, (int)strlen(things))];
        if (random_below(random, 5) < 3)
            *symbol = '.';
    }
    rows[0][0] = '@';
    char *text = text_format(
        "[light blue]\ncolor = #0040ff\nrange = 4\n[legend]\nt = torch lit=false\nL = lamp\n"
        "Q = crate + lamp light=blue\nl = lever channel=a\np = plate channel=a\n"
        "P = plate channel=b needs=crate\ne = sensor channel=a above=0.9\n"
        "r = sensor channel=b color=red\nk = key name=k\nK = door key=k\nG = bars channel=a\n"
        "N = bars channel=!a\nD = door channel=b\nB = lava + bridge channel=a|b\n"
        "1 = floor rise=0.5\n2 = floor rise=1\n3 = floor rise=-0.5\n4 = floor rise=0.5 + crate\n"
        "5 = floor rise=1 + lever channel=a\n6 = cracked rise=1\n7 = floor rise=0.5 + plate "
        "channel=a\n"
        "_ = chasm\n8 = chasm rise=0.5 + bridge channel=a\n9 = floor sky=true\nI = scenery "
        "solid=true\nS = door secret=true\n"
        "[map]\n%s\n%s\n%s\n%s%c>\n",
        rows[0], rows[1], rows[2], rows[3], gates[random_below(random, COUNT_OF(gates) - 1)]);
    Level *level = level_from(text);
    free(text);
    return level;
}

static bool blind_play_wins(const Level *level, Random *random) {
    Game *game = game_create(level, NULL);
    Input input = {FULL_STRIDE};
    for (int tick = 0; tick < BLIND_TICKS && game->outcome == OUTCOME_UNFINISHED; tick++) {
        input.buttons = 0;
        if (tick % 20 == 0) {
            input.yaw = (Angle)random_next(random);
            input.buttons = (uint16_t)(1 << random_below(random, 4));
        }
        game_step(game, input);
    }
    const bool won = game->outcome == OUTCOME_WON;
    game_destroy(game);
    return won;
}

static bool search_wins(const Level *level) {
    Budget budget = {.seconds = 1e6, .bytes = 200 << 10};
    DryRun dry_run = dry_run_create(level, (Terms){0}, &budget);
    Search *search = search_create(&dry_run, &budget);
    Moves route = {0};
    const bool won = search_next(search, &route);
    free(route.items);
    search_destroy(search);
    dry_run_free(&dry_run);
    return won;
}

static void expect_soundness(const char *things) {
    int verdicts[VERDICT_UNDECIDED + 1] = {0};
    for (int seed = 0; seed < LEVELS; seed++) {
        Random random = {(uint64_t)seed};
        Level *level = random_level(&random, things);
        Budget budget = {.seconds = 1e6, .bytes = 200 << 10};
        Solution solution = solve_level(level, &budget);
        verdicts[solution.verdict]++;
        if (solution.verdict == VERDICT_UNSOLVABLE &&
            (search_wins(level) || blind_play_wins(level, &random)))
            fail_msg("the level of seed %d was won", seed);
        solution_free(&solution);
        level_free(level);
    }
    assert_true(verdicts[VERDICT_SOLVABLE] > LEVELS / 5);
    assert_true(verdicts[VERDICT_UNSOLVABLE] > LEVELS / 5);
    assert_true(verdicts[VERDICT_UNDECIDED] < LEVELS / 10);
}

TEST(no_unsolvable_level_is_ever_won) {
    expect_soundness("###~%,+ucOotTLQ*fwlpPerkKGNDB");
}

TEST(nor_is_one_with_steps_and_chasms) {
    expect_soundness("1112222233456789__ISS%ocOtfllpekGN");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_unsolvable_level_is_ever_won),
                                       cmocka_unit_test(nor_is_one_with_steps_and_chasms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
