#include "scene.h"

#include <string.h>

static void any_sequence_of_changes_equals_a_fresh_bake(void **state) {
    (void)state;
    const int sizes[][2] = {{77, 69}, {140, 11}, {9, 7}, {64, 72}};
    const float falloffs[] = {0.2f, 0.45f, 0.07f};
    for (int seed = 0; seed < 8; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = sizes[seed % 4][0],
                                                .height = sizes[seed % 4][1],
                                                .wall_percent = 4 * seed,
                                                .glow_sources = 10,
                                                .lamps = 25,
                                                .falloff = falloffs[seed % 3],
                                                .seed = seed});
        for (int round = 0; round < 15; round++) {
            /* Reads between the changes leave the caches in every state of repair. */
            for (int changes = roll(scene, 20); changes >= 0; changes--) {
                scene_change_at_random(scene);
                const int x = roll(scene, scene->grid.width);
                scene_light(scene, x, roll(scene, scene->grid.height));
            }
            assert_same_bits(scene, scene_bake_afresh(scene, false));
        }
        scene_destroy(scene);
    }
}

static void vector_and_portable_paths_give_the_same_bits(void **state) {
    (void)state;
    for (int seed = 0; seed < 6; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = 60 + 9 * seed,
                                                .height = 75 - 7 * seed,
                                                .wall_percent = 6 * seed,
                                                .glow_sources = 30,
                                                .lamps = 150,
                                                .seed = seed});
        scene_set_time(scene, seed * 0.77);
        assert_same_bits(scene, scene_bake_afresh(scene, true));
        scene_destroy(scene);
    }
}

static void both_paths_agree_on_a_crowd_of_faint_lamps(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 12, .height = 10, .wall_percent = 3});
    while (scene->lamp_count < SCENE_MAX_LAMPS) {
        crl_lamp_desc lamp = roll_lamp(scene);
        lamp.shine.brightness *= scene->lamp_count < 20 ? 1e-22f : 0.02f;
        lamp.to.brightness = lamp.shine.brightness;
        scene_add_lamp(scene, lamp);
        if (scene->lamp_count % 16 == 0)
            assert_same_bits(scene, scene_bake_afresh(scene, true));
    }
    scene_destroy(scene);
}

/* The values and the stamp that one layer of a sub-chunk last showed. */
typedef struct Sighting {
    float planes[7][CRL_SUBCHUNK * CRL_SUBCHUNK];
    uint64_t stamp;
} Sighting;

static Sighting look(const Scene *scene, crl_layers layer) {
    crl_subchunk read;
    assert_ok(crl_read_subchunk(scene->world, 1, 1, layer, &read));
    const bool baked = layer == CRL_BAKED;
    assert_null(baked ? read.dynamic_rgba[0] : read.glow[0]);
    Sighting seen = {.stamp = baked ? read.baked_stamp : read.dynamic_stamp};
    for (int i = 0; i < 4; i++)
        memcpy(seen.planes[i], (baked ? read.static_rgba : read.dynamic_rgba)[i],
               sizeof *seen.planes);
    for (int i = 0; baked && i < 3; i++)
        memcpy(seen.planes[4 + i], read.glow[i], sizeof *seen.planes);
    return seen;
}

static void a_stamp_grows_exactly_when_its_values_change(void **state) {
    (void)state;
    for (crl_layers layer = CRL_BAKED; layer <= CRL_DYNAMIC; layer++) {
        Scene *scene = scene_create((SceneDesc){
            .width = 40, .height = 40, .wall_percent = 15, .glow_sources = 5, .lamps = 12});
        Sighting before = look(scene, layer);
        int changes = 0;
        for (int i = 0; i < 500; i++) {
            scene_change_at_random(scene);
            const Sighting now = look(scene, layer);
            if (memcmp((const void *)now.planes, (const void *)before.planes, sizeof now.planes) !=
                0) {
                assert_true(now.stamp > before.stamp);
                changes++;
            } else {
                assert_int_equal(now.stamp, before.stamp);
            }
            before = now;
        }
        assert_in_range(changes, 10, 400);

        crl_trim(scene->world, 1000, 1000, 0);
        assert_true(look(scene, layer).stamp > before.stamp);
        scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_sequence_of_changes_equals_a_fresh_bake),
        cmocka_unit_test(vector_and_portable_paths_give_the_same_bits),
        cmocka_unit_test(both_paths_agree_on_a_crowd_of_faint_lamps),
        cmocka_unit_test(a_stamp_grows_exactly_when_its_values_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
