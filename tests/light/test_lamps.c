#include "scene.h"

#include <math.h>
#include <stdlib.h>

#define TOLERANCE 0.0001f

static Scene *busy_scene(int seed) {
    Scene *scene = scene_create((SceneDesc){.width = 70,
                                            .height = 21,
                                            .wall_percent = 12,
                                            .glow_sources = 9,
                                            .lamps = 50,
                                            .seed = seed});
    scene_set_time(scene, 1.7 * seed);
    return scene;
}

static int64_t rank_of(const crl_lamp_desc *desc) {
    int64_t place = desc->owner == CRL_DECORATOR ? (int)desc->y * 1000 + (int)desc->x : 1000000;
    return place * 1000 + desc->birth;
}

static int compare_lamps(const void *left, const void *right) {
    const SceneLamp *a = *(const SceneLamp *const *)left, *b = *(const SceneLamp *const *)right;
    const int64_t ahead = rank_of(&a->desc) - rank_of(&b->desc);
    return ahead ? (ahead > 0) - (ahead < 0) : (a > b) - (a < b);
}

static void add_by_the_rules(const Scene *scene, const SceneLamp *lamp, int x, int y,
                             crl_light *light) {
    const crl_lamp_desc *desc = &lamp->desc;
    crl_shine shine;
    assert_ok(crl_lamp_shine(scene->world, lamp->id, &shine));
    const bool decorator = desc->owner == CRL_DECORATOR;
    const float distance = hypotf((float)x + 0.5f - (decorator ? floorf(desc->x) + 0.5f : desc->x),
                                  (float)y + 0.5f - (decorator ? floorf(desc->y) + 0.5f : desc->y));
    if (distance >= shine.range || !reference_sees(&scene->grid, (int)desc->x, (int)desc->y, x, y))
        return;
    const bool fixed = decorator && desc->transition == CRL_STEADY && !desc->switched;
    crl_rgb *rgb = fixed ? &light->static_rgb : &light->dynamic_rgb;
    float *alpha = fixed ? &light->static_a : &light->dynamic_a;
    const float added = (1 - *alpha) * shine.brightness * (1 - distance / shine.range);
    *rgb = (crl_rgb){rgb->r + shine.color.r * added, rgb->g + shine.color.g * added,
                     rgb->b + shine.color.b * added};
    *alpha += added;
}

static void assert_follows_the_rules(const Scene *scene) {
    const SceneLamp *ordered[SCENE_MAX_LAMPS];
    for (int i = 0; i < scene->lamp_count; i++)
        ordered[i] = &scene->lamps[i];
    qsort(ordered, scene->lamp_count, sizeof(const SceneLamp *), compare_lamps);

    for (int y = 0; y < scene->grid.height; y++)
        for (int x = 0; x < scene->grid.width; x++) {
            crl_light rules = {0}, actual = scene_light(scene, x, y);
            for (int i = 0; i < scene->lamp_count; i++)
                add_by_the_rules(scene, ordered[i], x, y, &rules);
            assert_rgb_near(actual.static_rgb, rules.static_rgb, TOLERANCE);
            assert_rgb_near(actual.dynamic_rgb, rules.dynamic_rgb, TOLERANCE);
            assert_near(actual.static_a, rules.static_a, TOLERANCE);
            assert_near(actual.dynamic_a, rules.dynamic_a, TOLERANCE);
            const float lamps = rules.static_rgb.g + (1 - rules.static_a) * rules.dynamic_rgb.g;
            assert_near(actual.total.g, actual.glow.g + 2 * lamps, TOLERANCE);
        }
}

static void lamps_add_by_the_rules_and_in_order(void **state) {
    (void)state;
    for (int seed = 0; seed < 3; seed++) {
        Scene *scene = busy_scene(seed);
        assert_follows_the_rules(scene);
        for (int i = 0; i < 100; i++)
            scene_change_at_random(scene);
        assert_follows_the_rules(scene);
        scene_destroy(scene);
    }
}

static void in_one_tile_the_lower_birth_comes_first_and_then_the_older(void **state) {
    (void)state;
    Scene *scene = scene_draw(".\n");
    scene_add_lamp(scene, (crl_lamp_desc){.shine = {{1, 0, 0}, 4, 0.5f}, .birth = 2});
    scene_add_lamp(scene, (crl_lamp_desc){.shine = {{0, 1, 0}, 4, 0.5f}, .birth = 1});
    scene_add_lamp(scene, (crl_lamp_desc){.shine = {{0, 0, 1}, 4, 0.5f}, .birth = 1});
    assert_rgb_near(scene_light(scene, 0, 0).static_rgb, (crl_rgb){0.125f, 0.5f, 0.25f}, 0);
    scene_destroy(scene);
}

static void adding_a_lamp_last_never_darkens_a_tile(void **state) {
    (void)state;
    Scene *scene = busy_scene(4);
    crl_rgb before[21][70] = {0};
    for (uint32_t birth = 10; birth < 30; birth++) {
        for (int y = 0; y < 21; y++)
            for (int x = 0; x < 70; x++) {
                const crl_rgb now = scene_light(scene, x, y).total, was = before[y][x];
                assert_true(now.r >= was.r && now.g >= was.g && now.b >= was.b);
                before[y][x] = now;
            }
        crl_lamp_desc last = roll_lamp(scene);
        last.owner = CRL_EPHEMERON;
        last.birth = birth;
        scene_add_lamp(scene, last);
    }
    scene_destroy(scene);
}

static void a_removed_lamp_leaves_no_trace(void **state) {
    (void)state;
    Scene *scene = busy_scene(5);
    crl_world *untouched = scene_bake_afresh(scene, false);
    for (int i = 0; i < 20; i++)
        scene_add_lamp(scene, roll_lamp(scene));
    while (scene->lamp_count > 50) {
        scene_read_all(scene);
        scene_remove_lamp(scene, 50 + roll(scene, scene->lamp_count - 50));
    }
    assert_same_bits(scene, untouched);
    scene_destroy(scene);
}

static void the_shortest_range_lights_only_the_centre(void **state) {
    (void)state;
    Scene *scene = scene_draw("..\n");
    scene_add_lamp(scene, white_lamp(0, 0, 1e-44f));
    assert_near(scene_light(scene, 0, 0).static_a, 1, 0);
    assert_near(scene_light(scene, 1, 0).static_a, 0, 0);
    scene_destroy(scene);
}

static crl_rgb steady_light(const Scene *scene, int x, int y, uint32_t without_tags) {
    crl_rgb light;
    assert_ok(crl_steady_light(scene->world, x, y, without_tags, &light));
    return light;
}

static void steady_light_is_the_total_with_lamps_halfway_and_tags_left_out(void **state) {
    (void)state;
    Scene *scene = busy_scene(6), *stilled = busy_scene(6);
    scene_set_time(stilled, 0);
    for (SceneLamp *lamp = stilled->lamps; lamp < stilled->lamps + stilled->lamp_count; lamp++) {
        if (lamp->desc.transition != CRL_STEADY)
            lamp->desc.transition = CRL_SMOOTH;
        lamp->desc.phase = lamp->desc.duration / 2;
        lamp->desc.off = lamp->desc.tags & 2;
        assert_ok(crl_lamp_change(stilled->world, lamp->id, &lamp->desc));
    }
    for (int y = -1; y <= 21; y++) {
        scene_set_time(scene, y);
        crl_trim(scene->world, 0, 0, 0);
        for (int x = -1; x <= 70; x++)
            assert_rgb_near(steady_light(scene, x, y, 2), scene_light(stilled, x, y).total, 0);
    }
    assert_int_equal(crl_read_counters(scene->world).sights, 0);
    scene_destroy(scene);
    scene_destroy(stilled);
}

static void steady_light_has_the_same_bits_on_every_machine(void **state) {
    (void)state;
    Scene *scene = busy_scene(7);
    assert_rgb_near(steady_light(scene, 30, 10, 0),
                    (crl_rgb){0x1.777a18p+0f, 0x0p+0f, 0x1.db81a4p-2f}, 0);
    scene_destroy(scene);
}

typedef struct Shares {
    crl_share items[SCENE_MAX_LAMPS];
    int count;
} Shares;

static void collect(const crl_share *share, void *context) {
    Shares *shares = context;
    shares->items[shares->count++] = *share;
}

static void the_shares_of_a_tile_sum_to_its_total(void **state) {
    (void)state;
    Scene *scene = busy_scene(8);
    for (int i = 0; i < 200; i++) {
        const int x = roll(scene, 70), y = roll(scene, 21);
        Shares shares = {.count = 0};
        assert_ok(crl_explain(scene->world, x, y, collect, &shares));
        crl_rgb sum = {0};
        for (const crl_share *share = shares.items; share < shares.items + shares.count; share++) {
            sum = (crl_rgb){sum.r + share->light.r, sum.g + share->light.g, sum.b + share->light.b};
            if (share->kind != CRL_SHARE_GLOW)
                assert_int_equal(share->blocked, !crl_sees(scene->world, share->x, share->y, x, y));
            if (share->blocked)
                assert_true(crl_is_opaque(scene->world, share->blocker_x, share->blocker_y));
        }
        assert_rgb_near(sum, scene_light(scene, x, y).total, TOLERANCE);
        scene_change_at_random(scene);
    }
    scene_destroy(scene);
}

static void an_explanation_names_sources_distances_and_blockers(void **state) {
    (void)state;
    Scene *scene = scene_draw(".#...\n"
                              ".....\n");
    scene_set_glow(scene, 0, 0, (crl_rgb){2, 0, 0});
    scene_set_glow(scene, 3, 0, (crl_rgb){1, 1, 0});
    crl_lamp_desc hidden = white_lamp(0, 0, 4);
    hidden.user = 77;
    scene_add_lamp(scene, hidden);
    scene_add_lamp(scene, white_lamp(4, 0, 4));
    scene_add_lamp(scene, white_lamp(4, 1, 2));

    Shares shares = {.count = 0};
    assert_ok(crl_explain(scene->world, 2, 0, collect, &shares));
    assert_int_equal(shares.count, 4);
    const crl_share *share = shares.items;
    assert_rgb_near(share[0].alone, (crl_rgb){0.8f, 0.8f, 0}, TOLERANCE);
    assert_rgb_near(share[0].light, (crl_rgb){0, 0.8f, 0}, TOLERANCE);
    assert_near(share[1].distance, 4, 0);
    assert_rgb_near(share[1].light, (crl_rgb){1.2f, 0, 0}, TOLERANCE);
    assert_true(share[2].blocked && share[2].blocker_x == 1 && share[2].blocker_y == 0);
    assert_int_equal(share[2].user, 77);
    assert_int_equal(share[3].kind, CRL_SHARE_STATIC);
    assert_rgb_near(share[3].alone, (crl_rgb){1, 1, 1}, TOLERANCE);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lamps_add_by_the_rules_and_in_order),
        cmocka_unit_test(in_one_tile_the_lower_birth_comes_first_and_then_the_older),
        cmocka_unit_test(adding_a_lamp_last_never_darkens_a_tile),
        cmocka_unit_test(a_removed_lamp_leaves_no_trace),
        cmocka_unit_test(the_shortest_range_lights_only_the_centre),
        cmocka_unit_test(steady_light_is_the_total_with_lamps_halfway_and_tags_left_out),
        cmocka_unit_test(steady_light_has_the_same_bits_on_every_machine),
        cmocka_unit_test(the_shares_of_a_tile_sum_to_its_total),
        cmocka_unit_test(an_explanation_names_sources_distances_and_blockers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
