/* The fine light in real pixels, held against straight lines on the plan. */
#include "studio.h"

#include "game/rules.h"

enum { WIDTH = 240, HEIGHT = 160, SIDE = 14 };

#define MARGIN 0.2
#define RANGE 12.0

/* With these, a white surface shows `point * shape / 4`. */
#define POINT_ALONE                                                                                \
    "AMBIENT=0 LIGHT_GAIN=0.25 FOG_DENSITY=0 DARKNESS_DISTANCE=1e9 CORNER_SHADE=0 LIGHT_BOUNCE=0 " \
    "SHAFTS=0 BLOOM=0 "

static Game *white_game(const char *map) {
    Diag diag = {0};
    const char *path = scratch_path("white.png");
    assert_true(image_save(&(Image){1, 1, &(Pixel){255, 255, 255, 255}}, path, &diag));
    char *text =
        text_format("[light white]\nrange = 12\n[legend]\n# = wall texture=%s\n"
                    ". = floor texture=%s roof=%s\nL = lamp light=white style=none\n[map]\n%s",
                    path, path, path, map);
    Game *game = game_from(text);
    free(text);
    studio_show(game);
    return game;
}

static bool is_seen(const World *world, Point from, double x, double y) {
    for (int step = 0; step <= 600; step++) {
        const double along = step / 600.0;
        if (world_is_opaque(world, (Tile){(int)floor(x + ((double)from.x - x) * along),
                                          (int)floor(y + ((double)from.y - y) * along)}))
            return false;
    }
    return true;
}

/* 1 if the lamp sees all the open floor within the margin, 0 if none of it, and else -1. */
static int sight_round(const World *world, Point lamp, double x, double y) {
    const bool middle = is_seen(world, lamp, x, y);
    for (int n = 0; n < 24; n++) {
        const double radius = n % 2 ? MARGIN : MARGIN / 2;
        const double near_x = x + radius * cos(n * 0.2618), near_y = y + radius * sin(n * 0.2618);
        if (!world_is_opaque(world, (Tile){(int)floor(near_x), (int)floor(near_y)}) &&
            is_seen(world, lamp, near_x, near_y) != middle)
            return -1;
    }
    return middle;
}

/* Where a pixel's ray ends, on the plan. The eye is level. */
static void follow_ray(const Game *game, Camera camera, double column, double row, double end[2]) {
    const double zoom = tan(32 * 3.14159265 / 180), yaw = (double)camera.yaw * 3.14159265 / 180;
    const double aside = (2 * column / WIDTH - 1) * zoom * WIDTH / HEIGHT,
                 up = (1 - 2 * row / HEIGHT) * zoom;
    for (int step = 0;; step++) {
        const double depth = step * 0.004, height = 0.8 + up * depth;
        const double x = (double)camera.at.x + (sin(yaw) + aside * cos(yaw)) * depth;
        const double y = (double)camera.at.y + (aside * sin(yaw) - cos(yaw)) * depth;
        if (world_is_opaque(game->world, (Tile){(int)floor(x), (int)floor(y)}) || height < 0 ||
            height > (double)game->level->header.height)
            return;
        end[0] = x;
        end[1] = y;
    }
}

typedef struct Tally {
    int dark, lit;
    double shapes;
} Tally;

static void check_view(const Game *game, Point lamp, Camera camera, Effects effects, Tally *tally) {
    const Look look = look_with(game, POINT_ALONE);
    Image image =
        studio_shoot((Frame){game, &look, camera, .bare = true, .effects = effects}, WIDTH, HEIGHT);
    for (int y = 3; y < HEIGHT; y += 11) {
        for (int x = 2; x < WIDTH; x += 7) {
            double end[2] = {0}, beside[2] = {0}, other[2] = {0};
            follow_ray(game, camera, x + 0.5, y + 0.5, end);
            follow_ray(game, camera, x, y, beside);
            follow_ray(game, camera, x + 1, y + 1, other);
            const double whole =
                255 / 2.0 * (1 - hypot(end[0] - (double)lamp.x, end[1] - (double)lamp.y) / RANGE);
            const int sight = sight_round(game->world, lamp, end[0], end[1]);
            /* A pixel on the edge of a pillar may show either the pillar or what is behind it. */
            if (sight < 0 || whole < 25 || hypot(other[0] - beside[0], other[1] - beside[1]) > 0.3)
                continue;
            const double shape = image_at(&image, x, y)->g / whole;
            if (sight ? shape < 0.33 : shape > 0.07)
                fail_msg("%.2f,%.2f is %s, but has %.2f of the lamp", end[0], end[1],
                         sight ? "seen" : "in shadow", shape);
            tally->dark += !sight;
            tally->lit += sight;
            tally->shapes += sight ? shape : 0;
        }
    }
    image_free(&image);
}

/* A room of pillars whose middle lies where the light map repeats, with its lamp there. */
static Game *pillared_room(Random *random) {
    enum { FIRST = LIGHT_MAP_TILES - SIDE / 2 };
    Buffer map = {0};
    for (int y = 0; y < FIRST + SIDE; y++) {
        for (int x = 0; x < FIRST + SIDE; x++) {
            const bool open = x >= FIRST && y >= FIRST && random_below(random, 100) >= 14;
            const bool middle = y == LIGHT_MAP_TILES;
            buffer_format(&map, "%c",
                          middle && x == y       ? 'L'
                          : middle && x == y + 1 ? '@'
                          : open                 ? '.'
                                                 : '#');
        }
        buffer_format(&map, "\n");
    }
    Game *game = white_game(map.text);
    free(map.text);
    return game;
}

static Point random_place(Random *random, const Game *game) {
    for (;;) {
        const Point at = {LIGHT_MAP_TILES + random_between(random, -5, 5),
                          LIGHT_MAP_TILES + random_between(random, -5, 5)};
        if (!world_is_opaque(game->world, tile_at(at)))
            return (Point){mix(at.x, tile_centre(tile_at(at)).x, 0.5f),
                           mix(at.y, tile_centre(tile_at(at)).y, 0.5f)};
    }
}

TEST(floor_walls_and_roof_are_dark_inside_a_shadow_and_lit_outside_it_after_any_edit) {
    Random random = {7};
    Tally tally = {0};
    for (int level = 0; level < 3; level++) {
        Game *game = pillared_room(&random);
        const Tile home = {LIGHT_MAP_TILES, LIGHT_MAP_TILES};
        const int index = thing_find(game, home, KIND_LAMP);
        Point lamp = tile_centre(home);
        for (int view = 0; view < 8; view++) {
            const Point at = random_place(&random, game);
            check_view(game, lamp, eye_at(at.x, at.y, random_between(&random, 0, 360)),
                       (Effects)(view % 3), &tally);
            /* From the fourth view on, the lamp moves as a flare does. */
            if (view >= 3) {
                lamp = random_place(&random, game);
                assert_int_equal(
                    crl_lamp_change(
                        game->world->light, game->links.items[index].lamp,
                        &(crl_lamp_desc){
                            CRL_EPHEMERON, lamp.x, lamp.y, {{1, 1, 1}, 12, 1}, .height = 0.6f}),
                    CRL_OK);
            }
            for (int edit = 0; edit < 4; edit++) {
                const Tile tile = {home.x - 4 + random_below(&random, 9),
                                   home.y - 4 + random_below(&random, 9)};
                if (tile.y != home.y && !tile_equal(tile, tile_at(lamp)))
                    game_edit_tile(game, tile, level_find_entry(game->level, edit ? '.' : '#'));
            }
        }
        game_end(game);
    }
    assert_true(tally.dark > 1000 && tally.lit > 1000);
    assert_near(tally.shapes / tally.lit, 1, 0.2);
}

/* The number of pixels that are lit, across the floor near the eye. */
static int width_of_light(const Game *game, bool calm, double seconds) {
    const Look look = look_with(game, POINT_ALONE);
    Image image = studio_shoot(
        (Frame){game, &look, eye_at(3.5f, 6.5f, 0), 1, seconds, .bare = true, .calm = calm}, WIDTH,
        HEIGHT);
    int count = 0;
    for (int x = 0; x < WIDTH; x++)
        count += image_at(&image, x, HEIGHT - 20)->g > 20;
    image_free(&image);
    return count;
}

TEST(a_door_that_opens_spills_a_widening_wedge) {
    Game *game = white_game("...L...\n.......\n###+###\n...@...\n.......\n.......\n.......");
    int last = width_of_light(game, false, 0), steps = 0;
    assert_int_equal(last, 0);
    for (int tick = 0; tick < LIFT_TICKS + 2; tick++) {
        game_step(game, (Input){.buttons = BUTTON_USE});
        const int width = width_of_light(game, false, 0);
        assert_in_range(width, last, last + 24);
        steps += width > last;
        last = width;
    }
    assert_true(steps >= 8 && last > 100);
    game_end(game);
}

TEST(a_hole_lets_light_through_at_once_or_with_reduced_flicker_slowly) {
    for (int calm = 0; calm < 2; calm++) {
        Game *game = white_game("...L...\n.......\n#######\n...@...\n.......\n.......\n.......");
        assert_int_equal(width_of_light(game, calm, 0), 0);
        game_edit_tile(game, (Tile){3, 2}, level_find_entry(game->level, '.'));
        assert_int_equal(width_of_light(game, calm, 1 / 60.0) > 100, !calm);
        for (int frame = 1; frame < 20; frame++)
            width_of_light(game, calm, frame / 10.0);
        assert_true(width_of_light(game, calm, 2) > 100);
        game_end(game);
    }
}

static float seen_at(const Game *game, Camera camera, bool bare, int x, int y) {
    const Look look = look_with(game, POINT_ALONE "LIGHT_GAIN=0.4");
    Image image = studio_shoot((Frame){game, &look, camera, 1, .bare = bare}, WIDTH, HEIGHT);
    const float green = mean_color(&image, x - 2, y - 2, 4, 4).g;
    image_free(&image);
    return green;
}

TEST(a_thing_casts_its_shadow_away_from_the_lamp) {
    for (const char *thing = "cus"; *thing; thing++) {
        for (int side = -1; side <= 1; side += 2) {
            char *map = text_format(
                side < 0 ? "...%c..L\n.......\n...@..." : "L..%c...\n.......\n...@...", *thing);
            Game *game = white_game(map);
            /* The thing stands 2 tiles ahead, and these two points 0.7 to either side of it. */
            const Camera camera = eye_at(3.5f, 2.5f, 0);
            const int away = WIDTH / 2 + side * 45, towards = WIDTH / 2 - side * 45,
                      row = HEIGHT / 2 + 51;
            assert_true(seen_at(game, camera, false, away, row) <
                        0.4f * seen_at(game, camera, true, away, row));
            assert_near(seen_at(game, camera, false, towards, row),
                        seen_at(game, camera, true, towards, row), 0.01);
            game_end(game);
            free(map);
        }
    }
}

TEST(a_monster_steps_out_of_a_shadow_one_side_first) {
    Game *game = white_game("...s...\n.......\n.@.#...\n.......\n...L...");
    const int monster = thing_find(game, (Tile){3, 0}, KIND_SPITTER);
    /* The pillar's shadow ends at x = 2.17 on this row. */
    const float places[] = {3.0f, 2.17f, 1.4f};
    for (int n = 0; n < COUNT_OF(places); n++) {
        thing_move(game, monster, (Point){places[n], 0.5f});
        const Camera camera = eye_at(places[n], 1.8f, 0);
        assert_int_equal(seen_at(game, camera, false, WIDTH / 2 - 26, HEIGHT / 2 + 45) > 0.02f,
                         n >= 1);
        assert_int_equal(seen_at(game, camera, false, WIDTH / 2 + 26, HEIGHT / 2 + 45) > 0.02f,
                         n >= 2);
    }
    game_end(game);
}

static int red_of_block(const Image *image, int left, int top, int side) {
    int sum = 0;
    for (int n = 0; n < side * side; n++)
        sum += image_at(image, left + n % side, top + n / side)->r;
    return sum / (side * side);
}

TEST(below_high_effects_the_edge_of_a_shadow_is_stippled_and_as_bright_as_before) {
    enum { BLOCK = 12 };
    Game *game = white_game("L.....\n..#...\n......\n.....@");
    const Look look = look_with(game, POINT_ALONE "LIGHT_GAIN=0.5");
    Frame frame = {game, &look, eye_at(5.3f, 3.6f, 300)};
    frame.camera.pitch = -30;
    Image smooth = studio_shoot(frame, 960, 540);
    frame.effects = EFFECTS_MEDIUM;
    Image stippled = studio_shoot(frame, 960, 540);
    int specks = 0, worst = 0;
    for (int i = 0; i < smooth.width * smooth.height; i++)
        specks += abs(smooth.pixels[i].r - stippled.pixels[i].r) > 8;
    for (int y = 0; y < smooth.height; y += BLOCK)
        for (int x = 0; x < smooth.width; x += BLOCK)
            worst = max_int(worst, abs(red_of_block(&smooth, x, y, BLOCK) -
                                       red_of_block(&stippled, x, y, BLOCK)));
    assert_true(specks > 1000);
    assert_in_range(worst, 0, 6);
    image_free(&smooth);
    image_free(&stippled);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            floor_walls_and_roof_are_dark_inside_a_shadow_and_lit_outside_it_after_any_edit),
        cmocka_unit_test(a_door_that_opens_spills_a_widening_wedge),
        cmocka_unit_test(a_hole_lets_light_through_at_once_or_with_reduced_flicker_slowly),
        cmocka_unit_test(a_thing_casts_its_shadow_away_from_the_lamp),
        cmocka_unit_test(a_monster_steps_out_of_a_shadow_one_side_first),
        cmocka_unit_test(
            below_high_effects_the_edge_of_a_shadow_is_stippled_and_as_bright_as_before),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
