#include "scene.h"

static void lines_match_the_brute_force_test_both_ways(void **state) {
    (void)state;
    int seen = 0;
    for (int seed = 0; seed < 6; seed++) {
        Scene *scene = scene_create(
            (SceneDesc){.width = 50, .height = 40, .wall_percent = 2 + 6 * seed, .seed = seed});
        for (int i = 0; i < 4000; i++) {
            const int x = roll(scene, 52) - 1, y = roll(scene, 42) - 1, far = i % 4 ? 6 : 40;
            const int to_x = x + roll(scene, 2 * far + 1) - far;
            const int to_y = y + roll(scene, 2 * far + 1) - far;
            const bool expected = reference_sees(&scene->grid, x, y, to_x, to_y);
            assert_int_equal(crl_sees(scene->world, x, y, to_x, to_y), expected);
            assert_int_equal(crl_sees(scene->world, to_x, to_y, x, y), expected);
            seen += expected;
        }
        scene_destroy(scene);
    }
    assert_in_range(seen, 4000, 20000);
}

static void assert_lights_what_it_sees(Scene *scene, int x, int y, int range) {
    /* From the very corner of its tile, an ephemeron reaches as far as a lamp of its range can. */
    crl_lamp_desc lamp = white_lamp(x, y, (float)range);
    lamp.owner = CRL_EPHEMERON;
    lamp.x = (float)x + (float)roll(scene, 2) * 0.9375f;
    lamp.y = (float)y + (float)roll(scene, 2) * 0.9375f;
    scene_add_lamp(scene, lamp);
    for (int to_y = y - range - 9; to_y <= y + range + 9; to_y++)
        for (int to_x = x - range - 9; to_x <= x + range + 9; to_x++) {
            const float dx = (float)to_x + 0.5f - lamp.x, dy = (float)to_y + 0.5f - lamp.y;
            const bool expected = dx * dx + dy * dy < (float)(range * range) &&
                                  reference_sees(&scene->grid, x, y, to_x, to_y);
            if ((scene_light(scene, to_x, to_y).dynamic_a > 0) != expected)
                fail_msg("range %d from %d,%d is wrong at %d,%d", range, x, y, to_x, to_y);
        }
    scene_remove_lamp(scene, 0);
}

static void a_lamp_of_any_range_lights_exactly_what_it_sees(void **state) {
    (void)state;
    const int wall_percents[] = {0, 2, 5, 10, 20, 35};
    for (int seed = 0; seed < 12; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = 75,
                                                .height = 70,
                                                .wall_percent = wall_percents[seed / 2],
                                                .portable = seed % 2,
                                                .seed = seed});
        for (int range = 1; range <= (int)CRL_MAX_RANGE; range++) {
            const int x = roll(scene, 75), y = roll(scene, 70);
            assert_lights_what_it_sees(scene, x, y, range);
        }
        scene_destroy(scene);
    }
}

/* Pillars in a lattice give many lines that graze, and split a wide sight into many gaps. */
static void sight_holds_among_regular_pillars(void **state) {
    (void)state;
    for (int spacing = 2; spacing <= 5; spacing++) {
        Scene *scene = scene_create((SceneDesc){.width = 66, .height = 66});
        for (int y = 1; y < 66; y += spacing)
            for (int x = y / spacing % 2; x < 66; x += spacing)
                scene_set_opaque(scene, x, y, true);
        for (int range = 8; range <= 32; range += 6)
            assert_lights_what_it_sees(scene, 33, 32, range);
        scene_destroy(scene);
    }
}

static bool sees_corner_to_corner(const char *rows) {
    Scene *scene = scene_draw(rows);
    const int x = scene->grid.width - 1, y = scene->grid.height - 1;
    scene_add_lamp(scene, white_lamp(0, 0, 8));
    const bool sees = crl_sees(scene->world, 0, 0, x, y);
    assert_int_equal(scene_light(scene, x, y).static_a > 0, sees);
    scene_destroy(scene);
    return sees;
}

static void a_line_may_graze_on_one_side_but_not_on_both(void **state) {
    (void)state;
    assert_true(sees_corner_to_corner(".#.\n..#\n...\n"));
    assert_true(sees_corner_to_corner("...\n#..\n.#.\n"));
    assert_false(sees_corner_to_corner(".#\n#.\n"));
    assert_false(sees_corner_to_corner(".#.\n...\n.#.\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_match_the_brute_force_test_both_ways),
        cmocka_unit_test(a_lamp_of_any_range_lights_exactly_what_it_sees),
        cmocka_unit_test(sight_holds_among_regular_pillars),
        cmocka_unit_test(a_line_may_graze_on_one_side_but_not_on_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
