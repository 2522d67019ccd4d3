#include "editor/fixtures.h"

static void check_painting(const char *before, Tile tile, Kind kind, const char *after) {
    Document document = document_from(before);
    paint_one(&document, tile, kind);
    assert_text(document, after);
    document_close(&document);
}

TEST(one_tile_is_one_character_however_the_file_was_saved) {
    const Tile tile = {2, 1};
    check_painting("####\n#@.#\n####", tile, KIND_TORCH, "####\n#@T#\n####");
    check_painting("\xef\xbb\xbf####\r\n#@.#  \r\n####\r\n", tile, KIND_TORCH,
                   "\xef\xbb\xbf####\r\n#@T#  \r\n####\r\n");
    check_painting("####\n; the hall\n\n#@.#\n", tile, KIND_LAVA, "####\n; the hall\n\n#@~#\n");
    check_painting("[map]\n████\n█@é█\n[legend]\n█ = wall ; é\né: floor\n", tile, KIND_EXIT,
                   "[map]\n████\n█@>█\n[legend]\n█ = wall ; é\né: floor\n");
    check_painting("####\n#@\n####\n", tile, KIND_FLOOR, "####\n#@.\n####\n");
    check_painting("####\n#@  \n####\n", tile, KIND_FLOOR, "####\n#@. \n####\n");
    check_painting(" ###\n @ .\n", tile, KIND_FLOOR, " ###\n @..\n");
}

TEST(a_short_row_is_filled_out_with_wall) {
    check_painting("#####\n@\n", (Tile){3, 1}, KIND_FLOOR, "#####\n@##.\n");
}

TEST(a_kind_with_no_symbol_joins_the_legend) {
    check_painting("@..\r\n", (Tile){1, 0}, KIND_LEVER,
                   "[legend]\r\nl = lever\r\n\r\n[map]\r\n@l.\r\n");
    check_painting("[legend]\nl = lamp\n\n; Rows\n[map]\n@l.\n", (Tile){2, 0}, KIND_LEVER,
                   "[legend]\nl = lamp\nL = lever\n\n; Rows\n[map]\n@lL\n");
    check_painting("@~\n", (Tile){1, 0}, KIND_BRIDGE, "[legend]\nB = lava + bridge\n\n[map]\n@B\n");
}

TEST(the_player_moves_and_is_never_doubled) {
    check_painting("[legend]\n_ = floor texture=moss\n[map]\n@_.\n", (Tile){2, 0}, KIND_PLAYER,
                   "[legend]\n_ = floor texture=moss\n[map]\n__@\n");
}

TEST(drawing_outside_grows_the_map_but_wall_does_not) {
    check_painting("@.\n", (Tile){5, 5}, KIND_WALL, "@.\n");
    Document document = document_from("@.\n; note\n..");
    paint_one(&document, (Tile){-1, 1}, KIND_FLOOR);
    assert_text(document, "##@.\n; note\n#...\n####");
    assert_int_equal(document.history.origin.x, 2);
    assert_true(document_undo(&document));
    assert_int_equal(document.history.origin.x, 0);
    document_close(&document);
}

TEST(resizing_keeps_comments_and_refuses_what_cannot_be) {
    Document document = document_from("#####\r\n; a\r\n#####\r\n##@.#\r\n#\r\n#####\r\n");
    Diag why = {0};
    assert_true(map_resize(&document, map_used_area(&document), &why));
    assert_text(document, "; a\r\n####\r\n#@.#\r\n####\r\n");
    assert_false(map_resize(&document, (Area){0, 0, LEVEL_MAX_SIDE, 2}, &why));
    assert_false(map_resize(&document, (Area){0, 0, -1, 2}, &why));
    assert_false(map_resize(&document, (Area){0, 0, 0, 0}, &why));
    assert_contains(why.list.items[2].message, "all wall");
    assert_text(document, "; a\r\n####\r\n#@.#\r\n####\r\n");
    diag_clear(&why);
    document_close(&document);
}

TEST(shapes_cover_what_they_should) {
    Document document = document_from("@..#.\n..#..\n");
    Tiles tiles = {0};
    shape_flood(&tiles, &document.grid, (Tile){1, 0});
    assert_int_equal(tiles.count, 4);
    tiles.count = 0;
    shape_rectangle(&tiles, (Area){0, 0, 3, 2}, true);
    assert_int_equal(tiles.count, 10);
    tiles.count = 0;
    shape_line(&tiles, (Tile){4, -3}, (Tile){-2, 1});
    assert_true(tile_equal(tiles.items[tiles.count - 1], (Tile){-2, 1}));
    for (int i = 1; i < tiles.count; i++)
        assert_near(point_distance(tile_centre(tiles.items[i]), tile_centre(tiles.items[i - 1])), 1,
                    0);
    free(tiles.items);
    document_close(&document);
}

TEST(moving_leaves_ground_or_wall_and_pasting_copies) {
    Document document = document_from("#@T..\n#....\n");
    Diag why = {0};
    assert_true(area_move(&document, (Area){1, 0, 2, 0}, (Tile){1, 1}, &why));
    assert_text(document, "#....\n#.@T.\n");
    Grid clip = clip_copy(&document, (Area){3, 1, 9, 9});
    assert_true(clip_paste(&document, &clip, (Tile){1, 0}, &why));
    assert_text(document, "#T...\n#.@T.\n");
    assert_true(area_move(&document, (Area){0, 0, 1, 0}, (Tile){3, 0}, &why));
    assert_text(document, "##.#T\n#.@T.\n");
    grid_free(&clip);
    document_close(&document);
}

static void check_rectangle(const char *before, Brush brush, const char *after) {
    Document document = document_from(before);
    Tiles tiles = {0};
    Diag why = {0};
    shape_rectangle(&tiles, grid_area(&document.grid), false);
    assert_true(paint_tiles(&document, &tiles, brush, &why));
    assert_text(document, after);
    free(tiles.items);
    document_close(&document);
}

TEST(terrain_goes_under_things_unless_it_is_wall) {
    check_rectangle("@T#~+>\n", (Brush){.kind = KIND_FLOOR}, "@T..+>\n");
    check_rectangle(
        "[legend]\n_ = floor texture=moss\nk = key name=red + lamp\n[map]\n@k.k\n",
        (Brush){'_', KIND_FLOOR},
        "[legend]\n_ = floor texture=moss\nk = key name=red + lamp\n"
        "p = floor texture=moss + player\nl = floor texture=moss + key name=red + lamp\n"
        "[map]\npl_l\n");
    check_rectangle("[legend]\nt = water + torch\n[map]\n@t\n", (Brush){.kind = KIND_FLOOR},
                    "[legend]\nt = water + torch\n[map]\n@T\n");
    check_painting("@T\n", (Tile){1, 0}, KIND_WATER, "[legend]\nt = water + torch\n\n[map]\n@t\n");
    check_painting("@T\n", (Tile){1, 0}, KIND_WALL, "@#\n");
    check_painting("@T\n", (Tile){1, 0}, KIND_EXIT, "@>\n");
}

TEST(every_kind_of_thing_outlasts_every_open_terrain) {
    static const Kind terrains[] = {KIND_WATER, KIND_LAVA, KIND_CHASM, KIND_FLOOR};
    const Tile tile = {1, 0};
    for (Kind kind = KIND_PLAYER; kind < KIND_BOLT; kind++) {
        Document document = document_from("@..\n");
        paint_one(&document, tile, kind);
        for (int i = 0; i < COUNT_OF(terrains); i++) {
            paint_one(&document, tile, terrains[i]);
            const Entry *entry = level_entry_at(document.level, tile);
            assert_int_equal(entry->terrain.kind, terrains[i]);
            assert_non_null(level_find_thing(document.level, entry, kind));
        }
        document_close(&document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tile_is_one_character_however_the_file_was_saved),
        cmocka_unit_test(a_short_row_is_filled_out_with_wall),
        cmocka_unit_test(a_kind_with_no_symbol_joins_the_legend),
        cmocka_unit_test(the_player_moves_and_is_never_doubled),
        cmocka_unit_test(drawing_outside_grows_the_map_but_wall_does_not),
        cmocka_unit_test(resizing_keeps_comments_and_refuses_what_cannot_be),
        cmocka_unit_test(shapes_cover_what_they_should),
        cmocka_unit_test(moving_leaves_ground_or_wall_and_pasting_copies),
        cmocka_unit_test(terrain_goes_under_things_unless_it_is_wall),
        cmocka_unit_test(every_kind_of_thing_outlasts_every_open_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
