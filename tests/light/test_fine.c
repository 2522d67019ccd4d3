#include "fine_reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAST = CRL_FINE - 1, TILES = CRL_SUBCHUNK * CRL_SUBCHUNK, MAX_CELLS = 3, DOORS = 6 };

/* A byte's rounding, and the light left out once a tile has no room for another step. */
#define ROUNDING (1.1 / 255)
/* Blending reaches a sample farther than the samples do, so a trace of a lamp is left. */
#define BLEND_SLACK 0.04

/* The fine light of a map of up to 24 tiles a side. */
typedef struct Picture {
    crl_fine_tile cells[MAX_CELLS][MAX_CELLS][TILES];
    uint64_t stamps[MAX_CELLS][MAX_CELLS];
} Picture;

static Picture now, other;

static void take(Picture *picture, crl_world *world, const Grid *grid) {
    memset(picture, 0, sizeof *picture);
    for (int row = 0; row * CRL_SUBCHUNK < grid->height; row++)
        for (int column = 0; column * CRL_SUBCHUNK < grid->width; column++) {
            assert_ok(crl_fine_stamp(world, column, row, &picture->stamps[row][column]));
            assert_ok(crl_read_fine(world, column, row, UINT64_MAX, picture->cells[row][column]));
        }
}

static void look(const Scene *scene) {
    take(&now, scene->world, &scene->grid);
}

static const crl_fine_tile *tile_of(const Picture *picture, int x, int y) {
    return &picture->cells[y / CRL_SUBCHUNK][x / CRL_SUBCHUNK]
                          [y % CRL_SUBCHUNK * CRL_SUBCHUNK + x % CRL_SUBCHUNK];
}

static bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static int red_of(const Picture *picture, int x, int y) {
    int sum = 0;
    for (int n = 0; n < CRL_FINE * CRL_FINE; n++)
        sum += tile_of(picture, x, y)->rgba[n / CRL_FINE][n % CRL_FINE][0];
    return sum;
}

static uint64_t sights_made(const Scene *scene) {
    return crl_read_counters(scene->world).fine_sights;
}

static crl_lamp_desc flare_at(float x, float y, float range) {
    return (crl_lamp_desc){CRL_EPHEMERON, x, y, .shine = {{1, 1, 1}, range, 1}};
}

/* One seed in four has a single lamp, which no other lamp's soft edge can excuse. */
static Scene *random_scene(int seed) {
    Scene *scene = scene_create((SceneDesc){.width = 17 + seed % 8,
                                            .height = 20 - seed % 7,
                                            .wall_percent = 4 + seed % 5 * 7,
                                            .lamps = seed % 4 * 4,
                                            .seed = seed});
    const float x = roll_between(scene, 4, 12), y = roll_between(scene, 4, 12);
    scene_set_opaque(scene, (int)x, (int)y, false);
    scene_add_lamp(scene, flare_at(x, y, 24));
    return scene;
}

static void hang(crl_world *world, const Door *doors, int count) {
    for (const Door *door = doors; door < doors + count; door++)
        assert_ok(crl_set_gap(world, door->x, door->y, door->width, door->north_south));
}

/* Each keeps to a row of its own, and the first is in the tile of the newest lamp. */
static void roll_doors(Scene *scene, Door doors[DOORS]) {
    const crl_lamp_desc *lamp = &scene->lamps[scene->lamp_count - 1].desc;
    for (int i = 0; i < DOORS; i++) {
        doors[i].x = i ? roll(scene, scene->grid.width) : (int)lamp->x;
        doors[i].y = ((int)lamp->y + 2 * i) % scene->grid.height;
        doors[i].width = roll(scene, 4) ? roll_between(scene, 0, 1) : 0;
        doors[i].north_south = roll(scene, 2);
    }
    hang(scene->world, doors, DOORS);
}

/* ---- Against the reference ---- */

/* Whether the blend at (u, v), in samples from the corner of a tile, is within the bounds. */
static bool fits(const Stage *stage, int x, int y, Spot at, int probes, double slack) {
    const double inside = 1e-6, scale = (1 - 2 * inside) / LAST;
    const Spot spot = {x + inside + at.x * scale, y + inside * 1.3 + at.y * scale};
    Bounds shares[SCENE_MAX_LAMPS];
    for (int i = 0; i < stage->lamp_count; i++)
        shares[i] = stage_share(stage, i, spot, probes, slack);
    for (int channel = 0; channel < 3; channel++) {
        double above_least = 0, below_most = 0;
        for (int corner = 0; corner < 4; corner++) {
            const int u = (int)at.x + corner % 2, v = (int)at.y + corner / 2;
            const double weight = (1 - fabs(u - at.x)) * (1 - fabs(v - at.y));
            if (weight == 0)
                continue;
            const Spot sample = {x + (double)u / LAST, y + (double)v / LAST};
            const Bounds light = stage_light(stage, shares, sample, channel);
            const double ours = tile_of(&now, x, y)->rgba[v][u][channel] / 255.0;
            above_least += weight * (ours - light.least);
            below_most += weight * (light.most - ours);
        }
        if (above_least < -ROUNDING || below_most < -ROUNDING)
            return false;
    }
    return true;
}

/* More probes only find more edges, so they are spent where fewer will not do. */
static void assert_fits(const Stage *stage, int x, int y, Spot at, double slack) {
    if (!fits(stage, x, y, at, 0, slack) && !fits(stage, x, y, at, 8, slack) &&
        !fits(stage, x, y, at, 1000, slack))
        fail_msg("tile %d, %d is wrong at sample %.2f, %.2f", x, y, at.x, at.y);
}

static void assert_like_reference(Scene *scene, const Door *doors, int door_count) {
    static Stage stage;
    stage_set(&stage, scene, doors, door_count);
    look(scene);
    for (int y = 0; y < scene->grid.height; y++)
        for (int x = 0; x < scene->grid.width; x++) {
            if (grid_is_opaque(&scene->grid, x, y)) {
                assert_true(
                    same_bits(tile_of(&now, x, y), &(crl_fine_tile){0}, sizeof(crl_fine_tile)));
                continue;
            }
            for (int v = 0; v < CRL_FINE; v++)
                for (int u = 0; u < CRL_FINE; u++)
                    assert_fits(&stage, x, y, (Spot){u, v}, 0);
            for (int n = 0; n < 20; n++) {
                const double u = (double)roll_between(scene, 0, LAST);
                const double v = (double)roll_between(scene, 0, LAST);
                assert_fits(&stage, x, y, (Spot){u, v}, BLEND_SLACK);
            }
        }
}

static void compare_random_scenes(int first_seed, int seeds, int door_count) {
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        Scene *scene = random_scene(seed);
        Door doors[DOORS];
        if (door_count)
            roll_doors(scene, doors);
        assert_like_reference(scene, doors, door_count);
        for (int edit = 0; edit < 30; edit++)
            scene_change_at_random(scene);
        assert_like_reference(scene, doors, door_count);
        scene_destroy(scene);
    }
}

static void shadows_fall_where_the_reference_has_them(void **state) {
    (void)state;
    compare_random_scenes(0, 20, 0);
}

static void so_do_the_shadows_of_doors(void **state) {
    (void)state;
    compare_random_scenes(100, 12, DOORS);
}

static void a_crowd_that_fills_every_tile_adds_in_order(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 17, .height = 9, .lamps = 120});
    assert_like_reference(scene, NULL, 0);
    /* Two tiles may stop adding at different lamps. */
    for (int n = 0; n < 16 * 9 * CRL_FINE; n++) {
        const int x = n % 16, y = n / 16 % 9, row = n / (16 * 9);
        assert_true(abs(tile_of(&now, x, y)->rgba[row][LAST][0] -
                        tile_of(&now, x + 1, y)->rgba[row][0][0]) <= 1);
    }
    scene_destroy(scene);
}

static void a_lamp_reaches_the_edge_of_a_sub_chunk_whose_centres_it_misses(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 24, .height = 24});
    const int places[][2] = {{6, 11}, {17, 12}, {11, 6}, {12, 17}, {7, 7}, {16, 16}};
    for (int i = 0; i < 6; i++)
        scene_add_lamp(scene, white_lamp(places[i][0], places[i][1], i < 4 ? 2 : 1));
    /* These two meet at the corner of the middle sub-chunk, and the western one adds first. */
    scene_add_lamp(scene,
                   (crl_lamp_desc){CRL_EPHEMERON, 5.95f, 8.1f, .shine = {{1, 0, 0}, 2.5f, 1}});
    scene_add_lamp(scene,
                   (crl_lamp_desc){CRL_EPHEMERON, 8.1f, 5.95f, .shine = {{0, 1, 0}, 2.5f, 1}});
    assert_like_reference(scene, NULL, 0);
    assert_true(red_of(&now, 8, 11) > 0 && red_of(&now, 15, 15) > 0);
    scene_destroy(scene);
}

static void the_shortest_and_longest_ranges_work(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 24, .height = 24, .wall_percent = 3});
    scene_add_lamp(scene, flare_at(0, 0, CRL_MAX_RANGE));
    scene_add_lamp(scene, flare_at(23.99f, 23.99f, CRL_MAX_RANGE));
    scene_add_lamp(scene, flare_at(5.999f, 5.3f, 1e-42f));
    scene_add_lamp(scene, white_lamp(9, 9, 1e-42f));
    assert_like_reference(scene, NULL, 0);
    scene_destroy(scene);
}

/* ---- Walls ---- */

static void nothing_leaks_between_walls_that_touch(void **state) {
    (void)state;
    Scene *scene = scene_draw("....#....\n"
                              "...#.#...\n"
                              "..#...#..\n"
                              ".#.....#.\n"
                              "..#...#..\n"
                              "...#.#...\n"
                              "....#....\n");
    const crl_lamp_id lamp = scene_add_lamp(scene, flare_at(4, 3, 30));
    /* Quarters of a tile put it on edges and corners, and in line with many more. */
    for (int n = 0; n < 36 * 28; n++) {
        const int across = n % 36, down = n / 36;
        const float x = (float)across / 4, y = (float)down / 4;
        const int ring = abs((int)x - 4) + abs((int)y - 3);
        assert_ok(crl_lamp_move(scene->world, lamp, x, y));
        look(scene);
        assert_int_equal(red_of(&now, (int)x, (int)y) > 0, ring != 3);
        for (int tile = 0; tile < 9 * 7; tile++)
            if (ring == 3 || (abs(tile % 9 - 4) + abs(tile / 9 - 3) < 3) != (ring < 3))
                assert_int_equal(red_of(&now, tile % 9, tile / 9), 0);
    }
    scene_destroy(scene);
}

/* The nth sample along the side of a tile that faces (dx, dy). */
static const uint8_t *on_side(int x, int y, int dx, int dy, int n) {
    return tile_of(&now, x, y)->rgba[dy ? (dy > 0) * LAST : n][dx ? (dx > 0) * LAST : n];
}

static void a_face_turned_from_the_lamp_is_dark(void **state) {
    (void)state;
    for (int seed = 0; seed < 160; seed += 4) {
        Scene *scene = random_scene(seed);
        const crl_lamp_desc *lamp = &scene->lamps[0].desc;
        look(scene);
        for (int tile = 0; tile < scene->grid.width * scene->grid.height; tile++) {
            const int x = tile % scene->grid.width, y = tile / scene->grid.width;
            const int dx = ((int)lamp->x > x) - ((int)lamp->x < x);
            const int dy = ((int)lamp->y > y) - ((int)lamp->y < y);
            for (int n = 0; n < CRL_FINE; n++) {
                if (dx && grid_is_opaque(&scene->grid, x + dx, y))
                    assert_int_equal(on_side(x, y, dx, 0, n)[0], 0);
                if (dy && grid_is_opaque(&scene->grid, x, y + dy))
                    assert_int_equal(on_side(x, y, 0, dy, n)[0], 0);
            }
        }
        scene_destroy(scene);
    }
}

static void a_face_turned_to_the_lamp_is_lit_up_to_its_corners(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 9, .height = 9});
    const crl_lamp_id lamp = scene_add_lamp(scene, flare_at(1, 1, 30));
    for (int side = 0; side < 4; side++) {
        const int dx = (side == 0) - (side == 1), dy = (side == 2) - (side == 3);
        assert_ok(crl_lamp_move(scene->world, lamp, 4.5f - 3 * (float)dx, 4.5f - 3 * (float)dy));
        scene_set_opaque(scene, 4, 4, false);
        take(&other, scene->world, &scene->grid);
        scene_set_opaque(scene, 4, 4, true);
        look(scene);
        assert_int_equal(red_of(&now, 4 - dx, 4 - dy), red_of(&other, 4 - dx, 4 - dy));
    }
    scene_destroy(scene);
}

/* At a wall's corner, a lamp may light one face and leave the other dark. */
static void assert_no_seam(const Scene *scene, int x, int y, int dx, int dy) {
    const Grid *grid = &scene->grid;
    if (grid_is_opaque(grid, x, y) || grid_is_opaque(grid, x + dx, y + dy))
        return;
    for (int n = 0; n < CRL_FINE; n++) {
        const int aside = (n == LAST) - (n == 0), next_x = x + aside * dy, next_y = y + aside * dx;
        const uint8_t *ours = on_side(x, y, dx, dy, n),
                      *theirs = on_side(x + dx, y + dy, -dx, -dy, n);
        const bool corner =
            grid_is_opaque(grid, next_x, next_y) != grid_is_opaque(grid, next_x + dx, next_y + dy);
        if (!corner || (scene->lamp_count == 1 && ours[0] && theirs[0]))
            assert_memory_equal(ours, theirs, 3);
    }
}

static void clear_tiles_agree_along_their_edges(void **state) {
    (void)state;
    for (int seed = 0; seed < 60; seed++) {
        Scene *scene = random_scene(seed);
        Door doors[DOORS];
        if (seed % 3 == 0)
            roll_doors(scene, doors);
        look(scene);
        for (int y = 0; y < scene->grid.height; y++)
            for (int x = 0; x < scene->grid.width; x++) {
                assert_no_seam(scene, x, y, 1, 0);
                assert_no_seam(scene, x, y, 0, 1);
            }
        scene_destroy(scene);
    }
}

static void a_gap_lets_more_through_as_it_widens(void **state) {
    (void)state;
    for (int turn = 0; turn < 8; turn++) {
        const bool north_south = turn % 2, mirrored = turn / 2 % 2;
        Scene *scene = scene_create((SceneDesc){.width = 11, .height = 11});
        for (int n = 0; n < 11; n++)
            scene_set_opaque(scene, north_south ? 5 : n, north_south ? n : 5, n != 5);
        const float back = (turn < 4 ? 2.3f : 0.3f) * (mirrored ? -1.0f : 1.0f);
        scene_add_lamp(scene, north_south ? flare_at(5.5f - back, 5.8f, 12)
                                          : flare_at(5.8f, 5.5f - back, 12));
        int last_beyond = 0;
        for (int step = 0; step <= 10; step++) {
            other = now;
            assert_ok(crl_set_gap(scene->world, 5, 5, (float)step / 10, north_south));
            look(scene);
            int beyond = 0;
            for (int n = 0; n < 88 * 88; n++) {
                const int x = n % 88, y = n / 88;
                const int red = tile_of(&now, x / 8, y / 8)->rgba[y % 8][x % 8][0];
                const int was = tile_of(&other, x / 8, y / 8)->rgba[y % 8][x % 8][0];
                assert_true(step == 0 || red >= was - 1);
                beyond += ((north_south ? x : y) >= 44) != mirrored ? red : 0;
            }
            assert_true(step ? beyond > last_beyond : beyond == 0);
            last_beyond = beyond;
        }
        scene_destroy(scene);
    }
}

static void a_gap_of_no_width_leaves_no_crack(void **state) {
    (void)state;
    Scene *scene = scene_draw("...#..\n"
                              "......\n"
                              "...#..\n");
    assert_ok(crl_set_gap(scene->world, 3, 1, 0, true));
    const crl_lamp_id lamp = scene_add_lamp(scene, flare_at(1, 1, 12));
    for (int n = 0; n < 500; n++) {
        /* The likeliest crack is beside a hinge, seen from close by. */
        const float x = roll_between(scene, n % 4 ? 3.3f : 0, 3.49f);
        const float y = n % 4 ? roll_between(scene, 1, 1.1f) : roll_between(scene, 0, 3);
        assert_ok(crl_lamp_move(scene->world, lamp, x, y));
        look(scene);
        assert_int_equal(red_of(&now, 4, 1), 0);
        for (int sample = 0; sample < 4 * CRL_FINE; sample++)
            assert_int_equal(tile_of(&now, 3, 1)->rgba[sample / 4][4 + sample % 4][0], 0);
    }
    scene_destroy(scene);
}

/* ---- Bearing and alpha ---- */

static void the_bearing_points_at_the_lamp(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 12, .height = 12});
    crl_lamp_desc desc = flare_at(3.25f, 8.5f, 6);
    const crl_lamp_id lamp = scene_add_lamp(scene, desc);
    for (int step = 1; step <= 2; step++) {
        desc.height = 0.4f * (float)step;
        assert_ok(crl_lamp_change(scene->world, lamp, &desc));
        look(scene);
        const crl_bearing bearing = tile_of(&now, 5, 5)->bearing;
        assert_near(bearing.x / bearing.weight, -2.25f, 1e-5f);
        assert_near(bearing.y / bearing.weight, 3, 1e-5f);
        assert_near(bearing.square / bearing.weight, 2.25f * 2.25f + 9, 1e-4f);
        assert_near(bearing.height / bearing.weight, desc.height, 1e-5f);
        assert_true(tile_of(&now, 4, 7)->bearing.weight > bearing.weight);
    }
    assert_true(tile_of(&now, 10, 8)->bearing.weight == 0);
    scene_destroy(scene);
}

static void the_bearing_does_not_jump_as_a_tile_fills(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 8, .height = 8});
    crl_lamp_desc far = white_lamp(3, 0, CRL_MAX_RANGE);
    for (int i = 0; i < 5; i++)
        scene_add_lamp(scene, far);
    scene_add_lamp(scene, white_lamp(3, 6, 8));
    float last = 0;
    for (int step = 0; step <= 5000; step++) {
        far.shine.brightness = (float)step / 5000;
        for (int i = 0; i < 5; i++)
            assert_ok(crl_lamp_change(scene->world, scene->lamps[i].id, &far));
        look(scene);
        const crl_bearing bearing = tile_of(&now, 3, 5)->bearing;
        if (step)
            assert_near(bearing.y / bearing.weight, last, 0.02f);
        last = bearing.y / bearing.weight;
    }
    scene_destroy(scene);
}

static void alpha_marks_a_shaft_and_not_an_open_room(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 16, .height = 11});
    scene_add_lamp(scene, white_lamp(1, 5, 14));
    look(scene);
    for (int tile = 0; tile < 16 * 11; tile++)
        assert_int_equal(tile_of(&now, tile % 16, tile / 16)->rgba[0][0][3], 0);
    for (int y = 0; y < 11; y++)
        scene_set_opaque(scene, 6, y, y != 5);
    look(scene);
    assert_in_range(tile_of(&now, 9, 5)->rgba[0][0][3], 200, 255);
    assert_int_equal(tile_of(&now, 9, 5)->rgba[5][2][3], tile_of(&now, 9, 5)->rgba[0][0][3]);
    assert_int_equal(tile_of(&now, 2, 5)->rgba[0][0][3], 0);
    scene_destroy(scene);
}

/* ---- What is kept ---- */

static void an_edited_world_is_a_fresh_one_on_either_path(void **state) {
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        Scene *scene = random_scene(seed);
        Door doors[DOORS];
        roll_doors(scene, doors);
        look(scene);
        for (int edit = 0; edit < 100; edit++) {
            Door *door = &doors[roll(scene, DOORS)];
            if (roll(scene, 5) == 0) {
                door->width = (float)roll(scene, 4) / 3;
                door->north_south = roll(scene, 2);
                hang(scene->world, door, 1);
                assert_valid(scene->world);
            } else {
                scene_change_at_random(scene);
            }
            other = now;
            look(scene);
            for (int n = 0; n < MAX_CELLS * MAX_CELLS; n++)
                if (now.stamps[n / 3][n % 3] == other.stamps[n / 3][n % 3])
                    assert_true(same_bits(now.cells[n / 3][n % 3], other.cells[n / 3][n % 3],
                                          sizeof now.cells[0][0]));
            if (edit % 5)
                continue;
            crl_world *fresh = scene_bake_afresh(scene, edit % 2);
            hang(fresh, doors, DOORS);
            take(&other, fresh, &scene->grid);
            assert_true(same_bits(now.cells, other.cells, sizeof now.cells));
            assert_same_bits(scene, fresh);
        }
        scene_destroy(scene);
    }
}

static void only_the_wanted_tiles_are_written(void **state) {
    (void)state;
    Scene *scene = random_scene(3);
    look(scene);
    crl_fine_tile tiles[TILES], untouched;
    memset(&untouched, 7, sizeof untouched);
    for (int round = 0; round < 20; round++) {
        uint64_t wanted = 0;
        for (int n = 0; n < round; n++)
            wanted |= UINT64_C(1) << roll(scene, TILES);
        memset(tiles, 7, sizeof tiles);
        assert_ok(crl_read_fine(scene->world, 1, round % 2, wanted, tiles));
        for (int n = 0; n < TILES; n++)
            assert_true(same_bits(&tiles[n],
                                  wanted >> n & 1 ? &now.cells[round % 2][1][n] : &untouched,
                                  sizeof untouched));
    }
    scene_destroy(scene);
}

static bool stamp_moved(const Scene *scene) {
    const uint64_t before = now.stamps[0][0];
    look(scene);
    return now.stamps[0][0] != before;
}

static void the_stamp_follows_what_matters_and_nothing_else(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 24, .height = 24});
    crl_lamp_desc desc = flare_at(4.5f, 4.5f, 5);
    const crl_lamp_id lamp = scene_add_lamp(scene, desc);
    look(scene);
    float *const fields[] = {&desc.x,
                             &desc.y,
                             &desc.height,
                             &desc.shine.color.r,
                             &desc.shine.range,
                             &desc.shine.color.g,
                             &desc.shine.color.b,
                             &desc.shine.brightness};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        *fields[i] -= 0.125f;
        assert_ok(crl_lamp_change(scene->world, lamp, &desc));
        assert_true(stamp_moved(scene));
    }
    scene_set_opaque(scene, 6, 4, true);
    assert_true(stamp_moved(scene));
    const Door doors[] = {{3, 3, 0.5f, false}, {3, 3, 0.5f, true}, {3, 3, 0.6f, true}, {3, 3, 1}};
    hang(scene->world, (Door[]){{20, 20, 0.5f}, {2, 2, 0.5f}, {5, 2, 0.5f}}, 3);
    assert_true(stamp_moved(scene));
    for (int i = 0; i < 4; i++) {
        hang(scene->world, &doors[i], 1);
        assert_true(stamp_moved(scene));
    }

    const uint64_t sights = sights_made(scene);
    hang(scene->world, &(Door){20, 20, 1}, 1);
    scene_set_opaque(scene, 20, 4, true);
    scene_set_glow(scene, 4, 4, (crl_rgb){1, 1, 1});
    scene_set_time(scene, 5);
    crl_trim(scene->world, 0, 0, -1);
    assert_false(stamp_moved(scene));
    assert_int_equal(sights_made(scene), sights);
    scene_add_lamp(scene, white_lamp(14, 4, 6));
    assert_false(stamp_moved(scene));

    assert_ok(crl_lamp_switch(scene->world, lamp, false));
    assert_true(stamp_moved(scene));
    assert_int_equal(red_of(&now, 4, 4), 0);
    scene_destroy(scene);
}

static void a_flicker_makes_no_new_sight(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 8, .height = 8});
    crl_lamp_desc torch = white_lamp(4, 4, 5);
    torch.transition = CRL_FLICKER;
    torch.to = (crl_shine){{1, 0.5f, 0}, 6.5f, 0.6f};
    torch.duration = 0.13f;
    scene_add_lamp(scene, torch);
    look(scene);
    for (int frame = 1; frame < 20; frame++) {
        scene_set_time(scene, frame * 0.05);
        assert_true(stamp_moved(scene));
    }
    assert_int_equal(sights_made(scene), 1);
    scene_destroy(scene);
}

static void a_moving_lamp_pushes_out_no_other_sight(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 24, .height = 24, .wall_percent = 5});
    scene_set_opaque(scene, 3, 3, false);
    scene_add_lamp(scene, white_lamp(3, 3, 5));
    const crl_lamp_id flare = scene_add_lamp(scene, flare_at(3, 3, CRL_MAX_RANGE));
    enum { MOVES = 1000 };
    for (int n = 0; n < MOVES; n++) {
        assert_ok(crl_lamp_move(scene->world, flare, 3 + (float)n / MOVES, 3.5f));
        assert_ok(crl_read_fine(scene->world, 0, 0, UINT64_C(1) << 27, now.cells[0][0]));
    }
    assert_int_equal(sights_made(scene), MOVES + 1);
    scene_destroy(scene);
}

/* Each lamp is alone in its range, so a second lap's sights are those that the ring let go. */
static void the_ring_wraps_on_a_huge_level_and_takes_no_more_memory(void **state) {
    (void)state;
    enum { SPACING = 12, ACROSS = CRL_MAX_SIDE / CRL_SUBCHUNK / SPACING, LAMPS = ACROSS * ACROSS };
    crl_world *world;
    assert_ok(crl_world_create(&(crl_world_desc){CRL_MAX_SIDE, CRL_MAX_SIDE}, &world));
    for (int n = 0; n < LAMPS; n++) {
        const int x = n % ACROSS * SPACING * CRL_SUBCHUNK, y = n / ACROSS * SPACING * CRL_SUBCHUNK;
        const crl_lamp_desc desc = white_lamp(x + 3, y + 3, 26 + (float)(n % 7));
        assert_ok(crl_lamp_add(world, &desc, NULL));
        assert_ok(crl_set_opaque(world, x + 4, y + n % 8, true));
    }
    crl_fine_tile *first = calloc(LAMPS, sizeof *first), tiles[TILES];
    assert_non_null(first);
    assert_ok(crl_read_fine(world, 0, 0, 1, tiles));
    const uint64_t allocations = crl_read_counters(world).allocations;
    /* Going back meets every kept sight, up to the oldest, before any is pushed out. */
    for (int step = 0; step < 2 * LAMPS; step++) {
        const int n = step < LAMPS ? step : 2 * LAMPS - 1 - step, tile = n % 8 * 8 + 6;
        assert_ok(crl_read_fine(world, n % ACROSS * SPACING, n / ACROSS * SPACING,
                                UINT64_C(1) << tile, tiles));
        if (step < LAMPS)
            first[n] = tiles[tile];
        else
            assert_true(same_bits(&first[n], &tiles[tile], sizeof *first));
    }
    assert_in_range(crl_read_counters(world).fine_sights, LAMPS + 100, 2 * LAMPS - 100);
    assert_int_equal(crl_read_counters(world).allocations, allocations);
    free(first);
    crl_world_destroy(world);
}

/* ---- Errors ---- */

#define assert_refused(call) assert_int_equal(call, CRL_ERROR_ARGUMENT)

static void bad_arguments_are_refused(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 9, .height = 8});
    crl_world *world = scene->world;
    crl_fine_tile *tiles = now.cells[0][0];
    uint64_t stamp;
    assert_refused(crl_read_fine(NULL, 0, 0, 1, tiles));
    assert_refused(crl_read_fine(world, 0, 0, 1, NULL));
    assert_refused(crl_fine_stamp(NULL, 0, 0, &stamp));
    assert_refused(crl_fine_stamp(world, 0, 0, NULL));
    assert_refused(crl_set_gap(NULL, 0, 0, 0.5f, false));
    const int outside[][2] = {{-1, 0}, {0, -1}, {2, 0}, {0, 1}, {INT32_MAX / 8, INT32_MIN / 8}};
    for (int i = 0; i < 5; i++) {
        assert_refused(crl_read_fine(world, outside[i][0], outside[i][1], 1, tiles));
        assert_refused(crl_fine_stamp(world, outside[i][0], outside[i][1], &stamp));
        assert_refused(crl_set_gap(world, outside[i][0] * 8, outside[i][1] * 8, 0.5f, false));
    }
    const float widths[] = {-0.1f, 1.1f, NAN, INFINITY};
    for (int i = 0; i < 4; i++)
        assert_refused(crl_set_gap(world, 1, 1, widths[i], false));

    for (int n = 0; n < CRL_MAX_GAPS; n++)
        assert_ok(crl_set_gap(world, n % 8, n / 8, 0.5f, false));
    assert_refused(crl_set_gap(world, 7, 7, 0.5f, false));
    assert_ok(crl_set_gap(world, 7, 7, 1, false));
    assert_ok(crl_set_gap(world, 0, 0, 0.7f, false));
    assert_ok(crl_set_gap(world, 0, 0, 1, false));
    assert_ok(crl_set_gap(world, 7, 7, 0.5f, false));
    scene_destroy(scene);
}

static void a_spill_outside_0_to_1_is_refused(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 8, .height = 8});
    crl_lamp_desc desc = white_lamp(1, 1, 3);
    for (int i = 0; i < 3; i++) {
        desc.spill = (float[]){NAN, -0.1f, 1.1f}[i];
        assert_refused(crl_lamp_add(scene->world, &desc, NULL));
    }
    scene_destroy(scene);
}

/* From every place within a sub-chunk, so that the spill crosses into the next from each. */
static void spill_is_a_faint_copy_that_goes_seven_tiles_farther(void **state) {
    (void)state;
    for (int x = 0; x < CRL_SUBCHUNK; x++) {
        Scene *scene = scene_create((SceneDesc){.width = 24, .height = 3});
        crl_lamp_desc desc = flare_at((float)x + 0.9f, 1, 5);
        desc.spill = 0.5f;
        scene_add_lamp(scene, desc);
        look(scene);
        for (int column = 0; column < 24; column++) {
            const double distance = fabs(column - (double)desc.x);
            const double own = fmax(1 - distance / 5, 0), spill = fmax(1 - distance / 12, 0) / 2;
            const double ours = tile_of(&now, column, 1)->rgba[0][0][0] / 255.0;
            assert_true(fabs(ours - (own + spill - own * spill)) < ROUNDING);
        }
        scene_destroy(scene);
    }
}

static void a_height_that_is_not_finite_is_refused(void **state) {
    (void)state;
    Scene *scene = scene_create((SceneDesc){.width = 8, .height = 8});
    crl_lamp_desc desc = white_lamp(1, 1, 3);
    const crl_lamp_id lamp = scene_add_lamp(scene, desc);
    for (int i = 0; i < 3; i++) {
        desc.height = (float[]){NAN, INFINITY, -INFINITY}[i];
        assert_refused(crl_lamp_add(scene->world, &desc, NULL));
        assert_refused(crl_lamp_change(scene->world, lamp, &desc));
    }
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shadows_fall_where_the_reference_has_them),
        cmocka_unit_test(so_do_the_shadows_of_doors),
        cmocka_unit_test(a_crowd_that_fills_every_tile_adds_in_order),
        cmocka_unit_test(a_lamp_reaches_the_edge_of_a_sub_chunk_whose_centres_it_misses),
        cmocka_unit_test(the_shortest_and_longest_ranges_work),
        cmocka_unit_test(nothing_leaks_between_walls_that_touch),
        cmocka_unit_test(a_face_turned_from_the_lamp_is_dark),
        cmocka_unit_test(a_face_turned_to_the_lamp_is_lit_up_to_its_corners),
        cmocka_unit_test(clear_tiles_agree_along_their_edges),
        cmocka_unit_test(a_gap_lets_more_through_as_it_widens),
        cmocka_unit_test(a_gap_of_no_width_leaves_no_crack),
        cmocka_unit_test(the_bearing_points_at_the_lamp),
        cmocka_unit_test(the_bearing_does_not_jump_as_a_tile_fills),
        cmocka_unit_test(alpha_marks_a_shaft_and_not_an_open_room),
        cmocka_unit_test(an_edited_world_is_a_fresh_one_on_either_path),
        cmocka_unit_test(only_the_wanted_tiles_are_written),
        cmocka_unit_test(the_stamp_follows_what_matters_and_nothing_else),
        cmocka_unit_test(a_flicker_makes_no_new_sight),
        cmocka_unit_test(a_moving_lamp_pushes_out_no_other_sight),
        cmocka_unit_test(the_ring_wraps_on_a_huge_level_and_takes_no_more_memory),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(a_spill_outside_0_to_1_is_refused),
        cmocka_unit_test(spill_is_a_faint_copy_that_goes_seven_tiles_farther),
        cmocka_unit_test(a_height_that_is_not_finite_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
