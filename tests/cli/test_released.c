/* What people made with Cresset 0.1.0 still opens whole. The files in said/ are what that release
 * made of the others. None of them may ever change. */
#include "support/describe.h"
#include "support/support.h"

#include "game/replay.h"
#include "game/save.h"
#include "ui/settings.h"

TEST(the_files_are_as_they_were_frozen) {
    const Result result = shell("cd '%s'; sha256sum --check --quiet ../0.1.0.sha256", RELEASED);
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 0);
    assert_contains(shell("sha256sum '%s'.sha256", RELEASED).out,
                    "44272c6b845b9ade4aea07927631df15aaa76f85dc572d7dcdeab504ac05a9ef");
}

static Level *open_level(const char *path) {
    Diag diag = {0};
    Level *level = level_load(path, shipped_constants(), &diag);
    diag_print(&diag, stderr);
    assert_int_equal(diag.list.count, 0);
    return level;
}

/* Value by value, so that a kind may gain keys. */
static void expect_values(const char *level_path, const char *values_path) {
    Level *level = open_level(level_path);
    char *now = describe_level(level), *then = contents_of(values_path), *lines, *words;
    for (char *line = strtok_r(then, "\n", &lines); line; line = strtok_r(NULL, "\n", &lines)) {
        char *subject = text_format("\n%s\t", strtok_r(line, "\t", &words));
        const char *found = strstr(now, subject);
        if (!found)
            fail_msg("%s has lost:%s", level_path, subject);
        char *values = span_copy((Span){found, span_find(span_of(found + 1), "\n")});
        for (const char *word; (word = strtok_r(NULL, "\t", &words));) {
            char *value = text_format("\t%s\t", word);
            assert_contains(values, value);
            free(value);
        }
        free(values);
        free(subject);
    }
    free(now);
    free(then);
    level_free(level);
}

TEST(a_level_keeps_every_value) {
    expect_values(RELEASED "/vault.level", RELEASED "/said/vault.values");
}

TEST(maps_saved_by_tiled_keep_every_value) {
    expect_values(RELEASED "/vault.tmx", RELEASED "/said/vault.values");
    expect_values(RELEASED "/tiled/drawn.tmx", RELEASED "/said/drawn.values");
}

TEST(commands_print_what_they_did) {
    static const char *const cases[][2] = {
        {"light vault.level", "light.csv"},
        {"light vault.tmx", "light.csv"},
        {"light vault.level --layer glow --time 1.3", "light-glow.csv"},
        {"light vault.level --layer static --time 1.3", "light-static.csv"},
        {"light vault.level --layer dynamic --time 1.3", "light-dynamic.csv"},
        {"light vault.level --edit 5,2=. --edit '10,3=#'", "light-edited.csv"},
        {"light vault.level --explain 13,6", "light-explained.txt"},
        {"check --json --solve vault.level", "check.json"},
        {"replay vault.replay", "replay.txt"},
        {"replay vault.replay --level vault.tmx", "replay.txt"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Result result = shell("cd '%s'; cresset %s > \"$SCRATCH\"/now && diff said/%s "
                                    "\"$SCRATCH\"/now",
                                    RELEASED, cases[i][0], cases[i][1]);
        if (result.status != 0 || *result.err)
            fail_msg("cresset %s:\n%s%s", cases[i][0], result.out, result.err);
    }
}

TEST(the_levels_own_texture_is_drawn) {
    assert_int_equal(shell("cresset shot '%s'/vault.level --facing west --view texture --fov 30 "
                           "--size 32x32 -o wall.png",
                           RELEASED)
                         .status,
                     0);
    Image image = picture_at(scratch_path("wall.png"));
    int blue = 0, orange = 0;
    for (const Pixel *pixel = image.pixels; pixel < image.pixels + 32 * 32; pixel++) {
        blue += abs(pixel->r - 40) + abs(pixel->g - 200) + abs(pixel->b - 220) < 9;
        orange += abs(pixel->r - 220) + abs(pixel->g - 120) + abs(pixel->b - 40) < 9;
    }
    assert_true(blue > 300 && orange > 300);
    image_free(&image);
}

static Game *resume(const char *path, bool one_life) {
    char *text = contents_of(path);
    Save save;
    bool resumed;
    assert_true(save_parse(path, span_of(text), &save, &(Diag){0}));
    assert_string_equal(save.level_path, "levels/vault.level");
    assert_int_equal(save.permadeath, one_life);
    Game *game = save_resume(&save, open_level(RELEASED "/vault.level"), &resumed);
    assert_true(resumed);
    save_free(&save);
    free(text);
    return game;
}

static const Thing *thing_at(const Game *game, Kind kind, int x, int y) {
    const int index = thing_find(game, (Tile){x, y}, kind);
    assert_int_not_equal(index, NO_THING);
    return &game->things.items[index];
}

static void expect_first_rooms_done(const Game *game) {
    assert_true(thing_at(game, KIND_CRATE, 6, 4)->at.y == 4.5f);
    assert_true(thing_at(game, KIND_DOOR, 5, 2)->latched && thing_at(game, KIND_DOOR, 5, 2)->on);
    assert_true(thing_at(game, KIND_TORCH, 3, 1)->on && !thing_at(game, KIND_TORCH, 4, 1)->on);
    assert_true(thing_at(game, KIND_LEVER, 2, 1)->on);
    assert_int_equal(thing_at(game, KIND_LIT_FLARE, 7, 2)->mode, FLARE_RESTING);
    assert_int_equal(thing_find(game, (Tile){8, 1}, KIND_POT), NO_THING);
    assert_int_equal(world_terrain(game->world, (Tile){7, 1}), KIND_FLOOR);
    assert_true(game->keys_held[names_find(&game->level->keys, span_of("old brass"))]);
}

static void expect_inventory(Inventory has, Inventory expected) {
    assert_memory_equal(&has, &expected, sizeof has);
}

TEST(a_save_is_the_state_that_its_run_had_reached) {
    Game *game = resume(RELEASED "/progress-checkpoints.txt", false);
    expect_first_rooms_done(game);
    assert_int_equal(thing_at(game, KIND_BAT, 12, 2)->health, 5);
    assert_true(game->random.state == 0x3c6ef372fe94f82a && game->births == 16777218);
    assert_true(game->player.at.x == 12.0205288f && game->player.yaw == 16385);
    expect_inventory(game->player.inventory, (Inventory){10, {1, 1}, WEAPON_DAGGER, 8, 3, 7});

    Replay replay;
    Diag diag = {0};
    assert_true(replay_load(RELEASED "/vault.replay", &replay, &diag));
    Playback playback = playback_start(&replay, game->level, &diag);
    while (playback.game->tick < 598)
        assert_true(playback_step(&playback, &diag));
    const Snapshot *saved = &game->checkpoint, *played = &playback.game->checkpoint;
    assert_int_equal(saved->things.count, played->things.count);
    assert_memory_equal(saved->things.items, played->things.items,
                        saved->things.count * sizeof *saved->things.items);
    assert_int_equal(game_checksum(game), 0x92723029);
    game_destroy(playback.game);
    replay_free(&replay);
    game_end(game);
}

TEST(a_save_of_one_life_resumes_in_the_middle_of_the_last_fight) {
    Game *game = resume(RELEASED "/progress-one-life.txt", true);
    expect_first_rooms_done(game);
    const Thing *boss = thing_at(game, KIND_BOSS, 18, 3);
    assert_true(boss->health == 12 && boss->phase == 1 && boss->attacks == 1 && boss->timer == 31);
    assert_int_equal(thing_at(game, KIND_BAT, 18, 2)->mode, MONSTER_HUNT);
    assert_int_equal(thing_at(game, KIND_LIT_BOMB, 17, 2)->timer, 86);
    assert_true(game->random.state == 0x538454127b096493 && game->births == 16777225);
    expect_inventory(game->start.player.inventory, (Inventory){7, {0, 2}, WEAPON_WAND, 3, 5, 1});
    expect_inventory(game->player.inventory, (Inventory){10, {1, 3}, WEAPON_WAND, 10, 8, 8});
    assert_int_equal(game_checksum(game), 0x5c3775f7);
    game_end(game);
}

TEST(settings_keep_every_value_and_binding) {
    static const int values[][2] = {
        {SETTING_SENSITIVITY, 250}, {SETTING_INVERT_LOOK, 1},  {SETTING_FIELD_OF_VIEW, 84},
        {SETTING_VOLUME, 30},       {SETTING_BRIGHTNESS, 140}, {SETTING_HEAD_BOB, 0},
        {SETTING_CALM, 1},          {SETTING_RESOLUTION, 75},  {SETTING_FILTER, 1},
        {SETTING_LAMP_TICKS, 5},    {SETTING_FULLSCREEN, 1},   {SETTING_VSYNC, 0}};
    static const ActionInfo bound[] = {
        [ACTION_FORWARD].controls = {KEY_LETTER('I'), KEY_UP},
        [ACTION_BACK].controls = {KEY_LETTER('S'), KEY_DOWN},
        [ACTION_LEFT].controls = {KEY_LETTER('A')},
        [ACTION_RIGHT].controls = {KEY_LETTER('D')},
        [ACTION_TURN_LEFT].controls = {KEY_LEFT},
        [ACTION_TURN_RIGHT].controls = {KEY_RIGHT},
        [ACTION_ATTACK].controls = {MOUSE_LEFT, KEY_SPACE, PAD_RIGHT_TRIGGER},
        [ACTION_USE].controls = {KEY_LETTER('F'), KEY_ENTER, PAD_A},
        [ACTION_FLARE].controls = {KEY_LETTER('E'), KEY_LETTER('R'), PAD_LEFT_TRIGGER},
        [ACTION_BOMB].controls = {KEY_LETTER('B'), CONTROL_NONE, PAD_LEFT_BUMPER},
        [ACTION_EAT].controls = {MOUSE_RIGHT, CONTROL_NONE, PAD_Y},
        [ACTION_SWAP].controls = {KEY_LETTER('Q'), CONTROL_NONE, PAD_RIGHT_BUMPER},
        [ACTION_MAP].controls = {KEY_1, KEY_LETTER('M'), PAD_BACK}};
    char *text = contents_of(RELEASED "/settings.txt");
    Settings settings;
    assert_true(settings_parse("settings.txt", span_of(text), &settings, &(Diag){0}));
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_int_equal(settings.values[values[i][0]], values[i][1]);
    assert_string_equal(SETTINGS[SETTING_FILTER].choices[settings.values[SETTING_FILTER]],
                        "smooth");
    for (int i = 0; i < COUNT_OF(bound); i++)
        assert_memory_equal(settings.bindings[i], bound[i].controls, sizeof bound[i].controls);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_are_as_they_were_frozen),
        cmocka_unit_test(a_level_keeps_every_value),
        cmocka_unit_test(maps_saved_by_tiled_keep_every_value),
        cmocka_unit_test(commands_print_what_they_did),
        cmocka_unit_test(the_levels_own_texture_is_drawn),
        cmocka_unit_test(a_save_is_the_state_that_its_run_had_reached),
        cmocka_unit_test(a_save_of_one_life_resumes_in_the_middle_of_the_last_fight),
        cmocka_unit_test(settings_keep_every_value_and_binding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
