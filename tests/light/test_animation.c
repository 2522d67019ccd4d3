#include "scene.h"

#include <float.h>
#include <math.h>

#define TOLERANCE 0.0001f

/* Goes from dark to full in two seconds, so its brightness is the blend's k. */
static crl_lamp_id add_animated(Scene *scene, crl_transition transition, int x, float phase) {
    return scene_add_lamp(scene, (crl_lamp_desc){.x = (float)x,
                                                 .shine = {{1, 0, 0.5f}, 2, 0},
                                                 .transition = transition,
                                                 .to = {{0, 1, 0.5f}, 6, 1},
                                                 .duration = 2,
                                                 .phase = phase});
}

static crl_shine shine_at(Scene *scene, crl_lamp_id lamp, double seconds) {
    crl_shine shine;
    scene_set_time(scene, seconds);
    assert_ok(crl_lamp_shine(scene->world, lamp, &shine));
    return shine;
}

static void transitions_follow_their_curves(void **state) {
    (void)state;
    const struct {
        double seconds;
        float smooth, ease, step;
    } moments[] = {
        {0, 0, 0, 0},
        {0.5, 0.25f, 0.14645f, 0},
        {2, 1, 1, 1},
        {2.5, 0.75f, 0.85355f, 1},
        {4, 0, 0, 0},
        {-0.5, 0.25f, 0.14645f, 1},
        {4e9 + 1, 0.5f, 0.5f, 0},
    };
    Scene *scene = scene_draw(".\n");
    const crl_lamp_id smooth = add_animated(scene, CRL_SMOOTH, 0, 0);
    const crl_lamp_id ease = add_animated(scene, CRL_EASE, 0, 0);
    const crl_lamp_id step = add_animated(scene, CRL_STEP, 0, 0);
    for (size_t i = 0; i < sizeof moments / sizeof *moments; i++) {
        const double seconds = moments[i].seconds;
        assert_near(shine_at(scene, smooth, seconds).brightness, moments[i].smooth, TOLERANCE);
        assert_near(shine_at(scene, ease, seconds).brightness, moments[i].ease, TOLERANCE);
        assert_near(shine_at(scene, step, seconds).brightness, moments[i].step, 0);
    }
    scene_destroy(scene);
}

static void colour_and_range_blend_too_and_phase_runs_ahead(void **state) {
    (void)state;
    Scene *scene = scene_draw("......\n");
    const crl_lamp_id lamp = add_animated(scene, CRL_SMOOTH, 0, 1);
    const crl_shine shine = shine_at(scene, lamp, 0.5);
    assert_rgb_near(shine.color, (crl_rgb){0.25f, 0.75f, 0.5f}, TOLERANCE);
    assert_near(shine.range, 5, TOLERANCE);
    assert_near(scene_light(scene, 4, 0).dynamic_a, 0.75f * 0.2f, TOLERANCE);

    assert_ok(crl_lamp_switch(scene->world, lamp, false));
    assert_near(shine_at(scene, lamp, 0.5).brightness, 0, 0);
    assert_near(scene_light(scene, 4, 0).dynamic_a, 0, 0);
    scene_destroy(scene);
}

static void flicker_is_pinned_and_fixed_by_the_first_tile(void **state) {
    (void)state;
    const float pinned[] = {0.9108436f, 0.6381971f, 0.6821793f, 0.7466884f, 0.5848873f};
    Scene *scene = scene_draw("....\n");
    const crl_lamp_id lamp = add_animated(scene, CRL_FLICKER, 3, 0);
    const crl_lamp_id neighbour = add_animated(scene, CRL_FLICKER, 2, 0);
    assert_ok(crl_lamp_move(scene->world, lamp, 2, 0));
    for (int i = 0; i < 5; i++) {
        assert_near(shine_at(scene, lamp, 1.5 * i).brightness, pinned[i], 1e-6f);
        assert_true(fabsf(shine_at(scene, neighbour, 1.5 * i).brightness - pinned[i]) > 0.001f);
    }
    scene_destroy(scene);
}

static float largest_jump(Scene *scene, crl_lamp_id lamp, double interval) {
    float largest = 0, before = shine_at(scene, lamp, -1000 * interval).brightness;
    for (int i = -999; i < 1000; i++) {
        const float now = shine_at(scene, lamp, i * interval).brightness;
        assert_true(now >= 0 && now <= 1);
        largest = fmaxf(largest, fabsf(now - before));
        before = now;
    }
    return largest;
}

static void flicker_is_continuous_and_lively(void **state) {
    (void)state;
    Scene *scene = scene_draw(".\n");
    const crl_lamp_id lamp = add_animated(scene, CRL_FLICKER, 0, 0);
    assert_true(largest_jump(scene, lamp, 0.02) < 0.016f);
    assert_true(largest_jump(scene, lamp, 2) > 0.9f);
    assert_true(largest_jump(scene, lamp, DBL_MAX / 1001) <= 1);
    scene_destroy(scene);
}

static void calm_slows_transitions_and_eases_steps(void **state) {
    (void)state;
    Scene *scene = scene_draw(".\n");
    const crl_lamp_id step = add_animated(scene, CRL_STEP, 0, 0);
    scene_set_time(scene, 2.5);
    assert_near(scene_light(scene, 0, 0).dynamic_a, 1, 0);
    assert_ok(crl_set_calm(scene->world, 5));
    assert_near(scene_light(scene, 0, 0).dynamic_a, 0.5f, TOLERANCE);
    assert_true(largest_jump(scene, step, 0.02) < 0.007f);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transitions_follow_their_curves),
        cmocka_unit_test(colour_and_range_blend_too_and_phase_runs_ahead),
        cmocka_unit_test(flicker_is_pinned_and_fixed_by_the_first_tile),
        cmocka_unit_test(flicker_is_continuous_and_lively),
        cmocka_unit_test(calm_slows_transitions_and_eases_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
