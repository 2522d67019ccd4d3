/* A monster's `speed`, `damage` and `size`. */
#include "play.h"

#include "game/rules.h"

/* The player stands in a dim light, which neither hides them nor keeps a shade off. */
static Game *game_with(const char *entry, const char *map) {
    char *text =
        text_format("[legend]\n@ = player + glow strength=0.4\nX = %s\n[map]\n%s", entry, map);
    Game *game = game_create(level_from(text), &(Inventory){FULL_HEALTH, {1}});
    free(text);
    return game;
}

static int wait_for_wound(Game *game) {
    for (int i = 0; i < 900 && game->player.inventory.health == FULL_HEALTH; i++)
        wait_ticks(game, 1);
    return FULL_HEALTH - game->player.inventory.health;
}

static int first_wound(const char *entry, const char *map) {
    Game *game = game_with(entry, map);
    const int wound = wait_for_wound(game);
    game_end(game);
    return wound;
}

TEST(damage_is_that_of_each_bite_swipe_and_spit) {
    assert_int_equal(first_wound("bat damage=4", "@.X"), 4);
    assert_int_equal(first_wound("shade", "@.X"), 3);
    assert_int_equal(first_wound("shade damage=1", "@.X"), 1);
    assert_int_equal(first_wound("spitter", "@.X"), 1);
    assert_int_equal(first_wound("spitter damage=5", "@.X"), 5);
    assert_int_equal(first_wound("boss", "@X"), 3);
    assert_int_equal(first_wound("boss damage=2", "@X"), 2);
    assert_int_equal(first_wound("boss speed=0", "@.X"), 1);
    assert_int_equal(first_wound("boss speed=0 damage=6", "@.X"), 6);
}

TEST(what_a_boss_calls_bites_as_its_kind_does) {
    Game *game = game_with("boss damage=9", "@.#X");
    thing_spawn(game, (Thing){.kind = KIND_SHADE, .at = {1.5f, 0.5f}, .health = 1});
    assert_int_equal(wait_for_wound(game), 3);
    game_end(game);
}

static float ground_covered(const char *entry) {
    Game *game = game_with(entry, "@*......X");
    wait_ticks(game, 20);
    const float covered = 8.5f - first_of(game, KIND_BAT)->at.x;
    game_end(game);
    return covered;
}

TEST(speed_is_a_multiple) {
    assert_true(ground_covered("bat") > 0.5f);
    assert_near(ground_covered("bat speed=3"), 3 * ground_covered("bat"), 0.01);
    assert_near(ground_covered("bat speed=0"), 0, 0);
}

static bool is_stabbed(const char *entry) {
    Game *game = game_with(entry, "@.X");
    press(game, BUTTON_ATTACK);
    const bool stabbed = first_of(game, KIND_BAT)->health < 4;
    game_end(game);
    return stabbed;
}

TEST(a_large_monster_is_hit_from_further_and_any_size_can_bite) {
    assert_false(is_stabbed("bat"));
    assert_true(is_stabbed("bat size=3"));
    assert_int_equal(first_wound("bat size=3", "@.X"), 1);
    assert_int_equal(first_wound("bat size=0.25", "@.X"), 1);
    assert_int_equal(first_wound("boss size=3", "@.X..."), 3);
}

TEST(spit_in_flight_keeps_its_damage_through_a_save) {
    Game *game = game_with("spitter damage=7 size=2 speed=0.5", "@*...X");
    while (!first_of(game, KIND_SPIT) && game->tick < 600)
        wait_ticks(game, 1);
    Game *loaded = save_and_resume(game);
    assert_non_null(first_of(loaded, KIND_SPIT));
    assert_int_equal(wait_for_wound(loaded), 7);
    game_destroy(loaded);
    game_end(game);
}

static uint64_t hash_with(const char *entry) {
    Game *game = game_with(entry, "@X");
    const uint64_t hash = game->level_hash;
    game_end(game);
    return hash;
}

TEST(only_what_changes_play_changes_the_hash) {
    assert_int_equal(hash_with("shade speed=1 damage=3 size=1"), hash_with("shade"));
    assert_int_not_equal(hash_with("shade speed=2"), hash_with("shade"));
    assert_int_not_equal(hash_with("shade damage=2"), hash_with("shade"));
    assert_int_not_equal(hash_with("shade size=2"), hash_with("shade"));
    assert_int_equal(hash_with("scenery size=2"), hash_with("scenery"));
    assert_int_equal(hash_with("shade sprite=\"" SOURCE_FOLDER "/assets/sprites/bat.png\""),
                     hash_with("shade"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_that_of_each_bite_swipe_and_spit),
        cmocka_unit_test(what_a_boss_calls_bites_as_its_kind_does),
        cmocka_unit_test(speed_is_a_multiple),
        cmocka_unit_test(a_large_monster_is_hit_from_further_and_any_size_can_bite),
        cmocka_unit_test(spit_in_flight_keeps_its_damage_through_a_save),
        cmocka_unit_test(only_what_changes_play_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
