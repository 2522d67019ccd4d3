#include "optics_reference.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct Marks {
    int width;
    char *text; /* The rows, each ended by a newline. */
} Marks;

static void mark(int x, int y, void *context) {
    const Marks *marks = context;
    char *tile = &marks->text[y * (marks->width + 1) + x];
    assert_int_equal(*tile, ' ');
    *tile = 'o';
}

/* The caller frees the text. */
static char *draw_view(const Scene *scene, int x, int y, int radius) {
    const int stride = scene->grid.width + 1, size = stride * scene->grid.height;
    Marks marks = {scene->grid.width, zeroed(size + 1, 1)};
    for (int i = 0; i < size; i++)
        marks.text[i] = i % stride == marks.width ? '\n' : ' ';
    assert_ok(crl_field_of_view(scene->world, x, y, radius, mark, &marks));
    return marks.text;
}

static void assert_view(const Scene *scene, int x, int y, int radius, const char *expected) {
    char *text = draw_view(scene, x, y, radius);
    assert_string_equal(text, expected);
    free(text);
}

static void a_view_has_its_walls_and_corners_and_goes_through_glass(void **state) {
    (void)state;
    Scene *scene = scene_draw("#########\n"
                              "#...#...#\n"
                              "#...Y...#\n"
                              "#...#####\n"
                              "#########\n");
    assert_view(scene, 1, 2, INT_MAX,
                "ooooo    \n"
                "ooooo    \n"
                "ooooooooo\n"
                "ooooooooo\n"
                "ooooo    \n");
    assert_view(scene, 2, 2, 1,
                "         \n"
                " ooo     \n"
                " ooo     \n"
                " ooo     \n"
                "         \n");
    assert_view(scene, 4, 1, 5,
                "         \n"
                "    o    \n"
                "         \n"
                "         \n"
                "         \n");
    scene_destroy(scene);
}

static bool is_in_view(const Grid *grid, int from_x, int from_y, int x, int y) {
    if (!grid_is_opaque(grid, x, y))
        return reference_sees(grid, from_x, from_y, x, y);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            const bool turned_to_viewer =
                (!dx || dx * (from_x - x) > 0) && (!dy || dy * (from_y - y) > 0);
            const bool hidden = grid_is_opaque(grid, x + dx, y) && grid_is_opaque(grid, x, y + dy);
            if (turned_to_viewer && (!dx || !dy || hidden) &&
                !grid_is_opaque(grid, x + dx, y + dy) &&
                reference_sees(grid, from_x, from_y, x + dx, y + dy))
                return true;
        }
    return false;
}

static void a_view_follows_the_sight_rule_at_any_radius(void **state) {
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        Scene *scene = scene_create(
            (SceneDesc){.width = 75, .height = 40, .wall_percent = 1 + seed % 5 * 5, .seed = seed});
        const int from_x = roll(scene, 75), from_y = roll(scene, 40), radius = roll(scene, 60);
        scene_set_opaque(scene, from_x, from_y, false);
        char *text = draw_view(scene, from_x, from_y, radius);
        for (int y = 0; y < 40; y++)
            for (int x = 0; x < 75; x++) {
                const int square = (x - from_x) * (x - from_x) + (y - from_y) * (y - from_y);
                assert_int_equal(text[y * 76 + x] == 'o',
                                 square < (radius + 0.5) * (radius + 0.5) &&
                                     is_in_view(&scene->grid, from_x, from_y, x, y));
            }
        free(text);
        scene_destroy(scene);
    }
}

static crl_rgb face_light(const Scene *scene, int x, int y, crl_compass face) {
    crl_rgb light;
    assert_ok(crl_read_face(scene->world, x, y, face, &light));
    return light;
}

static crl_rgb expected_face(const Scene *scene, const BeamTile *beams, int x, int y, int face) {
    const int dx = (int[]){0, 1, 0, -1}[face], dy = (int[]){-1, 0, 1, 0}[face];
    if (!grid_is_opaque(&scene->grid, x, y) || grid_is_opaque(&scene->grid, x + dx, y + dy))
        return (crl_rgb){0};
    bool in_front[SCENE_MAX_LAMPS];
    for (int i = 0; i < scene->lamp_count; i++)
        in_front[i] =
            ((int)scene->lamps[i].desc.x - x) * dx + ((int)scene->lamps[i].desc.y - y) * dy > 0;
    const float *beam = beams[y * scene->grid.width + x].entering[(face + 2) % 4];
    crl_light light = {scene_light(scene, x + dx, y + dy).glow,
                       .beam = {beam[0], beam[1], beam[2]}};
    reference_lamps(scene, x + dx, y + dy, in_front, &light);
    reference_merge(&light);
    return light.total;
}

static void a_face_has_the_light_that_stands_before_it(void **state) {
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = 20,
                                                .height = 15,
                                                .wall_percent = 15,
                                                .glow_sources = 3,
                                                .lamps = 12,
                                                .optics = 40,
                                                .seed = seed});
        scene_set_time(scene, seed * 0.3);
        BeamTile *beams = reference_beams(scene);
        for (int n = 0; n < 20 * 15 * 4; n++) {
            const int x = n % 20, y = n / 20 % 15, face = n / (20 * 15);
            assert_rgb_near(face_light(scene, x, y, (crl_compass)face),
                            expected_face(scene, beams, x, y, face), 0.0005f);
        }
        free(beams);
        scene_destroy(scene);
    }
}

static void the_edge_of_the_map_has_faces_too(void **state) {
    (void)state;
    Scene *scene = scene_draw(">..\n");
    assert_rgb_near(face_light(scene, 3, 0, CRL_WEST), (crl_rgb){1, 1, 1}, 0);
    assert_rgb_near(face_light(scene, 1, -1, CRL_SOUTH), (crl_rgb){0}, 0);
    assert_rgb_near(face_light(scene, INT_MAX, INT_MIN, CRL_EAST), (crl_rgb){0}, 0);
    scene_destroy(scene);
}

static float seen_red(const Scene *scene, int from_x, int from_y, int x, int y) {
    crl_rgb light;
    assert_ok(crl_read_seen(scene->world, from_x, from_y, x, y, &light));
    return light.r;
}

static void a_wall_is_drawn_in_the_light_of_the_side_that_is_seen(void **state) {
    (void)state;
    Scene *scene = scene_draw("#######\n"
                              "#..#..#\n"
                              "#..#..#\n"
                              "#######\n");
    scene_add_lamp(scene, white_lamp(1, 1, 4));
    assert_near(seen_red(scene, 1, 2, 2, 1), 1.5f, 0);
    assert_near(seen_red(scene, 1, 2, 3, 1), 1.5f, 0);
    assert_near(seen_red(scene, 1, 2, 3, 0), 1.5f, 0);
    assert_near(seen_red(scene, 2, 2, 0, 0), 2, 0);
    assert_near(seen_red(scene, 5, 1, 3, 1), 0, 0);
    assert_near(seen_red(scene, 5, 1, 2, 1), 0, 0);
    assert_near(seen_red(scene, INT_MIN, 1, 3, 1) + seen_red(scene, 1, 1, INT_MAX, 1), 0, 0);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_has_its_walls_and_corners_and_goes_through_glass),
        cmocka_unit_test(a_view_follows_the_sight_rule_at_any_radius),
        cmocka_unit_test(a_face_has_the_light_that_stands_before_it),
        cmocka_unit_test(the_edge_of_the_map_has_faces_too),
        cmocka_unit_test(a_wall_is_drawn_in_the_light_of_the_side_that_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
