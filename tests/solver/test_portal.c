/* A portal, as the rules, saves, warnings and the solver each know it from its one file. */
#include "solver/solved.h"

#include "game/save.h"

#define LEGEND                                                                                     \
    "[legend]\nP = portal name=a\nQ = portal name=b\nC = portal name=a channel=c\n"                \
    "l = lever channel=c\np = plate channel=c\nB = portal name=a + bat\nN = portal\n[map]\n"

enum { EAST = 0x4000, WEST = 0xc000 };

static void play(Game *game, Input input, int ticks) {
    while (ticks-- > 0)
        game_step(game, input);
}

/* Walks a little more than a tile, and stops. Returns the column that the player is then in. */
static int step(Game *game, Angle yaw) {
    const Tile from = tile_at(game->player.at);
    for (int i = 0; i < 40 && tile_equal(from, tile_at(game->player.at)); i++)
        play(game, (Input){FULL_STRIDE, .yaw = yaw}, 1);
    play(game, (Input){.yaw = yaw}, 30);
    return tile_at(game->player.at).x;
}

TEST(it_sends_and_sends_back_only_after_the_player_has_stepped_off) {
    Game *game = game_from(LEGEND "@P#.P.");
    assert_int_equal(step(game, EAST), 4);
    assert_int_equal(step(game, EAST), 5);
    assert_int_equal(step(game, WEST), 1);
    game_end(game);
}

TEST(with_a_channel_it_sends_only_while_that_is_on_but_always_receives) {
    Game *game = game_from(LEGEND "@P#.Cl");
    assert_int_equal(step(game, EAST), 4);
    assert_int_equal(step(game, WEST), 3);
    assert_int_equal(step(game, EAST), 4);
    play(game, (Input){.yaw = EAST, .buttons = BUTTON_USE}, 3);
    assert_int_equal(tile_at(game->player.at).x, 1);
    game_end(game);
}

TEST(crates_keep_off_it_missiles_pass_and_a_monster_does_not_stop_it) {
    Game *game = game_from(LEGEND "@cP.#P");
    play(game, (Input){FULL_STRIDE, .yaw = EAST}, 120);
    assert_int_not_equal(thing_find(game, (Tile){1, 0}, KIND_CRATE), NO_THING);
    game_end(game);
    game = game_from(LEGEND "@P.#B");
    game->player.inventory.flares = 1;
    play(game, (Input){.yaw = EAST, .buttons = BUTTON_FLARE}, 60);
    assert_int_not_equal(thing_find(game, (Tile){2, 0}, KIND_LIT_FLARE), NO_THING);
    assert_int_equal(step(game, EAST), 4);
    game_end(game);
}

TEST(neither_a_start_nor_a_restart_nor_a_save_on_one_sends_the_player) {
    Game *game = game_from("[legend]\nS = player + portal\nK = checkpoint + portal\n[map]\n.S#K.");
    play(game, (Input){0}, 5);
    assert_int_equal(step(game, WEST), 0);
    assert_int_equal(step(game, EAST), 3);
    play(game, (Input){.buttons = BUTTON_RESTART}, 5);
    assert_int_equal(tile_at(game->player.at).x, 3);
    Buffer text = {0};
    Save save;
    bool resumed;
    save_write(&text, game, "a.level", false);
    assert_true(save_parse("save", buffer_span(&text), &save, &(Diag){0}));
    Game *loaded = save_resume(&save, game->level, &resumed);
    play(loaded, (Input){0}, 5);
    assert_true(resumed);
    assert_int_equal(step(loaded, EAST), 4);
    assert_int_equal(step(loaded, WEST), 1);
    game_destroy(loaded);
    save_free(&save);
    free(text.text);
    game_end(game);
}

static const char *warnings_of(const char *map) {
    char *text = text_format(LEGEND "%s", map);
    scratch_file("a.level", text);
    free(text);
    return shell("cresset check a.level").err;
}

TEST(one_or_three_get_a_message_and_an_exit_beyond_a_pair_gets_none) {
    assert_string_equal(warnings_of("@P#PN#N>"), "");
    assert_contains(warnings_of("@P.>"),
                    "a.level:10:2: warning: this portal leads nowhere: the map has 1 named 'a'");
    assert_contains(warnings_of("@PPP>"),
                    "a.level:10:4: warning: this portal leads nowhere: the map has 3");
    assert_contains(warnings_of("@N>"), "1 with no name");
    assert_contains(warnings_of("@P#Q>"), "walled off");
}

TEST(the_solver_goes_through_them_and_says_what_keeps_one_shut) {
    expect_verdict(LEGEND "@P#P.Q#Q>", VERDICT_SOLVABLE,
                   "Step into the portal at 5,0, and come out at 7,0.");
    expect_verdict(LEGEND "l@C#P>", VERDICT_SOLVABLE,
                   "Pull the lever at 0,0: the portal at 2,0 opens.");
    expect_verdict(LEGEND "@P.P>", VERDICT_SOLVABLE, "come out at 3,0");
    expect_verdict(LEGEND "@P>#.P", VERDICT_SOLVABLE, "come out at 1,0");
    expect_verdict(LEGEND "@C#P>l", VERDICT_UNSOLVABLE,
                   "The portal at 1,0 must wait for channel 'c'");
    expect_verdict(LEGEND "@pC#P>", VERDICT_UNSOLVABLE, "never while the player can get through");
    expect_verdict(LEGEND "@cP.>#P", VERDICT_UNSOLVABLE, "cannot be pushed");
    Level *level = level_from(LEGEND "d@l.C#P.Q.#Q..b>");
    expect_recorded_win(level);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sends_and_sends_back_only_after_the_player_has_stepped_off),
        cmocka_unit_test(with_a_channel_it_sends_only_while_that_is_on_but_always_receives),
        cmocka_unit_test(crates_keep_off_it_missiles_pass_and_a_monster_does_not_stop_it),
        cmocka_unit_test(neither_a_start_nor_a_restart_nor_a_save_on_one_sends_the_player),
        cmocka_unit_test(one_or_three_get_a_message_and_an_exit_beyond_a_pair_gets_none),
        cmocka_unit_test(the_solver_goes_through_them_and_says_what_keeps_one_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
