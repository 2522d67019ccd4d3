/* The sky, moonlight, water, chasms, heights and secret doors, as the eye sees them. */
#include "sitting.h"

enum { VISIBLE = 30 };

#define PLAIN "FOG_COLOR=0,0,0 FOG_DENSITY=0.02 DARKNESS_DISTANCE=1e5 BLOOM=0 SHAFTS=0 "
#define LEGEND                                                                                     \
    "[legend]\no = floor sky=true\nw = water sky=true\nh = floor height=8\n_ = chasm\n"            \
    "S = door secret=true\nt = torch style=standing\n[map]\n"
#define COURT LEGEND "ooooooo\nooooooo\nooooooo\nooooooo\nooooooo\nooooooo\nooo@ooo"

static Camera looking_up(float yaw, float pitch) {
    Camera camera = eye_at(3.5f, 6.5f, yaw);
    camera.pitch = pitch;
    return camera;
}

static float middle(void) {
    return rgb_max(mean_color(&picture, WIDTH / 2 - 2, HEIGHT / 2 - 2, 4, 4));
}

TEST(the_moon_is_where_its_constant_says) {
    show(COURT);
    shoot(looking_up(300, 60), PLAIN "SKY_CLOUDS=0 MOON_PLACE=300,60");
    assert_true(middle() > 0.7f);
    shoot(looking_up(300, 60), PLAIN "SKY_CLOUDS=0 MOON_PLACE=300,60 MOON_SIZE=0");
    assert_true(middle() < 0.3f);
}

TEST(stars_show_clouds_drift_and_a_roof_hides_both) {
    show(COURT);
    shoot(looking_up(0, 70), PLAIN "SKY_CLOUDS=0 SKY_STARS=0");
    const Image starless = keep();
    shoot(looking_up(0, 70), PLAIN "SKY_CLOUDS=0");
    assert_true(differing_from(starless) > VISIBLE);
    for (int roofed = 0; roofed < 2; roofed++) {
        shoot_frame((Frame){.camera = looking_up(0, 70), .seconds = 20}, PLAIN "SKY_STARS=0");
        const Image later = keep();
        shoot(looking_up(0, 70), PLAIN "SKY_STARS=0");
        assert_int_equal(differing_from(later) > VISIBLE, !roofed);
        show(LEGEND ".......\n.......\n.......\n.......\n.......\n.......\n...@...");
    }
}

TEST(the_sky_sinks_into_the_fog) {
    show("[legend]\no = floor sky=true height=1\n[map]\n@ooooooooooooooooooo");
    const Camera camera = eye_at(0.5f, 0.5f, 90);
    shoot(camera, "FOG_COLOR=0.4,0.2,0.1 BLOOM=0 SHAFTS=0");
    assert_near(seen_at(camera, 20, 3, 0.5f).r, 0.4, 0.01);
    assert_true(seen_at(camera, 20, 11, 0.5f).r < 0.3f);
}

TEST(a_tall_tower_is_seen_over_a_low_wall) {
    const Camera camera = eye_at(0.5f, 1.5f, 90);
    const char *const look = PLAIN "SKY_BRIGHTNESS=0 SKY_STARS=0 MOON_SIZE=0";
    show(LEGEND "oooooooo####hh\n@ooooooo####hh\noooooooo####hh");
    shoot(camera, look);
    assert_true(rgb_max(seen_at(camera, 11, 6, 1.5f)) > 0.08f);
    show(LEGEND "oooooooo####..\n@ooooooo####..\noooooooo####..");
    shoot(camera, look);
    assert_true(rgb_max(seen_at(camera, 11, 6, 1.5f)) < 0.02f);
}

TEST(moonlight_falls_through_a_hole) {
    const Camera camera = eye_at(0.5f, 2.5f, 90);
    show(LEGEND ".........\n.........\n@..o.....\n.........\n.........");
    shoot(camera, PLAIN "MOONLIGHT=0");
    const float air = seen_at(camera, 3.5f, 1.4f, 2.5f).b, floor = seen_at(camera, 3.5f, 0, 2.5f).b;
    const float aside = seen_at(camera, 3.5f, 0, 0.9f).b;
    shoot(camera, PLAIN);
    assert_true(seen_at(camera, 3.5f, 1.4f, 2.5f).b > air + 0.08f);
    assert_true(seen_at(camera, 3.5f, 0, 2.5f).b > floor + 0.05f);
    assert_near(seen_at(camera, 3.5f, 0, 0.9f).b, aside, 0.005);
}

/* Returns how many pixels the lights in the water change. */
static int glints_in(const char *text) {
    show(text);
    shoot(eye_at(0.5f, 1.5f, 90), PLAIN "WATER_GLINT=1");
    const Image faint = keep();
    shoot(eye_at(0.5f, 1.5f, 90), PLAIN "WATER_GLINT=3");
    return differing_from(faint);
}

TEST(water_mirrors_the_lights_that_it_sees) {
    assert_true(glints_in(LEGEND ".,,,,..\n@,,,,t.\n.,,,,..") > VISIBLE);
    assert_int_equal(glints_in(LEGEND ".......\n@....t.\n......."), 0);
    assert_int_equal(glints_in(LEGEND ".,,,#..\n@,,,#t.\n.,,,#.."), 0);
}

TEST(a_chasm_fades_into_depth) {
    const Camera camera = eye_at(0.99f, 2.5f, 90);
    show(LEGEND ".________.\n.________.\n@________.\n.________.\n.________.");
    shoot(camera, PLAIN "AMBIENT=2");
    assert_true(rgb_max(seen_at(camera, 9, -0.3f, 2.5f)) > 0.1f);
    assert_true(rgb_max(seen_at(camera, 9, -4, 2.5f)) < 0.03f);
}

/* All of a room is raised alike, so from an eye that is raised too it must look the same. */
TEST(things_beams_and_their_light_stand_at_their_floors_height) {
    Image pictures[2];
    for (int rise = 0; rise < 2; rise++) {
        static const char *const things[] = {"player", "crate", "torch style=standing",
                                             "beam",   "bat",   "mirror",
                                             "block",  "door",  "exit"};
        Buffer text = {0};
        buffer_format(&text, "height = %d\n[legend]\n# = wall rise=%d\n. = floor rise=%d\n",
                      2 + rise, rise, rise);
        for (int i = 0; i < COUNT_OF(things); i++)
            buffer_format(&text, "%d = floor rise=%d + %s\n", i, rise, things[i]);
        buffer_format(&text, "[map]\n########\n#3...56#\n#0.2..7#\n#..14.8#\n########");
        show(text.text);
        Camera camera = eye_at(1.5f, 2.5f, 90);
        camera.height += (float)rise;
        shoot(camera, PLAIN "BEAM_GAIN=1");
        pictures[rise] = keep();
        free(text.text);
    }
    assert_in_range(pixels_differing(&pictures[0], &pictures[1]), 0, 200);
    image_free(&pictures[0]);
    image_free(&pictures[1]);
}

static int differing_from_wall(const char *text) {
    const Camera camera = eye_at(1.2f, 0.7f, 130);
    show(LEGEND "@..#.\n...#.\n...#.\n...#.");
    shoot(camera, PLAIN);
    const Image wall = keep();
    show(text);
    shoot(camera, PLAIN);
    return differing_from(wall);
}

TEST(a_secret_door_changes_only_its_own_part_of_the_wall_and_keeps_its_colour) {
    const Camera camera = eye_at(1.2f, 0.7f, 130);
    assert_in_range(differing_from_wall(LEGEND "@..#.\n...#.\n...S.\n...#."), VISIBLE,
                    WIDTH * HEIGHT / 5);
    const Rgb secret = mean_color(&picture, 0, 0, WIDTH, HEIGHT);
    show(LEGEND "@..#.\n...#.\n...#.\n...#.");
    shoot(camera, PLAIN);
    assert_near(secret.r, mean_color(&picture, 0, 0, WIDTH, HEIGHT).r, 0.004);
    assert_near(secret.b, mean_color(&picture, 0, 0, WIDTH, HEIGHT).b, 0.004);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(the_moon_is_where_its_constant_says),
        sitting_test(stars_show_clouds_drift_and_a_roof_hides_both),
        sitting_test(the_sky_sinks_into_the_fog),
        sitting_test(a_tall_tower_is_seen_over_a_low_wall),
        sitting_test(moonlight_falls_through_a_hole),
        sitting_test(water_mirrors_the_lights_that_it_sees),
        sitting_test(a_chasm_fades_into_depth),
        sitting_test(things_beams_and_their_light_stand_at_their_floors_height),
        sitting_test(a_secret_door_changes_only_its_own_part_of_the_wall_and_keeps_its_colour),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
