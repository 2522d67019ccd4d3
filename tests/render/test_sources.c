/* Shaders and pictures as people really write and save them. */
#include "support/support.h"

#include "scene/atlas.h"

#include <png.h>

#define FRAGMENT(text) "#include \"air.glsl\"\nout vec4 pixel;\n" text
#define PAINTS(color) "void main() { pixel = vec4(" color ", 1.0); }\n"

static Rgb seen;

static int make_folder(void **state) {
    (void)state;
    scratch_file("a.level", "@..");
    return shell("rm -rf mine; mkdir -p mine/shaders mine/assets/sprites mine/assets/textures")
        .status;
}

static Result shoot(const char *options) {
    const Result result =
        shell("cresset shot a.level --data mine --no-hud --size 64x32 -o a.png %s", options);
    if (result.status == 0) {
        Image image = picture_at(scratch_path("a.png"));
        seen = mean_color(&image, 0, 0, image.width, image.height);
        image_free(&image);
    }
    return result;
}

static Result shoot_with(const char *fragment) {
    scratch_file("mine/shaders/surface.frag", fragment);
    return shoot("");
}

TEST(an_include_in_a_comment_or_a_dead_branch_is_not_obeyed) {
    scratch_file("mine/shaders/red.glsl", "const vec3 PAINT = vec3(1, 0, 0);");
    scratch_file("mine/shaders/blue.glsl", "/* Blue. */ const vec3 PAINT = vec3(0, 0, 1);");
    static const char *const blue[] = {
        FRAGMENT("/*\n#include \"none\"\n#include \"blue.glsl\"\n*/\n#include \"blue.glsl\"\n"),
        FRAGMENT("#if 0\n#include \"none\"\n#include <odd>\n#include \"blue.glsl\"\n#endif\n"
                 "# include\"blue.glsl\" /* and\n on */\n"),
        FRAGMENT("#ifdef NO\n#include \"red.glsl\"\n#else\n#include \"blue.glsl\"\n#endif\n"
                 "#include \"blue.glsl\"\n")};
    for (int i = 0; i < COUNT_OF(blue); i++) {
        char *text = text_format("%s%s", blue[i], PAINTS("PAINT"));
        assert_string_equal(shoot_with(text).err, "");
        assert_near(seen.b - seen.r, 1, 0.01);
        free(text);
    }
    const Result live = shoot_with(FRAGMENT("#if 1\n#include \"none\"\n#endif\n"));
    assert_contains(live.err, "surface.frag:4");
    assert_contains(live.err, "there is no file");
}

TEST(an_input_that_nothing_feeds_is_named_unless_it_is_never_read) {
    assert_contains(shoot_with(FRAGMENT("flat in vec3 v_one, v_two;\n" PAINTS("v_two"))).err,
                    "surface.frag:3: error: nothing feeds the input 'v_two'");
    assert_string_equal(
        shoot_with(FRAGMENT("in vec3 v_one;\nvec3 f(in float x) { return v_one * x; }\n"
                            "in vec2 v_uv;\n" PAINTS("v_uv, 0.0")))
            .err,
        "");
}

TEST(the_real_error_comes_before_those_that_it_causes) {
    const Result result = shoot_with(FRAGMENT(PAINTS("vec3(1.0) * oops - vec3(1.0)")));
    assert_non_null(strstr(result.err, "oops"));
    assert_true(strstr(result.err, "oops") < strchr(result.err, '\n'));
}

TEST(every_shader_knows_the_screen_and_the_constants) {
    shoot_with(FRAGMENT("uniform vec2 u_screen;\n" PAINTS("u_screen / 128.0, 0.0")));
    assert_near(seen.r, 0.5, 0.01);
    assert_near(seen.g, 0.25, 0.01);
    scratch_file("mine/shaders/overlay.frag", FRAGMENT(PAINTS("0.0, 0.0, AMBIENT")));
    shell("cresset shot a.level --data mine --size 64x32 -o a.png");
    Image image = picture_at(scratch_path("a.png"));
    assert_true(mean_color(&image, 0, 0, 64, 32).b > 0.05f);
    image_free(&image);
}

TEST(each_shipped_sheet_passes_and_each_made_one_row_is_noticed) {
    Atlas shipped = {0};
    Diag diag = {0};
    assert_true(atlas_load(&shipped, NULL, shipped_data(), NULL, &diag));
    assert_int_equal(diag.warnings, 0);
    int sheets = 0;
    for (Sheet sheet = SHEET_LOGO + 1; sheet < SHEET_COUNT; sheet++) {
        const Rect region = shipped.rects[sheet];
        if (!sheet_picture(sheet)->name)
            continue;
        sheets++;
        Image row = image_create(region.width, region.height / 2);
        for (int y = 0; y < region.height; y++)
            for (int x = 0; x < region.width; x++)
                if (image_at(&shipped.image, region.x + x, region.y + y)->a)
                    *image_at(&row, x, y % row.height) = (Pixel){99, 99, 99, 255};
        char *name = text_format("mine/assets/sprites/%s.png", sheet_picture(sheet)->name);
        assert_true(image_save(&row, scratch_path(name), &diag));
        free(name);
        image_free(&row);
    }
    Atlas mine = {0};
    atlas_load(&mine, NULL, &(Data){scratch_path("mine"), SOURCE_FOLDER}, NULL, &diag);
    assert_int_equal(diag.warnings, sheets);
    assert_contains(diag.list.items[0].message, "one row");
    diag_clear(&diag);
    atlas_free(&mine);
    atlas_free(&shipped);
}

/* A grey ramp of 11x9 pixels. */
static void write_png(int type, int depth, int interlace) {
    FILE *file = fopen(scratch_path("kind.png"), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 11, 9, depth, type, interlace, 0, 0);
    png_write_info(png, info);
    const int step = depth / 8, size = png_get_channels(png, info) * step;
    png_byte bytes[9][11 * 8];
    png_bytep rows[9];
    for (int y = 0; y < 9; y++) {
        rows[y] = bytes[y];
        for (int n = 0; n < 11 * size; n++) {
            const bool is_alpha = type & PNG_COLOR_MASK_ALPHA && n % size >= size - step;
            bytes[y][n] = is_alpha ? 255 : (png_byte)(2 * (y * 11 + n / size));
        }
    }
    png_write_image(png, rows);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

TEST(every_colour_type_gives_one_picture_at_any_depth_interlaced_or_not) {
    static const int types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                                PNG_COLOR_TYPE_RGBA};
    for (int kind = 0; kind < 16; kind++) {
        write_png(types[kind % 4], kind & 4 ? 16 : 8, kind / 8);
        Image image = picture_at(scratch_path("kind.png"));
        for (int n = 0; n < 11 * 9; n++) {
            const uint8_t grey = (uint8_t)(2 * n);
            assert_memory_equal(&image.pixels[n], (&(Pixel){grey, grey, grey, 255}), sizeof(Pixel));
        }
        image_free(&image);
    }
    Image plain = picture_at(SOURCE_FOLDER "/tests/cli/cases/plain-8.png");
    Image deep = picture_at(SOURCE_FOLDER "/tests/cli/cases/interlaced-16.png");
    assert_memory_equal(plain.pixels, deep.pixels, sizeof(Pixel) * plain.width * plain.height);
    image_free(&plain);
    image_free(&deep);
}

TEST(a_textures_holes_are_warned_of_once) {
    shell("cp \"$SOURCE\"/tests/cli/cases/holes.png .");
    scratch_file("a.level", "[legend]\n# = wall texture=holes.png\n[map]\n@>");
    assert_contains(shell("cresset check a.level").err, "a.level:2:18: warning: the texture");
    assert_string_equal(shell("cresset shot a.level -o a.png 2>&1 | grep -c 'drawn opaque'").out,
                        "1\n");
    scratch_file("a.level", "@>");
    shell("mv holes.png mine/assets/textures/brick.png");
    assert_contains(shoot("").err, "drawn opaque");
}

TEST(a_colour_counted_to_255_loads_with_the_right_one_offered) {
    const Result result = shell("cresset check \"$SOURCE\"/tests/cli/cases/colour-0-255.level");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, ":2:13: warning: FOG_COLOR is far beyond white");
    assert_contains(result.err, "#141428");
    assert_contains(shoot("--set FOG_COLOR=255,128,0").err, "#ff8000");
    assert_string_equal(shoot("--set FOG_COLOR=1,1,2").err, "");
}

int main(void) {
#define in_a_folder(name) cmocka_unit_test_setup(name, make_folder)
    const struct CMUnitTest tests[] = {
        in_a_folder(an_include_in_a_comment_or_a_dead_branch_is_not_obeyed),
        in_a_folder(an_input_that_nothing_feeds_is_named_unless_it_is_never_read),
        in_a_folder(the_real_error_comes_before_those_that_it_causes),
        in_a_folder(every_shader_knows_the_screen_and_the_constants),
        in_a_folder(each_shipped_sheet_passes_and_each_made_one_row_is_noticed),
        in_a_folder(every_colour_type_gives_one_picture_at_any_depth_interlaced_or_not),
        in_a_folder(a_textures_holes_are_warned_of_once),
        in_a_folder(a_colour_counted_to_255_loads_with_the_right_one_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
