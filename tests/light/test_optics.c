#include "optics_reference.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOLERANCE 0.0005f

static const crl_rgb WHITE = {1, 1, 1}, BLACK = {0};

/* ---- Worked cases ---- */

static void assert_like_case(Scene *scene, const char *name) {
    char path[1024], line[100];
    snprintf(path, sizeof path, "%s/%s.csv", CASES_FOLDER, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int rows = 0;
    assert_non_null(fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); rows++) {
        float values[5];
        char *rest = line;
        for (int i = 0; i < 5; i++, rest++)
            values[i] = strtof(rest, &rest);
        assert_rgb_near(scene_light(scene, (int)values[0], (int)values[1]).total,
                        (crl_rgb){values[2], values[3], values[4]}, 0.0002f);
    }
    fclose(file);
    for (int tile = 0; tile < scene->grid.width * scene->grid.height; tile++)
        rows -= !scene->grid.opaque[tile];
    assert_int_equal(rows, 0);
    scene_destroy(scene);
}

static crl_lamp_desc case_lamp(int x, int y, crl_rgb color) {
    return (crl_lamp_desc){.x = (float)x, .y = (float)y, .shine = {color, 8, 0.8f}};
}

static const crl_optic RED_PANE = {CRL_OPTIC_PANE, {1, 32 / 255.0f, 0}};

static void a_lamp_takes_the_colour_of_glass_and_glow_stops_at_it(void **state) {
    (void)state;
    Scene *scene = scene_draw("...#....\n"
                              "........\n"
                              "...#....\n");
    scene_add_lamp(scene, case_lamp(0, 1, WHITE));
    scene_set_glow(scene, 1, 1, (crl_rgb){2, 2, 2});
    scene_set_optic(scene, 3, 1, RED_PANE);
    assert_like_case(scene, "window");
}

static void what_a_pane_takes_does_not_dim_a_later_lamp(void **state) {
    (void)state;
    Scene *scene = scene_draw("..Y.C...\n"
                              "########\n"
                              "..C.....\n");
    scene_add_lamp(scene, case_lamp(0, 0, WHITE));
    scene_add_lamp(scene, case_lamp(0, 2, (crl_rgb){1, 0, 0}));
    scene_add_lamp(scene, case_lamp(5, 2, WHITE));
    assert_like_case(scene, "two-panes");
}

static void a_cone_faces_south_east(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 6, .height = 5});
    crl_lamp_desc lamp = case_lamp(0, 0, WHITE);
    lamp.spread = 60;
    lamp.facing = 135;
    scene_add_lamp(scene, lamp);
    assert_like_case(scene, "cone");
}

static void a_beam_crosses_itself_and_ends_at_the_back_of_its_source(void **state) {
    (void)state;
    assert_like_case(scene_draw("/..\\...\n"
                                ".......\n"
                                "\\>...\\.\n"
                                ".......\n"
                                "...\\./.\n"),
                     "mirrors");
}

static void white_splits_and_meets_again_as_yellow(void **state) {
    (void)state;
    assert_like_case(scene_draw("../.\\..\n"
                                ".......\n"
                                ">.P....\n"
                                ".......\n"
                                ".......\n"),
                     "prism");
}

static void a_beam_goes_on_when_a_wall_is_taken_away(void **state) {
    (void)state;
    Scene *scene = scene_draw(">...#...\n");
    scene_set_optic(scene, 2, 0, RED_PANE);
    assert_rgb_near(scene_light(scene, 5, 0).total, BLACK, 0);
    scene_set_opaque(scene, 4, 0, false);
    assert_like_case(scene, "beam-opened");
}

static void light_does_not_stay_in_a_loop_that_is_closed_on_it(void **state) {
    (void)state;
    Scene *scene = scene_draw(">....\\\n"
                              "......\n"
                              "..\\../\n");
    assert_rgb_near(scene_light(scene, 2, 1).beam, WHITE, 0);
    scene_set_optic(scene, 2, 0, (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_SLASH});
    assert_rgb_near(scene_light(scene, 2, 0).beam, WHITE, 0);
    assert_rgb_near(scene_light(scene, 2, 1).beam, BLACK, 0);
    assert_rgb_near(scene_light(scene, 4, 0).beam, BLACK, 0);
    scene_destroy(scene);
}

/* ---- Random worlds ---- */

static Scene *random_scene(int seed) {
    const int sizes[][2] = {{9, 7}, {21, 18}, {70, 10}, {13, 26}};
    const int width = sizes[seed % 4][0], height = sizes[seed % 4][1];
    return scene_create((SceneDesc){.width = width,
                                    .height = height,
                                    .wall_percent = seed % 3 * 6,
                                    .glow_sources = 4,
                                    .lamps = 10,
                                    .optics = width * height / (3 + seed % 5 * 3),
                                    .seed = seed});
}

/* Some changes pile up unread, and reads between the others leave beams traced. */
static void change_a_few_times(Scene *scene) {
    for (int changes = roll(scene, 12); changes >= 0; changes--) {
        scene_change_at_random(scene);
        if (roll(scene, 3) == 0)
            scene_light(scene, roll(scene, scene->grid.width), 0);
    }
}

static void add_share(const crl_share *share, void *context) {
    crl_light *sum = context;
    crl_rgb *parts[] = {&sum->total, share->kind == CRL_SHARE_BEAM ? &sum->beam : &sum->glow};
    for (int i = 0; i < 2; i++)
        *parts[i] = (crl_rgb){parts[i]->r + share->light.r, parts[i]->g + share->light.g,
                              parts[i]->b + share->light.b};
}

static void assert_follows_the_rules(const Scene *scene) {
    crl_light *expected = reference_light(scene);
    for (int tile = 0; tile < scene->grid.width * scene->grid.height; tile++) {
        const int x = tile % scene->grid.width, y = tile / scene->grid.width;
        const crl_light light = scene_light(scene, x, y), *rules = &expected[tile];
        assert_rgb_near(light.beam, rules->beam, 0);
        assert_rgb_near(light.glow, rules->glow, TOLERANCE);
        assert_rgb_near(light.static_rgb, rules->static_rgb, TOLERANCE);
        assert_rgb_near(light.dynamic_rgb, rules->dynamic_rgb, TOLERANCE);
        assert_near(light.static_a, rules->static_a, TOLERANCE);
        assert_near(light.dynamic_a, rules->dynamic_a, TOLERANCE);
        assert_rgb_near(light.total, rules->total, TOLERANCE);

        crl_subchunk read;
        assert_ok(crl_read_subchunk(scene->world, x / 8, y / 8, CRL_DYNAMIC, &read));
        const int n = y % 8 * 8 + x % 8;
        assert_rgb_near((crl_rgb){read.beam[0][n], read.beam[1][n], read.beam[2][n]}, light.beam,
                        0);
        crl_light shares = {0};
        assert_ok(crl_explain(scene->world, x, y, add_share, &shares));
        assert_rgb_near(shares.beam, light.beam, 0);
        assert_rgb_near(shares.total, light.total, TOLERANCE);
    }
    free(expected);
}

static void every_layer_follows_the_rules(void **state) {
    (void)state;
    for (int seed = 0; seed < 24; seed++) {
        Scene *scene = random_scene(seed);
        for (int round = 0; round < 6; round++) {
            assert_follows_the_rules(scene);
            change_a_few_times(scene);
        }
        scene_destroy(scene);
    }
}

static void any_run_of_edits_equals_a_fresh_bake_on_either_path(void **state) {
    (void)state;
    for (int seed = 30; seed < 46; seed++) {
        Scene *scene = random_scene(seed);
        for (int round = 0; round < 30; round++) {
            change_a_few_times(scene);
            assert_same_bits(scene, scene_bake_afresh(scene, round % 2));
        }
        scene_destroy(scene);
    }
}

static void steady_light_has_the_bits_of_a_tile_whose_lamps_are_steady(void **state) {
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        Scene *scene = random_scene(seed);
        for (int i = scene->lamp_count - 1; i >= 0; i--)
            if (scene->lamps[i].desc.transition != CRL_STEADY)
                scene_remove_lamp(scene, i);
        for (int y = 0; y < scene->grid.height; y++)
            for (int x = 0; x < scene->grid.width; x++) {
                crl_rgb steady;
                assert_ok(crl_steady_light(scene->world, x, y, 0, &steady));
                assert_rgb_near(steady, scene_light(scene, x, y).total, 0);
            }
        scene_destroy(scene);
    }
}

static bool rect_holds(crl_rect area, int x, int y) {
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

static void the_changed_area_holds_every_tile_that_changed(void **state) {
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        Scene *scene = random_scene(seed);
        while (seed >= 4 && scene->lamp_count > 1)
            scene_remove_lamp(scene, 0);
        const int width = scene->grid.width, count = width * scene->grid.height;
        crl_rgb *before = zeroed(count, sizeof *before);
        for (int round = 0; round < 150; round++) {
            crl_rect area, again;
            assert_ok(crl_take_changes(scene->world, &area));
            assert_ok(crl_take_changes(scene->world, &again));
            assert_int_equal(again.right, 0);
            for (int tile = 0; tile < count; tile++) {
                const crl_rgb now = scene_light(scene, tile % width, tile / width).total;
                if (round > 0 && !rect_holds(area, tile % width, tile / width))
                    assert_rgb_near(now, before[tile], 0);
                before[tile] = now;
            }
            const int x = roll(scene, width), y = roll(scene, scene->grid.height);
            if (roll(scene, 4))
                scene_set_optic(scene, x, y, roll_optic(scene));
            else
                scene_set_opaque(scene, x, y, !grid_is_opaque(&scene->grid, x, y));
        }
        free(before);
        scene_destroy(scene);
    }
}

static void the_beam_stamp_grows_when_a_beam_changes(void **state) {
    (void)state;
    Scene *scene = random_scene(1);
    float before[3][64] = {0};
    uint64_t stamp = 0;
    int changes = 0, rests = 0;
    for (int round = 0; round < 1500; round++) {
        scene_change_at_random(scene);
        crl_subchunk read;
        assert_ok(crl_read_subchunk(scene->world, 1, 1, CRL_DYNAMIC, &read));
        bool changed = false;
        for (int n = 0; n < 3 * 64; n++) {
            changed |= before[n / 64][n % 64] != read.beam[n / 64][n % 64];
            before[n / 64][n % 64] = read.beam[n / 64][n % 64];
        }
        assert_true(changed ? read.beam_stamp > stamp : read.beam_stamp >= stamp);
        changes += changed;
        rests += read.beam_stamp == stamp;
        stamp = read.beam_stamp;
    }
    assert_true(changes > 20 && rests > 1000);
    scene_destroy(scene);
}

/* ---- Runs ---- */

enum { MAX_RUNS = 2000 };

static const int STEP_X[] = {0, 1, 0, -1}, STEP_Y[] = {-1, 0, 1, 0};

static crl_optic_kind kind_at(const Scene *scene, int x, int y) {
    return grid_is_opaque(&scene->grid, x, y) ? CRL_OPTIC_NONE : scene_optic(scene, x, y).kind;
}

/* Checks a run against the reference, and takes its light out of that. */
static void take_run(const Scene *scene, const crl_run *run, BeamTile *tiles) {
    assert_int_equal(run->start, kind_at(scene, run->from_x, run->from_y));
    assert_int_equal(run->end, kind_at(scene, run->to_x, run->to_y));
    assert_true(run->color.r + run->color.g + run->color.b > 0);
    const crl_rect map = {0, 0, scene->grid.width, scene->grid.height};
    for (int x = run->from_x, y = run->from_y; x != run->to_x || y != run->to_y;) {
        x += STEP_X[run->direction];
        y += STEP_Y[run->direction];
        assert_int_equal(x == run->to_x && y == run->to_y,
                         grid_is_opaque(&scene->grid, x, y) || kind_at(scene, x, y));
        if (!rect_holds(map, x, y))
            continue;
        float *entering = tiles[y * map.right + x].entering[run->direction];
        assert_rgb_near(run->color, (crl_rgb){entering[0], entering[1], entering[2]}, 0);
        entering[0] = entering[1] = entering[2] = 0;
    }
}

static bool run_touches(const crl_run *run, crl_rect area) {
    int x = run->from_x, y = run->from_y;
    for (; !rect_holds(area, x, y); x += STEP_X[run->direction], y += STEP_Y[run->direction])
        if (x == run->to_x && y == run->to_y)
            return false;
    return true;
}

static void runs_are_the_beams_and_an_area_has_those_that_touch_it(void **state) {
    (void)state;
    static crl_run all[MAX_RUNS], some[MAX_RUNS];
    for (int seed = 0; seed < 40; seed++) {
        Scene *scene = random_scene(seed);
        change_a_few_times(scene);
        const int width = scene->grid.width, height = scene->grid.height;
        size_t count, found;
        const crl_rect everywhere = {INT_MIN, INT_MIN, INT_MAX, INT_MAX};
        assert_ok(crl_read_runs(scene->world, everywhere, all, MAX_RUNS, &count));
        BeamTile *tiles = reference_beams(scene);
        for (size_t i = 0; i < count; i++)
            take_run(scene, &all[i], tiles);
        for (int tile = 0; tile < width * height; tile++)
            assert_memory_equal(tiles[tile].entering, (float[4 * 3]){0}, sizeof tiles->entering);
        free(tiles);

        const crl_rect area = {roll(scene, width / 2), roll(scene, height / 2), width / 2 + 1,
                               height / 2 + 1};
        assert_ok(crl_read_runs(scene->world, area, some, MAX_RUNS, &found));
        for (size_t i = 0; i < count; i++) {
            int listed = 0;
            for (size_t n = 0; n < found; n++)
                listed += some[n].from_x == all[i].from_x && some[n].from_y == all[i].from_y &&
                          some[n].direction == all[i].direction;
            assert_int_equal(listed, run_touches(&all[i], area));
        }
        scene_destroy(scene);
    }
}

static void runs_are_counted_beyond_the_room_for_them(void **state) {
    (void)state;
    Scene *scene = scene_draw(">.Y.P.#\n");
    crl_run runs[3] = {0};
    size_t count;
    assert_ok(crl_read_runs(scene->world, (crl_rect){0, 0, 7, 1}, NULL, 0, &count));
    assert_int_equal(count, 4);
    assert_ok(crl_read_runs(scene->world, (crl_rect){0, 0, 7, 1}, runs, 2, &count));
    assert_int_equal(count, 4);
    const crl_run expected[3] = {
        {0, 0, 2, 0, CRL_EAST, {1, 1, 1}, CRL_OPTIC_SOURCE, CRL_OPTIC_PANE},
        {2, 0, 4, 0, CRL_EAST, {1, 1, 0}, CRL_OPTIC_PANE, CRL_OPTIC_PRISM},
    };
    assert_memory_equal(runs, expected, sizeof runs);
    assert_ok(crl_read_runs(scene->world, (crl_rect){5, 0, 2, 1}, NULL, 0, &count));
    assert_int_equal(count, 0);
    scene_destroy(scene);
}

/* ---- Explaining, and cost ---- */

typedef struct Shares {
    crl_share items[4];
    int count;
} Shares;

static void keep_share(const crl_share *share, void *context) {
    Shares *shares = context;
    assert_true(shares->count < 4);
    shares->items[shares->count++] = *share;
}

static void a_tile_is_explained_by_its_beams_panes_and_cones(void **state) {
    (void)state;
    Scene *scene = scene_draw(">.\\...\n"
                              "..Y...\n"
                              "....C<\n");
    crl_lamp_desc lamp = white_lamp(2, 0, 4);
    lamp.spread = 90;
    lamp.facing = 135;
    scene_add_lamp(scene, lamp);
    Shares shares = {0};
    assert_ok(crl_explain(scene->world, 2, 2, keep_share, &shares));
    assert_int_equal(shares.count, 3);
    const crl_share *share = shares.items;
    assert_true(share[0].kind == CRL_SHARE_BEAM && share[0].x == 0 && share[0].distance == 4);
    assert_rgb_near(share[0].light, (crl_rgb){1, 1, 0}, 0);
    assert_true(share[1].kind == CRL_SHARE_BEAM && share[1].x == 5 && share[1].distance == 3);
    assert_rgb_near(share[1].light, (crl_rgb){0, 0, 1}, 0);
    assert_rgb_near(share[1].alone, (crl_rgb){0, 1, 1}, 0);
    assert_rgb_near(share[2].filter, (crl_rgb){1, 1, 0}, 0);
    assert_near(share[2].cone, 0.5218f, 0.0001f);
    assert_rgb_near(share[2].alone, (crl_rgb){0.5218f, 0.5218f, 0}, 0.0001f);
    scene_destroy(scene);
}

static void turning_a_mirror_costs_only_the_runs_that_it_changes(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 500, .height = 21});
    scene_add_lamp(scene, white_lamp(490, 12, 8));
    scene_set_glow(scene, 490, 8, WHITE);
    const crl_optic source = {CRL_OPTIC_SOURCE, {1, 0, 0}, CRL_EAST};
    scene_set_optic(scene, 0, 10, source);
    scene_set_optic(scene, 0, 9, source);
    scene_set_optic(scene, 488, 10, RED_PANE);
    scene_set_optic(scene, 490, 10, (crl_optic){CRL_OPTIC_MIRROR});
    scene_read_all(scene);
    crl_rect area;
    assert_ok(crl_take_changes(scene->world, &area));

    crl_counters before = crl_read_counters(scene->world);
    scene_set_optic(scene, 0, 10, source);
    scene_set_optic(scene, 490, 10, (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_BACKSLASH});
    scene_read_all(scene);
    const crl_counters after = crl_read_counters(scene->world);
    before.beam_tiles += 2 * (2 + 11);
    assert_memory_equal(&after, &before, sizeof after);
    assert_ok(crl_take_changes(scene->world, &area));
    assert_memory_equal(&area, (&(crl_rect){488, 0, 491, 21}), sizeof area);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_takes_the_colour_of_glass_and_glow_stops_at_it),
        cmocka_unit_test(what_a_pane_takes_does_not_dim_a_later_lamp),
        cmocka_unit_test(a_cone_faces_south_east),
        cmocka_unit_test(a_beam_crosses_itself_and_ends_at_the_back_of_its_source),
        cmocka_unit_test(white_splits_and_meets_again_as_yellow),
        cmocka_unit_test(a_beam_goes_on_when_a_wall_is_taken_away),
        cmocka_unit_test(light_does_not_stay_in_a_loop_that_is_closed_on_it),
        cmocka_unit_test(every_layer_follows_the_rules),
        cmocka_unit_test(any_run_of_edits_equals_a_fresh_bake_on_either_path),
        cmocka_unit_test(steady_light_has_the_bits_of_a_tile_whose_lamps_are_steady),
        cmocka_unit_test(the_changed_area_holds_every_tile_that_changed),
        cmocka_unit_test(the_beam_stamp_grows_when_a_beam_changes),
        cmocka_unit_test(runs_are_the_beams_and_an_area_has_those_that_touch_it),
        cmocka_unit_test(runs_are_counted_beyond_the_room_for_them),
        cmocka_unit_test(a_tile_is_explained_by_its_beams_panes_and_cones),
        cmocka_unit_test(turning_a_mirror_costs_only_the_runs_that_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
