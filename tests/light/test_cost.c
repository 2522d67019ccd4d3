/* How much work is done, by the library's own counters. */
#include "scene.h"

#include <limits.h>

static Scene *settled_scene(int lamps) {
    Scene *scene = scene_create((SceneDesc){
        .width = 150, .height = 140, .wall_percent = 10, .glow_sources = lamps, .lamps = lamps});
    scene_read_all(scene);
    return scene;
}

static crl_counters work_of_reading_all(const Scene *scene) {
    const crl_counters before = crl_read_counters(scene->world);
    scene_read_all(scene);
    const crl_counters after = crl_read_counters(scene->world);
    return (crl_counters){.glow_tiles = after.glow_tiles - before.glow_tiles,
                          .sights = after.sights - before.sights,
                          .static_subchunks = after.static_subchunks - before.static_subchunks,
                          .dynamic_subchunks = after.dynamic_subchunks - before.dynamic_subchunks};
}

static void assert_work(const Scene *scene, crl_counters expected) {
    const crl_counters work = work_of_reading_all(scene);
    assert_int_equal(work.glow_tiles, expected.glow_tiles);
    assert_int_equal(work.sights, expected.sights);
    assert_int_equal(work.static_subchunks, expected.static_subchunks);
    assert_int_equal(work.dynamic_subchunks, expected.dynamic_subchunks);
}

static void an_unchanged_world_recomputes_nothing(void **state) {
    (void)state;
    Scene *scene = settled_scene(100);
    scene_set_glow(scene, 70, 70, (crl_rgb){1, 2, 3});
    scene_read_all(scene);

    scene_set_glow(scene, 70, 70, (crl_rgb){1, 2, 3});
    scene_set_opaque(scene, 64, 64, grid_is_opaque(&scene->grid, 64, 64));
    scene_set_time(scene, scene->time);
    crl_trim(scene->world, 0, 0, INT_MAX);
    for (const SceneLamp *lamp = scene->lamps; lamp < scene->lamps + scene->lamp_count; lamp++) {
        assert_ok(crl_lamp_change(scene->world, lamp->id, &lamp->desc));
        assert_ok(crl_lamp_move(scene->world, lamp->id, lamp->desc.x, lamp->desc.y));
        assert_ok(crl_lamp_switch(scene->world, lamp->id, true));
    }
    assert_work(scene, (crl_counters){0});
    scene_destroy(scene);
}

static void each_change_costs_only_what_it_reaches(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 150, .height = 140});
    scene_read_all(scene);
    scene_set_glow(scene, 20, 20, (crl_rgb){2, 2, 2});
    assert_work(scene, (crl_counters){.glow_tiles = 24 * 24});

    scene_add_lamp(scene, white_lamp(100, 100, 6));
    assert_work(scene, (crl_counters){.sights = 1, .static_subchunks = 9});
    scene_set_opaque(scene, 106, 100, true);
    assert_int_equal(work_of_reading_all(scene).sights, 0);
    scene_set_opaque(scene, 105, 100, true);
    assert_int_equal(work_of_reading_all(scene).sights, 1);

    crl_lamp_desc blinking = white_lamp(100, 100, 3);
    blinking.owner = CRL_EPHEMERON;
    blinking.transition = CRL_STEP;
    blinking.to = (crl_shine){{1, 0, 0}, 3, 1};
    blinking.duration = 1;
    const crl_lamp_id id = scene_add_lamp(scene, blinking);
    assert_work(scene, (crl_counters){.sights = 1, .dynamic_subchunks = 1});
    assert_ok(crl_lamp_move(scene->world, id, 100.9f, 100.1f));
    assert_work(scene, (crl_counters){.dynamic_subchunks = 1});
    assert_ok(crl_lamp_move(scene->world, id, 101.1f, 100.1f));
    assert_work(scene, (crl_counters){.sights = 1, .dynamic_subchunks = 2});
    scene_set_time(scene, 0.9);
    assert_work(scene, (crl_counters){0});
    scene_set_time(scene, 1.1);
    assert_work(scene, (crl_counters){.dynamic_subchunks = 2});
    scene_destroy(scene);
}

static void trimming_keeps_what_is_near_and_reuses_the_rest(void **state) {
    (void)state;
    Scene *scene = settled_scene(100);
    const uint64_t allocations = crl_read_counters(scene->world).allocations;
    crl_trim(scene->world, 20, 20, 30);
    assert_int_equal(work_of_reading_all(scene).static_subchunks, 19 * 18 - 8 * 8);
    crl_trim(scene->world, INT_MIN, INT_MAX, -1);
    assert_int_equal(work_of_reading_all(scene).static_subchunks, 19 * 18);
    assert_int_equal(crl_read_counters(scene->world).allocations, allocations);
    scene_destroy(scene);
}

static void a_steady_frame_allocates_nothing(void **state) {
    (void)state;
    Scene *scene = settled_scene(100);
    crl_lamp_desc flare = white_lamp(0, 0, 7);
    flare.owner = CRL_EPHEMERON;
    const crl_lamp_id id = scene_add_lamp(scene, flare);
    uint64_t after_first_lap = 0;
    for (int frame = 0; frame < 300; frame++) {
        if (frame == 100)
            after_first_lap = crl_read_counters(scene->world).allocations;
        const int along = 20 + frame % 100;
        scene_set_time(scene, frame / 60.0);
        assert_ok(crl_lamp_move(scene->world, id, (float)along, (float)along));
        crl_subchunk subchunk;
        for (int i = 0; i < 25; i++)
            assert_ok(crl_read_subchunk(scene->world, along / 8 - 2 + i % 5, along / 8 - 2 + i / 5,
                                        CRL_ALL_LAYERS, &subchunk));
        crl_trim(scene->world, along, along, 24);
    }
    assert_int_equal(crl_read_counters(scene->world).allocations, after_first_lap);
    scene_destroy(scene);
}

static void the_largest_world_computes_only_what_is_read(void **state) {
    (void)state;
    crl_world *world = NULL;
    assert_ok(
        crl_world_create(&(crl_world_desc){.width = CRL_MAX_SIDE, .height = CRL_MAX_SIDE}, &world));
    const int last = CRL_MAX_SIDE - 1;
    for (int y = last; y > 0; y -= 64)
        for (int x = last; x > 0; x -= 64) {
            const crl_lamp_desc lamp = white_lamp(x, y, CRL_MAX_RANGE);
            assert_ok(crl_lamp_add(world, &lamp, NULL));
            assert_ok(crl_set_glow(world, x, y, (crl_rgb){1, 1, 1}));
        }
    crl_light light;
    assert_ok(crl_read_tile(world, last, last, &light));
    assert_rgb_near(light.total, (crl_rgb){3, 3, 3}, 0.001f);
    const crl_counters work = crl_read_counters(world);
    assert_int_equal(work.glow_tiles, 64 * 64);
    assert_int_equal(work.sights + work.static_subchunks + work.dynamic_subchunks, 3);
    crl_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_world_recomputes_nothing),
        cmocka_unit_test(each_change_costs_only_what_it_reaches),
        cmocka_unit_test(trimming_keeps_what_is_near_and_reuses_the_rest),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(the_largest_world_computes_only_what_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
