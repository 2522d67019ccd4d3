/* What the automap and the plan picture show of heights, chasms, sky, secrets and solid scenery. */
#include "support/support.h"

#include "game/kind_rules.h"
#include "level/keys.h"
#include "scene/plan_marks.h"
#include "scene/plan_picture.h"
#include "ui/automap_parts.h"

enum { SCALE = 24, WIDTH = 90, HEIGHT = 90, CELL = 9 };

/* The tile under test is 2,1, and the player stands two tiles west of it. */
static Game *game_with(const char *entry) {
    char *text = text_format("[legend]\nx = %s\n[map]\n#####\n@.x..\n#####\n", entry);
    Game *game = game_from(text);
    free(text);
    return game;
}

/* Paints the automap's plain quads, which are all upright boxes but for the player's arrow. */
static Image automap_of(Game *game) {
    Atlas atlas = {0};
    Canvas canvas = {0};
    Diag diag = {0};
    assert_true(atlas_load(&atlas, NULL, shipped_data(), NULL, &diag));
    explored_add(&game->explored,
                 (ExploredPart){
                     0, 0,
                     seen_bit((Tile){1, 1}) | seen_bit((Tile){3, 1}) |
                         (tile_is_filled(game->world, (Tile){2, 1}) ? 0 : seen_bit((Tile){2, 1}))});
    canvas_begin(&canvas, &atlas, WIDTH, HEIGHT);
    canvas_fit(&canvas, WIDTH, HEIGHT);
    const Automap map = {.origin = {41, 32}, .cell = CELL};
    Legend legend = {0};
    automap_draw_ground(&canvas, game, &map, &legend);
    automap_draw_signs(&canvas, game, &map, &legend);
    Image image = image_create(WIDTH, HEIGHT);
    for (int i = 0; i < canvas.overlay.count; i += 4) {
        const OverlayVertex *quad = &canvas.overlay.items[i];
        for (int n = 0; n < WIDTH * HEIGHT; n++) {
            const Point at = tile_centre((Tile){n % WIDTH, n / WIDTH});
            Pixel *pixel = &image.pixels[n];
            const Rgb color =
                rgb_mix((Rgb){pixel->r, pixel->g, pixel->b},
                        rgb_scale(rgb_least(quad->color, (Rgb){1, 1, 1}), 255), quad->alpha);
            if (at.x > quad[0].position.x && at.x < quad[2].position.x &&
                at.y > quad[0].position.y && at.y < quad[2].position.y)
                *pixel = (Pixel){(uint8_t)color.r, (uint8_t)color.g, (uint8_t)color.b, 255};
        }
    }
    canvas_free(&canvas);
    atlas_free(&atlas);
    game_end(game);
    return image;
}

static Image picture_of(Game *game) {
    Image image;
    Diag diag = {0};
    assert_true(plan_draw(&(PlanDesc){game, shipped_data(), SCALE, LAYER_ALL}, &image, &diag));
    game_end(game);
    return image;
}

/* One of the two plans, and where the tile under test is on it. */
typedef struct Plan {
    Image (*draw)(Game *game);
    int x, y, side;
} Plan;

static const Plan AUTOMAP = {automap_of, 59, 41, CELL},
                  PICTURE = {picture_of, 2 * SCALE, SCALE, SCALE};

static Rgb middle(Plan plan, const char *entry) {
    Image image = plan.draw(game_with(entry));
    const int third = plan.side / 3;
    const Rgb color = mean_color(&image, plan.x + third, plan.y + third, third, third);
    image_free(&image);
    return color;
}

/* Counts the pixels in the colour of "no way", on the tile and its two neighbours. */
static int count_red(Plan plan, const char *entry) {
    Image image = plan.draw(game_with(entry));
    int count = 0;
    for (int n = 0; n < 3 * plan.side * plan.side; n++) {
        const Pixel *pixel =
            image_at(&image, plan.x - plan.side + n / plan.side, plan.y + n % plan.side);
        count += pixel->r > 240 && pixel->g < 120;
    }
    image_free(&image);
    return count;
}

static int difference(Plan plan, Game *one, Game *other) {
    Image first = plan.draw(one), second = plan.draw(other);
    const int count = pixels_differing(&first, &second);
    image_free(&first);
    image_free(&second);
    return count;
}

static void check_plan(Plan plan) {
    const Rgb flat = middle(plan, "floor"), chasm = middle(plan, "chasm");
    assert_true(middle(plan, "floor rise=0.5").r > flat.r + 0.05f);
    assert_true(middle(plan, "floor rise=-1").r < flat.r * 0.6f);
    assert_true(chasm.b > 0.15f && chasm.b > 2 * chasm.g);
    assert_int_equal(count_red(plan, "floor rise=0.5"), 0);
    assert_true(count_red(plan, "floor rise=0.75") >= 2 * plan.side);
    assert_true(count_red(plan, "floor rise=-0.75") >= 2 * plan.side);
    assert_true(count_red(plan, "scenery solid=true") > count_red(plan, "scenery"));
}

TEST(the_automap_shows_heights_cliffs_chasms_and_what_is_solid) {
    check_plan(AUTOMAP);
}

TEST(so_does_the_picture) {
    check_plan(PICTURE);
}

TEST(a_secret_door_is_wall_on_the_automap_until_it_is_found) {
    static const char secret[] = "floor rise=1 + door secret=true key=red + apple";
    assert_int_equal(difference(AUTOMAP, game_with(secret), game_with("wall")), 0);
    Game *found = game_with("door secret=true");
    found->things.items[thing_first(found, (Tile){2, 1})].mode = SECRET_FOUND;
    assert_int_equal(difference(AUTOMAP, found, game_with("door")), 0);
    assert_true(difference(AUTOMAP, game_with("door"), game_with("wall")) > 0);
}

TEST(the_picture_marks_a_secret_door) {
    Image image = picture_of(game_with("door secret=true"));
    const Rgb stroke = mean_color(&image, PICTURE.x + SCALE / 2, PICTURE.y + SCALE / 2, 1, 1);
    assert_true(stroke.r > 0.9f && stroke.b > 0.9f && stroke.g < 0.6f);
    image_free(&image);
}

static int count_marks(const char *entry, bool for_player) {
    Game *game = game_with(entry);
    PlanMarks marks;
    plan_mark_ground(&marks, SCALE, game->world, (Tile){2, 1}, for_player ? game : NULL);
    game_end(game);
    return marks.count;
}

TEST(usual_ground_has_no_marks_and_only_makers_see_roofs) {
    assert_int_equal(count_marks("water", false), 0);
    assert_int_equal(count_marks("floor height=3", true), 0);
    assert_true(count_marks("floor height=3", false) > 0);
    assert_true(count_marks("floor sky=true", true) > 0);
    /* A step has an edge on each open side, besides its shading. */
    assert_int_equal(count_marks("floor rise=0.25", true), 3);
}

TEST(a_tile_of_one_pixel_is_only_tinted) {
    const Part part = part_of_kind(KIND_CHASM);
    PlanMarks marks;
    plan_mark_part(&marks, 1, &part);
    assert_int_equal(marks.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_automap_shows_heights_cliffs_chasms_and_what_is_solid),
        cmocka_unit_test(so_does_the_picture),
        cmocka_unit_test(a_secret_door_is_wall_on_the_automap_until_it_is_found),
        cmocka_unit_test(the_picture_marks_a_secret_door),
        cmocka_unit_test(usual_ground_has_no_marks_and_only_makers_see_roofs),
        cmocka_unit_test(a_tile_of_one_pixel_is_only_tinted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
