/* The validators must notice what they are there for, and a restore must cost what has changed. */
#include "play.h"

#include "game/rules.h"

#define ROOM                                                                                       \
    "[legend]\nl = lever channel=a\nD = door channel=a\ne = sensor\nt = torch "                    \
    "lit=false\n[map]\n@lDetcb\n"

static void expect_fault(void (*spoil)(Game *game, Thing *thing), Kind kind, const char *words) {
    Game *game = game_from(ROOM);
    wait_ticks(game, 2);
    assert_null(game_validate(game));
    spoil(game, &game->things.items[first_of(game, kind) - game->things.items]);
    assert_non_null(game_validate(game));
    assert_contains(game_validate(game), words);
    game_end(game);
}

static void turn_on_unseen(Game *game, Thing *thing) {
    (void)game;
    thing->on = true;
}

static void move_unseen(Game *game, Thing *thing) {
    (void)game;
    thing->tile.x--;
}

static void switch_and_forget(Game *game, Thing *thing) {
    thing_toggle(game, (int)(thing - game->things.items));
    game->to_listen.count = game->relit_count = 0;
}

static void uncover(Game *game, Thing *thing) {
    world_set_cover(game->world, thing->tile, COVER_NONE);
}

static void darken_unseen(Game *game, Thing *thing) {
    crl_set_opaque(game->world->light, thing->tile.x, thing->tile.y, true);
}

TEST(each_kind_of_damage_is_named) {
    expect_fault(turn_on_unseen, KIND_LEVER, "touched");
    expect_fault(turn_on_unseen, KIND_BAT, "thing_sync");
    expect_fault(move_unseen, KIND_BAT, "by tile");
    expect_fault(switch_and_forget, KIND_LEVER, "listener");
    expect_fault(switch_and_forget, KIND_TORCH, "sensor");
    expect_fault(uncover, KIND_DOOR, "cover");
    expect_fault(darken_unseen, KIND_CRATE, "the light has missed");
}

static int count_bits(const Bits *bits) {
    int count = 0;
    for (int i = bits_next(bits, 0); i >= 0; i = bits_next(bits, i + 1))
        count++;
    return count;
}

TEST(what_lies_still_is_looked_at_by_no_tick_snapshot_or_restart) {
    Buffer text = {0};
    buffer_format(&text, "[legend]\nl = lever channel=a\nD = door channel=a\nL = lamp channel=b\n"
                         "e = sensor\np = plate\n[map]\n@lD#");
    for (int i = 0; i < 500; i++)
        buffer_format(&text, "Lepc#T#");
    Game *game = game_from(text.text);
    assert_int_equal(count_bits(&game->to_feel) + count_bits(&game->to_listen), 0);
    face(game, EAST);
    press(game, BUTTON_USE);
    assert_true(first_of(game, KIND_DOOR)->on);
    assert_int_equal(count_bits(&game->touched), 2);
    game_restore(game, &game->start);
    assert_int_equal(count_bits(&game->touched) + count_bits(&game->to_feel), 0);
    assert_int_equal(count_bits(&game->to_listen), 1);
    assert_null(game_validate(game));
    free(text.text);
    game_end(game);
}

TEST(what_the_first_tick_changes_is_changed_again_after_each_restart) {
    Game *game = game_from("[legend]\nP = plate channel=a + crate\nA = door channel=a\n"
                           "N = door channel=!x latch=true\ne = sensor channel=b\n"
                           "B = door channel=b\n[map]\n@#PANB#Te\n");
    for (int round = 0; round < 3; round++) {
        wait_ticks(game, 2);
        for (int x = 3; x <= 5; x++)
            assert_false(game_blocks(game, (Tile){x, 0}, MOVER_WALKER));
        press(game, BUTTON_RESTART_LEVEL);
    }
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_damage_is_named),
        cmocka_unit_test(what_lies_still_is_looked_at_by_no_tick_snapshot_or_restart),
        cmocka_unit_test(what_the_first_tick_changes_is_changed_again_after_each_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
