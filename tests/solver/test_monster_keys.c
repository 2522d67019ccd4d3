/* The autopilot goes by a monster's keys. */
#include "autopilot/autopilot.h"
#include "solver/solved.h"

/* The boss must be slain, and only a dagger is at hand. */
static void expect_win_against(const char *boss_keys, const char *other) {
    char *text = text_format("[legend]\nZ = boss channel=a health=12 %s\nG = bars channel=a\n"
                             "X = %s\n[map]\n*...*...*#\n@d.X..Z..G>\n.........#\n*...*...*#\n",
                             boss_keys, other);
    Level *level = level_from(text);
    expect_recorded_win(level);
    level_free(level);
    free(text);
}

TEST(it_stabs_from_where_a_monsters_size_allows) {
    expect_win_against("size=3", "bat size=3");
    expect_win_against("size=0.25 speed=0", "spitter size=0.25 speed=0");
}

TEST(it_wins_against_the_quick_and_the_deadly) {
    expect_win_against("speed=2", "bat speed=4 damage=2");
    expect_win_against("damage=10 size=2", "spitter damage=10");
}

/* Whether it would step aside from a bat that is about to bite, two tiles off. */
static bool dodges(const char *text) {
    Game *game = game_from(text);
    game_step(game, (Input){0});
    Thing *bat = &game->things.items[SPAWN_SLOTS];
    bat->mode = MONSTER_WIND_UP;
    bat->timer = 20;
    Budget budget = ample_budget();
    Relevance relevance = relevance_find(game, &budget);
    const Point way =
        autopilot_dodge(&(Autopilot){.game = game, .relevance = &relevance}, (Point){0});
    relevance_free(&relevance);
    game_end(game);
    return way.x != 0;
}

TEST(it_keeps_further_from_a_large_monsters_blow) {
    assert_false(dodges("[legend]\nX = bat\n[map]\n...@.X"));
    assert_true(dodges("[legend]\nX = bat size=3\n[map]\n...@.X"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stabs_from_where_a_monsters_size_allows),
        cmocka_unit_test(it_wins_against_the_quick_and_the_deadly),
        cmocka_unit_test(it_keeps_further_from_a_large_monsters_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
