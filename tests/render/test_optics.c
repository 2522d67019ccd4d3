/* Beams, cones, glass, mirrors and prisms, as the eye sees them. */
#include "sitting.h"

enum { VISIBLE = 30 };

#define DARK "AMBIENT=0 FOG_COLOR=0,0,0 FOG_DENSITY=0.05 BLOOM=0 SHAFTS=0 HALO=0 "
/* Nothing shows but what shines by itself. */
#define AIR DARK "LIGHT_GAIN=0 "
#define LEGEND                                                                                     \
    "[legend]\nB = beam\nR = beam color=#f00\nP = prism\ng = glass color=#0f0\n"                   \
    "L = lamp style=none\n"

static void expect_only(Rgb color, Rgb hue) {
    assert_true(rgb_dot(color, hue) > 0.25f);
    assert_true(rgb_dot(color, (Rgb){1 - hue.r, 1 - hue.g, 1 - hue.b}) < rgb_dot(color, hue));
}

static const Rgb RED = {1, 0, 0}, GREEN = {0, 1, 0}, BLUE = {0, 0, 1};

static void step(int ticks, Input input) {
    for (int tick = 0; tick < ticks; tick++) {
        game_step(game, input);
        scene_note_events(&studio.scene, game);
    }
}

#define LONG_BEAM                                                                                  \
    LEGEND "[map]\nR.........................\n..........................\n@....................." \
           "...."

TEST(a_beam_stands_in_the_air_at_every_setting_though_both_its_ends_are_out_of_view) {
    const Camera camera = eye_at(12.5f, 2.5f, 0);
    show(LONG_BEAM);
    for (Effects effects = EFFECTS_HIGH; effects <= EFFECTS_LOW; effects++) {
        for (int classic = 0; classic < 2; classic++) {
            shoot_frame((Frame){.camera = camera, .effects = effects},
                        classic ? AIR "LIGHT_SMOOTHING=0" : AIR);
            expect_only(seen_at(camera, 12.5f, BEAM_HEIGHT, 0.5f), RED);
            assert_true(rgb_max(seen_at(camera, 12.5f, BEAM_HEIGHT + 0.3f, 0.5f)) < 0.01f);
        }
    }
}

TEST(it_shows_along_its_own_axis_and_ends_in_a_hot_spot) {
    show(LEGEND "[map]\nR.@...");
    const Camera away = eye_at(2.5f, 0.5f, 90), towards = eye_at(4.5f, 0.5f, 270);
    shoot(towards, AIR);
    expect_only(seen_at(towards, 3, BEAM_HEIGHT, 0.5f), RED);
    shoot(away, AIR);
    expect_only(seen_at(away, 4, BEAM_HEIGHT, 0.5f), RED);
    expect_only(seen_at(away, 6, BEAM_HEIGHT + 0.14f, 0.5f), RED);
}

TEST(walls_hide_a_beam_and_culling_never_does) {
    show(LEGEND "[map]\nB..........\\.\n####.######..\n.....@.......\n...........P.");
    const Camera camera = eye_at(8.5f, 3.5f, 0);
    shoot(camera, AIR);
    assert_true(rgb_max(seen_at(camera, 8.5f, BEAM_HEIGHT, 0.5f)) < 0.01f);
    for (int yaw = 0; yaw < 360; yaw += 40) {
        shoot_frame((Frame){.camera = eye_at(5.2f, 2.6f, (float)yaw), .unculled = true}, AIR);
        const Image whole = keep();
        shoot(eye_at(5.2f, 2.6f, (float)yaw), AIR);
        assert_int_equal(differing_from(whole), 0);
    }
}

TEST(its_dust_drifts_and_its_core_blooms) {
    const Camera camera = eye_at(12.5f, 2.5f, 0);
    show(LONG_BEAM);
    shoot_frame((Frame){.camera = camera, .seconds = 1}, AIR);
    const Image later = keep();
    shoot(camera, AIR);
    assert_true(differing_from(later) > VISIBLE);
    shoot(camera, AIR "BLOOM=1");
    assert_true(seen_at(camera, 12.5f, BEAM_HEIGHT + 0.2f, 0.5f).r > 0.01f);
}

TEST(it_lights_a_stripe_of_floor_that_moves_when_a_mirror_is_turned) {
    show(LEGEND "[map]\n.....\n.....\nR./@.\n.....\n.....");
    const Camera camera = eye_at(4.9f, 2.5f, 270);
    const Frame frame = {.camera = camera, .view = VIEW_FINE};
    shoot_frame(frame, "");
    expect_only(seen_at(camera, 2.5f, 0, 1.5f), RED);
    assert_true(seen_at(camera, 2.9f, 0, 1.5f).r < 0.5f * seen_at(camera, 2.5f, 0, 1.5f).r);
    assert_true(seen_at(camera, 2.5f, 0, 3.5f).r < 0.01f);
    step(1, (Input){.yaw = 0xc000, .buttons = BUTTON_USE});
    shoot_frame(frame, "");
    assert_true(seen_at(camera, 2.5f, 0, 1.5f).r < 0.01f);
    expect_only(seen_at(camera, 2.5f, 0, 3.5f), RED);
    shoot_frame((Frame){.camera = camera, .view = VIEW_BEAM}, "LIGHT_SMOOTHING=0");
    assert_near(seen_at(camera, 2.5f, 0, 3.5f).r, 0.5, 0.01);
}

TEST(it_takes_the_colour_of_a_pane_and_fans_out_at_a_prism) {
    show(LEGEND "[map]\nB.g..\n.....\n..@..");
    Camera camera = eye_at(2.5f, 2.9f, 0);
    shoot(camera, AIR);
    assert_true(seen_at(camera, 1.5f, BEAM_HEIGHT, 0.5f).r > 0.5f);
    expect_only(seen_at(camera, 3.5f, BEAM_HEIGHT, 0.5f), GREEN);

    show(LEGEND "[map]\n......\nB.P..@\n......");
    camera = eye_at(4.9f, 1.5f, 270);
    camera.height = 1.8f;
    shoot(camera, AIR);
    expect_only(seen_at(camera, 2.5f, BEAM_HEIGHT, 0.3f), RED);
    expect_only(seen_at(camera, 2.5f, BEAM_HEIGHT, 2.7f), BLUE);
    const Rgb between = seen_at(camera, 2.8f, BEAM_HEIGHT, 1.2f);
    assert_true(between.r > 0.15f && between.g > 0.15f && between.b < 0.05f);
}

TEST(glass_is_seen_through_in_its_colour_and_throws_a_pool_with_true_edges) {
    const Camera camera = eye_at(0.5f, 0.5f, 90);
    show(LEGEND "[map]\n@.g..");
    shoot(camera, "");
    const Rgb through = mean_color(&picture, WIDTH / 2 - 20, HEIGHT / 2 - 20, 40, 40);
    assert_true(through.g > 2 * through.r);
    const Image empty = keep();
    show(LEGEND "[map]\n@.g.c");
    shoot(camera, "");
    assert_true(differing_from(empty) > VISIBLE);

    /* The pane's near corners are half a tile aside at 1.5 from the lamp, so one aside at 3. */
    show(LEGEND "[map]\n.......\n.......\nL.g...@\n.......\n.......");
    const Camera back = eye_at(6.5f, 2.5f, 270);
    shoot_frame((Frame){.camera = back, .view = VIEW_FINE}, "");
    const Rgb inside = seen_at(back, 3.5f, 0, 3.2f), outside = seen_at(back, 3.5f, 0, 3.8f);
    assert_true(inside.g > 0.1f && inside.r < 0.02f);
    assert_true(outside.r > 0.1f);
}

TEST(a_cone_stands_in_the_air_only_the_way_that_it_faces) {
    show("[light spot]\nrange = 8\nspread = 40\n[legend]\nC = lamp light=spot style=orb "
         "facing=east\n[map]\n.......\n...C...\n.......\n.......\n...@...");
    const Camera camera = eye_at(3.5f, 4.5f, 0);
    shoot(camera, AIR);
    assert_true(seen_at(camera, 4.8f, 0.3f, 1.5f).r > 0.1f);
    assert_true(seen_at(camera, 2.2f, 0.3f, 1.5f).r < 0.01f);
}

static void show_alone(const char *thing) {
    char *text = text_format("[legend]\nX = %s\n[map]\n.....\n.....\n.@X..\n.....\n.....", thing);
    show(text);
    free(text);
}

/* The sources are off, so that no beam gives their facing away. */
TEST(every_sort_of_optic_is_told_from_the_others_from_any_side) {
    static const char *const things[] = {"floor",
                                         "mirror",
                                         "mirror slant=backslash",
                                         "mirror fixed=true",
                                         "mirror channel=a",
                                         "mirror movable=true",
                                         "prism",
                                         "prism movable=true",
                                         "glass",
                                         "glass color=#f00",
                                         "glass movable=true",
                                         "beam channel=a",
                                         "beam channel=a facing=west",
                                         "beam channel=a facing=north"};
    for (int side = 0; side < 4; side++) {
        const Point at = tile_centre((Tile){2 - 2 * COMPASS[side].x, 2 - 2 * COMPASS[side].y});
        Image pictures[COUNT_OF(things)];
        for (int i = 0; i < COUNT_OF(things); i++) {
            show_alone(things[i]);
            shoot(eye_at(at.x, at.y, 90 * (float)side), "");
            pictures[i] = keep();
            for (int other = 0; other < i; other++)
                if (pixels_differing(&pictures[i], &pictures[other]) < 10 * VISIBLE)
                    fail_msg("'%s' looks like '%s' from side %d", things[i], things[other], side);
        }
        for (int i = 0; i < COUNT_OF(things); i++)
            image_free(&pictures[i]);
    }
}

TEST(a_mirror_swings_and_comes_to_rest_at_the_other_slant) {
    const Camera camera = eye_at(0.5f, 1.5f, 115);
    show_alone("mirror slant=backslash");
    shoot(camera, "");
    const Image other = keep();
    show_alone("mirror");
    shoot(camera, "");
    const Image first = keep();
    step(4, (Input){.yaw = 0x4000, .buttons = BUTTON_USE});
    shoot(camera, "");
    assert_true(differing_from(first) > 10 * VISIBLE);
    assert_true(pixels_differing(&picture, &other) > 10 * VISIBLE);
    step(60, (Input){.yaw = 0x4000});
    shoot(camera, "");
    assert_int_equal(differing_from(other), 0);
}

TEST(a_pushed_optic_slides_with_its_shadow) {
    show_alone("prism movable=true");
    step(4, (Input){.yaw = 0x4000, .buttons = BUTTON_USE});
    shoot(eye_at(3, 4.5f, 0), "");
    assert_int_equal(studio.scene.casters.count, 1);
    const float x = studio.scene.casters.items[0].foot.x;
    assert_true(x > 2.55f && x < 3.4f);
    assert_true(studio.scene.facets[FINISH_CRYSTAL].count > 0);
    assert_near(studio.scene.facets[FINISH_CRYSTAL].items[0].corners[0].position.x, x, 0.3);
}

TEST(the_released_shaders_and_the_plan_show_beams) {
    scratch_file("a.level", LEGEND "[map]\nR......\n.......\n...@...");
    assert_int_equal(
        shell("cresset shot a.level --facing north --size %dx%d --no-hud --set LIGHT_GAIN=0 --data "
              "'%s'/data/copied -o a.png && cresset map a.level --scale 20 -o b.png",
              WIDTH, HEIGHT, RELEASED)
            .status,
        0);
    picture = picture_at(scratch_path("a.png"));
    assert_true(seen_at(eye_at(3.5f, 2.5f, 0), 3.5f, BEAM_HEIGHT, 0.5f).r > 0.6f);
    image_free(&picture);
    picture = picture_at(scratch_path("b.png"));
    assert_true(mean_color(&picture, 60, 9, 40, 2).r >
                mean_color(&picture, 60, 15, 40, 2).r + 0.3f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(
            a_beam_stands_in_the_air_at_every_setting_though_both_its_ends_are_out_of_view),
        sitting_test(it_shows_along_its_own_axis_and_ends_in_a_hot_spot),
        sitting_test(walls_hide_a_beam_and_culling_never_does),
        sitting_test(its_dust_drifts_and_its_core_blooms),
        sitting_test(it_lights_a_stripe_of_floor_that_moves_when_a_mirror_is_turned),
        sitting_test(it_takes_the_colour_of_a_pane_and_fans_out_at_a_prism),
        sitting_test(glass_is_seen_through_in_its_colour_and_throws_a_pool_with_true_edges),
        sitting_test(a_cone_stands_in_the_air_only_the_way_that_it_faces),
        sitting_test(every_sort_of_optic_is_told_from_the_others_from_any_side),
        sitting_test(a_mirror_swings_and_comes_to_rest_at_the_other_slant),
        sitting_test(a_pushed_optic_slides_with_its_shadow),
        sitting_test(the_released_shaders_and_the_plan_show_beams),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
