/* A save loses nothing. These compare whole states, since the checksum covers only part of one. */
#include "play.h"

#include "game/rules.h"

static void expect_same_state(const Game *a, const Game *b) {
    assert_true(a->player.at.x == b->player.at.x && a->player.at.y == b->player.at.y);
    assert_int_equal(a->player.yaw, b->player.yaw);
    assert_memory_equal(&a->player.inventory, &b->player.inventory, sizeof(Inventory));
    assert_memory_equal(&a->start.player.inventory, &b->start.player.inventory, sizeof(Inventory));
    assert_int_equal(a->random.state, b->random.state);
    assert_int_equal(a->births, b->births);
    assert_memory_equal(a->keys_held, b->keys_held, (size_t)a->level->keys.list.count);
    assert_memory_equal(a->world->tiles, b->world->tiles,
                        sizeof *a->world->tiles * a->level->width * a->level->height);
    for (int i = 0; i < a->things.count; i++)
        if (i >= SPAWN_SLOTS || !a->things.items[i].gone || !b->things.items[i].gone)
            assert_memory_equal(&a->things.items[i], &b->things.items[i], sizeof(Thing));
}

TEST(each_field_of_a_thing_survives_with_a_value_of_its_own) {
    Level *level = level_from("[legend]\nB = boss\n[map]\n@....\n...B.\n.....");
    Game *game = game_create(level, &(Inventory){7, {2, 3}, WEAPON_WAND, 4, 5, 6});
    game->player.inventory = (Inventory){9, {3, 2}, WEAPON_DAGGER, 11, 12, 13};
    game->random.state = 0xfedcba9876543210;
    game->births += 17;
    Thing *boss = &game->things.items[SPAWN_SLOTS];
    *boss = (Thing){KIND_BOSS,
                    false,
                    true,
                    true,
                    boss->part,
                    boss->carrier,
                    boss->birth,
                    {4, 2},
                    {4.1234567f, 2.7654321f},
                    {-0.012345678f, 0.087654321f},
                    41,
                    42,
                    MONSTER_STRIKE,
                    43,
                    2,
                    44,
                    0,
                    45,
                    3,
                    46};
    thing_sync(game, SPAWN_SLOTS);
    Game *loaded = save_and_resume(game);
    expect_same_state(game, loaded);
    game_destroy(loaded);
    game_end(game);
}

TEST(states_of_random_play_survive_a_save_and_a_restart) {
    Level *level = level_load(SOURCE_FOLDER "/tests/game/everything.level", NULL, &(Diag){0});
    int compared = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Game *game = game_create(level, NULL);
        Random random = {seed};
        Input input = {0};
        for (int i = 0; i < 600; i++)
            game_step(game, input = random_input(&random, input));
        if (game->outcome == OUTCOME_UNFINISHED) {
            Game *loaded = save_and_resume(game);
            expect_same_state(game, loaded);
            for (int i = 0; i < 300; i++)
                game_step(game, input = random_input(&random, input));
            game_restore(game, &loaded->checkpoint);
            expect_same_state(game, loaded);
            game_destroy(loaded);
            compared++;
        }
        game_destroy(game);
    }
    assert_true(compared >= 20);
    level_free(level);
}

TEST(what_has_latched_stays_on_after_a_save) {
    Game *game = game_from("[legend]\np = plate channel=a\nD = door channel=a latch=true\n"
                           "G = bars channel=a latch=true\nL = lamp channel=a latch=true\n"
                           "R = lava + bridge channel=a latch=true\n"
                           "X = shooter channel=a latch=true\n[map]\n@p.#DGLRX");
    assert_true(walk_to(game, 2, 0));
    Game *loaded = save_and_resume(game);
    wait_ticks(loaded, 60);
    assert_false(first_of(loaded, KIND_PLATE)->on);
    static const Kind kinds[] = {KIND_DOOR, KIND_BARS, KIND_LAMP, KIND_BRIDGE, KIND_SHOOTER};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_true(first_of(loaded, kinds[i])->on);
    game_destroy(loaded);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_field_of_a_thing_survives_with_a_value_of_its_own),
        cmocka_unit_test(states_of_random_play_survive_a_save_and_a_restart),
        cmocka_unit_test(what_has_latched_stays_on_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
