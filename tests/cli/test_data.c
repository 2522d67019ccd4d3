/* A folder of the user's over the program's own data. */
#include "support/desktop.h"

#define FROZEN "\"$SOURCE\"/tests/formats/0.1.0/data"

static Rgb color_of_shot(const char *options) {
    const Result result = shell("cresset shot --no-hud --size 64x32 -o a.png %s", options);
    assert_string_equal(result.err, "");
    Image image = picture_at(scratch_path("a.png"));
    const Rgb color = mean_color(&image, 24, 12, 16, 8);
    image_free(&image);
    return color;
}

static void paint(const char *name, Pixel pixel) {
    assert_true(image_save(&(Image){1, 1, &pixel}, scratch_path(name), &(Diag){0}));
}

static int make_folder(void **state) {
    (void)state;
    scratch_file("a.level", "[look]\nCORNER_SHADE = 0\n[map]\n@");
    return shell("rm -rf mine home; mkdir -p mine/assets/textures mine/levels").status;
}

TEST(a_folder_need_hold_only_what_it_changes) {
    paint("mine/assets/textures/brick.png", (Pixel){0, 255, 0, 255});
    assert_true(color_of_shot("a.level --data mine --look classic").g > 0.9f);
    shell("mkdir mine/shaders");
    scratch_file("mine/shaders/constants.glsl", "const float AMBIENT = 0.5;");
    assert_near(color_of_shot("a.level --data mine").g, 0.5, 0.03);
    scratch_file("mine/shaders/fog.glsl", "float clearness_at(float z) { return 0.0; }");
    assert_near(color_of_shot("a.level --data mine --set FOG_COLOR=#00f").b, 1, 0.01);
    assert_int_equal(shell("rm -rf all; cresset copy-data all --data mine && cresset convert "
                           "a.level a.tmx --data mine && cd all/shaders && test -f air.glsl && "
                           "cmp fog.glsl ../../mine/shaders/fog.glsl")
                         .status,
                     0);
    assert_contains(shell("cresset kinds --data mine/assets").err, "nothing here is used");
}

TEST(a_level_of_the_folder_leads_on_to_the_programs_and_a_new_file_shows) {
    scratch_file("mine/levels/1-cellars.level", "next = 2-cistern.level\n[map]\n@>");
    desktop_start(320, 240, "--data mine");
    desktop_press_each("Return Down Right Up Return");
    desktop_do("keydown w");
    desktop_go_on_until("home/cresset/progress.txt", "level levels/2-cistern.level\n");
    desktop_do("keyup w");
    shell("mkdir mine/shaders");
    scratch_file("mine/shaders/surface.frag", "out vec4 c; void main() { c = vec4(1, 0, 1, 1); }");
    for (Patience patience = {0}; desktop_color(0, 60, 40, 40).r < 0.8f;)
        be_patient(&patience, "the new shader");
    assert_int_equal(desktop_quit(), 0);
    assert_contains(shell("cat home/cresset/progress.txt").out, "\nseen ");
}

/* The pictures are those that the release drew from these folders. */
TEST(a_folder_that_the_first_release_copied_looks_as_it_did) {
    static const char *const folders[] = {"copied", "tweaked"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        shell("cp -r " FROZEN "/%s/shaders mine; cp " FROZEN "/%s.png then.png", folders[i],
              folders[i]);
        color_of_shot(FROZEN "/hall.level --data mine --size 240x135");
        Image now = picture_at(scratch_path("a.png")), then = picture_at(scratch_path("then.png"));
        int differing = 0;
        for (int n = 0; n < now.width * now.height; n++)
            differing += abs(now.pixels[n].r - then.pixels[n].r) > 8;
        assert_in_range(differing, 0, now.width * now.height / 50);
        image_free(&now);
        image_free(&then);
    }
}

TEST(a_changed_constant_that_the_file_lacks_is_added_to_it) {
    shell("mkdir mine/shaders");
    scratch_file("mine/shaders/constants.glsl", "const int MINE = 1;\r\n// End");
    Constants *constants =
        constants_of_data(&(Data){scratch_path("mine"), SOURCE_FOLDER}, &(Diag){0});
    ConstantValue values[CONSTANTS_MAX];
    for (int i = 0; i < constants->list.count; i++)
        values[i] = constants->list.items[i].value;
    values[constants_find(constants, span_of("FOG_COLOR"))].numbers[0] = 1;
    Buffer text = {0};
    constants_rewrite(constants, values, &text);
    assert_string_equal(text.text,
                        "const int MINE = 1;\r\n// End\r\nconst vec3 FOG_COLOR = "
                        "vec3(1.0, 0.05, 0.15);  // [0, 1] What the distance fades to\r\n");
    free(text.text);
    constants_free(constants);
}

int main(void) {
#define in_a_folder(name) cmocka_unit_test_setup_teardown(name, make_folder, desktop_stop)
    const struct CMUnitTest tests[] = {
        in_a_folder(a_folder_need_hold_only_what_it_changes),
        in_a_folder(a_level_of_the_folder_leads_on_to_the_programs_and_a_new_file_shows),
        in_a_folder(a_folder_that_the_first_release_copied_looks_as_it_did),
        in_a_folder(a_changed_constant_that_the_file_lacks_is_added_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
