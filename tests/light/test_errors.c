#include "scene.h"

#include <limits.h>
#include <math.h>

#define assert_refused(call) assert_int_equal(call, CRL_ERROR_ARGUMENT)

static Scene *small_scene(void) {
    Scene *scene =
        scene_create((SceneDesc){.width = 10, .height = 6, .glow_sources = 2, .lamps = 4});
    scene_read_all(scene);
    return scene;
}

static void assert_unchanged_and_destroy(Scene *scene) {
    assert_same_bits(scene, scene_bake_afresh(scene, false));
    scene_destroy(scene);
}

static void a_bad_world_is_refused(void **state) {
    (void)state;
    const crl_world_desc bad[] = {
        {.width = 0, .height = 1},
        {.width = 1, .height = -1},
        {.width = CRL_MAX_SIDE + 1, .height = 1},
        {.width = 1, .height = CRL_MAX_SIDE + 1},
        {.width = 1, .height = 1, .glow_falloff = 0.04f},
        {.width = 1, .height = 1, .glow_falloff = 8.1f},
        {.width = 1, .height = 1, .glow_falloff = NAN},
    };
    crl_world *world = NULL;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_refused(crl_world_create(&bad[i], &world));
    assert_null(world);
    crl_world_destroy(world);
}

static void bad_tiles_glow_and_times_are_refused(void **state) {
    (void)state;
    Scene *scene = small_scene();
    crl_world *world = scene->world;
    assert_refused(crl_set_opaque(world, 10, 0, true));
    assert_refused(crl_set_opaque(world, 0, -1, false));
    assert_refused(crl_set_glow(world, 0, 6, (crl_rgb){1, 1, 1}));
    assert_refused(crl_set_glow(world, 1, 1, (crl_rgb){-1, 1, 1}));
    assert_refused(crl_set_glow(world, 1, 1, (crl_rgb){1, 8.01f, 1}));
    assert_refused(crl_set_glow(world, 1, 1, (crl_rgb){1, 1, NAN}));
    assert_refused(crl_set_time(world, (double)INFINITY));
    assert_refused(crl_set_calm(world, -1));
    assert_refused(crl_set_calm(world, NAN));
    assert_refused(crl_read_subchunk(world, 0, 0, (crl_layers)0, &(crl_subchunk){0}));
    assert_unchanged_and_destroy(scene);
}

static void a_bad_lamp_is_refused(void **state) {
    (void)state;
    const crl_shine good = {{1, 1, 1}, 5, 1};
    const crl_lamp_desc bad[] = {
        {.x = 10, .shine = good},
        {.y = -0.5f, .shine = good},
        {.x = NAN, .shine = good},
        {.owner = (crl_owner)2, .shine = good},
        {.shine = {{1.1f, 1, 1}, 5, 1}},
        {.shine = {{1, 1, 1}, 0, 1}},
        {.shine = {{1, 1, 1}, 32.1f, 1}},
        {.shine = {{1, 1, 1}, 5, NAN}},
        {.shine = good, .transition = (crl_transition)5, .to = good, .duration = 1},
        {.shine = good, .transition = CRL_EASE, .duration = 1},
        {.shine = good, .transition = CRL_EASE, .to = good},
        {.shine = good, .transition = CRL_EASE, .to = good, .duration = INFINITY},
        {.shine = good, .transition = CRL_EASE, .to = good, .duration = 1, .phase = NAN},
    };
    Scene *scene = small_scene();
    crl_lamp_id id = scene->lamps[0].id;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_refused(crl_lamp_add(scene->world, &bad[i], &id));
        assert_refused(crl_lamp_change(scene->world, id, &bad[i]));
    }
    assert_refused(crl_lamp_move(scene->world, id, 1, 6));
    assert_refused(crl_lamp_move(scene->world, id, INFINITY, 1));
    assert_unchanged_and_destroy(scene);
}

static void an_id_dies_with_its_lamp_even_when_the_slot_is_reused(void **state) {
    (void)state;
    Scene *scene = small_scene();
    const crl_lamp_desc lamp = white_lamp(2, 2, 5);
    const crl_lamp_id removed = scene->lamps[0].id;
    scene_remove_lamp(scene, 0);
    assert_int_equal(scene_add_lamp(scene, lamp).index, removed.index);

    const crl_lamp_id dead[] = {removed, {0, 0}, {4, 1}, {UINT32_MAX, 1}};
    for (size_t i = 0; i < sizeof dead / sizeof *dead; i++) {
        crl_shine shine;
        assert_int_equal(crl_lamp_remove(scene->world, dead[i]), CRL_ERROR_NO_LAMP);
        assert_int_equal(crl_lamp_change(scene->world, dead[i], &lamp), CRL_ERROR_NO_LAMP);
        assert_int_equal(crl_lamp_move(scene->world, dead[i], 1, 1), CRL_ERROR_NO_LAMP);
        assert_int_equal(crl_lamp_switch(scene->world, dead[i], false), CRL_ERROR_NO_LAMP);
        assert_int_equal(crl_lamp_shine(scene->world, dead[i], &shine), CRL_ERROR_NO_LAMP);
    }
    assert_unchanged_and_destroy(scene);
}

static void outside_the_map_is_opaque_and_black(void **state) {
    (void)state;
    Scene *scene = small_scene();
    scene_add_lamp(scene, white_lamp(9, 5, 20));
    scene_set_glow(scene, 9, 5, (crl_rgb){4, 4, 4});
    const int outside[][2] = {{-1, 0}, {10, 0}, {0, 6}, {INT_MAX, INT_MIN}};
    crl_subchunk read;
    for (int i = 0; i < 4; i++) {
        const int x = outside[i][0], y = outside[i][1];
        assert_true(crl_is_opaque(scene->world, x, y));
        assert_false(crl_sees(scene->world, 0, 0, x, y));
        assert_rgb_near(scene_light(scene, x, y).total, (crl_rgb){0}, 0);
        assert_ok(crl_read_subchunk(scene->world, x, y, CRL_ALL_LAYERS, &read));
        assert_near(read.glow[0][0] + read.static_rgba[3][0] + read.dynamic_rgba[3][63], 0, 0);
    }
    assert_ok(crl_read_subchunk(scene->world, 1, 0, CRL_BAKED, &read));
    for (int tile = 0; tile < CRL_SUBCHUNK * CRL_SUBCHUNK; tile++) {
        const bool inside = tile % CRL_SUBCHUNK < 2 && tile / CRL_SUBCHUNK < 6;
        assert_int_equal(read.glow[0][tile] > 0, inside);
        assert_int_equal(read.static_rgba[3][tile] > 0, inside);
    }
    scene_destroy(scene);
}

static void ignore_share(const crl_share *share, void *context) {
    (void)share;
    assert_null(context);
}

static void a_null_world_is_refused_or_has_no_tiles(void **state) {
    (void)state;
    const crl_lamp_desc lamp = white_lamp(0, 0, 5);
    crl_lamp_id id = {0, 1};
    assert_refused(crl_set_opaque(NULL, 0, 0, true));
    assert_refused(crl_set_glow(NULL, 0, 0, (crl_rgb){1, 1, 1}));
    assert_refused(crl_lamp_add(NULL, &lamp, &id));
    assert_refused(crl_lamp_remove(NULL, id));
    assert_refused(crl_lamp_change(NULL, id, &lamp));
    assert_refused(crl_lamp_move(NULL, id, 0, 0));
    assert_refused(crl_lamp_switch(NULL, id, true));
    assert_refused(crl_lamp_shine(NULL, id, &(crl_shine){0}));
    assert_refused(crl_set_time(NULL, 1));
    assert_refused(crl_set_calm(NULL, 1));
    assert_refused(crl_read_tile(NULL, 0, 0, &(crl_light){0}));
    assert_refused(crl_read_subchunk(NULL, 0, 0, CRL_ALL_LAYERS, &(crl_subchunk){0}));
    assert_refused(crl_steady_light(NULL, 0, 0, 0, &(crl_rgb){0}));
    assert_refused(crl_explain(NULL, 0, 0, ignore_share, NULL));
    assert_refused(crl_bake_glow(NULL));

    assert_true(crl_is_opaque(NULL, 0, 0));
    assert_false(crl_sees(NULL, 0, 0, 0, 0));
    const crl_counters counters = crl_read_counters(NULL), none = {0};
    assert_memory_equal(&counters, &none, sizeof none);
    crl_trim(NULL, 0, 0, 0);
    crl_world_destroy(NULL);
}

static void any_other_null_is_refused_unless_the_header_allows_it(void **state) {
    (void)state;
    Scene *scene = small_scene();
    crl_world *world = scene->world;
    crl_lamp_id id = scene->lamps[0].id;
    assert_refused(crl_world_create(NULL, &world));
    assert_refused(crl_world_create(&(crl_world_desc){.width = 1, .height = 1}, NULL));
    assert_refused(crl_lamp_add(world, NULL, &id));
    assert_refused(crl_lamp_change(world, id, NULL));
    assert_refused(crl_lamp_shine(world, id, NULL));
    for (int x = -1; x <= 0; x++) {
        assert_refused(crl_read_tile(world, x, 0, NULL));
        assert_refused(crl_read_subchunk(world, x, 0, CRL_ALL_LAYERS, NULL));
        assert_refused(crl_steady_light(world, x, 0, 0, NULL));
        assert_refused(crl_explain(world, x, 0, NULL, NULL));
    }
    /* A missing lamp is reported first. */
    assert_int_equal(crl_lamp_change(world, (crl_lamp_id){0}, NULL), CRL_ERROR_NO_LAMP);
    assert_int_equal(crl_lamp_shine(world, (crl_lamp_id){0}, NULL), CRL_ERROR_NO_LAMP);
    assert_unchanged_and_destroy(scene);

    const crl_lamp_desc lamp = white_lamp(0, 0, 5);
    assert_ok(crl_world_create(&(crl_world_desc){.width = 1, .height = 1, .opaque = NULL}, &world));
    assert_ok(crl_lamp_add(world, &lamp, NULL));
    assert_ok(crl_explain(world, 0, 0, ignore_share, NULL));
    crl_light light;
    assert_ok(crl_read_tile(world, 0, 0, &light));
    assert_rgb_near(light.total, (crl_rgb){2, 2, 2}, 0);
    crl_world_destroy(world);
}

#define assert_says(call, text) assert_string_equal(crl_error_text(world, call), text)

static void ignore_tile(int x, int y, void *context) {
    assert_true(x >= 0 && y >= 0 && !context);
}

static void an_error_names_the_call_and_the_argument(void **state) {
    (void)state;
    Scene *scene = small_scene();
    crl_world *world = scene->world;
    const crl_lamp_id id = scene->lamps[0].id;
    const crl_shine good = {{1, 1, 1}, 5, 1};
    assert_says(crl_set_opaque(world, 10, 0, true),
                "crl_set_opaque: x, y is 10, 0, outside the 10x6 map");
    assert_says(crl_set_glow(world, 1, 1, (crl_rgb){1, 8.5f, 1}),
                "crl_set_glow: glow.g is 8.5, but must be from 0 to 8");
    assert_says(crl_lamp_add(world, &(crl_lamp_desc){.shine = {{1, 1, 1}, 40, 1}}, NULL),
                "crl_lamp_add: shine.range is 40, but must be above 0 and at most 32");
    const crl_lamp_desc fading = {
        .shine = good, .transition = CRL_EASE, .to = {{0, 0, 2}, 5, 1}, .duration = 1};
    assert_says(crl_lamp_change(world, id, &fading),
                "crl_lamp_change: to.color.b is 2, but must be from 0 to 1");
    assert_says(crl_lamp_add(world, &(crl_lamp_desc){.shine = good, .spread = 5}, NULL),
                "crl_lamp_add: spread is 5, but must be 0, or from 10 to 360");
    assert_says(crl_lamp_add(world, &(crl_lamp_desc){.shine = good, .facing = INFINITY}, NULL),
                "crl_lamp_add: facing is inf, but must be finite");
    assert_says(crl_lamp_move(world, id, 1, 6.5f),
                "crl_lamp_move: x, y is 1, 6.5, outside the 10x6 map");
    assert_says(crl_lamp_shine(world, id, NULL), "crl_lamp_shine: shine is NULL");
    assert_says(crl_set_calm(world, -1),
                "crl_set_calm: seconds is -1, but must be finite and at least 0");
    assert_says(crl_fine_stamp(world, 2, 0, &(uint64_t){0}),
                "crl_fine_stamp: column, row is 2, 0, outside the map's 2x1 sub-chunks");
    assert_says(crl_lamp_remove(world, (crl_lamp_id){0}), "no such lamp");
    assert_says(crl_bake_glow(world), "no error");
    assert_string_equal(crl_error_text(NULL, crl_bake_glow(NULL)), "world is NULL");
    assert_string_equal(crl_world_desc_error(&(crl_world_desc){1, 0}),
                        "height must be from 1 to 4096");
    assert_null(crl_world_desc_error(&(crl_world_desc){1, 1}));
    assert_unchanged_and_destroy(scene);
}

static void bad_optics_and_views_are_refused(void **state) {
    (void)state;
    Scene *scene = small_scene();
    crl_world *world = scene->world;
    size_t count;
    crl_rgb light;
    assert_says(crl_set_optic(world, 0, -1, (crl_optic){0}),
                "crl_set_optic: x, y is 0, -1, outside the 10x6 map");
    assert_says(crl_set_optic(world, 0, 0, (crl_optic){(crl_optic_kind)5}),
                "crl_set_optic: kind is 5, but must be a crl_optic_kind");
    assert_says(crl_set_optic(world, 0, 0, (crl_optic){CRL_OPTIC_PANE, {1, 1, NAN}}),
                "crl_set_optic: color.b is nan, but must be from 0 to 1");
    assert_says(crl_set_optic(world, 0, 0, (crl_optic){CRL_OPTIC_SOURCE, .facing = (crl_compass)4}),
                "crl_set_optic: facing is 4, but must be a crl_compass");
    assert_says(crl_set_optic(world, 0, 0, (crl_optic){CRL_OPTIC_MIRROR, .slant = (crl_slant)2}),
                "crl_set_optic: slant is 2, but must be a crl_slant");
    assert_says(crl_read_runs(world, (crl_rect){0}, NULL, 1, &count),
                "crl_read_runs: runs is NULL");
    assert_says(crl_read_runs(world, (crl_rect){0}, NULL, 0, NULL), "crl_read_runs: count is NULL");
    assert_says(crl_take_changes(world, NULL), "crl_take_changes: area is NULL");
    assert_says(crl_field_of_view(world, 0, 0, -1, ignore_tile, NULL),
                "crl_field_of_view: radius is -1, but must be at least 0");
    assert_refused(crl_field_of_view(world, 0, 6, 1, ignore_tile, NULL));
    assert_refused(crl_field_of_view(world, 0, 0, 1, NULL, NULL));
    assert_refused(crl_read_face(world, 0, 0, (crl_compass)4, &light));
    assert_refused(crl_read_face(world, 0, 0, CRL_EAST, NULL));
    assert_refused(crl_read_seen(world, 0, 0, 0, 0, NULL));
    assert_int_equal(crl_optic_at(world, INT_MIN, 0).kind, CRL_OPTIC_NONE);
    assert_unchanged_and_destroy(scene);

    assert_refused(crl_set_optic(NULL, 0, 0, (crl_optic){0}));
    assert_refused(crl_read_runs(NULL, (crl_rect){0}, NULL, 0, &count));
    assert_refused(crl_take_changes(NULL, &(crl_rect){0}));
    assert_refused(crl_field_of_view(NULL, 0, 0, 1, ignore_tile, NULL));
    assert_refused(crl_read_face(NULL, 0, 0, CRL_EAST, &light));
    assert_refused(crl_read_seen(NULL, 0, 0, 0, 0, &light));
    assert_int_equal(crl_optic_at(NULL, 0, 0).kind, CRL_OPTIC_NONE);
}

static void every_status_has_its_own_text(void **state) {
    (void)state;
    for (int status = CRL_OK; status <= CRL_ERROR_NO_LAMP; status++)
        for (int other = status + 1; other <= CRL_ERROR_NO_LAMP + 1; other++)
            assert_string_not_equal(crl_status_text(status), crl_status_text(other));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_world_is_refused),
        cmocka_unit_test(bad_tiles_glow_and_times_are_refused),
        cmocka_unit_test(a_bad_lamp_is_refused),
        cmocka_unit_test(an_id_dies_with_its_lamp_even_when_the_slot_is_reused),
        cmocka_unit_test(outside_the_map_is_opaque_and_black),
        cmocka_unit_test(a_null_world_is_refused_or_has_no_tiles),
        cmocka_unit_test(any_other_null_is_refused_unless_the_header_allows_it),
        cmocka_unit_test(an_error_names_the_call_and_the_argument),
        cmocka_unit_test(bad_optics_and_views_are_refused),
        cmocka_unit_test(every_status_has_its_own_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
