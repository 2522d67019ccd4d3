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

typedef struct Reaction {
    bool dodges, strikes;
} Reaction;

/* The bat is two tiles off, over lava, and about to bite. */
static Reaction reaction_to(const char *bat_keys) {
    char *text = text_format("[legend]\nX = lava + bat %s\n[map]\n...@~X", bat_keys);
    Game *game = game_create(level_from(text), &(Inventory){FULL_HEALTH, {1}});
    free(text);
    game_step(game, (Input){0});
    Thing *bat = &game->things.items[SPAWN_SLOTS];
    bat->mode = MONSTER_WIND_UP;
    bat->timer = 20;
    Budget budget = ample_budget();
    Relevance relevance = relevance_find(game, &budget);
    Autopilot pilot = {game, &relevance, &budget, .wariness = 5};
    Reaction reaction = {.dodges = autopilot_dodge(&pilot, (Point){0}).x != 0};
    reaction.strikes = autopilot_defend(&pilot);
    autopilot_free(&pilot);
    relevance_free(&relevance);
    game_end(game);
    return reaction;
}

TEST(a_large_monster_is_dodged_and_struck_from_further_off) {
    const Reaction usual = reaction_to(""), large = reaction_to("size=3");
    assert_true(!usual.dodges && large.dodges);
    assert_true(!usual.strikes && large.strikes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stabs_from_where_a_monsters_size_allows),
        cmocka_unit_test(it_wins_against_the_quick_and_the_deadly),
        cmocka_unit_test(a_large_monster_is_dodged_and_struck_from_further_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
