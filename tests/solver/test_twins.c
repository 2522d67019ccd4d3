/* For each kind of obstacle, a level that can be won and a near copy that cannot. */
#include "solver/solved.h"

static const char LEGEND[] = "[light blue]\ncolor = #0000ff\n"
                             "[legend]\n"
                             "k = key name=red\nj = key name=blue\nK = door key=red\n"
                             "l = lever channel=a\np = plate channel=a\n"
                             "P = plate channel=a needs=crate\n"
                             "e = sensor channel=a\nr = sensor channel=a color=red\n"
                             "n = sensor channel=a color=blue above=1.2\n"
                             "G = bars channel=a\nN = bars channel=!a\nD = door channel=a\n"
                             "A = bars channel=a latch=true\nB = lava + bridge channel=a\n"
                             "t = torch lit=false\nL = lamp\nQ = crate + lamp light=blue\n"
                             "q = key name=red + lamp\nU = pot + key name=red\n"
                             "Z = boss channel=a\nS = bat + lamp\n"
                             "v = lever channel=b\nV = lamp channel=b\n"
                             "[map]\n";

static void expect(const char *map, Verdict verdict, const char *words) {
    char *text = text_format("%s%s", LEGEND, map);
    expect_verdict(text, verdict, words);
    free(text);
}

static void twins(const char *good, const char *step, const char *bad, const char *reason) {
    expect(good, VERDICT_SOLVABLE, step);
    expect(bad, VERDICT_UNSOLVABLE, reason);
}

TEST(walls_and_lava) {
    twins("@.,+u>", "Break the pot at 4,0", "@.,#u>", "The exit at 5,0 cannot be reached");
    twins("@~>\n...", "Walk to the exit at 2,0", "@~>\n.~.", "cut off by lava");
    expect("@..", VERDICT_UNSOLVABLE, "no exit");
}

TEST(keys) {
    twins("k.@K>", "Take the key 'red' at 0,0", "j.@K>", "key 'red', and the level has none");
    twins("U.@K>", "Break the pot", "..@KU>", "The key 'red' at 4,0 cannot be reached");
}

TEST(levers) {
    twins("l.@G>", "Pull the lever at 0,0: the bars at 3,0 rise", "@G.l>",
          "The lever at 3,0 cannot be reached");
    twins("l.@.G.v.D>", "Pull the lever", "l..@..G..N>", "never while the player can get through");
    expect("@G>", VERDICT_UNSOLVABLE, "nothing sends on it");
}

TEST(bridges) {
    twins("l@BB>", "the bridge at 2,0 rises", "l@B~>", "cut off by lava");
}

TEST(plates) {
    twins("@pD>", "Stand on the plate", "@p..D>", "never while the player can get through");
    twins("p.@..A>", "Stand on the plate", "P.@..A>", "none can be pushed onto it");
}

TEST(crates) {
    twins("@c.P#\n....G>", "Push the crate at 1,0 east to 3,0", "c@.P#\n....G>",
          "The plate at 3,0 needs a crate");
    twins("@c.P#\n....G>", "the bars at 4,1 rise", "@c,P#\n....G>", "none can be pushed");
    twins("@c..\n##.#\n##>#", "Push the crate", "@c.#\n##.#\n##>#", "gets stuck at 2,0");
}

TEST(one_crate_is_not_two) {
    twins("P.c@c.P##\n........G>", "Push the crate", "P.c@..P##\n........G>",
          "its senders are never all on at once");
}

TEST(bombs) {
    twins("o.@...%>", "Set a bomb at 5,0", "..@...%>", "needs a bomb, and the level has none");
    twins("oo@...%...%>", "Set a bomb at 9,0", "o.@...%...%>", "The wall at 10,0 needs a bomb");
    expect_verdict("destructible = all\n[map]\no.@..#>", VERDICT_SOLVABLE, "Set a bomb at 4,0");
}

TEST(torches_by_hand) {
    twins("te.@G>", "Light the torch at 0,0", "t#e@G>", "The sensor at 2,0 cannot be lit");
    twins("Te.@..N>", "Snuff the torch", "Le.@..N>", "The sensor at 1,0 cannot be shaded");
}

TEST(torches_by_wand) {
    twins("te=.w@G>", "Cast a bolt at the torch at 0,0", "te=.d@G>", "cannot be lit");
    expect("t######\n.######\ne=.w@G>", VERDICT_UNSOLVABLE, "cannot be lit");
}

TEST(flares) {
    twins("r=.f@G>", "flare", "r=..@G>", "The red sensor at 0,0 cannot be lit");
    twins("r======.f@G>", "Throw a flare", "r============.f@G>", "cannot be lit");
}

TEST(colours) {
    twins("tr.@G>", "the red sensor at 1,0 turns on", "Lr.@G>", "cannot be lit");
}

TEST(blocks_cast_shadows_and_crates_do_not) {
    twins("L=.e####\n#.O.####\n#.@....N>", "Push the block at 2,1 north to 2,0",
          "L=.e####\n#.c.####\n#.@....N>", "cannot be shaded");
}

TEST(doors_cast_shadows) {
    twins("L+e@..G>", "Open the door at 1,0", "LKe@..G>", "cannot be lit");
}

TEST(glow_flows_through_a_breach) {
    twins("*%.e..o@G>", "Set a bomb", "*#.e..o@G>", "cannot be lit");
}

TEST(lamps_that_are_switched_carried_or_taken) {
    twins("Ve.v@G>", "Pull the lever", "Ve..@G>", "cannot be lit");
    twins("@Q......n#\n.........G>", "Push the crate", "@Q,.....n#\n.........G>", "cannot be lit");
    twins("qe.@..N>", "Take the key", "q=e@..N>", "cannot be shaded");
}

TEST(a_boss_needs_a_weapon) {
    twins("d@.Z.G>", "Slay the boss", ".@.Z.G>", "must be slain");
    expect("Z#d@G>", VERDICT_UNSOLVABLE, "The boss at 0,0 cannot be reached");
}

TEST(what_moves_cannot_express_is_undecided) {
    expect("@p..D>\nb", VERDICT_UNDECIDED, "a monster might hold the way at 4,0");
    expect("@p#\n..D>", VERDICT_UNDECIDED, "the player might hold the way at 2,1");
    expect("S.........e@G>", VERDICT_UNDECIDED, "carries a lamp");
    /* The torch has to be lit from beyond the bars that it drops. */
    expect("te.w@..N...G>", VERDICT_UNDECIDED, "a shot at 0,0");
    expect("S=========e@G>", VERDICT_UNSOLVABLE, "cannot be lit");
}

TEST(needless_moves_are_left_out) {
    char *text = text_format("%su+jv.k.@K>", LEGEND);
    Level *level = level_from(text);
    Budget budget = ample_budget();
    Solution solution = solve_level(level, &budget);
    assert_int_equal(solution.steps.count, 3);
    solution_free(&solution);
    level_free(level);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_lava),
        cmocka_unit_test(keys),
        cmocka_unit_test(levers),
        cmocka_unit_test(bridges),
        cmocka_unit_test(plates),
        cmocka_unit_test(crates),
        cmocka_unit_test(one_crate_is_not_two),
        cmocka_unit_test(bombs),
        cmocka_unit_test(torches_by_hand),
        cmocka_unit_test(torches_by_wand),
        cmocka_unit_test(flares),
        cmocka_unit_test(colours),
        cmocka_unit_test(blocks_cast_shadows_and_crates_do_not),
        cmocka_unit_test(doors_cast_shadows),
        cmocka_unit_test(glow_flows_through_a_breach),
        cmocka_unit_test(lamps_that_are_switched_carried_or_taken),
        cmocka_unit_test(a_boss_needs_a_weapon),
        cmocka_unit_test(what_moves_cannot_express_is_undecided),
        cmocka_unit_test(needless_moves_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
