#include "scene.h"

#include <stdlib.h>

#define TOLERANCE 0.0005f

static void assert_matches_sweep(const Scene *scene) {
    const int width = scene->grid.width, tiles = width * scene->grid.height;
    float *red = malloc(3 * sizeof *red * tiles), *green = red + tiles, *blue = green + tiles;
    for (int channel = 0; channel < 3; channel++)
        reference_glow(&scene->grid, scene->sources[channel], scene->falloff,
                       red + channel * tiles);
    for (int tile = 0; tile < tiles; tile++)
        assert_rgb_near(scene_light(scene, tile % width, tile / width).glow,
                        (crl_rgb){red[tile], green[tile], blue[tile]}, TOLERANCE);
    free(red);
}

static void matches_the_sweep_at_any_falloff_and_size(void **state) {
    (void)state;
    const float falloffs[] = {CRL_MIN_FALLOFF, 0.0537f, 0.2f, 0.45f, 1, 3.3333f, CRL_MAX_FALLOFF};
    const int sizes[][2] = {{1, 1}, {200, 3}, {1, 150}, {64, 64}, {131, 67}};
    for (int seed = 0; seed < 7 * 5; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = sizes[seed % 5][0],
                                                .height = sizes[seed % 5][1],
                                                .wall_percent = seed % 4 * 12,
                                                .glow_sources = 12,
                                                .falloff = falloffs[seed % 7],
                                                .portable = seed % 2,
                                                .seed = seed});
        scene_set_glow(scene, 0, 0, (crl_rgb){CRL_MAX_GLOW, 0, 1});
        assert_matches_sweep(scene);
        scene_destroy(scene);
    }
}

static void a_whole_bake_matches_the_sweep_and_leaves_nothing_to_solve(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){
        .width = 290, .height = 270, .wall_percent = 20, .glow_sources = 500, .falloff = 0.5f});
    assert_ok(crl_bake_glow(scene->world));
    const uint64_t solved = crl_read_counters(scene->world).glow_tiles;
    assert_matches_sweep(scene);
    assert_int_equal(crl_read_counters(scene->world).glow_tiles, solved);
    scene_destroy(scene);
}

static void follows_a_winding_passage_back_and_forth_over_a_chunk_border(void **state) {
    (void)state;
    Scene *scene = scene_create(
        (SceneDesc){.width = 70, .height = 80, .wall_percent = 100, .falloff = CRL_MIN_FALLOFF});
    for (int y = 0; y < 80; y++)
        for (int x = 63; x <= 65; x++)
            scene_set_opaque(scene, x, y, y % 2 && x != (y % 4 == 1 ? 65 : 63));
    scene_set_glow(scene, 63, 0, (crl_rgb){CRL_MAX_GLOW, 0, 0});
    assert_near(scene_light(scene, 63, 76).glow.r, 8 - 152 * 0.05f, TOLERANCE);
    assert_matches_sweep(scene);
    scene_destroy(scene);
}

static void crosses_whole_chunks_that_have_no_source(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 300, .height = 1, .falloff = CRL_MIN_FALLOFF});
    assert_near(scene_light(scene, 219, 0).glow.g, 0, 0);
    scene_set_glow(scene, 60, 0, (crl_rgb){0, CRL_MAX_GLOW, 0});
    assert_near(scene_light(scene, 219, 0).glow.g, 0.05f, TOLERANCE);
    scene_set_opaque(scene, 140, 0, true);
    assert_near(scene_light(scene, 219, 0).glow.g, 0, 0);
    scene_destroy(scene);
}

static void a_buried_source_shines_once_it_is_dug_out(void **state) {
    (void)state;
    Scene *scene = scene_draw(".#.\n");
    scene_set_glow(scene, 1, 0, (crl_rgb){2, 1, 0});
    assert_rgb_near(scene_light(scene, 0, 0).total, (crl_rgb){0}, 0);
    scene_set_opaque(scene, 1, 0, false);
    assert_rgb_near(scene_light(scene, 0, 0).total, (crl_rgb){1.8f, 0.8f, 0}, TOLERANCE);
    scene_destroy(scene);
}

static void removing_a_bright_source_uncovers_a_dim_one(void **state) {
    (void)state;
    Scene *scene = scene_draw("......\n");
    scene_set_glow(scene, 0, 0, (crl_rgb){4, 4, 4});
    scene_set_glow(scene, 2, 0, (crl_rgb){1, 1, 1});
    assert_near(scene_light(scene, 3, 0).glow.b, 3.4f, TOLERANCE);
    scene_set_glow(scene, 0, 0, (crl_rgb){0});
    assert_near(scene_light(scene, 3, 0).glow.b, 0.8f, TOLERANCE);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_the_sweep_at_any_falloff_and_size),
        cmocka_unit_test(a_whole_bake_matches_the_sweep_and_leaves_nothing_to_solve),
        cmocka_unit_test(follows_a_winding_passage_back_and_forth_over_a_chunk_border),
        cmocka_unit_test(crosses_whole_chunks_that_have_no_source),
        cmocka_unit_test(a_buried_source_shines_once_it_is_dug_out),
        cmocka_unit_test(removing_a_bright_source_uncovers_a_dim_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
