/* The files that a level names are checked, and are found again from wherever it is written. */
#include "fixtures.h"

#include "editor/relocate.h"

static const char LEVEL[] = "[level]\nnext = none\nmusic = tune.ogg\nambience = none\n"
                            "intro = tune.ogg\noutro = One\\nTwo\n"
                            "[legend]\nX = bat sprite=rat.png + lamp sprite=rat.png\n[map]\n@X\n";

static void expect_moved(const char *text) {
    assert_contains(text, "next = ../none\nmusic = ../tune.ogg\nambience = none\n"
                          "intro = tune.ogg\noutro = One\\nTwo\n");
    assert_contains(text, " = bat sprite=../rat.png + lamp sprite=../rat.png\n");
}

static int set_up(void **state) {
    (void)state;
    scratch_file("in.level", LEVEL);
    return shell("mkdir -p sub && cp \"$SOURCE/assets/sprites/bat.png\" rat.png").status;
}

TEST(save_as_moves_paths_and_nothing_else) {
    Buffer moved = {0};
    assert_true(relocate_text(&moved, span_of(LEVEL), scratch_path("in.level"),
                              scratch_path("sub/out.level")));
    expect_moved(moved.text);
    free(moved.text);
}

TEST(converting_moves_them_and_tiled_knows_them_for_files) {
    expect_moved(shell("cresset convert in.level sub/out.tmx && cresset convert sub/out.tmx "
                       "sub/back.level && cat sub/back.level")
                     .out);
    const char *map = shell("cat sub/out.tmx").out;
    assert_contains(map, "name=\"music\" type=\"file\" value=\"../tune.ogg\"");
    assert_contains(map, "name=\"ambience\" value=\"none\"");
    assert_contains(map, "name=\"sprite\" type=\"file\" value=\"../rat.png\"");
}

TEST(tiled_has_lines_in_stories_sprites_in_tilesets_and_older_constants) {
    scratch_file("sub/set.tsx", "<tileset tilewidth='32' tileheight='32'><tile id='0' type='bat'>"
                                "<properties><property name='sprite' value='../rat.png'/>"
                                "</properties></tile></tileset>");
    static const char map[] =
        "<map width='1' height='1' tilewidth='32' tileheight='32'><properties>"
        "<property name='intro'>One\nTwo</property><property name='music' value='0.5'/>"
        "<property name='OUTRO' value='2'/><property name='size' value='3'/>"
        "<property name='ambience' value='a.wav'/></properties><tileset source='sub/set.tsx'/>"
        "<objectgroup><object gid='1' y='32'/><object type='player' x='9' "
        "y='9'/></objectgroup></map>";
    Diag diag = {0};
    Constants *constants =
        constants_parse("constants.glsl",
                        span_of("const float MUSIC = 1.0;\nconst float OUTRO = 1.0;\n"
                                "const float SIZE = 1.0;\nconst float AMBIENCE = 1.0;\n"),
                        &diag);
    Level *level = level_parse(scratch_path("in.tmx"), span_of(map), constants, &diag);
    assert_true(diag_flush(&diag));
    assert_int_equal(level->look.count, 3);
    assert_int_equal(level->header.music, NO_NAME);
    assert_string_equal(names_text(&level->texts, level->header.ambience), "a.wav");
    assert_string_equal(names_text(&level->texts, level->header.intro), "One\\nTwo");
    assert_string_equal(names_text(&level->sprites, 0), "rat.png");
    level_free(level);
    constants_free(constants);
}

static const char *errors_of(const char *legend) {
    char *text = text_format("[legend]\n%s\n[map]\n@", legend);
    scratch_file("bad.level", text);
    free(text);
    return shell("cresset check bad.level").err;
}

/* Names one file by one more different path than a level may have. */
static const char *errors_of_many(const char *file) {
    Buffer legend = {0}, folder = {0};
    for (int i = 0; i <= LEVEL_MAX_SPRITES; i++) {
        buffer_format(&folder, "./");
        buffer_format(&legend, "%s = bat sprite=%s%s\n", utf8_encode(0x100 + i).text, folder.text,
                      file);
    }
    const char *errors = errors_of(legend.text);
    free(legend.text);
    free(folder.text);
    return errors;
}

static void save_blank(const char *name, int width, int height) {
    Image image = image_create(width, height);
    assert_true(image_save(&image, scratch_path(name), &(Diag){0}));
    image_free(&image);
}

TEST(a_bad_sprite_is_an_error_at_its_place) {
    scratch_file("torn.png", "\x89PNG");
    assert_contains(errors_of("X = bat sprite=no.png"),
                    ":2:16: error: cannot read the PNG 'no.png'");
    assert_contains(errors_of("X = key sprite=torn.png"), ":2:16: error: cannot read the PNG");
    assert_contains(errors_of("X = bat sprite=shade"), "must be the path of a .png file");
    save_blank("wide.png", LEVEL_MAX_SPRITE_SIDE + 1, 1);
    assert_contains(errors_of("X = bat sprite=wide.png"), "the limit is 2048x2048");
    assert_contains(errors_of_many("rat.png"), ":66:16: error: more sprites than the limit of 64");
    save_blank("large.png", LEVEL_MAX_SPRITE_SIDE, LEVEL_MAX_SPRITE_SIDE);
    assert_contains(errors_of_many("large.png"), ":18:16: error: the sprites have more pixels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(save_as_moves_paths_and_nothing_else),
        cmocka_unit_test(converting_moves_them_and_tiled_knows_them_for_files),
        cmocka_unit_test(tiled_has_lines_in_stories_sprites_in_tilesets_and_older_constants),
        cmocka_unit_test(a_bad_sprite_is_an_error_at_its_place),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
