/* Glass and cones in the fine light, against a line from the lamp to each sample. */
#include "fine_reference.h"
#include "optics_reference.h"

#include <math.h>
#include <string.h>

enum { LAST = CRL_FINE - 1, TILES = CRL_SUBCHUNK * CRL_SUBCHUNK, CELLS = 2 };
enum { SIDE = CELLS * CRL_SUBCHUNK };

/* The cover, the cone, the filter and the result are each rounded to a byte. */
#define ROUNDING (2.1 / 255)

typedef struct Picture {
    crl_fine_tile cells[CELLS * CELLS][TILES];
    uint64_t stamps[CELLS * CELLS];
} Picture;

static Picture now, other;

static void take(Picture *picture, crl_world *world) {
    for (int n = 0; n < CELLS * CELLS; n++) {
        assert_ok(crl_fine_stamp(world, n % CELLS, n / CELLS, &picture->stamps[n]));
        assert_ok(crl_read_fine(world, n % CELLS, n / CELLS, UINT64_MAX, picture->cells[n]));
    }
}

static const uint8_t *sample_of(int x, int y, int u, int v) {
    return now.cells[y / 8 * CELLS + x / 8][y % 8 * 8 + x % 8].rgba[v][u];
}

static bool crosses_tile(Spot from, Spot to, int x, int y) {
    const double x0 = (x - from.x) / (to.x - from.x), x1 = (x + 1 - from.x) / (to.x - from.x);
    const double y0 = (y - from.y) / (to.y - from.y), y1 = (y + 1 - from.y) / (to.y - from.y);
    return fmax(fmax(fmin(x0, x1), fmin(y0, y1)), 0) < fmin(fmin(fmax(x0, x1), fmax(y0, y1)), 1);
}

/* What passes from the lamp to a spot. A wall passes nothing. */
static void find_passing(const Scene *scene, Spot lamp, Spot spot, double passing[3]) {
    passing[0] = passing[1] = passing[2] = 1;
    for (int y = (int)floor(fmin(lamp.y, spot.y)); y <= fmax(lamp.y, spot.y); y++)
        for (int x = (int)floor(fmin(lamp.x, spot.x)); x <= fmax(lamp.x, spot.x); x++) {
            const bool wall = grid_is_opaque(&scene->grid, x, y);
            if ((!wall && scene_optic(scene, x, y).kind != CRL_OPTIC_PANE) ||
                (x == (int)lamp.x && y == (int)lamp.y) || !crosses_tile(lamp, spot, x, y))
                continue;
            const crl_rgb color = wall ? (crl_rgb){0} : scene_optic(scene, x, y).color;
            for (int channel = 0; channel < 3; channel++)
                passing[channel] =
                    fmin(passing[channel], (double)(float[]){color.r, color.g, color.b}[channel]);
        }
}

/* Whether a sample lies between the least and the most that pass within SOFT_REACH of it. */
static bool fits(const Scene *scene, int x, int y, int u, int v, int probes) {
    const crl_lamp_desc *desc = &scene->lamps[0].desc;
    const Spot lamp = {(double)desc->x, (double)desc->y};
    const Spot spot = {x + 1e-6 + u * (1 - 2e-6) / LAST, y + 1.3e-6 + v * (1 - 3e-6) / LAST};
    const double distance = hypot(spot.x - lamp.x, spot.y - lamp.y);
    const double cone =
        fmax(reference_cone(desc, spot.x - lamp.x, spot.y - lamp.y), 1 - 4 * distance * distance);
    const double amount = cone * fmax(1 - distance / (double)desc->shine.range, 0);
    Bounds bounds[3] = {{1, 0}, {1, 0}, {1, 0}};
    for (int n = 0; n <= probes; n++) {
        const double reach = n ? SOFT_REACH : 0, angle = n ? 2 * acos(-1) * n / probes : 0;
        double passing[3];
        find_passing(scene, lamp, (Spot){spot.x + reach * cos(angle), spot.y + reach * sin(angle)},
                     passing);
        for (int channel = 0; channel < 3; channel++)
            bounds[channel] = (Bounds){fmin(bounds[channel].least, passing[channel]),
                                       fmax(bounds[channel].most, passing[channel])};
    }
    for (int channel = 0; channel < 3; channel++) {
        const double ours = sample_of(x, y, u, v)[channel] / 255.0;
        if (ours < amount * bounds[channel].least - ROUNDING ||
            ours > amount * bounds[channel].most + ROUNDING)
            return false;
    }
    return true;
}

static void pools_and_cones_have_true_edges(void **state) {
    (void)state;
    for (int seed = 0; seed < 24; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = SIDE,
                                                .height = SIDE,
                                                .wall_percent = seed % 3 * 4,
                                                .optics = 70,
                                                .seed = seed});
        crl_lamp_desc lamp = white_lamp(4 + roll(scene, 8), 4 + roll(scene, 8), 20);
        lamp.owner = CRL_EPHEMERON;
        lamp.x += seed % 4 ? roll_between(scene, -0.5f, 0.49f) : 0;
        lamp.y += seed % 4 ? roll_between(scene, -0.5f, 0.49f) : 0;
        lamp.spread = seed % 2 ? roll_between(scene, 10, 360) : 0;
        lamp.facing = roll_between(scene, 0, 360);
        scene_set_opaque(scene, (int)lamp.x, (int)lamp.y, false);
        scene_add_lamp(scene, lamp);
        take(&now, scene->world);
        for (int n = 0; n < SIDE * SIDE * TILES; n++) {
            const int x = n / TILES % SIDE, y = n / TILES / SIDE, u = n % 8, v = n / 8 % 8;
            if (!grid_is_opaque(&scene->grid, x, y) && !fits(scene, x, y, u, v, 0) &&
                !fits(scene, x, y, u, v, 8) && !fits(scene, x, y, u, v, 1000))
                fail_msg("seed %d: tile %d, %d is wrong at sample %d, %d", seed, x, y, u, v);
        }
        scene_destroy(scene);
    }
}

static void a_window_leaves_no_white_seam_or_fringe(void **state) {
    (void)state;
    for (int step = 0; step <= 40; step++) {
        Scene *scene = scene_create((SceneDesc){.width = SIDE, .height = SIDE});
        for (int y = 0; y < SIDE; y++) {
            scene_set_opaque(scene, 7, y, y < 6 || y > 8);
            scene_set_optic(scene, 7, y, (crl_optic){CRL_OPTIC_PANE, {1, 0, 0}});
        }
        scene_add_lamp(scene, (crl_lamp_desc){CRL_EPHEMERON, 0.5f, 3 + (float)step / 4,
                                              .shine = {{1, 1, 1}, 32, 1}});
        take(&now, scene->world);
        int red = 0;
        for (int n = 0; n < (SIDE - 7) * SIDE * TILES; n++) {
            const uint8_t *sample =
                sample_of(7 + n / TILES / SIDE, n / TILES % SIDE, n % 8, n / 8 % 8);
            red += sample[0] > 100;
            assert_int_equal(sample[1] + sample[2], 0);
        }
        assert_true(red > 10 * TILES);
        scene_destroy(scene);
    }
}

static void tiles_agree_along_their_edges_unless_one_is_a_pane(void **state) {
    (void)state;
    for (int seed = 0; seed < 10; seed++) {
        Scene *scene = scene_create(
            (SceneDesc){.width = SIDE, .height = SIDE, .lamps = 3, .optics = 40, .seed = seed});
        take(&now, scene->world);
        for (int n = 0; n < (SIDE - 1) * SIDE * (LAST - 1); n++) {
            const int x = n % (SIDE - 1), y = n / (SIDE - 1) % SIDE, v = 1 + n / (SIDE - 1) / SIDE;
            if (scene_optic(scene, x, y).kind == CRL_OPTIC_PANE ||
                scene_optic(scene, x + 1, y).kind == CRL_OPTIC_PANE)
                continue;
            assert_memory_equal(sample_of(x, y, LAST, v), sample_of(x + 1, y, 0, v), 3);
        }
        scene_destroy(scene);
    }
}

static void what_a_pane_takes_does_not_dim_a_later_lamp(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = SIDE, .height = SIDE});
    scene_add_lamp(scene, white_lamp(8, 4, 20));
    take(&other, scene->world);
    scene_add_lamp(scene, (crl_lamp_desc){.y = 4, .shine = {{1, 0, 0}, 20, 1}});
    scene_set_optic(scene, 1, 4, (crl_optic){CRL_OPTIC_PANE, {0, 1, 1}});
    take(&now, scene->world);
    assert_memory_equal(sample_of(5, 4, 3, 3), other.cells[0][4 * 8 + 5].rgba[3][3], 3);
    scene_destroy(scene);
}

static void an_edited_world_is_a_fresh_one_and_its_stamps_follow(void **state) {
    (void)state;
    for (int seed = 0; seed < 6; seed++) {
        Scene *scene = scene_create((SceneDesc){.width = SIDE,
                                                .height = SIDE,
                                                .wall_percent = 8,
                                                .lamps = 6,
                                                .optics = 50,
                                                .seed = seed});
        take(&now, scene->world);
        for (int round = 0; round < 40; round++) {
            other = now;
            SceneLamp *lamp = scene->lamps;
            if (round % 4 == 0 && scene->lamp_count > 0) {
                lamp->desc.spread = 30 * (float)roll(scene, 4);
                lamp->desc.facing = roll_between(scene, 0, 360);
                assert_ok(crl_lamp_change(scene->world, lamp->id, &lamp->desc));
            } else {
                scene_change_at_random(scene);
            }
            take(&now, scene->world);
            for (int n = 0; n < CELLS * CELLS; n++)
                if (now.stamps[n] == other.stamps[n])
                    assert_memory_equal(now.cells[n], other.cells[n], sizeof now.cells[n]);
            crl_world *fresh = scene_bake_afresh(scene, round % 2);
            take(&other, fresh);
            assert_memory_equal(&now, &other, sizeof now);
            crl_world_destroy(fresh);
        }
        scene_destroy(scene);
    }
}

static void turning_a_mirror_changes_no_stamp(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = SIDE, .height = SIDE, .lamps = 6});
    take(&other, scene->world);
    scene_set_optic(scene, 1, 4, (crl_optic){CRL_OPTIC_SOURCE, {1, 1, 1}, CRL_EAST});
    scene_set_optic(scene, 9, 4, (crl_optic){CRL_OPTIC_MIRROR});
    take(&now, scene->world);
    assert_memory_equal(&now, &other, sizeof now);
    scene_destroy(scene);
}

static void the_longest_range_fits_in_a_world_of_glass(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 72, .height = 72});
    for (int tile = 0; tile < 72 * 72; tile++)
        scene_set_optic(scene, tile % 72, tile / 72,
                        (crl_optic){CRL_OPTIC_PANE, {1, roll_between(scene, 0.5f, 1), 0}});
    scene_add_lamp(scene,
                   (crl_lamp_desc){CRL_EPHEMERON, 36.3f, 35.9f, .shine = {{1, 1, 1}, 32, 1}});
    assert_ok(crl_read_fine(scene->world, 2, 2, UINT64_MAX, now.cells[0]));
    assert_valid(scene->world);
    const double left = 1 - hypot(36.3 - 16, 35.9 - 16) / 32;
    assert_near(sample_of(0, 0, 0, 0)[0], (float)(255 * left), 1);
    assert_int_equal(sample_of(0, 0, 0, 0)[2], 0);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pools_and_cones_have_true_edges),
        cmocka_unit_test(a_window_leaves_no_white_seam_or_fringe),
        cmocka_unit_test(tiles_agree_along_their_edges_unless_one_is_a_pane),
        cmocka_unit_test(what_a_pane_takes_does_not_dim_a_later_lamp),
        cmocka_unit_test(an_edited_world_is_a_fresh_one_and_its_stamps_follow),
        cmocka_unit_test(turning_a_mirror_changes_no_stamp),
        cmocka_unit_test(the_longest_range_fits_in_a_world_of_glass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
