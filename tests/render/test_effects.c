/* Relief, shine, shafts, bloom and post shaders, through `cresset shot`. */
#include "support/support.h"

enum { WIDTH = 192, HEIGHT = 128 };

#define PLAIN_AIR                                                                                  \
    "--set FOG_DENSITY=0 --set DARKNESS_DISTANCE=1e9 --set HALO=0 --set CORNER_SHADE=0 "
#define NO_GLARE "--set SHAFTS=0 --set BLOOM=0 "
#define NO_EFFECTS NO_GLARE "--set LIGHT_DETAIL=0 --set RELIEF=0 "

static Image picture;

static int make_folder(void **state) {
    (void)state;
    return shell("rm -rf mine *.png; mkdir -p mine/shaders mine/assets/textures").status;
}

static Result try_shot(const char *options) {
    return shell("cresset shot a.level --data mine --no-hud --size %dx%d -o a.png %s", WIDTH,
                 HEIGHT, options);
}

static void shoot(const char *options) {
    assert_string_equal(try_shot(options).err, "");
    image_free(&picture);
    picture = picture_at(scratch_path("a.png"));
}

static Rgb at(int x, int y) {
    return mean_color(&picture, x - 2, y - 2, 4, 4);
}

static int differing_from(const char *options) {
    Image before = picture;
    picture = (Image){0};
    shoot(options);
    const int count = pixels_differing(&before, &picture);
    image_free(&before);
    return count;
}

/* A square of 64 pixels with a ridge that runs down its middle, from `low` up to `high`. */
static void paint_ridge(const char *name, Pixel low, Pixel high) {
    Image image = image_create(64, 64);
    for (int i = 0; i < 64 * 64; i++) {
        const float share = clamp((12 - fabsf((float)(i % 64) - 31.5f)) / 10, 0, 1);
        image.pixels[i] =
            (Pixel){(uint8_t)mix(low.r, high.r, share), (uint8_t)mix(low.g, high.g, share),
                    (uint8_t)mix(low.b, high.b, share), (uint8_t)mix(low.a, high.a, share)};
    }
    Diag diag = {0};
    assert_true(image_save(&image, scratch_path(name), &diag));
    image_free(&image);
}

static const Pixel BLACK = {0, 0, 0, 255}, GREY = {60, 60, 60, 255}, WHITE = {255, 255, 255, 255};

/* The player faces the ridge from half a tile off, so its flanks lie 22 pixels to either side. */
static void face_the_ridge(const char *row) {
    char *text = text_format("[legend]\n# = wall texture=wall.png\nL = lamp style=none\n"
                             "@ = player facing=north\n[map]\n%s",
                             row);
    scratch_file("a.level", text);
    free(text);
}

static float left_over_right(const char *options) {
    shoot(options);
    return at(WIDTH / 2 - 22, HEIGHT / 2).g / at(WIDTH / 2 + 22, HEIGHT / 2).g;
}

TEST(a_ridge_catches_the_light_on_the_side_of_the_lamp_with_or_without_heights) {
    for (int has_heights = 0; has_heights < 2; has_heights++) {
        paint_ridge("wall.png", has_heights ? GREY : (Pixel){20, 20, 20, 255}, GREY);
        if (has_heights)
            paint_ridge("wall.relief.png", BLACK, WHITE);
        face_the_ridge("L.@..");
        assert_near(left_over_right(PLAIN_AIR NO_GLARE "--set AMBIENT=0 --set RELIEF=0"), 1, 0.2);
        assert_true(left_over_right(PLAIN_AIR NO_GLARE "--set AMBIENT=0") > 2);
        face_the_ridge("..@.L");
        assert_true(left_over_right(PLAIN_AIR NO_GLARE "--set AMBIENT=0") < 0.5f);
        assert_true(left_over_right("--view relief") < 0.5f);
        assert_near(left_over_right("--view fine"), 1, 0.2);
    }
}

TEST(a_rune_shines_in_the_dark_and_blooms_past_its_edge) {
    paint_ridge("wall.png", GREY, GREY);
    paint_ridge("wall.shine.png", (Pixel){255, 0, 0, 0}, (Pixel){0, 200, 0, 255});
    face_the_ridge("@");
    shoot(PLAIN_AIR NO_GLARE "--set AMBIENT=0");
    assert_near(at(WIDTH / 2, HEIGHT / 2).g, 200 / 255.0, 0.01);
    assert_near(rgb_max(at(WIDTH / 2 + 41, HEIGHT / 2)), 0, 0.003);
    shoot(PLAIN_AIR "--set AMBIENT=0 --set BLOOM=2");
    assert_true(at(WIDTH / 2 + 41, HEIGHT / 2).g > 0.008f);
    shoot(PLAIN_AIR "--set AMBIENT=0 --set SHINE=0");
    assert_near(at(WIDTH / 2, HEIGHT / 2).g, 0, 0.005);
}

TEST(a_companion_of_another_size_is_named_and_a_repainted_texture_drops_the_games) {
    Diag diag = {0};
    paint_ridge("wall.png", GREY, GREY);
    assert_true(image_save(&(Image){1, 1, &(Pixel){0}}, scratch_path("wall.relief.png"), &diag));
    face_the_ridge("@");
    assert_contains(try_shot("").err,
                    "wall.relief.png: error: this is 1x1, but must be the size of wall.png");

    scratch_file("a.level", "@~");
    assert_true(image_save(&(Image){1, 1, &(Pixel){0, 0, 0, 255}},
                           scratch_path("mine/assets/textures/lava.png"), &diag));
    shoot("--pitch -42 --set BLOOM=0");
    assert_true(at(WIDTH / 2, HEIGHT / 2).r < 0.03f);
}

TEST(check_names_a_relief_of_the_wrong_size_and_a_shine_that_is_wholly_opaque) {
    Diag diag = {0};
    paint_ridge("wall.png", GREY, GREY);
    paint_ridge("wall.shine.png", (Pixel){0}, WHITE);
    face_the_ridge("@>");
    assert_string_equal(shell("cresset check a.level").err, "");

    paint_ridge("wall.shine.png", BLACK, WHITE);
    Result result = shell("cresset check a.level");
    assert_contains(result.err, "wall.shine.png: warning: this is wholly opaque");
    assert_int_equal(result.status, 0);

    assert_true(image_save(&(Image){1, 1, &(Pixel){0}}, scratch_path("wall.relief.png"), &diag));
    result = shell("cresset check a.level");
    assert_contains(result.err,
                    "wall.relief.png: error: this is 1x1, but must be the size of wall.png");
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 1);
}

TEST(a_flame_keeps_its_colour_under_the_bloom_that_it_spreads) {
    scratch_file("a.level", "[legend]\nT = torch style=brazier\n[map]\n.....\n@.T..\n.....");
    shoot(PLAIN_AIR NO_GLARE "--set AMBIENT=0 --fov 40");
    const Rgb flame = at(WIDTH / 2, HEIGHT / 2 + 8), air = at(WIDTH / 2 + 32, HEIGHT / 2 + 8);
    shoot(PLAIN_AIR "--set SHAFTS=0 --set BLOOM=3 --set AMBIENT=0 --fov 40");
    assert_true(flame.r > 0.9f);
    assert_near(at(WIDTH / 2, HEIGHT / 2 + 8).g, flame.g, 0.1);
    assert_true(at(WIDTH / 2 + 32, HEIGHT / 2 + 8).r > air.r + 0.03f);
}

TEST(spill_carries_a_lamp_and_its_shadows_into_the_next_sub_chunk_for_the_picture_alone) {
    for (int spill = 0; spill < 2; spill++) {
        char *text =
            text_format("[light short]\nrange = 4\n[legend]\nL = lamp light=short spill=%d\n"
                        "[map]\n...L....@....\n.....#.......\n.............\n.............",
                        spill);
        scratch_file("a.level", text);
        free(text);
        shoot("--view fine --at 8.5,0.5 --pitch -60");
        assert_int_equal(at(WIDTH / 2, HEIGHT / 2).g > 0.2f, spill);
        shoot("--view fine --at 8.5,2.8 --pitch -60");
        assert_near(at(WIDTH / 2, HEIGHT / 2).g, 0, 0.005);
        assert_int_equal(
            shell("cresset light a.level >%d.csv; cmp 0.csv %d.csv", spill, spill).status, 0);
    }
}

TEST(light_stands_in_the_air_of_a_doorway_and_not_behind_a_shut_door) {
    for (int shut = 0; shut < 2; shut++) {
        scratch_file("a.level",
                     shut ? "[light far]\nrange = 12\n[legend]\nL = lamp "
                            "light=far\n[map]\n####L###\n####+###\n........\n@.......\n........"
                          : "[light far]\nrange = 12\n[legend]\nL = lamp "
                            "light=far\n[map]\n####L###\n####.###\n........\n@.......\n........");
        shoot(PLAIN_AIR "--view shafts");
        const float air = mean_color(&picture, WIDTH / 2 - 10, HEIGHT / 2 - 10, 20, 14).g;
        assert_true(shut ? air == 0 : air > 0.015f);
    }
}

TEST(with_its_effects_at_zero_the_picture_is_that_of_the_first_shaders) {
    shell("cp \"$SOURCE\"/tests/formats/0.1.0/data/hall.level a.level");
    shoot("");
    assert_true(differing_from(NO_EFFECTS) > WIDTH * HEIGHT / 4);
    shell("cp -r \"$SOURCE\"/tests/formats/0.1.0/data/copied/shaders mine");
    assert_int_equal(differing_from(""), 0);
    /* Either half of a pair may be the old one. */
    for (int n = 0; n < 2; n++) {
        shell("rm mine/shaders/*.*; cp "
              "\"$SOURCE\"/tests/formats/0.1.0/data/copied/shaders/surface.%s mine/shaders",
              n ? "vert" : "frag");
        assert_int_equal(differing_from(""), 0);
    }
}

#define ROOM "[legend]\n@ = player facing=east\nL = lamp style=none\n[map]\n@.L*\n"

TEST(a_post_shader_gets_the_picture_its_depth_and_the_place_of_each_pixel) {
    scratch_file("a.level", ROOM);
    shoot("");
    const Rgb before = at(WIDTH / 2, HEIGHT / 2);
    scratch_file(
        "mine/shaders/post.frag",
        "#include \"picture.glsl\"\nvoid main() { pixel = vec4(1.0 - texture(u_picture, v_uv).r,\n"
        "depth_at(v_uv) / 10.0, position_at(v_uv).y / 2.0, 1.0); }");
    shoot("");
    assert_near(at(WIDTH / 2, HEIGHT / 2).r, 1 - before.r, 0.01);
    assert_near(at(WIDTH / 2, HEIGHT / 2).g, 0.35, 0.005);
    assert_near(at(WIDTH / 2, HEIGHT / 2).b, 0.4, 0.005);
    shoot("--pitch 50");
    assert_near(at(WIDTH / 2, 10).b, 1, 0.005);

    /* The example in the shipped file works as its comment says. */
    shell("sed -E '/^.. (void|    |\\})/s/^.. //' \"$SOURCE\"/shaders/post.frag "
          ">mine/shaders/post.frag");
    shoot("--time 1.1667");
    assert_true(at(WIDTH / 2, HEIGHT / 2).g > before.g + 0.2f);
    scratch_file("mine/shaders/post.frag", "\nvoid main() { oops; }");
    assert_contains(try_shot("").err, "post.frag:2");
}

TEST(the_surface_shader_gets_position_normal_time_and_the_parts_of_the_light) {
    static const struct {
        const char *color;
        Rgb expected;
    } cases[] = {
        {"v_position / 4.0", {1, 0.2f, 0.125f}},
        {"v_normal * 0.5 + 0.5", {0, 0.5f, 0.5f}},
        {"vec3(u_seconds / 10.0, v_glow.r / 4.0, v_lamps.r / 4.0)", {0.3f, 0.5f, 5 / 12.0f}}};
    scratch_file("a.level", ROOM);
    for (int n = 0; n < COUNT_OF(cases); n++) {
        shell("sed 's|pixel = vec4.*|pixel = vec4(%s, 1.0);|' \"$SOURCE\"/shaders/surface.frag "
              ">mine/shaders/surface.frag",
              cases[n].color);
        shoot(n % 2 ? "--bare --time 3 " NO_EFFECTS : "--bare --time 3 " NO_GLARE);
        assert_near(at(WIDTH / 2, HEIGHT / 2).r, cases[n].expected.r, 0.01);
        assert_near(at(WIDTH / 2, HEIGHT / 2).g, cases[n].expected.g, 0.01);
        assert_near(at(WIDTH / 2, HEIGHT / 2).b, cases[n].expected.b, 0.01);
    }
}

TEST(each_example_changes_the_picture_and_haze_only_over_lava) {
    scratch_file("a.level", "....\n@~#T\n....");
    static const char *const looks[] = {"--look palette", "--look outlines",
                                        "--look haze --set POST_HAZE=3"};
    for (int n = 0; n < COUNT_OF(looks); n++) {
        shoot("--pitch -20");
        char *options = text_format("--pitch -20 %s", looks[n]);
        assert_true(differing_from(options) > 100);
        free(options);
    }
    scratch_file("a.level", "....\n@.#T\n....");
    shoot("--pitch -20");
    assert_int_equal(differing_from("--pitch -20 --look haze"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            a_ridge_catches_the_light_on_the_side_of_the_lamp_with_or_without_heights, make_folder),
        cmocka_unit_test_setup(a_rune_shines_in_the_dark_and_blooms_past_its_edge, make_folder),
        cmocka_unit_test_setup(
            a_companion_of_another_size_is_named_and_a_repainted_texture_drops_the_games,
            make_folder),
        cmocka_unit_test_setup(
            check_names_a_relief_of_the_wrong_size_and_a_shine_that_is_wholly_opaque, make_folder),
        cmocka_unit_test_setup(a_flame_keeps_its_colour_under_the_bloom_that_it_spreads,
                               make_folder),
        cmocka_unit_test_setup(
            spill_carries_a_lamp_and_its_shadows_into_the_next_sub_chunk_for_the_picture_alone,
            make_folder),
        cmocka_unit_test_setup(light_stands_in_the_air_of_a_doorway_and_not_behind_a_shut_door,
                               make_folder),
        cmocka_unit_test_setup(with_its_effects_at_zero_the_picture_is_that_of_the_first_shaders,
                               make_folder),
        cmocka_unit_test_setup(a_post_shader_gets_the_picture_its_depth_and_the_place_of_each_pixel,
                               make_folder),
        cmocka_unit_test_setup(
            the_surface_shader_gets_position_normal_time_and_the_parts_of_the_light, make_folder),
        cmocka_unit_test_setup(each_example_changes_the_picture_and_haze_only_over_lava,
                               make_folder),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    image_free(&picture);
    return failed;
}
