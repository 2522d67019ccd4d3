#include "solver/solved.h"

#include "autopilot/autopilot.h"
#include "check/adviser.h"
#include "generator/generate.h"

#define LEGEND                                                                                     \
    "[legend]\n@ = player facing=north\nL = lever channel=a\nP = plate channel=a needs=crate\n"    \
    "G = bars channel=a\nK = key name=iron\nD = door key=iron\nE = beam\ne = sensor channel=a\n"   \
    "S = door secret=true\n[map]\n"
#define CRATE_ROOM LEGEND "@c..P\n.....\nG####\n>####"

typedef struct Sitting {
    Game *game;
    Adviser *adviser;
    int steps; /* The last answer took this many. */
    Buffer words;
} Sitting;

static Sitting sit_at(Level *level) {
    return (Sitting){game_create(level, NULL), adviser_create(level, HUGE_VAL)};
}

static void stand_up(Sitting *sitting) {
    adviser_destroy(sitting->adviser);
    game_end(sitting->game);
    free(sitting->words.text);
}

static Hint ask(Sitting *sitting) {
    const Hint *hint = NULL;
    for (sitting->steps = 0; !hint; sitting->steps++)
        hint = adviser_think(sitting->adviser, sitting->game, 0);
    sitting->words.length = 0;
    hint_describe(&sitting->words, hint, sitting->game, "Z");
    return *hint;
}

static void expect_words(Sitting *sitting, const char *words) {
    ask(sitting);
    assert_string_equal(sitting->words.text, words);
}

static void expect_first_hint(const char *text, const char *words) {
    Sitting sitting = sit_at(level_from(text));
    expect_words(&sitting, words);
    stand_up(&sitting);
}

static void use_from(Game *game, Tile tile, float degrees) {
    const Angle yaw = angle_from_degrees(degrees);
    game_place_player(game, tile_centre(tile), yaw);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
        game_step(game, (Input){.yaw = yaw, .buttons = tick == 0 ? BUTTON_USE : 0});
}

TEST(a_hint_says_what_to_do_and_where_without_coordinates) {
    expect_first_hint(LEGEND "L.@G>", "Pull the lever to your left");
    expect_first_hint(LEGEND "@D>\n.##\nK##", "Take the iron key behind you");
    expect_first_hint(LEGEND "@.......>", "Walk to the exit east of you");
    expect_first_hint(LEGEND ">......................@", "Walk to the exit far west of you");
    expect_first_hint(LEGEND "#######e\nE......\\\n........\n........\n@.......\nG#\n>#",
                      "Turn the mirror north-east of you");
    expect_first_hint(CRATE_ROOM, "Push the crate 3 tiles east.\nIt is to your right");
    expect_first_hint(LEGEND "@S>", "Open the secret door to your right");
}

TEST(plain_doors_and_needless_things_are_not_told) {
    expect_first_hint(LEGEND "ou@+.LG>", "Pull the lever to your right");
}

TEST(the_same_question_is_answered_at_once_and_a_new_one_is_not) {
    Sitting sitting = sit_at(level_from(CRATE_ROOM));
    const Hint first = ask(&sitting);
    assert_true(sitting.steps > 10);
    game_place_player(sitting.game, (Point){1.5f, 1.5f}, 0);
    expect_words(&sitting, "Push the crate 3 tiles east.\nIt is ahead of you");
    assert_int_equal(sitting.steps, 1);
    use_from(sitting.game, (Tile){0, 0}, 90);
    const Hint second = ask(&sitting);
    assert_contains(sitting.words.text, "2 tiles east");
    assert_true(hints_agree(&first, &second));
    stand_up(&sitting);
}

TEST(a_lost_level_is_said_to_be_until_it_is_restarted) {
    Sitting sitting = sit_at(level_from(LEGEND ".c@.P\nG####\n>####"));
    assert_int_equal(ask(&sitting).kind, HINT_LOST);
    assert_null(strstr(sitting.words.text, "[Z]"));
    stand_up(&sitting);

    sitting = sit_at(level_from(LEGEND "#.###\n@c..P\n..G##\n##>##"));
    use_from(sitting.game, (Tile){1, 2}, 0);
    assert_int_equal(ask(&sitting).kind, HINT_LOST);
    assert_contains(sitting.words.text, "take back a push with [Z], or pause and restart");
    game_step(sitting.game, (Input){.buttons = BUTTON_RESTART});
    assert_int_equal(ask(&sitting).kind, HINT_STEP);
    stand_up(&sitting);
}

TEST(it_says_when_it_cannot_tell) {
    Sitting sitting = sit_at(
        level_from("[legend]\nP = plate channel=a\nG = bars channel=a\nB = bat\n[map]\n@P.BG>"));
    assert_int_equal(ask(&sitting).kind, HINT_UNSURE);
    stand_up(&sitting);

    Level *level = level_from(CRATE_ROOM);
    sitting = (Sitting){game_create(level, NULL), adviser_create(level, -1)};
    assert_int_equal(ask(&sitting).kind, HINT_UNSURE);
    assert_contains(sitting.words.text, "there may be one");
    stand_up(&sitting);

    char *text = generate_level(1, (Tile){400, 400}, LOCKS_PLAIN);
    expect_first_hint(text, "This level is too large for hints.");
    free(text);
}

TEST(a_change_or_an_end_at_any_step_of_the_thought_does_no_harm) {
    static const char text[] = LEGEND "##e\nE.\\\n@..\nG##\n>##";
    for (int steps = 0, answered = false; !answered; steps++) {
        Sitting changed = sit_at(level_from(text)), ended = sit_at(level_from(text));
        for (int n = 0; n < steps; n++) {
            adviser_think(changed.adviser, changed.game, 0);
            answered = adviser_think(ended.adviser, ended.game, 0) != NULL;
        }
        use_from(changed.game, (Tile){2, 2}, 0);
        const Hint hint = ask(&changed);
        assert_string_equal(hint.deed, "Walk to the exit");
        stand_up(&changed);
        stand_up(&ended);
    }
}

/* The autopilot stands in for the player. */
static void win_by_hints(Level *level, const char *name) {
    Sitting sitting = sit_at(level);
    Budget budget = ample_budget();
    Relevance relevance = relevance_find(sitting.game, &budget);
    Autopilot pilot = {sitting.game, &relevance, &budget};
    game_set_monsters_aside(sitting.game);
    for (int hints = 0; sitting.game->outcome != OUTCOME_WON; hints++) {
        const uint32_t checksum = game_checksum(sitting.game);
        if (ask(&sitting).kind != HINT_STEP || hints > 100)
            fail_msg("hint %d of %s is: %s", hints, name, sitting.words.text);
        assert_int_equal(game_checksum(sitting.game), checksum);
        int count;
        const Move *moves = adviser_moves(sitting.adviser, &count);
        for (int i = 0; i < count; i++)
            if (!autopilot_make_move(&pilot, moves[i]))
                fail_msg("in %s, this could not be done: %s", name, sitting.words.text);
    }
    autopilot_free(&pilot);
    relevance_free(&relevance);
    stand_up(&sitting);
}

TEST(hint_after_hint_wins_generated_levels) {
    for (uint32_t seed = 1; seed <= 24; seed++) {
        char *text = generate_level(seed, (Tile){41, 31}, seed % 3 ? LOCKS_OPTICS : LOCKS_PLAIN);
        char *name = text_format("seed %u", seed);
        win_by_hints(level_from(text), name);
        free(name);
        free(text);
    }
}

TEST(hint_after_hint_wins_the_campaign) {
    static const char *const names[] = {"1-cellars", "2-cistern", "3-foundry", "4-library",
                                        "5-sanctum"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *path = text_format(SOURCE_FOLDER "/levels/%s.level", names[i]);
        win_by_hints(level_load(path, shipped_constants(), &(Diag){0}), names[i]);
        free(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_says_what_to_do_and_where_without_coordinates),
        cmocka_unit_test(plain_doors_and_needless_things_are_not_told),
        cmocka_unit_test(the_same_question_is_answered_at_once_and_a_new_one_is_not),
        cmocka_unit_test(a_lost_level_is_said_to_be_until_it_is_restarted),
        cmocka_unit_test(it_says_when_it_cannot_tell),
        cmocka_unit_test(a_change_or_an_end_at_any_step_of_the_thought_does_no_harm),
        cmocka_unit_test(hint_after_hint_wins_generated_levels),
        cmocka_unit_test(hint_after_hint_wins_the_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
