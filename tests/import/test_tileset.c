/* tools/art/draw_tileset.py, run on a copy of the files that it reads and writes. */
#include "support/support.h"

enum { SIDE = 32, COLUMNS = 8 };

#define TILESET "levels/tiled/cresset.tsx"

static int copy_project(void **state __attribute__((unused))) {
    return shell("rm -rf tools assets levels; mkdir levels; cp -r \"$SOURCE\"/tools "
                 "\"$SOURCE\"/assets .; cp -r \"$SOURCE\"/levels/tiled levels")
        .status;
}

/* Runs the script with a program that lists these kinds before its own. */
static Result draw_with(const char *kinds) {
    return shell("{ for kind in %s; do printf '    %%s: New\\n      facing   an angle\\n' $kind; "
                 "done; cresset kinds; } > kinds.txt; printf '#!/bin/sh\\ncat kinds.txt' > program;"
                 "chmod +x program; tools/art/draw_tileset.py ./program",
                 kinds);
}

static int shipped_tile_count(void) {
    return (int)strtol(shell("grep -c '<tile ' \"$SOURCE\"/" TILESET).out, NULL, 10);
}

static void expect_kind(int id, const char *kind) {
    assert_int_equal(shell("grep '<tile id=\"%d\" type=\"%s\">' " TILESET, id, kind).status, 0);
}

static int count_color(int id, Pixel color) {
    Image sheet = picture_at(scratch_path("levels/tiled/cresset.png"));
    int count = 0;
    for (int n = 0; n < SIDE * SIDE; n++)
        count += !memcmp(
            image_at(&sheet, id % COLUMNS * SIDE + n % SIDE, id / COLUMNS * SIDE + n / SIDE),
            &color, sizeof color);
    image_free(&sheet);
    return count;
}

TEST(new_kinds_take_the_next_numbers_and_every_tile_keeps_its_own) {
    const int first = shipped_tile_count();
    assert_string_equal(draw_with("zither").err, "");
    assert_string_equal(draw_with("anvil zither").err, "");
    expect_kind(first, "zither");
    expect_kind(first + 1, "anvil");
    assert_string_equal(shell("diff \"$SOURCE\"/" TILESET " " TILESET
                              " | grep '^<' | grep -v '<tileset \\|<image '")
                            .out,
                        "");
    assert_contains(shell("tail -5 " TILESET).out, "<property name=\"facing\" value=\"\"/>");

    /* With no sprite, each has letters of its own. */
    const Pixel white = {255, 255, 255, 255};
    assert_true(count_color(first, white) > 20 && count_color(first + 1, white) > 20);
    assert_int_not_equal(count_color(first, white), count_color(first + 1, white));
}

TEST(a_new_kind_shows_its_first_frame_from_any_kind_of_png) {
    scratch_file("paint.py",
                 "from PIL import Image\n"
                 "sheet = Image.new('RGBA', (32, 32))\n"
                 "sheet.paste((100, 100, 100, 255), (2, 2, 14, 14))\n"
                 "sheet.paste((255, 0, 0, 255), (18, 2, 30, 14))\n"
                 "for name, image in dict(\n"
                 "    sheet=sheet, indexed=sheet.quantize(), grey=sheet.convert('LA'),\n"
                 "    opaque=Image.new('RGB', (40, 40), (100, 100, 100)),\n"
                 "    odd=Image.new('L', (301, 299), 100), dot=Image.new('L', (1, 1), 100),\n"
                 "    deep=Image.new('I', (20, 20), 100 * 257 + 128),\n"
                 ").items():\n"
                 "    image.save(f'assets/sprites/{name}.png')\n");
    assert_int_equal(shell("/usr/bin/python3 paint.py").status, 0);
    assert_string_equal(draw_with("sheet indexed grey opaque odd deep dot").err, "");
    const int first = shipped_tile_count();
    const int areas[] = {12 * 12, 12 * 12, 12 * 12, 28 * 28, 28 * 28, 20 * 20, 1};
    for (int i = 0; i < COUNT_OF(areas); i++) {
        assert_int_equal(count_color(first + i, (Pixel){100, 100, 100, 255}), areas[i]);
        assert_int_equal(count_color(first + i, (Pixel){255, 0, 0, 255}), 0);
    }
}

TEST(a_texture_or_a_style_gets_its_tile_once_it_has_a_picture) {
    assert_int_equal(shell("cp \"" RELEASED "\"/tiled/* levels/tiled; "
                           "rm -f assets/textures/ivy.png assets/sprites/urn.png; "
                           "cp assets/sprites/fern.png assets/sprites/tree.png")
                         .status,
                     0);
    assert_string_equal(draw_with("").err, "");
    assert_string_equal(shell("grep -o 'value=\"\\(ivy\\|urn\\|tree\\|-0.75\\)\"' " TILESET).out,
                        "value=\"-0.75\"\nvalue=\"tree\"\n");
}

TEST(a_broken_picture_or_a_lost_kind_is_an_error_that_changes_nothing) {
    scratch_file("assets/sprites/anvil.png", "not a picture");
    assert_contains(draw_with("anvil").err, "anvil.png: error: ");
    assert_int_equal(shell("diff -r \"$SOURCE\"/levels/tiled levels/tiled").status, 0);
    assert_int_equal(draw_with("zither").status, 0);
    assert_contains(draw_with("").err, "cresset.tsx: error: tile ");
    expect_kind(shipped_tile_count(), "zither");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(new_kinds_take_the_next_numbers_and_every_tile_keeps_its_own,
                               copy_project),
        cmocka_unit_test_setup(a_new_kind_shows_its_first_frame_from_any_kind_of_png, copy_project),
        cmocka_unit_test_setup(a_texture_or_a_style_gets_its_tile_once_it_has_a_picture,
                               copy_project),
        cmocka_unit_test_setup(a_broken_picture_or_a_lost_kind_is_an_error_that_changes_nothing,
                               copy_project),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
