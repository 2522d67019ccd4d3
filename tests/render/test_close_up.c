/* Sprites at arm's length. */
#include "studio.h"

enum { WIDTH = 160, HEIGHT = 90 };

static Image shoot(const Game *game, Camera camera, bool bare) {
    const Look look = look_with(game, "HALO=0 BLOOM=0 LIGHT_GAIN=0");
    studio_show(game);
    return studio_shoot((Frame){game, &look, camera, 1, .bare = bare}, WIDTH, HEIGHT);
}

static int sprite_pixels(const Game *game, Camera camera) {
    Image with = shoot(game, camera, false), without = shoot(game, camera, true);
    int count = 0;
    for (int n = 0; n < WIDTH * HEIGHT; n++)
        count += abs(with.pixels[n].b - without.pixels[n].b) > 8;
    image_free(&with);
    image_free(&without);
    return count;
}

TEST(a_shrine_is_seen_from_outside_its_tile_and_from_nowhere_inside) {
    Game *game = game_from("@....\n..!..\n.....");
    assert_true(sprite_pixels(game, eye_at(1.3f, 1.5f, 90)) > 300);
    assert_int_equal(sprite_pixels(game, eye_at(2.01f, 1.5f, 90)), 0);
    assert_int_equal(sprite_pixels(game, eye_at(2.01f, 1.01f, 135)), 0);
    game_end(game);
}

TEST(a_bolt_never_fills_the_view_as_it_leaves) {
    Game *game = game_from("@.........");
    game->player.inventory = (Inventory){FULL_HEALTH, {0, 1}, WEAPON_WAND};
    int most = 0;
    for (int tick = 0; tick < 15; tick++) {
        game_step(game, (Input){.yaw = 16384, .buttons = BUTTON_ATTACK});
        most = max_int(most, sprite_pixels(game, eye_at(0.5f, 0.5f, 90)));
    }
    assert_in_range(most, 10, WIDTH * HEIGHT / 50);
    game_end(game);
}

TEST(bars_that_meet_have_the_same_light_where_they_meet) {
    Game *game = game_from("*....\n=====\n..@..");
    const Look look = look_with(game, "");
    studio_show(game);
    Image image = studio_shoot((Frame){game, &look, eye_at(2.5f, 2.9f, 0), 1}, WIDTH, HEIGHT);
    const Scene *scene = &studio.scene;
    int joints = 0;
    for (int n = 0; n < scene->sprites.count * scene->sprites.count; n++) {
        const Sprite *a = &scene->sprites.items[n / scene->sprites.count];
        const Sprite *b = &scene->sprites.items[n % scene->sprites.count];
        if (a->foot.x + 1 != b->foot.x)
            continue;
        assert_true(a->light.r - b->light.r > 0.1f);
        assert_near(a->light.r + a->light_slope.r / 2, b->light.r - b->light_slope.r / 2, 0.005);
        joints++;
    }
    assert_true(joints > 0);
    image_free(&image);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shrine_is_seen_from_outside_its_tile_and_from_nowhere_inside),
        cmocka_unit_test(a_bolt_never_fills_the_view_as_it_leaves),
        cmocka_unit_test(bars_that_meet_have_the_same_light_where_they_meet),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
