/* The player can see cause and effect: what a sensor wants, what drives what, what Use would act
 * on, and the light of the carried flame. */
#include "studio.h"

#include "game/kind_rules.h"
#include "level/keys.h"

enum { WIDTH = 320, HEIGHT = 180, VISIBLE = 6 };

#define DIM "[look]\nAMBIENT = 0.3\n"

static Game *settled(const char *text) {
    Game *game = game_from(text);
    for (int tick = 0; tick < 20; tick++)
        game_step(game, (Input){.yaw = game->player.yaw});
    studio_show(game);
    return game;
}

static Image view_of(const Game *game, const char *settings, bool highlights) {
    const Look look = look_with(game, settings);
    const Camera camera =
        eye_at(game->player.at.x, game->player.at.y, angle_degrees(game->player.yaw));
    return studio_shoot((Frame){game, &look, camera, 1, .highlights = highlights}, WIDTH, HEIGHT);
}

static Image picture_of(const char *legend, const char *map, const char *settings) {
    char *text = text_format(DIM "[legend]\n%s\n[map]\n%s", legend, map);
    Game *game = settled(text);
    const Image image = view_of(game, settings, false);
    game_end(game);
    free(text);
    return image;
}

static int differing(Image a, Image b) {
    const int count = pixels_differing(&a, &b);
    image_free(&a);
    image_free(&b);
    return count;
}

static Rgb mean_of(Image image, Rect part) {
    const Rgb color = mean_color(&image, part.x, part.y, part.width, part.height);
    image_free(&image);
    return color;
}

static const Rect WHOLE = {0, 0, WIDTH, HEIGHT};

TEST(each_hue_has_an_outline_of_its_own) {
    Game *game = settled("@");
    const Atlas *atlas = &studio.atlas;
    for (int n = 0; n < (HUE_WHITE + 1) * (HUE_WHITE + 1); n++) {
        Part one = part_of_kind(KIND_SENSOR), other = one;
        one.hue = n / (HUE_WHITE + 1);
        other.hue = n % (HUE_WHITE + 1);
        const Rect a = atlas_frame(atlas, sheet_of(&one), 0, false);
        const Rect b = atlas_frame(atlas, sheet_of(&other), 0, false);
        int count = 0;
        for (int y = 0; y < a.height; y++)
            for (int x = 0; x < a.width; x++)
                count += image_at(&atlas->image, a.x + x, a.y + y)->a !=
                         image_at(&atlas->image, b.x + x, b.y + y)->a;
        assert_true(one.hue == other.hue || count > 50);
    }
    game_end(game);
}

/* The light is the same in each picture, and only what the sensor asks for differs. */
TEST(a_gauge_fills_as_the_reading_nears_what_is_asked) {
    static const char *const asked[] = {"9", "3", "1.6", "1.05", "0.5"};
    float last = 0;
    for (int i = 0; i < COUNT_OF(asked); i++) {
        char *legend =
            text_format("X = sensor color=red above=%s + glow color=#f00 strength=1", asked[i]);
        const float red = mean_of(picture_of(legend, "@.X.", ""), WHOLE).r;
        assert_true(red > last);
        last = red;
        free(legend);
    }
    assert_int_equal(
        differing(picture_of("X = sensor color=red above=9 + glow color=#00f", "@.X", ""),
                  picture_of("X = sensor color=red above=1 + glow color=#00f", "@.X", "")),
        0);
}

/* The plate on the left is weighed down, and the one on the right is not. Both lie behind the eye.
 */
TEST(an_inlay_burns_while_its_own_sender_is_on) {
    static const char legend[] = "P = plate channel=a\nQ = plate channel=a + crate\n"
                                 "D = door channel=a";
    const Rect left = {0, HEIGHT * 5 / 8, WIDTH / 2, HEIGHT * 3 / 8};
    const Rect right = {WIDTH / 2, left.y, left.width, left.height};
    const char *const maps[] = {"P.......D\n..@......\nP.......D",
                                "Q.......D\n..@......\nP.......D"};
    Rgb sides[2][2];
    for (int i = 0; i < 4; i++)
        sides[i / 2][i % 2] =
            mean_of(picture_of(legend, maps[i / 2], "BLOOM=0"), i % 2 ? right : left);
    assert_true(sides[1][0].r > sides[0][0].r + 0.002f);
    assert_true(sides[1][0].r - sides[0][0].r > 3 * (sides[1][1].r - sides[0][1].r));
}

TEST(a_constant_hides_all_wiring) {
    static const char wired[] = "L = lever channel=a\nB = bars channel=a", map[] = "@.L..B.";
    static const char unwired[] = "L = lever\nB = bars";
    assert_true(differing(picture_of(wired, map, ""), picture_of(unwired, map, "")) > VISIBLE);
    assert_int_equal(differing(picture_of(wired, map, "WIRING=0"), picture_of(unwired, map, "")),
                     0);
}

/* The levers come first and are walled off, so that only the emblem on the shooter can differ. */
static Image emblem_of(const char *wire) {
    Buffer legend = {0}, map = {0};
    for (int n = 0; n < 14; n++) {
        buffer_format(&legend, "%c = lever channel=c%d\n", 'A' + n, n);
        buffer_format(&map, "%c", 'A' + n);
    }
    buffer_format(&map, "#@.X.#");
    buffer_format(&legend, "X = shooter facing=east period=60 channel=%s", wire);
    const Image image = picture_of(legend.text, map.text, "");
    free(legend.text);
    free(map.text);
    return image;
}

TEST(no_two_channels_have_the_same_emblem) {
    static const char *const wires[] = {"c0", "c1", "c2",  "c3",  "c4",  "c5",  "c6",  "c7",
                                        "c8", "c9", "c10", "c11", "c12", "c13", "!c0", "c0|c1"};
    Image images[COUNT_OF(wires)];
    for (int i = 0; i < COUNT_OF(wires); i++) {
        images[i] = emblem_of(wires[i]);
        for (int other = 0; other < i; other++)
            if (pixels_differing(&images[i], &images[other]) < VISIBLE)
                fail_msg("%s looks like %s", wires[i], wires[other]);
    }
    for (int i = 0; i < COUNT_OF(wires); i++)
        image_free(&images[i]);
}

static int steps_routed(const char *map) {
    char *text = text_format("[legend]\nL = lever channel=a\nD = door channel=a\n"
                             "_ = lava + bridge\n[map]\n%s",
                             map);
    Game *game = game_from(text);
    Routes routes = {0};
    routes_follow(&routes, game, tile_at(game->player.at));
    const int count = routes.stretches.count;
    routes_free(&routes);
    game_end(game);
    free(text);
    return count;
}

TEST(a_route_keeps_to_the_floor_or_is_left_out) {
    assert_int_equal(steps_routed("@L..D"), 3);
    assert_int_equal(steps_routed("@L..D.D"), 5);
    assert_int_equal(steps_routed("@L#D\n#...\n"), 4);
    assert_int_equal(steps_routed("@L._D"), 3);
    assert_int_equal(steps_routed("@L.~D"), 0);
    assert_int_equal(steps_routed("@L.#D"), 0);
    assert_int_equal(steps_routed("@L...................D"), ROUTE_REACH);
    assert_int_equal(steps_routed("@L....................D"), 0);
}

/* Every other tile has a lever, whose door is out of reach: the most that a search can cost. */
static int steps_tried(int side) {
    Buffer text = {0};
    buffer_format(&text, "[legend]\nL = lever channel=a\nD = door channel=a\n[map]\n@D#\n###\n");
    for (int n = 0; n < side * side; n++)
        buffer_format(&text, "%c%s", n % 2 ? 'L' : '.', n % side == side - 1 ? "\n" : "");
    Game *game = game_from(text.text);
    Routes routes = {0};
    routes_follow(&routes, game, (Tile){side / 2, side / 2});
    const int tried = routes.tried;
    const uint64_t allocations = memory_allocations();
    routes.tried = 0;
    routes_follow(&routes, game, (Tile){side / 2 + 1, side / 2});
    assert_int_equal(routes.tried, 0);
    routes_follow(&routes, game, (Tile){side / 2 + 10, side / 2});
    assert_true(routes.tried > 0 && memory_allocations() == allocations);
    routes_free(&routes);
    game_end(game);
    free(text.text);
    return tried;
}

TEST(routes_cost_the_same_in_a_level_of_any_size) {
    assert_int_equal(steps_tried(100), steps_tried(400));
}

TEST(what_use_would_act_on_is_framed_and_brighter) {
    static const char *const things[] = {"lever", "pot", "crate", "block", "mirror", "door"};
    for (int i = 0; i < COUNT_OF(things); i++) {
        char *text = text_format(DIM "[legend]\nX = %s\n[map]\n...\n@X.\n...", things[i]);
        Game *game = settled(text);
        const float plain = mean_of(view_of(game, "", false), WHOLE).r;
        assert_false(studio.scene.highlight.shown);
        const float lifted = mean_of(view_of(game, "", true), WHOLE).r;
        const Highlight round = studio.scene.highlight;
        assert_true(round.shown && round.from.x < 0.5f && round.to.x > 0.5f);
        assert_true(round.from.y < round.to.y && round.to.y > 1);
        /* The corners take in a mirror's glass, which reaches above the eye, and not just its foot.
         */
        assert_true(round.from.y < 0.5f || strcmp(things[i], "mirror") != 0);
        /* A shut door is part of the walls. */
        assert_true(lifted > plain || strcmp(things[i], "door") == 0);
        game_end(game);
        free(text);
    }
    Game *game = settled("[legend]\nX = lever\n[map]\n@.X");
    assert_int_equal(differing(view_of(game, "", false), view_of(game, "", true)), 0);
    game_end(game);
}

#define CARRYING DIM "[legend]\n@ = player + cresset color=#0f0\nt = torch lit=false\n[map]\n"

/* The room is the same on both hands, and the flame is in the left. */
TEST(the_carried_flame_shines_from_the_hand_in_the_picture_alone) {
    Game *game = settled(CARRYING "....\n@...\n....");
    const Rgb before = game_light(game, (Tile){3, 0}, FELT_BY_ALL);
    const Rgb left = mean_of(view_of(game, "", false), (Rect){0, 0, WIDTH / 2, HEIGHT});
    const Rgb right = mean_of(view_of(game, "", false), (Rect){WIDTH / 2, 0, WIDTH / 2, HEIGHT});
    assert_true(left.g > 1.04f * right.g);
    assert_true(rgb_equal(before, game_light(game, (Tile){3, 0}, FELT_BY_ALL)));

    /* Here the hand is over another tile than the player. */
    game_place_player(game, (Point){0.5f, 1.1f}, game->player.yaw);
    game_step(game, (Input){.yaw = game->player.yaw});
    const Rgb own = game_light(game, (Tile){0, 1}, FELT_BY_ALL);
    mean_of(view_of(game, "", false), WHOLE);
    assert_true(rgb_equal(own, game_light(game, (Tile){0, 1}, FELT_BY_ALL)));
    assert_null(game_validate(game));
    game_end(game);
}

TEST(the_carried_light_changes_smoothly_from_tile_to_tile) {
    Game *game = settled(CARRYING "@.........\n..........\n...#..#...\n..........\n..........");
    const Look look = look_with(game, "");
    float last = 0;
    for (int tick = 0; tick < 90; tick++) {
        game_step(game, (Input){.forward = FULL_STRIDE, .yaw = game->player.yaw});
        const Frame frame = {game, &look, eye_at(4.5f, 0.5f, 180), 1};
        const float green = mean_of(studio_shoot(frame, 96, 54), (Rect){0, 0, 96, 54}).g;
        if (tick > 0)
            assert_near(green, last, 0.012);
        last = green;
    }
    game_end(game);
}

TEST(a_torch_burns_in_the_colour_that_it_was_lit_with) {
    Game *game = settled(CARRYING "...\n@t.\n...");
    game_step(game, (Input){.yaw = game->player.yaw, .buttons = BUTTON_USE});
    const Rgb flame = mean_of(view_of(game, "LIGHT_GAIN=0 AMBIENT=0", false), WHOLE);
    assert_true(flame.g > 1.5f * flame.r);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hue_has_an_outline_of_its_own),
        cmocka_unit_test(a_gauge_fills_as_the_reading_nears_what_is_asked),
        cmocka_unit_test(an_inlay_burns_while_its_own_sender_is_on),
        cmocka_unit_test(a_constant_hides_all_wiring),
        cmocka_unit_test(no_two_channels_have_the_same_emblem),
        cmocka_unit_test(a_route_keeps_to_the_floor_or_is_left_out),
        cmocka_unit_test(routes_cost_the_same_in_a_level_of_any_size),
        cmocka_unit_test(what_use_would_act_on_is_framed_and_brighter),
        cmocka_unit_test(the_carried_flame_shines_from_the_hand_in_the_picture_alone),
        cmocka_unit_test(the_carried_light_changes_smoothly_from_tile_to_tile),
        cmocka_unit_test(a_torch_burns_in_the_colour_that_it_was_lit_with),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
