/* How the map is fitted and moved, what its legend names, and what it costs. */
#include "support/support.h"

#include "ui/automap.h"
#include "ui/automap_parts.h"

enum { WIDTH = 640, HEIGHT = 360 };

static Atlas atlas;
static Canvas canvas;
static Settings settings;

static int set_up(void **state __attribute__((unused))) {
    settings = settings_default();
    return !atlas_load(&atlas, NULL, shipped_data(), NULL, &(Diag){0});
}

static int tear_down(void **state __attribute__((unused))) {
    canvas_free(&canvas);
    atlas_free(&atlas);
    return 0;
}

static void explore(Game *game, int width, int height) {
    for (int n = 0; n < width * height; n++) {
        const Tile tile = {n % width, n / width};
        if (!tile_is_filled(game->world, tile))
            explored_add(&game->explored, (ExploredPart){tile.x / CRL_SUBCHUNK,
                                                         tile.y / CRL_SUBCHUNK, seen_bit(tile)});
    }
}

/* The player stands in the corner of an empty hall, all of which has been seen. */
static Game *hall_of(int width, int height) {
    Buffer text = {0};
    for (int n = 0; n < width * height; n++)
        buffer_format(&text, "%c%s", n ? '.' : '@', n % width == width - 1 ? "\n" : "");
    Game *game = game_from(text.text);
    free(text.text);
    explore(game, width, height);
    return game;
}

/* Returns the hash of all that is drawn. */
static uint64_t run_frame(Automap *map, const Game *game, const Devices *devices,
                          const HintMark *hint) {
    const MapFrame frame = {game, &settings, devices, 0.1f, hint};
    canvas_begin(&canvas, &atlas, WIDTH, HEIGHT);
    canvas_fit(&canvas, WIDTH, HEIGHT);
    automap_update(map, &canvas, &frame);
    automap_draw(map, &canvas, &frame);
    return hash_bytes(HASH_START, canvas.overlay.items,
                      (size_t)canvas.overlay.count * sizeof *canvas.overlay.items);
}

static Automap fitted(const Game *game, const HintMark *hint) {
    Automap map = {0};
    run_frame(&map, game, &(Devices){0}, hint);
    return map;
}

static bool is_in_view(const Automap *map, Tile tile) {
    const Box cell = automap_cell(map, tile);
    return box_contains((Box){LEGEND_WIDTH, 0, WIDTH - LEGEND_WIDTH, HEIGHT},
                        (Point){cell.x, cell.y});
}

TEST(what_has_been_seen_fills_the_screen_with_the_place_of_a_hint) {
    Game *game = hall_of(50, 20);
    Automap map = fitted(game, NULL);
    assert_true(is_in_view(&map, (Tile){0, 0}) && is_in_view(&map, (Tile){50, 20}));
    assert_true(50 * map.cell > 0.8f * (WIDTH - LEGEND_WIDTH));
    assert_false(is_in_view(&map, (Tile){70, 5}));
    run_frame(&map, game, &(Devices){0}, &(HintMark){{70, 5}, {70, 5}});
    assert_true(is_in_view(&map, (Tile){70, 5}));
    game_end(game);
}

TEST(mouse_keys_and_sticks_all_move_and_zoom_it) {
    const Devices *moves[] = {&(Devices){.down[KEY_RIGHT] = true},
                              &(Devices){.down[KEY_LETTER('D')] = true},
                              &(Devices){.walk_stick = {1, 0}},
                              &(Devices){.down[MOUSE_LEFT] = true, .pointer = {-30, 0}}};
    const Devices *zooms[] = {&(Devices){.wheel = 1}, &(Devices){.repeated[KEY_EQUALS] = true},
                              &(Devices){.look_stick = {0, -1}}};
    Game *game = hall_of(50, 20);
    const Automap first = fitted(game, NULL);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Automap map = first;
        run_frame(&map, game, moves[i], NULL);
        assert_near(map.origin.x, first.origin.x - 30, 1);
        for (int n = 0; n < 20; n++)
            run_frame(&map, game, moves[i], NULL);
        assert_true(map.centre.x <= 50);
        run_frame(&map, game, &(Devices){.pressed[PAD_A] = true}, NULL);
        assert_near(map.origin.x, first.origin.x, 0);
    }
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        Automap map = first;
        run_frame(&map, game, zooms[i], NULL);
        assert_true(map.cell > first.cell);
    }
    game_end(game);
}

TEST(a_vast_level_opens_on_the_player_and_draws_no_more_than_a_large_one) {
    int drawn[2];
    for (int i = 0; i < 2; i++) {
        Game *game = hall_of(200 << 2 * i, 200 << 2 * i);
        Automap map = fitted(game, NULL);
        run_frame(&map, game, &(Devices){.wheel = -50}, NULL);
        assert_true(is_in_view(&map, (Tile){0, 0}));
        drawn[i] = canvas.overlay.count;
        game_end(game);
    }
    assert_int_equal(drawn[0], drawn[1]);
}

/* The first three tiles have been seen, and `x` comes after them. */
static uint64_t picture_with(const char *entry, const char *map) {
    char *text = text_format("[legend]\nx = %s\n[map]\n%s", entry, map);
    Game *game = game_from(text);
    explore(game, 3, 1);
    const uint64_t hash = run_frame(&(Automap){0}, game, &(Devices){0}, NULL);
    game_end(game);
    free(text);
    return hash;
}

TEST(neither_map_nor_legend_tells_of_secrets_or_of_what_is_unseen) {
    static const char *const unseen[] = {"key name=iron", "exit", "lava", "lever channel=a"};
    assert_true(picture_with("door secret=true key=iron", "@..x.") ==
                picture_with("wall", "@..x."));
    for (int i = 0; i < COUNT_OF(unseen); i++) {
        assert_true(picture_with(unseen[i], "@..#x") == picture_with("floor", "@..#x"));
        assert_true(picture_with(unseen[i], "@.x#.") != picture_with("floor", "@.x#."));
    }
}

TEST(a_locked_door_names_its_key) {
    assert_true(picture_with("door key=iron", "@..x.") != picture_with("door", "@..x."));
    assert_true(picture_with("door key=iron", "@..x.") != picture_with("door key=gold", "@..x."));
}

TEST(the_legend_has_one_row_for_each_sign_with_the_exit_first) {
    Game *game = game_from("[legend]\nD = door key=iron\n[map]\n@o.+.+.D.>");
    explore(game, 10, 1);
    const Automap map = fitted(game, NULL);
    Legend legend = {0};
    automap_draw_signs(&canvas, game, &map, &legend);
    static const Kind rows[] = {KIND_EXIT, KIND_DOOR, KIND_DOOR, KIND_BOMB};
    assert_int_equal(legend.count, COUNT_OF(rows));
    for (int i = 0; i < COUNT_OF(rows); i++)
        assert_int_equal(game->things.items[legend.things[i]].kind, rows[i]);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_has_been_seen_fills_the_screen_with_the_place_of_a_hint),
        cmocka_unit_test(mouse_keys_and_sticks_all_move_and_zoom_it),
        cmocka_unit_test(a_vast_level_opens_on_the_player_and_draws_no_more_than_a_large_one),
        cmocka_unit_test(neither_map_nor_legend_tells_of_secrets_or_of_what_is_unseen),
        cmocka_unit_test(a_locked_door_names_its_key),
        cmocka_unit_test(the_legend_has_one_row_for_each_sign_with_the_exit_first),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
