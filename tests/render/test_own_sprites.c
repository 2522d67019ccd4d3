/* A level's own sprites: telling a sheet from a single picture, and drawing either. */
#include "studio.h"

#include "game/replay.h"
#include "scene/own_sprite.h"

static const Pixel GREEN = {0, 255, 0, 255}, RED = {255, 0, 0, 255};

typedef struct Drawing {
    int width, height;
    Rect paint[2];
} Drawing;

static Image image_of(Drawing drawing, Pixel color) {
    Image image = image_create(drawing.width, drawing.height);
    for (const Rect *box = drawing.paint; box < drawing.paint + 2; box++)
        for (int n = 0; n < box->width * box->height; n++)
            *image_at(&image, box->x + n % box->width, box->y + n / box->width) = color;
    return image;
}

static void save_sprite(Drawing drawing, Pixel color) {
    Image image = image_of(drawing, color);
    assert_true(image_save(&image, scratch_path("own.png"), &(Diag){0}));
    image_free(&image);
}

TEST(the_shipped_sheets_of_things_are_taken_for_sheets) {
    for (Sheet sheet = SHEETS_OF_KINDS; sheet < SHEETS_OF_LEVEL; sheet++) {
        const char *name = sheet_picture(sheet)->name;
        /* Some sensors' emblems touch the line between the rows, and a sensor takes no sprite. */
        if (!name || (sheet - SHEETS_OF_KINDS) / MAX_PICTURES == KIND_SENSOR)
            continue;
        char *path = text_format(SOURCE_FOLDER "/assets/sprites/%s.png", name);
        Image image = picture_at(path);
        if (!own_sprite_is_sheet(&image))
            fail_msg("%s is taken for a single picture", name);
        image_free(&image);
        free(path);
    }
}

TEST(ordinary_pictures_are_taken_for_single) {
    static const Drawing drawings[] = {
        {32, 32, {{0, 0, 32, 32}}},
        {32, 64, {{15, 4, 1, 60}}},
        {100, 37, {{5, 5, 90, 10}}},
        {1, 1, {{0, 0, 1, 1}}},
        {32, 32, {{4, 20, 24, 12}}},
        {32, 32, {{4, 2, 24, 12}}},
        {32, 32, {{2, 20, 10, 12}}},
        {32, 64, {{4, 40, 24, 24}}},
        {64, 32, {{20, 18, 24, 14}}},
        {64, 32, {{0, 18, 30, 14}}},
        {512, 512, {{200, 50, 100, 100}, {100, 300, 300, 200}}},
    };
    for (int i = 0; i < COUNT_OF(drawings); i++) {
        Image image = image_of(drawings[i], GREEN);
        if (own_sprite_is_sheet(&image))
            fail_msg("drawing %d is taken for a sheet", i);
        image_free(&image);
    }
}

static Game *shown(const char *entry) {
    char *text = text_format("[legend]\nX = %s\n[map]\n*....\n@..X.\n.....", entry);
    Diag diag = {0};
    Level *level = level_parse(scratch_path("own.level"), span_of(text), NULL, &diag);
    free(text);
    assert_true(diag_flush(&diag));
    Game *game = game_create(level, NULL);
    studio_show(game);
    return game;
}

/* Returns the box round what is pure green in the view. */
static Rect green_in(const Game *game) {
    const Look look = look_with(game, "FOG_DENSITY=0 BLOOM=0 HALO=0 SHAFTS=0");
    Image image = studio_shoot((Frame){game, &look, eye_at(0.5f, 1.5f, 90), 1}, 320, 240);
    Rect box = {0};
    for (int n = 0; n < image.width * image.height; n++)
        if (image.pixels[n].g > 40 && image.pixels[n].r < 4 && image.pixels[n].b < 4)
            box = rect_around(box, (Rect){n % image.width, n / image.width, 1, 1});
    image_free(&image);
    return box;
}

static Rect green_of(const char *entry) {
    Game *game = shown(entry);
    const Rect box = green_in(game);
    game_end(game);
    return box;
}

TEST(every_kind_that_takes_a_sprite_shows_it) {
    save_sprite((Drawing){32, 32, {{0, 0, 32, 32}}}, GREEN);
    int kinds = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (!key_find(KINDS[kind].keys, span_of("sprite")))
            continue;
        char *entry = text_format("%s sprite=own.png", KINDS[kind].name);
        assert_in_range(green_of(entry).width, 10, 200);
        free(entry);
        kinds++;
    }
    assert_int_equal(kinds, 16);
    assert_true(green_of("scenery style=statue sprite=own.png").width > 0);
    assert_int_equal(studio.scene.props.quads.count, 0);
    assert_int_equal(studio.scene.casters.items[0].sheet, SHEETS_OF_LEVEL);
}

TEST(a_single_picture_keeps_its_shape_and_stands_on_the_floor) {
    save_sprite((Drawing){32, 32, {{0, 0, 32, 32}}}, GREEN);
    const Rect square = green_of("scenery sprite=own.png");
    const Rect half = green_of("scenery sprite=own.png size=0.5");
    assert_near(2 * half.width, square.width, 3);
    assert_int_equal(green_of("scenery sprite=own.png style=bones").width, half.width);
    assert_near(half.y + half.height, square.y + square.height, 1);
    save_sprite((Drawing){1024, 512, {{0, 44, 1024, 256}}}, GREEN);
    const Rect wide = green_of("scenery sprite=own.png");
    assert_near(wide.width, square.width, 1);
    assert_near(4 * wide.height, square.height, 4);
    assert_near(wide.y + wide.height, square.y + square.height, 1);
    assert_int_equal(studio.atlas.rects[SHEETS_OF_LEVEL].width, 128);
}

TEST(a_saved_sprite_reloads_and_a_damaged_one_leaves_the_last) {
    const Drawing drawing = {16, 16, {{0, 0, 16, 16}}};
    save_sprite(drawing, RED);
    Game *game = shown("bat sprite=own.png");
    assert_int_equal(green_in(game).width, 0);
    save_sprite(drawing, GREEN);
    Names files = {.keep_case = true};
    Diag diag = {0};
    assert_true(renderer_load_pictures(&studio, game->level, shipped_data(), &files, &diag));
    assert_int_not_equal(names_find(&files, span_of(scratch_path("own.png"))), NO_NAME);
    scratch_file("own.png", "torn");
    assert_false(renderer_load_pictures(&studio, game->level, shipped_data(), &files, &diag));
    assert_true(green_in(game).width > 0);

    /* The atlas of a level with no sprites has nothing to fall back on. */
    game_end(shown("bat"));
    assert_false(renderer_load_pictures(&studio, game->level, shipped_data(), &files, &diag));
    assert_int_equal(green_in(game).width, 0);
    diag_clear(&diag);
    names_free(&files);
    game_end(game);
}

/* The player takes one key, and the other is out of sight. */
static void record_taking_a_key(void) {
    scratch_file("key.level", "[legend]\nK = key name=k sprite=own.png\n[map]\n@K#K");
    Game *game = game_create(level_load(scratch_path("key.level"), NULL, &(Diag){0}), NULL);
    Replay replay = replay_begin(scratch_path("key.replay"), game);
    const Input ahead = {.forward = FULL_STRIDE, .yaw = game->player.yaw};
    while (!game->keys_held[0]) {
        game_step(game, ahead);
        replay_add(&replay, game, ahead);
    }
    assert_true(replay_save(&replay, &(Diag){0}));
    replay_free(&replay);
    game_end(game);
}

TEST(the_plan_shows_it_and_so_does_the_hud_for_a_key) {
    static const char pictures[] =
        "cresset shot key.replay --time 9 --size 640x360 -o %s-shot.png && "
        "cresset map key.level -o %s-map.png";
    save_sprite((Drawing){8, 8, {{0, 0, 8, 8}}}, GREEN);
    record_taking_a_key();
    assert_int_equal(shell(pictures, "green", "green").status, 0);
    save_sprite((Drawing){8, 8, {{0, 0, 8, 8}}}, RED);
    assert_int_equal(shell(pictures, "red", "red").status, 0);
    assert_int_equal(shell("cmp -s green-map.png red-map.png").status, 1);
    assert_int_equal(shell("cmp -s green-shot.png red-shot.png").status, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_sheets_of_things_are_taken_for_sheets),
        cmocka_unit_test(ordinary_pictures_are_taken_for_single),
        cmocka_unit_test(every_kind_that_takes_a_sprite_shows_it),
        cmocka_unit_test(a_single_picture_keeps_its_shape_and_stands_on_the_floor),
        cmocka_unit_test(a_saved_sprite_reloads_and_a_damaged_one_leaves_the_last),
        cmocka_unit_test(the_plan_shows_it_and_so_does_the_hud_for_a_key),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
