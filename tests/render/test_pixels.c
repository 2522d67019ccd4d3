/* Real pixels, held against the formula by a ray caster that shares no code with the renderer. */
#include "studio.h"

enum { WIDTH = 320, HEIGHT = 200 };

static const double TEXEL[3] = {60 / 255.0, 50 / 255.0, 70 / 255.0}, WALL_TINT[3] = {1, 0.5, 0.75};

static Game *plain_game(const char *rest) {
    Image plain = {
        2, 2,
        (Pixel[]){{60, 50, 70, 255}, {60, 50, 70, 255}, {60, 50, 70, 255}, {60, 50, 70, 255}}};
    Diag diag = {0};
    const char *path = scratch_path("plain.png");
    assert_true(image_save(&plain, path, &diag));
    char *text =
        text_format("[light red]\ncolor = #f20\n[light pulse]\ncolor = #04f\nto_color = #0f4\n"
                    "[legend]\n# = wall texture=%s tint=1,0.5,0.75\n. = floor texture=%s roof=%s\n"
                    "R = lamp light=red\nP = lamp light=pulse\n%s",
                    path, path, path, rest);
    Game *game = game_from(text);
    free(text);
    studio_show(game);
    return game;
}

typedef struct Hit {
    Tile faced;
    double depth;
    bool wall;
} Hit;

static Hit cast(const Game *game, Camera camera, double column, double row) {
    const double zoom = tan(32 * 3.14159265 / 180), yaw = (double)camera.yaw * 3.14159265 / 180;
    const double aside = (2 * column / WIDTH - 1) * zoom * WIDTH / HEIGHT,
                 up = (1 - 2 * row / HEIGHT) * zoom;
    Hit hit = {tile_at(camera.at)};
    for (;; hit.depth += 0.004) {
        const Tile tile = {
            (int)floor((double)camera.at.x + (sin(yaw) + aside * cos(yaw)) * hit.depth),
            (int)floor((double)camera.at.y + (aside * sin(yaw) - cos(yaw)) * hit.depth)};
        const double height = 0.8 + up * hit.depth;
        hit.wall = world_is_wall(game->world, tile);
        if (hit.wall || height < 0 || height > (double)game->level->header.height)
            return hit;
        hit.faced = tile;
    }
}

static double formula(const Game *game, const Look *look, Hit hit, int channel) {
    const crl_rgb total = world_light(game->world, hit.faced).total;
    const double light = (double)(const float[]){total.r, total.g, total.b}[channel];
    const double density = (double)look_value(look, "FOG_DENSITY", 0).numbers[0],
                 z = hit.depth - 0.1;
    const double col = TEXEL[channel] * (hit.wall ? WALL_TINT[channel] : 1);
    const double c =
        col * (double)look_value(look, "AMBIENT", 0).numbers[0] -
        (hit.depth - 0.2) / (double)look_value(look, "DARKNESS_DISTANCE", 0).numbers[0] +
        col * light * (double)look_value(look, "LIGHT_GAIN", 0).numbers[0];
    const double fog = fmin(
        exp2(-density * density * z * z * (double)look_value(look, "FOG_CURVE", 0).numbers[0]), 1);
    const double fog_color = (double)look_value(look, "FOG_COLOR", 0).numbers[channel];
    return 255 * fmax(fmin(fog_color + (c - fog_color) * fog, 1), 0);
}

/* Pixels on the edge of a face may belong to either side, and are left out. */
static bool is_within_one_face(const Game *game, Camera camera, int x, int y, Hit hit) {
    for (int corner = 0; corner < 4; corner++) {
        const Hit other = cast(game, camera, x + corner % 2, y + (corner >= 2));
        if (other.wall != hit.wall || !tile_equal(other.faced, hit.faced) ||
            fabs(other.depth - hit.depth) > 0.5)
            return false;
    }
    return true;
}

static void expect_formula(const Game *game, Camera camera, const char *settings) {
    const Look look = look_with(game, settings);
    Image image = studio_shoot((Frame){game, &look, camera, .bare = true}, WIDTH, HEIGHT);
    int checked = 0;
    for (int y = 2; y < HEIGHT; y += 7) {
        for (int x = 3; x < WIDTH; x += 9) {
            const Hit hit = cast(game, camera, x + 0.5, y + 0.5);
            if (!is_within_one_face(game, camera, x, y, hit))
                continue;
            const Pixel pixel = *image_at(&image, x, y);
            assert_near(pixel.r, formula(game, &look, hit, 0), 2);
            assert_near(pixel.g, formula(game, &look, hit, 1), 2);
            assert_near(pixel.b, formula(game, &look, hit, 2), 2);
            checked++;
        }
    }
    assert_true(checked > 600);
    image_free(&image);
}

TEST(flat_light_is_the_formula_at_default_and_changed_constants) {
    Game *game = plain_game(
        "[level]\nheight = 2.5\n[map]\n"
        "..............\n.@..R....#..*.\n...#..P.......\n..............\n.....#........\n");
    crl_set_time(game->world->light, 0.4);
    static const char *const looks[] = {
        "LIGHT_SMOOTHING=0",
        ("LIGHT_SMOOTHING=0 AMBIENT=0.3 LIGHT_GAIN=2.5 DARKNESS_DISTANCE=90 FOG_DENSITY=0.07 "
         "FOG_CURVE=2 FOG_COLOR=0.4,0.1,0"),
        "LIGHT_SMOOTHING=0 FOG_DENSITY=0 DARKNESS_DISTANCE=12",
        "LIGHT_SMOOTHING=0 FOG_DENSITY=0.5 FOG_COLOR=#fff"};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        expect_formula(game, eye_at(1.5f, 1.5f, 100), looks[i]);
        expect_formula(game, eye_at(12.3f, 3.6f, 285), looks[i]);
    }
    game_end(game);
}

static Rgb middle_of_view(const Game *game, Camera camera, const char *settings, View view) {
    const Look look = look_with(game, settings);
    Image image =
        studio_shoot((Frame){game, &look, camera, .bare = true, .view = view}, WIDTH, HEIGHT);
    const Rgb color = mean_color(&image, WIDTH / 2 - 2, HEIGHT / 2 - 2, 4, 4);
    image_free(&image);
    return color;
}

#define ONLY_LIGHT "AMBIENT=0 FOG_DENSITY=0 DARKNESS_DISTANCE=1e9 "

TEST(a_wall_is_lit_on_one_side_and_dark_on_the_other) {
    Game *game = plain_game("[map]\n@*.#...\nRP.#...");
    for (int smooth = 0; smooth < 2; smooth++) {
        const char *settings = smooth ? ONLY_LIGHT : ONLY_LIGHT "LIGHT_SMOOTHING=0";
        assert_true(middle_of_view(game, eye_at(1.5f, 0.5f, 90), settings, VIEW_NORMAL).r > 0.5f);
        assert_true(rgb_max(middle_of_view(game, eye_at(5.5f, 0.5f, 270), settings, VIEW_NORMAL)) <
                    0.003f);
    }
    game_end(game);
}

TEST(smooth_light_does_not_leak_between_walls_that_touch_at_a_corner) {
    Game *game = plain_game("[map]\n*R#.\nP*#.\n##..\n...@");
    const Look look = look_with(game, ONLY_LIGHT);
    Image image =
        studio_shoot((Frame){game, &look, eye_at(3.5f, 3.5f, 315), .bare = true}, WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_true(image.pixels[i].r <= 1 && image.pixels[i].b <= 1);
    image_free(&image);
    game_end(game);
}

TEST(a_smooth_corner_is_the_mean_of_its_tiles_and_smoothing_needs_no_new_mesh) {
    Game *game = plain_game("[map]\n....\nP...\n....\n@...");
    const float own = world_light(game->world, (Tile){3, 1}).total.b,
                next = world_light(game->world, (Tile){3, 2}).total.b;
    const float gain = (float)(TEXEL[2] * WALL_TINT[2]) * 1.2f * 3;
    const Camera camera = eye_at(3.5f, 1.98f, 90);
    assert_near(middle_of_view(game, camera, ONLY_LIGHT "LIGHT_GAIN=3.6 LIGHT_DETAIL=0 SHAFTS=0",
                               VIEW_NORMAL)
                    .b,
                gain * (own + next) / 2, 0.004);
    const uint64_t built = studio.surfaces.counts.meshes_built;
    assert_near(
        middle_of_view(game, camera, ONLY_LIGHT "LIGHT_GAIN=3.6 LIGHT_SMOOTHING=0", VIEW_NORMAL).b,
        gain * own, 0.004);
    assert_int_equal(studio.surfaces.counts.meshes_built, built);
    game_end(game);
}

TEST(each_view_shows_its_term_alone) {
    Game *game = plain_game("[map]\n@R.P*\n");
    const Camera camera = eye_at(0.5f, 0.5f, 90);
    const crl_light light = world_light(game->world, (Tile){4, 0});
    const float expected[VIEW_SUBCHUNKS] = {
        [VIEW_TEXTURE] = (float)(TEXEL[2] * WALL_TINT[2]),
        [VIEW_GLOW] = 1,
        [VIEW_STATIC] = 0,
        [VIEW_DYNAMIC] = (1 - light.static_a) * light.dynamic_rgb.b,
        [VIEW_DARKNESS] = 1 - 4.3f / 27,
        [VIEW_FOG] = mix(0.15f, 1, exp2f(-0.0315f * 4.4f * 4.4f))};
    for (View view = VIEW_TEXTURE; view < VIEW_SUBCHUNKS; view++)
        assert_near(middle_of_view(game, camera, "LIGHT_SMOOTHING=0", view).b, expected[view],
                    0.008);
    assert_near(middle_of_view(game, camera, "LIGHT_SMOOTHING=0", VIEW_STATIC).r, 0.5, 0.008);
    game_end(game);
}

/* Of a wall lit by a torch that is lit and snuffed by turns, frame by frame. */
static int strobe_depth(bool calm) {
    Game *game = plain_game("[map]\n@T");
    const Look look = look_with(game, "");
    int darkest = 255, brightest = 0;
    for (int i = 0; i < 90; i++) {
        game_step(game, (Input){.yaw = 0x4000, .buttons = i % 2 ? BUTTON_USE : 0});
        Image image = studio_shoot((Frame){game, &look, eye_at(0.5f, 0.5f, 90), .seconds = i / 60.0,
                                           .bare = true, .calm = calm},
                                   8, 8);
        darkest = i < 60 ? 255 : min_int(darkest, image_at(&image, 4, 4)->r);
        brightest = i < 60 ? 0 : max_int(brightest, image_at(&image, 4, 4)->r);
        image_free(&image);
    }
    game_end(game);
    return brightest - darkest;
}

TEST(reduced_flashes_tames_a_lamp_that_is_switched_fast) {
    assert_true(strobe_depth(false) > 80);
    assert_true(strobe_depth(true) < 12);
}

TEST(with_fog_off_the_end_of_a_very_long_hall_is_seen) {
    char row[901] = "@";
    memset(row + 1, '.', 899);
    char *text = text_format("[map]\n%s", row);
    Game *game = plain_game(text);
    const Look look = look_with(game, "FOG_DENSITY=0 DARKNESS_DISTANCE=1e6 CORNER_SHADE=0");
    Camera camera = eye_at(0.5f, 0.5f, 90);
    camera.field_of_view = 1;
    Image image = studio_shoot((Frame){game, &look, camera, .bare = true}, WIDTH, HEIGHT);
    assert_in_range(image_at(&image, WIDTH / 2, HEIGHT / 2)->g, 24, 26);
    image_free(&image);
    game_end(game);
    free(text);
}

TEST(there_are_no_cracks_round_lava_water_or_doors) {
    Game *game = game_from("[map]\n.~~.#.,,~.\n~.~,+~.#+#\n.#@.#,~...\n,~.~~.+.~,\n");
    studio_show(game);
    /* Every surface is black and the far distance white, so a crack would shine. */
    const Look look = look_with(game, "AMBIENT=0 LIGHT_GAIN=0 FOG_DENSITY=0.001 FOG_COLOR=#fff");
    Random random = {4};
    for (int shot = 0; shot < 60; shot++) {
        Camera camera = eye_at(2.5f + random_between(&random, -0.2f, 1.2f), 2.5f,
                               random_between(&random, 0, 360));
        camera.pitch = random_between(&random, -70, 40);
        Image image = studio_shoot((Frame){game, &look, camera, .bare = true}, WIDTH, HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_true(image.pixels[i].r < 8);
        image_free(&image);
    }
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_light_is_the_formula_at_default_and_changed_constants),
        cmocka_unit_test(a_wall_is_lit_on_one_side_and_dark_on_the_other),
        cmocka_unit_test(smooth_light_does_not_leak_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(a_smooth_corner_is_the_mean_of_its_tiles_and_smoothing_needs_no_new_mesh),
        cmocka_unit_test(each_view_shows_its_term_alone),
        cmocka_unit_test(reduced_flashes_tames_a_lamp_that_is_switched_fast),
        cmocka_unit_test(with_fog_off_the_end_of_a_very_long_hall_is_seen),
        cmocka_unit_test(there_are_no_cracks_round_lava_water_or_doors),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
