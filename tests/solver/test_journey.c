/* Chains of levels, each solved with what can be brought from those before it. */
#include "solver/blind.h"
#include "solver/solved.h"

#include "check/journey.h"
#include "check/lint.h"

enum { LONGEST_CHAIN = 16 };

static const char LEGEND[] =
    "[legend]\nO = bomb count=3\ne = sensor channel=a\nG = bars channel=a\n"
    "L = bars channel=a latch=true\nt = torch lit=false\n_ = chasm\nZ = boss channel=a\n"
    "X = bomb + exit\nk = plate channel=a\nM = bat + lamp\n[map]\n";

typedef struct Chain {
    Level *levels[LONGEST_CHAIN];
    int count;
    Journey *journey;
    Budget budget;
    Buffer said; /* It is the verdict on the last level, and its steps or reasons. */
} Chain;

static Chain chain_create(void) {
    return (Chain){.journey = journey_create(), .budget = ample_budget()};
}

static Verdict chain_add_level(Chain *chain, Level *level) {
    chain->levels[chain->count++] = level;
    Solution solution = journey_solve(chain->journey, level, chain->budget);
    chain->said.length = 0;
    solution_describe(&chain->said, &solution);
    solution_free(&solution);
    return solution.verdict;
}

/* The levels are named "Level 1" and so on. */
static Verdict chain_add(Chain *chain, const char *map) {
    char *text = text_format("[level]\nname = Level %d\n%s%s\n", chain->count + 1, LEGEND, map);
    const Verdict verdict = chain_add_level(chain, level_from(text));
    free(text);
    return verdict;
}

static void chain_free(Chain *chain) {
    journey_destroy(chain->journey);
    for (int i = 0; i < chain->count; i++)
        level_free(chain->levels[i]);
    free(chain->said.text);
}

/* The verdicts are a letter a level: Solvable, Unsolvable, or ? for undecided. */
static void check_chain(const char *verdicts, const char *words, const char *const *maps) {
    Chain chain = chain_create();
    for (int i = 0; verdicts[i]; i++)
        if ("SU?"[chain_add(&chain, maps[i])] != verdicts[i])
            fail_msg("expected %c of level %d of the chain that begins\n%s\nbut got %s",
                     verdicts[i], i + 1, maps[0], chain.said.text);
    assert_contains(chain.said.text, words);
    chain_free(&chain);
}

#define expect_chain(verdicts, words, ...)                                                         \
    check_chain(verdicts, words, (const char *const[]){__VA_ARGS__})

#define ONE_WALL "...@%>"
#define TWO_WALLS "...@%..%>"
#define DARK_SENSOR "e@.......G>"

TEST(a_bomb_is_fetched_from_an_earlier_level) {
    expect_chain("SS", "solvable\nBring 1 bomb from Level 1.\nSet a bomb", "o..@>", ONE_WALL);
    expect_chain("SSS", "Bring 1 bomb from Level 1.", "o..@>", "@.>", ONE_WALL);
    expect_chain("SSS", "Bring 2 bombs from earlier levels.", "o@>", "o@>", TWO_WALLS);
    expect_chain("SS", "Bring 1 bomb from Level 1.", "@X", ONE_WALL);
    expect_chain("SS", "Bring 1 bomb from Level 1.", "o@.%>\n.###.\n.....", ONE_WALL);
    expect_chain("SS", "Bring 2 bombs from Level 1.", "O%..o@>", TWO_WALLS);
    expect_chain("SSS", "Bring 2 bombs from earlier levels.", "o@>", "O%..@>", TWO_WALLS);
    expect_chain("SS", "solvable\nTake the bomb", "o@>", "o..@%>");
}

TEST(a_bomb_that_cannot_be_brought_is_missed) {
    static const char none[] = "needs a bomb, and none can be brought from earlier levels.";
    expect_chain("U", "the level has none", ONE_WALL);
    expect_chain("SU", none, "@.>", ONE_WALL);
    expect_chain("SU", none, "o..@%>", ONE_WALL);
    expect_chain("SU", none, "o#@>", ONE_WALL);
    expect_chain("SU", none, "@>o", ONE_WALL);
    expect_chain("SSU", "It could be won with 1 bomb, but no play", "o@>", ONE_WALL, ONE_WALL);
    expect_chain("SU", "too few can be brought from earlier levels", "o@>", TWO_WALLS);
    expect_chain("SU", "That is so even with 1 bomb from", "o@>", TWO_WALLS);
}

TEST(a_flare_goes_along_unless_it_must_stay) {
    expect_chain("SS", "Bring 1 flare from Level 1.", "f..@>", DARK_SENSOR);
    expect_chain("SSS", "Bring 1 flare from Level 1.", "f..@>", "@.>", DARK_SENSOR);
    expect_chain("SS", "Bring 1 flare from Level 1.", "ef@......L>", DARK_SENSOR);
    expect_chain("SU", "It could be won with 1 flare", "ef@..........G>", DARK_SENSOR);
    expect_chain("SU", "cannot be lit", "@>", DARK_SENSOR);
    expect_chain("SU", "cannot be lit", "@>f", DARK_SENSOR);
}

TEST(a_weapon_goes_along_for_good) {
    static const char far_torch[] = "et__@G>";
    expect_chain("SSS", "Bring a wand from Level 1.", "w.@>", far_torch, far_torch);
    expect_chain("SS", "Bring a dagger from Level 1.", "d.@>", "Z.@G>");
    expect_chain("SU", "It could be won with a wand", "w#@>", far_torch);
    expect_chain("SU", "no weapon", "@>", "Z.@G>");
}

TEST(a_choice_between_two_things_is_kept_open) {
    static const char either[] = "w%..o@>", both[] = "et__@G...%>";
    expect_chain("SS", "Bring a wand", either, "et__@G>");
    expect_chain("SS", "Bring 1 bomb", either, ONE_WALL);
    expect_chain("SU", "It could be won with 1 bomb and a wand", either, both);
    expect_chain("SSS", "Bring a wand from Level 1.\nBring 1 bomb from Level 2.", either, "o@>",
                 both);
}

TEST(a_doubt_in_an_earlier_level_leaves_the_verdict_open) {
    expect_chain("S?", "In Level 1: No route was found, but the player might hold", "oGk@>",
                 ONE_WALL);
    expect_chain("SS", "exit", "oGk@>", "@>");
}

TEST(a_level_after_a_faulty_one_is_still_judged) {
    expect_chain("US", "solvable\nWalk to the exit", "@#>", "@>");
    expect_chain("SUS", "from Level 1, supposing that Level 2 can be won.", "o@>", "@#>", ONE_WALL);
    expect_chain("SUU", "none can be brought", "o..@%>", "@#>", ONE_WALL);
}

TEST(a_level_with_a_lamp_on_a_monster_is_played_with_what_is_brought) {
    expect_chain("SS", "Bring 1 bomb", "o@>", "M#e#...@%>");
}

TEST(running_out_is_undecided) {
    Chain chain = chain_create();
    chain_add(&chain, "o@>");
    chain.budget.seconds = 0;
    assert_int_equal(chain_add(&chain, ONE_WALL), VERDICT_UNDECIDED);
    assert_contains(chain.said.text, "ran out of time");
    chain.budget = (Budget){.seconds = 1e6};
    assert_int_equal(chain_add(&chain, ONE_WALL), VERDICT_UNDECIDED);
    assert_contains(chain.said.text, "ran out of memory");
    chain_free(&chain);
}

/* The crates make more states than a first search of an earlier level may meet. */
TEST(a_search_that_was_cut_short_is_made_again) {
    expect_chain("SU", "It could be won with 1 bomb",
                 ".....######\n.c.c.######\n..c..######\n.o.o@.%..%>", ONE_WALL);
}

TEST(a_bomb_that_must_be_spent_is_known_without_a_search) {
    Chain chain = chain_create();
    chain_add(&chain, ".......###\n.c.c.c.###\n..c.c..###\n.c...c.###\n..o.@...%>");
    chain.budget.bytes = 1 << 20;
    assert_int_equal(chain_add(&chain, ONE_WALL), VERDICT_UNSOLVABLE);
    chain_free(&chain);
}

TEST(the_shipped_levels_are_solved_as_they_are_alone) {
    Chain chain = chain_create();
    for (char *path = text_copy(SOURCE_FOLDER "/levels/1-cellars.level"); path;) {
        Diag diag = {0};
        Level *level = level_load(path, shipped_constants(), &diag);
        assert_int_equal(chain_add_level(&chain, level), VERDICT_SOLVABLE);
        Budget budget = ample_budget();
        Solution alone = solve_level(level, &budget);
        Buffer said = {0};
        solution_describe(&said, &alone);
        assert_string_equal(chain.said.text, said.text);
        free(said.text);
        solution_free(&alone);
        free(path);
        path = level_next_path(level);
    }
    assert_int_equal(chain_add(&chain, "et__@G...%>"), VERDICT_SOLVABLE);
    chain_free(&chain);
}

TEST(flares_that_may_be_brought_quiet_the_warning_of_a_dark_sensor) {
    Level *first = level_from("f@>"),
          *second = level_from("[legend]\ne = sensor channel=a\nG = bars channel=a\n[map]\ne@G>");
    Diag diag = {0};
    lint_level_bringing(second, kit_with_pickups((Kit){0}, first), &diag);
    assert_int_equal(diag.warnings, 0);
    lint_level(second, &diag);
    assert_int_equal(diag.warnings, 1);
    diag_clear(&diag);
    level_free(first);
    level_free(second);
}

/* In one row, blind play can do all that the solver can, so the two must agree both ways. */
TEST(random_chains_agree_with_blind_play) {
    enum { CHAINS = 150, LEVELS = 3 };
    int verdicts[VERDICT_UNDECIDED + 1] = {0}, aided = 0;
    for (int seed = 0; seed < CHAINS; seed++) {
        Random random = {(uint64_t)seed};
        Chain chain = chain_create();
        Endings endings = {0};
        Buffer maps = {0};
        ARRAY_PUSH(endings, (Kit){0});
        for (int n = 0; n < LEVELS && endings.count > 0; n++) {
            char map[] = "....@...>.";
            for (int i = 0; map[i]; i++)
                if (map[i] == '.')
                    map[i] = (n == 0 ? ".......ooo%f" : ".........o%%")[random_below(&random, 12)];
            if (random_below(&random, 4) == 0) {
                map[0] = 'e';
                map[7] = "GL"[random_below(&random, 2)];
            }
            buffer_format(&maps, "%s\n", map);
            const Verdict verdict = chain_add(&chain, map);
            Endings next = {0};
            bool gave_up = false;
            for (int i = 0; i < endings.count; i++)
                gave_up |= try_everything(chain.levels[n], endings.items[i], &next) == GAVE_UP;
            if (verdict == (next.count > 0 ? VERDICT_UNSOLVABLE : VERDICT_SOLVABLE) &&
                (next.count > 0 || !gave_up))
                fail_msg("blind play disagrees about the last of\n%s%s", maps.text,
                         chain.said.text);
            verdicts[verdict]++;
            aided += strstr(chain.said.text, "Bring") != NULL;
            free(endings.items);
            endings = next;
            endings.count = gave_up ? 0 : endings.count;
        }
        free(endings.items);
        free(maps.text);
        chain_free(&chain);
    }
    print_message("%d solvable (%d with something brought), %d unsolvable, %d undecided\n",
                  verdicts[VERDICT_SOLVABLE], aided, verdicts[VERDICT_UNSOLVABLE],
                  verdicts[VERDICT_UNDECIDED]);
    assert_true(aided > CHAINS / 10 && verdicts[VERDICT_UNSOLVABLE] > CHAINS / 10);
    assert_true(verdicts[VERDICT_UNDECIDED] < CHAINS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomb_is_fetched_from_an_earlier_level),
        cmocka_unit_test(a_bomb_that_cannot_be_brought_is_missed),
        cmocka_unit_test(a_flare_goes_along_unless_it_must_stay),
        cmocka_unit_test(a_weapon_goes_along_for_good),
        cmocka_unit_test(a_choice_between_two_things_is_kept_open),
        cmocka_unit_test(a_doubt_in_an_earlier_level_leaves_the_verdict_open),
        cmocka_unit_test(a_level_after_a_faulty_one_is_still_judged),
        cmocka_unit_test(a_level_with_a_lamp_on_a_monster_is_played_with_what_is_brought),
        cmocka_unit_test(running_out_is_undecided),
        cmocka_unit_test(a_search_that_was_cut_short_is_made_again),
        cmocka_unit_test(a_bomb_that_must_be_spent_is_known_without_a_search),
        cmocka_unit_test(the_shipped_levels_are_solved_as_they_are_alone),
        cmocka_unit_test(flares_that_may_be_brought_quiet_the_warning_of_a_dark_sensor),
        cmocka_unit_test(random_chains_agree_with_blind_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
