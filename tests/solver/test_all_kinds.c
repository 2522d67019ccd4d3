/* Holds the solver to the game on small random levels, made from the table of kinds and their keys,
 * so that a new kind takes part as soon as it has a row. */
#include "solver/blind.h"
#include "solver/solved.h"

#include "level/keys.h"
#include "level/read.h"

enum { LEVELS = 200, SYMBOLS = 6, WIDTH = 5, HEIGHT = 3 };

static const char *pick(Random *random, const char *const *words) {
    int count = 0;
    while (words[count])
        count++;
    return words[random_below(random, count)];
}

#define PICK(...) pick(random, (const char *const[]){__VA_ARGS__, NULL})

/* Returns NULL to leave the key at its default. */
static const char *random_value(Random *random, const Key *key) {
    switch (key->type) {
    case VALUE_ANGLE: return PICK("north", "east", "south", "west");
    case VALUE_COLOR: return PICK("#ffffff", "#ff0000", "#00ff00", "#0000ff", "#ffff00");
    case VALUE_FLAG: return PICK("true", "false");
    case VALUE_CHOICE: return pick(random, key->choices);
    case VALUE_LIGHT: return PICK("red", "blue");
    case VALUE_PAIR_NAME:
    case VALUE_KEY_NAME: return "k";
    case VALUE_CHANNEL: return PICK("a", "a", "b");
    case VALUE_WIRE: return PICK("a", "a", "b", "!a", "a|b");
    default: return NULL;
    }
}

static Kind random_kind(Random *random, unsigned traits) {
    Kind kind;
    do
        kind = (Kind)random_below(random, KIND_COUNT);
    while (kind_is(kind, TRAIT_SPAWNED | TRAIT_EXIT) || kind == KIND_PLAYER ||
           (traits && !kind_is(kind, traits)));
    return kind;
}

static void add_part(Buffer *text, Random *random, Kind kind, bool seldom_wired) {
    buffer_format(text, "%s", KINDS[kind].name);
    for (const Key *key = KINDS[kind].keys; key->name; key++) {
        const char *value = random_value(random, key);
        if (value && (random_below(random, 4) > 0) != (seldom_wired && key->type == VALUE_WIRE))
            buffer_format(text, " %s=%s", key->name, value);
    }
}

/* The exit lies beyond something that may give way, which something else may work. */
static void write_level(Buffer *text, Random *random) {
    static const unsigned traits[SYMBOLS] = {TRAIT_GATE | TRAIT_SOLID, TRAIT_SENDS};
    buffer_format(
        text, "[light red]\ncolor = #ff2010\n[light blue]\ncolor = #0040ff\nrange = 3\n[legend]\n");
    int paired = -1;
    for (int i = 0; i < SYMBOLS; i++) {
        buffer_format(text, "%d = ", i);
        const Kind kind = random_kind(
            random, i == SYMBOLS - 1 && random_below(random, 6) == 0 ? TRAIT_PAIRED : traits[i]);
        paired = kind_is(kind, TRAIT_PAIRED) ? i : paired;
        add_part(text, random, kind, false);
        if (random_below(random, 5) == 0) {
            buffer_format(text, " + ");
            add_part(text, random, random_kind(random, random_below(random, 2) * TRAIT_RIDES),
                     false);
        }
        buffer_format(text, "\n");
    }
    char rows[2][WIDTH + 4] = {"@....###", ".....0.>"};
    for (int i = 1; i < SYMBOLS + 2; i++) {
        const int place = 1 + random_below(random, WIDTH * 2 - 1);
        rows[place / WIDTH][place % WIDTH] =
            (char)('0' + (i < SYMBOLS ? i : random_below(random, SYMBOLS)));
    }
    if (paired >= 0 || random_below(random, 2))
        rows[1][WIDTH + 1] = (char)('0' + (paired >= 0 ? paired : random_below(random, SYMBOLS)));
    buffer_format(text, "[map]\n%s\n%s\n", rows[0], rows[1]);
}

/* Chance alone seldom makes a puzzle of light, so here a sensor always works the way out. */
static void write_light_puzzle(Buffer *text, Random *random) {
    const bool of_fire = random_below(random, 3) == 0;
    const Kind kinds[] = {KIND_SENSOR,
                          of_fire ? KIND_CRESSET : KIND_BEAM,
                          of_fire ? KIND_TORCH : KIND_MIRROR,
                          of_fire ? KIND_TORCH : random_kind(random, TRAIT_OPTIC),
                          random_kind(random, TRAIT_OPTIC),
                          random_kind(random, 0)};
    char rows[HEIGHT][WIDTH + 4] = {"@....###", ".....###", ".....G.>"};
    buffer_format(text,
                  "[light red]\ncolor = #ff2010\nspread = 120\n[light blue]\ncolor = "
                  "#0040ff\nrange = 3\n[legend]\nG = %s channel=%s\n",
                  PICK("bars", "door"), PICK("a|b", "a|b", "a|b latch=true", "!a"));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const int place = 1 + random_below(random, WIDTH * HEIGHT - 1);
        rows[place / WIDTH][place % WIDTH] = (char)('0' + i);
        buffer_format(text, "%d = ", i);
        add_part(text, random, kinds[i], true);
        buffer_format(text, "\n");
    }
    buffer_format(text, "[map]\n%s\n%s\n%s\n", rows[0], rows[1], rows[2]);
}

/* Steps and drops lie between the player and all that might work the way out. */
static void write_terraces(Buffer *text, Random *random) {
    static const char *const things[] = {"",
                                         " + crate",
                                         " + plate channel=a",
                                         " + lever channel=a",
                                         " + bomb",
                                         " + flare",
                                         " + sensor channel=a",
                                         " + scenery solid=true",
                                         " + door secret=true",
                                         " + pot",
                                         " + portal name=k",
                                         " + wand",
                                         " + torch lit=false"};
    char rows[HEIGHT][WIDTH + 4] = {"@....###", ".....###", ".....G.>"};
    buffer_format(text, "[legend]\nG = %s\n",
                  PICK("bars channel=a", "chasm + bridge channel=a", "cracked rise=0.5",
                       "floor rise=0.5 + door secret=true channel=a latch=true"));
    for (int i = 0; i < 10; i++) {
        const int place = 1 + random_below(random, WIDTH * HEIGHT - 1);
        rows[place / WIDTH][place % WIDTH] = (char)('0' + i);
        const char *terrain = PICK("floor", "floor", "floor rise=0.5", "floor rise=1",
                                   "floor rise=-0.5", "floor sky=true", "chasm");
        buffer_format(text, "%d = %s%s\n", i, terrain,
                      i < 4 ? "" : things[random_below(random, COUNT_OF(things))]);
    }
    buffer_format(text, "[map]\n%s\n%s\n%s\n", rows[0], rows[1], rows[2]);
}

typedef void Writer(Buffer *text, Random *random);

/* Some parts cannot share an entry, so it draws until the reader agrees. */
static Level *random_level(Writer *write, Buffer *text, Random *random) {
    for (;;) {
        Diag diag = {0};
        text->length = 0;
        write(text, random);
        Level *level = level_read("test.level", buffer_span(text), NULL, &diag);
        diag_clear(&diag);
        if (level)
            return level;
    }
}

static bool is_peaceful(const Level *level) {
    Game *game = game_create(level, NULL);
    const bool peaceful = game->sleepers == 0;
    game_destroy(game);
    return peaceful;
}

static void hold_to_the_game(Writer *write) {
    int verdicts[VERDICT_UNDECIDED + 1] = {0}, findings[GAVE_UP + 1] = {0};
    Buffer text = {0};
    for (int seed = 0; seed < LEVELS; seed++) {
        Level *level = random_level(write, &text, &(Random){(uint64_t)seed});
        Budget budget = {.seconds = 1e6, .bytes = 200 << 10};
        Solution solution = solve_level(level, &budget);
        verdicts[solution.verdict]++;
        /* A verdict leaves monsters aside, so among them it promises no win. */
        if (solution.verdict == VERDICT_SOLVABLE && is_peaceful(level))
            expect_recorded_win(level);
        if (solution.verdict == VERDICT_UNSOLVABLE)
            findings[try_everything(level, (Kit){0}, NULL)]++;
        if (findings[FOUND_A_WIN] > 0)
            fail_msg("this is said to be unsolvable, but was won:\n%s", text.text);
        solution_free(&solution);
        level_free(level);
    }
    free(text.text);
    print_message("%d solvable, %d unsolvable (%d searched to the end), %d undecided\n",
                  verdicts[VERDICT_SOLVABLE], verdicts[VERDICT_UNSOLVABLE], findings[FOUND_NONE],
                  verdicts[VERDICT_UNDECIDED]);
    assert_true(verdicts[VERDICT_SOLVABLE] > LEVELS / 10);
    assert_true(findings[FOUND_NONE] > LEVELS / 4 && findings[GAVE_UP] < findings[FOUND_NONE] / 2);
    assert_true(verdicts[VERDICT_UNDECIDED] < LEVELS / 10);
}

TEST(what_is_solvable_is_played_to_the_exit_and_what_is_not_is_never_won) {
    hold_to_the_game(write_level);
}

TEST(the_same_holds_for_puzzles_of_light) {
    hold_to_the_game(write_light_puzzle);
}

TEST(the_same_holds_among_steps_and_chasms) {
    hold_to_the_game(write_terraces);
}

TEST(the_plain_search_can_win) {
    Level *level =
        level_from("[legend]\nl = lever channel=a\nG = bars channel=a\n[map]\nol@%Gc.\n#####.>\n");
    assert_int_equal(try_everything(level, (Kit){0}, NULL), FOUND_A_WIN);
    level_free(level);
}

TEST(a_sunken_bridge_on_dry_floor_is_only_floor) {
    expect_verdict("[legend]\nB = bridge channel=a\ne = sensor channel=a\np = plate "
                   "channel=a\n[map]\n@epBu>\n",
                   VERDICT_SOLVABLE, "Break the pot");
}

TEST(every_kind_tells_the_solver_what_can_change_it) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const KindRules *rules = RULES[kind];
        const unsigned implied = (rules->use ? BY_HAND : 0) |
                                 (rules->enter || rules->stay ? BY_STEP : 0) |
                                 (rules->weigh ? BY_WEIGHT : 0) | (rules->bolt ? BY_BOLT : 0) |
                                 (rules->feels ? BY_LIGHT : 0) | (rules->breed ? BY_SLAYING : 0);
        if (rules->causes == 0 || (implied & ~rules->causes) != 0)
            fail_msg("the `causes` of '%s' leave out what can change it", KINDS[kind].name);
    }
}

TEST(the_solver_the_checks_and_the_scene_name_no_kind) {
    assert_string_equal(shell("cd $SOURCE/src && grep -rnw 'KIND_[A-Z_]*' solver autopilot check "
                              "scene | grep -v KIND_COUNT")
                            .out,
                        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_tells_the_solver_what_can_change_it),
        cmocka_unit_test(the_solver_the_checks_and_the_scene_name_no_kind),
        cmocka_unit_test(a_sunken_bridge_on_dry_floor_is_only_floor),
        cmocka_unit_test(the_same_holds_for_puzzles_of_light),
        cmocka_unit_test(the_same_holds_among_steps_and_chasms),
        cmocka_unit_test(the_plain_search_can_win),
        cmocka_unit_test(what_is_solvable_is_played_to_the_exit_and_what_is_not_is_never_won)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
