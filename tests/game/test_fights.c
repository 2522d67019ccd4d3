/* The fights of rules 2, in which light decides. */
#include "play.h"

#include "game/pace.h"
#include "game/rules.h"

#define LEGEND                                                                                     \
    "[legend]\nG = gargoyle\nM = moth\nt = torch lit=false\nC = cresset color=#fff\n_ = chasm\n"
/* The player's own tile is dim, so they are seen and no shade is kept off. */
#define SEEN LEGEND "@ = player facing=east + glow strength=0.4\n"

static int health(const Game *game) {
    return game->player.inventory.health;
}

static bool happened(const Game *game, EventKind kind) {
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].kind == kind)
            return true;
    return false;
}

static bool hold_until(Game *game, Input input, EventKind kind, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_step(game, input);
        if (happened(game, kind))
            return true;
    }
    return false;
}

static bool wait_until(Game *game, EventKind kind) {
    return hold_until(game, (Input){.yaw = game->player.yaw}, kind, 900);
}

/* The jab with which it begins goes the other way. */
static void strike(Game *game, Angle yaw) {
    assert_true(hold_until(game, (Input){.yaw = (Angle)(yaw + 0x8000), .buttons = BUTTON_ATTACK},
                           EVENT_DRAWN, 120));
    face(game, yaw);
    assert_true(happened(game, EVENT_STRIKE));
}

TEST(every_attack_is_announced_and_a_step_aside_avoids_it) {
    enum { REACTION = 15 };
    static const struct {
        const char *entry;
        EventKind warning;
    } cases[] = {{"bat", EVENT_WIND_UP},
                 {"shade", EVENT_WIND_UP},
                 {"gargoyle", EVENT_WIND_UP},
                 {"moth", EVENT_WIND_UP},
                 {"boss", EVENT_WIND_UP},
                 {"spitter", EVENT_INHALE},
                 {"shooter facing=west", EVENT_INHALE}};
    for (int n = 0; n < 2 * COUNT_OF(cases); n++) {
        const bool dodges = n % 2, is_moth = n / 2 == 3;
        char *text = text_format(SEEN "X = %s\n[map]\n....\n....\n....\n%c@X.\n....\n....\n....",
                                 cases[n / 2].entry, is_moth ? 'T' : '.');
        Game *game = game_from(text);
        assert_true(wait_until(game, cases[n / 2].warning));
        wait_ticks(game, n / 2 == 6 ? 5 : REACTION);
        assert_int_equal(health(game), FULL_HEALTH);
        const bool hurt = hold_until(game, (Input){.strafe = dodges ? FULL_STRIDE : 0, .yaw = EAST},
                                     EVENT_HURT, 50);
        if (hurt == dodges)
            fail_msg("%s: hurt %d, dodging %d", cases[n / 2].entry, hurt, dodges);
        game_end(game);
        free(text);
    }
}

static int harm_done(const char *legend, bool strikes) {
    char *text = text_format("%sX = bat health=99 speed=0\n[map]\n.@X..", legend);
    Game *game = game_armed(text, 1, 0);
    face(game, EAST);
    if (strikes)
        strike(game, EAST);
    else
        press(game, BUTTON_ATTACK);
    const int harm = 99 - first_of(game, KIND_BAT)->health;
    game_end(game);
    free(text);
    return harm;
}

TEST(a_strike_does_more_than_a_jab_and_an_ambush_far_more) {
    assert_int_equal(harm_done(SEEN, false), 1);
    assert_int_equal(harm_done(SEEN, true), 4);
    assert_int_equal(harm_done(LEGEND, false), 4);
    assert_int_equal(harm_done(LEGEND, true), 16);
}

TEST(a_strike_breaks_a_wind_up_and_a_jab_does_not) {
    for (int strikes = 0; strikes < 2; strikes++) {
        Game *game = game_armed(SEEN "X = bat health=99\n[map]\n.@.X..", 1, 0);
        assert_true(hold_until(game, (Input){.yaw = WEST, .buttons = strikes ? BUTTON_ATTACK : 0},
                               EVENT_WIND_UP, 300));
        hold_until(game, (Input){.yaw = WEST, .buttons = strikes ? BUTTON_ATTACK : 0}, EVENT_DRAWN,
                   20);
        game_step(game, (Input){.yaw = EAST, .buttons = strikes ? 0 : BUTTON_ATTACK});
        assert_true(happened(game, EVENT_HIT));
        assert_int_equal(hold_until(game, (Input){.yaw = EAST}, EVENT_HURT, 34), !strikes);
        game_end(game);
    }
}

TEST(a_hit_stops_time_and_throws_light_that_no_rule_feels) {
    Game *game = game_armed("@s.", 1, 0);
    game_step(game, (Input){.yaw = EAST, .buttons = BUTTON_ATTACK});
    Pace pace = {0};
    pace_note_events(&pace, game);
    assert_int_equal(pace_ticks(&pace, 0.1), 0);
    assert_int_equal(pace_ticks(&pace, 0.11), 6);
    crl_rgb seen;
    crl_steady_light(game->world->light, 0, 0, 0, &seen);
    assert_true(seen.r > 0.5f);
    assert_near(rgb_max(game_light(game, (Tile){0, 0}, FELT_BY_ALL)), 0, 0);
    wait_ticks(game, 20);
    assert_null(first_of(game, KIND_SPARKS));
    game_end(game);
}

TEST(remains_outlast_a_save_and_go_with_a_restart) {
    Game *game = game_armed("@b", 1, 0);
    game_step(game, (Input){.yaw = EAST, .buttons = BUTTON_ATTACK});
    Game *loaded = save_and_resume(game);
    assert_int_equal(bits_next(&loaded->fallen, 0), SPAWN_SLOTS);
    assert_int_equal(game_monsters(loaded).done, 1);
    press(loaded, BUTTON_RESTART_LEVEL);
    assert_int_equal(bits_next(&loaded->fallen, 0), -1);
    game_destroy(loaded);
    game_end(game);
}

TEST(a_hunter_loses_a_player_who_slips_into_the_dark) {
    Game *game = game_from("glow_falloff = 1\n[legend]\nX = bat speed=0\n[map]\nX....@*......");
    assert_true(wait_until(game, EVENT_NOTICE));
    wait_ticks(game, 400);
    assert_int_equal(first_of(game, KIND_BAT)->mode, MONSTER_HUNT);
    walk_to(game, 11, 0);
    wait_ticks(game, 200);
    assert_int_equal(first_of(game, KIND_BAT)->mode, MONSTER_IDLE);
    game_end(game);
}

TEST(only_light_refills_the_wand_and_a_spent_one_still_kindles) {
    Game *game = game_armed(LEGEND "X = bat speed=0\n[map]\nX...@...t", 0, 1);
    assert_true(
        hold_until(game, (Input){.yaw = NORTH, .buttons = BUTTON_ATTACK}, EVENT_SPUTTER, 400));
    assert_int_equal(game->tick, WAND_BOLTS * 36 + 1);
    wait_ticks(game, 600);
    assert_int_equal(wand_bolts(game), 0);
    for (int side = 0; side < 2; side++) {
        face(game, side ? EAST : WEST);
        press(game, BUTTON_ATTACK);
        wait_ticks(game, 40);
    }
    assert_int_equal(first_of(game, KIND_BAT)->health, 4);
    assert_true(first_of(game, KIND_TORCH)->on);
    walk_to(game, 7, 0);
    wait_ticks(game, 300);
    assert_int_equal(wand_bolts(game), WAND_BOLTS);
    game_end(game);
}

TEST(a_bolt_does_not_light_a_shade_for_itself) {
    for (int version = 1; version <= 2; version++) {
        Game *game = game_armed("@..h", 0, 3);
        game->ruleset = ruleset_of(version);
        assert_int_equal(
            hold_until(game, (Input){.yaw = EAST, .buttons = BUTTON_ATTACK}, EVENT_HIT, 100),
            version == 1);
        game_end(game);
    }
}

TEST(what_is_struck_into_lava_burns_and_a_chasm_takes_what_cannot_fly) {
    static const struct {
        const char *monster;
        char ground;
        EventKind end;
    } cases[] = {{"spitter", '~', EVENT_BURN},  {"bat", '~', EVENT_BURN},
                 {"gargoyle", '~', EVENT_BURN}, {"spitter", '_', EVENT_FALL},
                 {"bat", '_', EVENT_COUNT},     {"boss", '~', EVENT_COUNT},
                 {"spitter", '.', EVENT_COUNT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = text_format(LEGEND "X = %s health=99 speed=0\n[map]\n.....\n.@X%c%c\n.....",
                                 cases[i].monster, cases[i].ground, cases[i].ground);
        Game *game = game_armed(text, 1, 0);
        strike(game, EAST);
        assert_int_equal(hold_until(game, (Input){0}, cases[i].end, 30),
                         cases[i].end != EVENT_COUNT);
        assert_int_equal(game_monsters(game).done, cases[i].end != EVENT_COUNT);
        game_end(game);
        free(text);
    }
}

TEST(lava_warns_whoever_walks_at_it_and_singes_whoever_is_knocked_at_it) {
    Game *game = game_from("~@.b");
    assert_true(hold_until(game, (Input){.forward = FULL_STRIDE, .yaw = WEST}, EVENT_SCORCH, 40));
    assert_int_equal(health(game), FULL_HEALTH);
    assert_true(wait_until(game, EVENT_BURN));
    assert_int_equal(health(game), FULL_HEALTH - 2);
    game_end(game);
}

static float moth_from(const Game *game, int x, int y) {
    return point_distance(first_of(game, KIND_MOTH)->at, tile_centre((Tile){x, y}));
}

TEST(a_moth_goes_to_the_brightest_flame_and_a_flare_lures_it) {
    Game *game = game_armed(LEGEND "f = torch light=faint\n[light faint]\nbrightness = 0.3\n[map]\n"
                                   "f.M.....T\n.........\n.........\n.........\n@.C......",
                            0, 0);
    wait_ticks(game, 200);
    assert_true(moth_from(game, 8, 0) < 1.5f);
    walk_to(game, 2, 4);
    wait_ticks(game, 200);
    assert_true(moth_from(game, 8, 0) < 1.5f && health(game) == FULL_HEALTH);
    thing_switch(game, thing_find(game, (Tile){8, 0}, KIND_TORCH), false);
    assert_true(wait_until(game, EVENT_HURT));

    face(game, EAST);
    press(game, BUTTON_FLARE);
    wait_ticks(game, 200);
    const Tile flare = first_of(game, KIND_LIT_FLARE)->tile;
    walk_to(game, flare.x - 1, flare.y);
    assert_false(wait_until(game, EVENT_WIND_UP));
    assert_true(moth_from(game, flare.x, flare.y) < 1.5f);
    game_end(game);
}

TEST(a_gargoyle_moves_and_bleeds_only_in_the_dark) {
    Game *game = game_armed(LEGEND "[map]\nT@G...", 1, 0);
    const Thing *gargoyle = first_of(game, KIND_GARGOYLE);
    face(game, EAST);
    press(game, BUTTON_ATTACK);
    wait_ticks(game, 30);
    const Point stood = gargoyle->at;
    assert_false(wait_until(game, EVENT_WIND_UP));
    assert_true(gargoyle->health == 12 && point_distance(stood, gargoyle->at) == 0);
    face(game, WEST);
    press(game, BUTTON_USE);
    assert_true(wait_until(game, EVENT_WIND_UP));
    face(game, EAST);
    press(game, BUTTON_ATTACK);
    assert_int_equal(gargoyle->health, 11);
    press(game, BUTTON_FLARE);
    assert_false(hold_until(game, (Input){0}, EVENT_HURT, 40));
    game_end(game);
}

static int furthest_west_of_boss(const char *map, int version) {
    char *text = text_format("[legend]\nB = boss\n@ = player + glow\n[map]\n%s", map);
    Game *game = game_from(text);
    game->ruleset = ruleset_of(version);
    int furthest = 99;
    for (int i = 0; i < 3000; i++) {
        game->player.shielded = 2;
        wait_ticks(game, 1);
        furthest = min_int(furthest, first_of(game, KIND_BOSS)->tile.x);
    }
    game_end(game);
    free(text);
    return furthest;
}

TEST(the_boss_keeps_to_its_room_if_that_has_light_to_fight_by) {
    assert_int_equal(furthest_west_of_boss("..##..T\n@.....B\n..##...", 1), 1);
    assert_true(furthest_west_of_boss("..##..T\n@.....B\n..##...", 2) >= 4);
    assert_int_equal(furthest_west_of_boss("..##...\n@.....B\n..##...", 2), 1);
}

TEST(a_beam_that_touches_the_boss_lays_it_open) {
    for (int rows = 0; rows < 2; rows++) {
        char *text = text_format("[legend]\nB = boss\nE = beam\n[map]\nE....\n%s..B.@",
                                 rows ? ".....\n" : "");
        Game *game = game_from(text);
        wait_ticks(game, 2);
        assert_int_equal(first_of(game, KIND_BOSS)->on, rows == 0);
        game_end(game);
        free(text);
    }
}

TEST(the_help_that_the_boss_has_called_goes_when_it_falls) {
    Game *game = game_from("[legend]\nB = boss health=9 + glow\n[map]\n.....\n@..B.\n.....");
    wait_ticks(game, 2);
    const int boss = (int)(first_of(game, KIND_BOSS) - game->things.items);
    monster_hurt(game, boss, (Attack){4}, game->player.at);
    assert_int_equal(count_of(game, KIND_BAT), 2);
    monster_hurt(game, boss, (Attack){5}, game->player.at);
    assert_int_equal(count_of(game, KIND_BAT) + count_of(game, KIND_BOSS), 0);
    wait_ticks(game, 2);
    assert_null(game_validate(game));
    game_end(game);
}

TEST(the_boss_does_what_it_announced) {
    Game *game = game_from("[legend]\nB = boss\n[map]\n....T\n.@B..\n.....");
    assert_true(wait_until(game, EVENT_SMOTHER));
    assert_true(first_of(game, KIND_TORCH)->on);
    assert_true(hold_until(game, (Input){0}, EVENT_SNUFF, 60));
    assert_true(wait_until(game, EVENT_WIND_UP));
    game_place_player(game, (Point){0.3f, 0.3f}, 0);
    assert_false(hold_until(game, (Input){0}, EVENT_SPIT, 80));
    game_end(game);
}

static int ticks_to_die(Button difficulty, int version) {
    Game *game = game_from(SEEN "[map]\nb.@.b");
    game->ruleset = ruleset_of(version);
    hold_until(game, (Input){.buttons = (uint16_t)difficulty}, EVENT_DIE, 9000);
    const int ticks = (int)game->tick;
    game_end(game);
    return ticks;
}

TEST(difficulty_changes_how_long_one_lasts) {
    assert_int_equal(ticks_to_die(BUTTON_GENTLE, 2), 9000);
    assert_true(ticks_to_die(0, 2) < 2000);
    assert_true(2 * ticks_to_die(BUTTON_HARSH, 2) < ticks_to_die(0, 2));
    assert_int_equal(ticks_to_die(BUTTON_GENTLE, 1), ticks_to_die(0, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_attack_is_announced_and_a_step_aside_avoids_it),
        cmocka_unit_test(a_strike_does_more_than_a_jab_and_an_ambush_far_more),
        cmocka_unit_test(a_strike_breaks_a_wind_up_and_a_jab_does_not),
        cmocka_unit_test(a_hit_stops_time_and_throws_light_that_no_rule_feels),
        cmocka_unit_test(remains_outlast_a_save_and_go_with_a_restart),
        cmocka_unit_test(a_hunter_loses_a_player_who_slips_into_the_dark),
        cmocka_unit_test(only_light_refills_the_wand_and_a_spent_one_still_kindles),
        cmocka_unit_test(a_bolt_does_not_light_a_shade_for_itself),
        cmocka_unit_test(what_is_struck_into_lava_burns_and_a_chasm_takes_what_cannot_fly),
        cmocka_unit_test(lava_warns_whoever_walks_at_it_and_singes_whoever_is_knocked_at_it),
        cmocka_unit_test(a_moth_goes_to_the_brightest_flame_and_a_flare_lures_it),
        cmocka_unit_test(a_gargoyle_moves_and_bleeds_only_in_the_dark),
        cmocka_unit_test(the_boss_keeps_to_its_room_if_that_has_light_to_fight_by),
        cmocka_unit_test(a_beam_that_touches_the_boss_lays_it_open),
        cmocka_unit_test(the_help_that_the_boss_has_called_goes_when_it_falls),
        cmocka_unit_test(the_boss_does_what_it_announced),
        cmocka_unit_test(difficulty_changes_how_long_one_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
