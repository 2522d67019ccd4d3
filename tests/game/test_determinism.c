#include "play.h"

#include "game/pace.h"
#include "game/replay.h"
#include "game/save.h"

#define EVERYTHING SOURCE_FOLDER "/tests/game/everything.level"

static Game *everything(void) {
    Diag diag = {0};
    return game_create(level_load(EVERYTHING, NULL, &diag), NULL);
}

static void play_randomly(Game *game, uint64_t seed, int ticks, Replay *replay) {
    Random random = {seed};
    Input input = {0};
    for (int i = 0; i < ticks; i++) {
        input = random_input(&random, input);
        game_step(game, input);
        if (replay)
            replay_add(replay, game, input);
    }
}

static void expect_nobody_in_a_wall(const Game *game) {
    assert_false(game_blocks(game, tile_at(game->player.at), MOVER_WALKER));
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (thing->gone)
            continue;
        assert_false(world_is_wall(game->world, tile_at(thing->at)));
        if (kind_is(thing->kind, TRAIT_MONSTER))
            assert_false(game_blocks(game, thing->tile, MOVER_FLIER));
    }
}

static void wander(Game *game, int ticks, bool *happened) {
    Random random = {1};
    Input input = {0};
    for (int i = 0; i < ticks; i++) {
        input = random_input(&random, input);
        if (i % 300 == 0)
            input.buttons = BUTTON_UNDO;
        game_step(game, game->outcome == OUTCOME_DIED
                            ? (Input){.buttons = i % 2 ? BUTTON_RESTART : 0}
                            : input);
        expect_nobody_in_a_wall(game);
        if (i % 499 == 0 && game_validate(game))
            fail_msg("at tick %d, %s", i, game_validate(game));
        for (int n = 0; n < game->event_count; n++)
            happened[game->events[n].kind] = true;
    }
    game_end(game);
}

TEST(a_million_random_ticks_leave_nobody_inside_a_wall) {
    bool happened[EVENT_COUNT] = {false};
    wander(everything(), 1000000, happened);
    wander(game_from(
               "[legend]\nP = portal\nD = door + portal name=d\n[map]\n@.Pc.D.#D.b\n...c..~#..P\n"),
           50000, happened);
    wander(game_from("[legend]\nE = beam channel=a movable=true\nM = mirror movable=true + lamp\nG "
                     "= glass color=#f00 movable=true\n"
                     "C = cresset\nt = torch lit=false\np = plate channel=a\ne = sensor color=red "
                     "pure=true channel=b\nD = door channel=b\nP = prism movable=true\n[map]\n"
                     "@C.T.,.h\n.E.G.M./\n.p.t.P.D\ne...\\..!\n"),
           50000, happened);
    wander(game_from("[legend]\n1 = floor rise=0.5\n2 = floor rise=1\n_ = chasm\nS = door "
                     "secret=true\nI = scenery solid=true\n"
                     "[map]\n@f.12_.b\n.cI21__.\nfS.f2_s.\n"),
           50000, happened);
    wander(game_armed("[legend]\nG = gargoyle health=99\nM = moth\nS = spitter health=99\nt = "
                      "torch lit=false\n[map]\n"
                      "@w..~~..S\n.t.G...~.\n......M.~\n##.######\nt.......G\n",
                      1, 0),
           100000, happened);
    for (int kind = 0; kind < EVENT_COUNT; kind++)
        if (!happened[kind] && kind != EVENT_EXIT)
            fail_msg("event %d never happened, so the play does not cover the rules", kind);
}

/* Both compilers run this. If a change of the rules moves it, add a version to ruleset.c. */
TEST(the_state_after_a_seeded_run_is_pinned) {
    static const uint32_t checksums[RULES_VERSION] = {0xb2e19e8a, 0xf14f23dd};
    for (int version = 1; version <= RULES_VERSION; version++) {
        Game *game = everything();
        game->ruleset = ruleset_of(version);
        play_randomly(game, 7, 900, NULL);
        assert_int_equal(game_checksum(game), checksums[version - 1]);
        game_end(game);
    }
}

TEST(neither_frame_rate_nor_drawing_changes_the_state) {
    static const int rates[] = {10, 60, 240};
    uint32_t checksums[COUNT_OF(rates)];
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Game *game = everything();
        Random random = {3};
        Input input = {0};
        Pace pace = {0};
        for (int frame = 0; frame < 20 * rates[i]; frame++) {
            for (int ticks = pace_ticks(&pace, 1.0 / rates[i]); ticks > 0; ticks--)
                game_step(game, input = random_input(&random, input));
            crl_set_time(game->world->light, frame * 0.37);
            crl_set_calm(game->world->light, (float)i);
            world_light(game->world, tile_at(game->player.at));
            if (frame % 7 == 0)
                crl_trim(game->world->light, 100, 100, 0);
        }
        assert_int_equal(game->tick, 20 * TICKS_PER_SECOND);
        checksums[i] = game_checksum(game);
        game_end(game);
    }
    assert_true(checksums[0] == checksums[1] && checksums[1] == checksums[2]);
}

static void expect_same_light(const Game *a, const Game *b) {
    for (int i = 0; i < a->level->width * a->level->height; i++) {
        const Tile tile = {i % a->level->width, i / a->level->width};
        assert_int_equal(world_is_opaque(a->world, tile), world_is_opaque(b->world, tile));
        assert_near(rgb_max(game_light(a, tile, FELT_BY_ALL)),
                    rgb_max(game_light(b, tile, FELT_BY_ALL)), 1e-6);
    }
}

TEST(a_save_brings_back_the_state_and_its_light) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Game *game = everything();
        play_randomly(game, seed, 700, NULL);
        game->player.inventory.health = 3;
        game->outcome = OUTCOME_UNFINISHED;
        game_snapshot(game, &game->checkpoint);
        Buffer text = {0};
        save_write(&text, game, " my%20\nlevel ", true);

        Save save;
        Diag diag = {0};
        bool resumed;
        assert_true(save_parse("save", buffer_span(&text), &save, &diag));
        assert_string_equal(save.level_path, " my%20\nlevel ");
        Game *loaded = save_resume(&save, game->level, &resumed);
        assert_true(resumed && save.permadeath);
        assert_int_equal(game_checksum(loaded), game_checksum(game));
        expect_same_light(loaded, game);

        /* Going back after more play gives the same as loading afresh. */
        play_randomly(game, seed + 100, 300, NULL);
        game_restore(game, &loaded->checkpoint);
        assert_int_equal(game_checksum(loaded), game_checksum(game));
        expect_same_light(loaded, game);
        game_destroy(loaded);
        game_end(game);
        save_free(&save);
        free(text.text);
    }
}

TEST(a_save_of_an_edited_level_starts_it_again_with_what_was_brought) {
    Game *game = game_create(level_from("@.!.."), &(Inventory){7, .bombs = 2});
    walk_to(game, 2, 0);
    Buffer text = {0};
    save_write(&text, game, "a.level", false);
    Save save;
    Diag diag = {0};
    bool resumed;
    assert_true(save_parse("save", buffer_span(&text), &save, &diag));
    Game *loaded = save_resume(&save, level_from("@.#"), &resumed);
    assert_true(!resumed && loaded->player.at.x == 0.5f && loaded->player.inventory.bombs == 2);
    save_free(&save);
    assert_false(save_parse("save", (Span){text.text, text.text + text.length - 4}, &save, &diag));
    assert_contains(diag.list.items[0].full, "cut short");
    diag_clear(&diag);
    game_end(loaded);
    game_end(game);
    free(text.text);
}

TEST(a_save_keeps_its_keys_when_the_legend_is_reordered) {
    Game *game = game_from("[legend]\nr = key name=red\nb = key name=blue\n[map]\n@r!b");
    walk_to(game, 2, 0);
    Buffer text = {0};
    save_write(&text, game, "a.level", false);
    Save save;
    bool resumed;
    assert_true(save_parse("save", buffer_span(&text), &save, &(Diag){0}));
    Game *loaded = save_resume(
        &save, level_from("[legend]\nb = key name=blue\nr = key name=red\n[map]\n@r!b"), &resumed);
    assert_true(resumed && !loaded->keys_held[0] && loaded->keys_held[1]);
    save_free(&save);
    game_end(loaded);
    game_end(game);
    free(text.text);
}

TEST(a_replay_matches_or_says_why_not) {
    assert_int_equal(shell("mkdir a b && cp '%s' a/it.level", EVERYTHING).status, 0);
    Diag diag = {0};
    Game *game = game_create(level_load(scratch_path("a/it.level"), NULL, &diag), NULL);
    Replay replay = replay_begin(scratch_path("b/it.replay"), game);
    play_randomly(game, 5, 240, &replay);
    assert_true(replay_save(&replay, &diag));
    replay_free(&replay);
    game_end(game);

    Result result = shell("mkdir moved && mv a b moved && cresset replay moved/b/it.replay");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "unfinished after 240 ticks");
    result =
        shell("cd moved/b; awk 'NR == 7 { $1 = 1; $2 = 17 } 1' it.replay > x; cresset replay x");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "x:7:1: error: the run diverges at tick 1;");
    assert_contains(
        shell("cd moved/b; sed 's/^end.*/end won/' it.replay > x; cresset replay x").err,
        "the recording says won");
    assert_contains(shell("cd moved/b; sed '$d' it.replay > x; cresset replay x").err, "cut short");
    assert_contains(
        shell("cd moved/b; sed 's/^rules .*/rules 99/' it.replay > x; cresset replay x").err,
        "under rules 99");
    assert_contains(shell("cd moved/b; sed '1s/1/2/' it.replay > x; cresset replay x").err,
                    "format 2 is newer");
    assert_int_equal(shell("sed -i 's/$/\\r/; 1i; a note' moved/a/it.level moved/b/it.replay; "
                           "cresset replay moved/b/it.replay")
                         .status,
                     0);
    result = shell("sed -i 's/#@..c/#@.c./' moved/a/it.level; cresset replay moved/b/it.replay");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "has changed since this was recorded");
}

TEST(editing_tiles_gives_the_light_of_the_level_written_that_way) {
    static const char
        symbols[] = "#.T*~+OLl%",
        legend[] =
            "[light a]\ncolor=#f40\n[legend]\nL = crate + lamp light=a\nl = lamp\n[map]\n@\n";
    char grid[] = "..........\n..........\n..........\n..........\n";
    char *text = text_format("%s%s", legend, grid);
    Game *edited = game_from(text);
    free(text);
    Random random = {9};
    for (int i = 0; i < 150; i++) {
        const Tile tile = {random_below(&random, 10), random_below(&random, 4)};
        const char symbol =
            random_below(&random, 2) ? '.' : symbols[random_below(&random, COUNT_OF(symbols) - 1)];
        grid[tile.y * 11 + tile.x] = symbol;
        game_edit_tile(edited, (Tile){tile.x, tile.y + 1}, level_find_entry(edited->level, symbol));
        text = text_format("%s%s", legend, grid);
        Game *fresh = game_from(text);
        expect_same_light(edited, fresh);
        game_end(fresh);
        free(text);
    }
    game_end(edited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_random_ticks_leave_nobody_inside_a_wall),
        cmocka_unit_test(the_state_after_a_seeded_run_is_pinned),
        cmocka_unit_test(neither_frame_rate_nor_drawing_changes_the_state),
        cmocka_unit_test(a_save_brings_back_the_state_and_its_light),
        cmocka_unit_test(a_save_of_an_edited_level_starts_it_again_with_what_was_brought),
        cmocka_unit_test(a_save_keeps_its_keys_when_the_legend_is_reordered),
        cmocka_unit_test(a_replay_matches_or_says_why_not),
        cmocka_unit_test(editing_tiles_gives_the_light_of_the_level_written_that_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
