/* The brushes for heights, and what the other edits do on ground that has them. */
#include "editor/fixtures.h"

#include "editor/navigation.h"
#include "level/keys.h"

#define LEGEND(entries) "[legend]\n" entries "[map]\n"
#define TERRACE "1 = floor texture=moss rise=0.5\n"
#define TORCH "t = floor texture=moss rise=0.5 + torch\n"

static const Lift RAISE = {LIFT_FLOOR}, LOWER = {LIFT_FLOOR, true}, RAISE_ROOF = {LIFT_ROOF},
                  LOWER_ROOF = {LIFT_ROOF, true}, OPEN = {LIFT_SKY}, COVER = {LIFT_SKY, true};

/* The stroke passes twice over the first row, from one column to another. */
static void stroke(Document *document, int left, int right, Lift lift, const char *warning) {
    Tiles tiles = {0};
    Diag why = {0};
    shape_line(&tiles, (Tile){left, 0}, (Tile){right, 0});
    shape_line(&tiles, (Tile){right, 0}, (Tile){left, 0});
    assert_true(lift_tiles(document, &tiles, lift, &why));
    assert_string_equal(why.list.count ? why.list.items[0].message : "", warning);
    history_commit(&document->history);
    diag_clear(&why);
    free(tiles.items);
}

static void check_stroke(const char *before, int left, int right, Lift lift, const char *after) {
    Document document = document_from(before);
    stroke(&document, left, right, lift, "");
    assert_text(document, after);
    assert_true(document_undo(&document));
    assert_text(document, before);
    document_close(&document);
}

TEST(a_stroke_changes_each_tile_once_and_passes_over_walls) {
    check_stroke(
        LEGEND("") "@..#%,\n", 1, 9, RAISE,
        LEGEND("C = cracked rise=0.25\nW = water rise=0.25\nF = floor rise=0.25\n") "@FF#CW\n");
    check_stroke(LEGEND("") "@..%\n", 1, 3, RAISE_ROOF, LEGEND("F = floor height=2.25\n") "@FF%\n");
    check_stroke(LEGEND("") "@..%\n", 1, 3, OPEN, LEGEND("F = floor sky=true\n") "@FF%\n");
    check_stroke(LEGEND("1 = floor rise=0.1\n") "@1\n", 1, 1, RAISE,
                 LEGEND("1 = floor rise=0.35\n") "@1\n");
}

TEST(things_keep_their_keys_and_the_look_that_they_borrowed) {
    check_stroke(
        LEGEND("m = floor texture=moss height=3\nk = Key name:red ; mine\n") "@mkm\n", 2, 2, LOWER,
        LEGEND("m = floor texture=moss height=3\n"
               "k = floor texture=moss rise=-0.25 height=3 + Key name:red ; mine\n") "@mkm\n");
}

TEST(a_stair_that_is_lifted_whole_keeps_its_symbols) {
    static const char low[] = LEGEND("1 = floor rise=0.25\n2 = floor rise=0.5\n") "@12\n",
                      high[] = LEGEND("1 = floor rise=0.5\n2 = floor rise=0.75\n") "@12\n";
    check_stroke(low, 1, 2, RAISE, high);
    check_stroke(high, 1, 2, LOWER, low);
}

TEST(an_entry_that_a_stroke_leaves_unused_goes_unless_it_has_a_comment) {
    check_stroke(LEGEND("1 = floor rise=0.25\r\nx = lava\n") "@1\n", 1, 1, LOWER,
                 LEGEND("x = lava\n") "@.\n");
    check_stroke(LEGEND("1 = floor rise=0.25 ; low\n") "@1\n", 1, 1, LOWER,
                 LEGEND("1 = floor rise=0.25 ; low\n") "@.\n");
    check_stroke(LEGEND("1 = floor rise=0.25\n") "@11\n", 1, 1, LOWER,
                 LEGEND("1 = floor rise=0.25\n") "@.1\n");
}

TEST(the_opposite_strokes_give_the_same_text_back) {
    static const char text[] = LEGEND("m = floor texture=moss\nk = key + lamp\n") "@.T..mmkm~c\n";
    const Lift pairs[][2] = {
        {RAISE, LOWER}, {LOWER, RAISE}, {RAISE_ROOF, LOWER_ROOF}, {OPEN, COVER}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Document document = document_from(text);
        for (int n = 0; n < 6; n++)
            stroke(&document, 0, 10, pairs[i][n / 3], "");
        assert_text(document, text);
        document_close(&document);
    }
}

static void check_limit(const char *entry, Lift lift, const char *warning) {
    char *text = text_format(LEGEND("1 = %s\n") "1.@\n", entry);
    Document document = document_from(text);
    stroke(&document, 0, 1, lift, warning);
    assert_contains(document.history.text.text, entry);
    assert_int_equal(grid_at(&document.grid, (Tile){0, 0}), '1');
    assert_int_equal(grid_at(&document.grid, (Tile){1, 0}) == '.', lift.what == LIFT_SKY);
    document_close(&document);
    free(text);
}

TEST(a_tile_at_a_limit_stays_and_is_named_while_the_rest_change) {
    check_limit("floor rise=1", RAISE, "0,0 stays as it is: a floor goes no higher than 1");
    check_limit("floor rise=-1", LOWER, "0,0 stays as it is: a floor goes no lower than -1");
    check_limit("floor height=8", RAISE_ROOF, "0,0 stays as it is: a roof goes no higher than 8");
    check_limit(
        "floor height=1", RAISE,
        "0,0 stays as it is: a floor at 0.25 under a roof at 1 leaves less headroom than 1");
    check_limit(
        "floor rise=1", LOWER_ROOF,
        "0,0 stays as it is: a floor at 1 under a roof at 1.75 leaves less headroom than 1");
    check_limit("floor height=0.5 sky=true", COVER,
                "0,0 stays as it is: a floor at 0 under a roof at 0.5 leaves less headroom than 1");
}

static void check_tile(const Document *document, int x, const char *expected) {
    Buffer text = {0};
    entry_write(&text, document->level, level_entry_at(document->level, (Tile){x, 0}));
    assert_string_equal(text.text, expected);
    free(text.text);
}

TEST(things_and_cracked_walls_are_painted_at_the_height_of_the_floor) {
    Document document =
        document_from(LEGEND(TERRACE "T = torch lit=false\ne = floor texture=tiles + exit\n"
                                     "p = floor rise=1 + pot\n") "@111111.\n");
    Diag why = {0};
    paint_one(&document, (Tile){1, 0}, KIND_TORCH);
    paint_one(&document, (Tile){2, 0}, KIND_LEVER);
    paint_one(&document, (Tile){3, 0}, KIND_CRACKED);
    paint_one(&document, (Tile){4, 0}, KIND_PLAYER);
    assert_true(paint_tiles(&document, &(Tiles){&(Tile){5, 0}, 1}, (Brush){'e', KIND_EXIT}, &why));
    assert_true(paint_tiles(&document, &(Tiles){&(Tile){6, 0}, 1}, (Brush){'p', KIND_POT}, &why));
    check_tile(&document, 0, "floor texture=moss");
    check_tile(&document, 1, "floor texture=moss rise=0.5 + torch lit=false");
    check_tile(&document, 2, "floor texture=moss rise=0.5 + lever");
    check_tile(&document, 3, "cracked rise=0.5");
    check_tile(&document, 4, "floor texture=moss rise=0.5 + player");
    check_tile(&document, 5, "floor texture=moss rise=0.5 + exit");
    check_tile(&document, 6, "floor rise=1 + pot");
    assert_int_equal(level_find_entry(document.level, 'L'), -1);
    document_close(&document);
}

TEST(a_thing_that_is_taken_away_leaves_the_height_that_it_stood_at) {
    Document document = document_from(LEGEND(TERRACE TORCH "y = floor sky=true\n") "@.t.1T1yTy\n");
    Diag why = {0};
    assert_true(paint_away_things(&document, &(Tiles){(Tile[]){{2, 0}, {5, 0}}, 2}, &why));
    assert_true(edit_drop_thing(&document, (Subject){{8, 0}, 0, true}, &why));
    check_tile(&document, 2, "floor texture=moss rise=0.5");
    check_tile(&document, 5, "floor texture=moss");
    check_tile(&document, 8, "floor sky=true");
    document_close(&document);
}

TEST(a_thing_is_moved_onto_the_ground_and_an_area_takes_its_own_along) {
    Document document = document_from(LEGEND(TERRACE TORCH) "@..T1t1~~1\n");
    Diag why = {0};
    assert_true(area_move(&document, (Area){5, 0, 5, 0}, (Tile){-4, 0}, &why));
    assert_true(area_move(&document, (Area){3, 0, 3, 0}, (Tile){1, 0}, &why));
    assert_text(document, LEGEND(TERRACE TORCH) "@T..t11~~1\n");
    assert_true(area_move(&document, (Area){7, 0, 8, 0}, (Tile){-5, 0}, &why));
    assert_text(document, LEGEND(TERRACE TORCH) "@T~~t11111\n");
    document_close(&document);
}

TEST(the_sidebar_gives_a_thing_the_ground_that_it_borrowed) {
    Document document = document_from(LEGEND("m = floor texture=moss\n") "@mTm\n");
    set_key(&document, (Subject){{2, 0}, TERRAIN_PART, true}, "rise", "0.5");
    check_tile(&document, 2, "floor texture=moss rise=0.5 + torch");
    document_close(&document);
}

TEST(the_camera_stands_on_the_floor) {
    Document document = document_from(LEGEND(TERRACE) "@111\n");
    Camera camera = {.at = {2.5f, 0.5f}};
    const Devices devices = {0};
    navigation_run(&(Viewport){.zoom = 1}, &camera,
                   &(NavigationFrame){document.level, &(Ui){.devices = &devices}});
    assert_near(camera.height, 0.5f + EYE_HEIGHT, 1e-5);
    document_close(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_changes_each_tile_once_and_passes_over_walls),
        cmocka_unit_test(things_keep_their_keys_and_the_look_that_they_borrowed),
        cmocka_unit_test(a_stair_that_is_lifted_whole_keeps_its_symbols),
        cmocka_unit_test(an_entry_that_a_stroke_leaves_unused_goes_unless_it_has_a_comment),
        cmocka_unit_test(the_opposite_strokes_give_the_same_text_back),
        cmocka_unit_test(a_tile_at_a_limit_stays_and_is_named_while_the_rest_change),
        cmocka_unit_test(things_and_cracked_walls_are_painted_at_the_height_of_the_floor),
        cmocka_unit_test(a_thing_that_is_taken_away_leaves_the_height_that_it_stood_at),
        cmocka_unit_test(a_thing_is_moved_onto_the_ground_and_an_area_takes_its_own_along),
        cmocka_unit_test(the_sidebar_gives_a_thing_the_ground_that_it_borrowed),
        cmocka_unit_test(the_camera_stands_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
