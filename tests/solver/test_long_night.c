/* The campaign of levels/campaign/. Each level says in its opening comment what makes it
 * unsolvable:
 * "; Unsolvable with: M = floor" replaces that entry of its legend. */
#include "solver/solved.h"

#include "game/replay.h"
#include "level/peek.h"

#include <string.h>

#define FOLDER SOURCE_FOLDER "/levels/campaign/"
#define PROOF "; Unsolvable with: "

static Names paths;

static int find_levels(void **state) {
    (void)state;
    for (char *path = text_copy(FOLDER "levels/01-ember.level"); path;) {
        char *next = level_peek(path, "next"), *last = path;
        names_add(&paths, span_of(path));
        path = next ? path_beside(last, next) : NULL;
        free(next);
        free(last);
    }
    return 0;
}

static int forget_levels(void **state) {
    (void)state;
    names_free(&paths);
    return 0;
}

static Level *parse(int number, const char *text) {
    Diag diag = {0};
    Level *level =
        level_parse(names_text(&paths, number), span_of(text), shipped_constants(), &diag);
    if (!level)
        fail_msg("%s", diag.list.items[0].full);
    diag_clear(&diag);
    return level;
}

static Level *open_level(int number) {
    char *text = contents_of(names_text(&paths, number));
    Level *level = parse(number, text);
    free(text);
    return level;
}

TEST(it_is_clean_and_can_be_won_from_end_to_end) {
    assert_string_equal(shell("cresset check " FOLDER).err, "");
    const Result result =
        shell("cresset check --solve --seconds 600 " FOLDER " | grep -c '^solvable'");
    assert_true(paths.list.count >= 16);
    assert_int_equal(strtol(result.out, NULL, 10), paths.list.count);
}

TEST(each_level_has_a_winning_replay) {
    for (int i = 0; i < paths.list.count; i++) {
        const char *name = path_name(names_text(&paths, i));
        const Result result =
            shell("cresset replay " FOLDER "replays/%.*s.replay", (int)strcspn(name, "."), name);
        assert_string_equal(result.err, "");
        assert_contains(result.out, "won after");
    }
}

static bool uses_optics(const Level *level) {
    bool uses = false;
    for (int i = 0; i < level->things.count; i++)
        uses |= kind_is(level->things.items[i].kind, TRAIT_OPTIC) ||
                level->things.items[i].kind == KIND_CRESSET;
    return uses;
}

TEST(each_level_has_optics_a_secret_and_a_checkpoint_and_half_take_ten_steps) {
    int long_ones = 0;
    for (int i = 0; i < paths.list.count; i++) {
        Level *level = open_level(i);
        Budget budget = ample_budget();
        Solution solution = solve_level(level, &budget);
        long_ones += solution.steps.count >= 10;
        solution_free(&solution);
        Game *game = game_create(level, NULL);
        bool has_checkpoint = false;
        for (int n = 0; n < game->things.count; n++)
            has_checkpoint |= game->things.items[n].kind == KIND_CHECKPOINT;
        assert_true(uses_optics(level) && has_checkpoint && game_secrets(game).total > 0);
        game_end(game);
    }
    assert_true(long_ones >= 8);
}

static void expect_unsolvable(int number, const char *text, Span entry) {
    const char start[] = {'\n', *entry.start, ' ', '=', ' ', 0}, *line = strstr(text, start);
    assert_non_null(line);
    char *changed = text_format("%.*s\n%.*s%s", (int)(line - text), text, (int)span_length(entry),
                                entry.start, strchr(line + 1, '\n'));
    Level *level = parse(number, changed);
    Budget budget = ample_budget();
    Solution solution = solve_level(level, &budget);
    if (solution.verdict != VERDICT_UNSOLVABLE)
        fail_msg("%s is %s with %.*s", level->path, verdict_name(solution.verdict),
                 SPAN_ARGS(entry));
    solution_free(&solution);
    level_free(level);
    free(changed);
}

TEST(no_level_can_be_won_without_its_idea) {
    for (int i = 0; i < paths.list.count; i++) {
        char *text = contents_of(names_text(&paths, i));
        assert_true(*text == ';' && strstr(text, PROOF));
        for (const char *at = text; (at = strstr(at, PROOF));) {
            at += strlen(PROOF);
            expect_unsolvable(i, text, (Span){at, strchr(at, '\n')});
        }
        free(text);
    }
}

TEST(the_last_fight_is_won_only_by_the_beam) {
    char *text = contents_of(names_text(&paths, paths.list.count - 1));
    Game *game = game_create(parse(paths.list.count - 1, text), NULL);
    const Thing *boss = game->things.items;
    while (boss->kind != KIND_BOSS)
        boss++;
    for (int tick = 0; tick < 10; tick++)
        game_step(game, (Input){0});
    /* Its flames are all burning, and yet no tile that it can walk on would lay it open. */
    for (int y = 8; y <= 20; y++)
        for (int x = 8; x <= 16; x++)
            assert_true(tile_swallows(game, (Tile){x, y}) ||
                        tile_lighting(game, (Tile){x, y}, FELT_BY_ARMOUR) != LIGHTING_BRIGHT);
    assert_true(boss->tile.x == 12 && boss->tile.y == 11);
    game_end(game);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_clean_and_can_be_won_from_end_to_end),
        cmocka_unit_test(each_level_has_a_winning_replay),
        cmocka_unit_test(each_level_has_optics_a_secret_and_a_checkpoint_and_half_take_ten_steps),
        cmocka_unit_test(no_level_can_be_won_without_its_idea),
        cmocka_unit_test(the_last_fight_is_won_only_by_the_beam),
    };
    return cmocka_run_group_tests(tests, find_levels, forget_levels);
}
