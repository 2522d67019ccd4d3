/* What the pointer is on in the first-person view. */
#include "editor/fixtures.h"

#include "editor/aim.h"

/* The eye looks north with a right angle of view, so 100 units of the pane are a tile at a tile's
 * distance. */
static const Camera CAMERA = {{2.5f, 4.5f}, 1, 0, 0, 90, 1};

static ViewPane pane_of(Document *document) {
    return (ViewPane){document_game(document)->world, &CAMERA, {10, 20, 200, 200}};
}

static Point toward(float right, float up, float ahead) {
    return (Point){110 + 100 * right / ahead, 120 - 100 * up / ahead};
}

static void assert_aim(Aim aim, Struck what, int x, int y) {
    assert_int_equal(aim.what, what);
    assert_int_equal(aim.tile.x, x);
    assert_int_equal(aim.tile.y, y);
}

TEST(the_pointer_finds_floor_roof_wall_step_and_thing) {
    Document document =
        document_from("[legend]\nr = floor rise=0.5\n[map]\n#####\n.....\n.r...\n...T.\n..@..\n");
    const ViewPane pane = pane_of(&document);
    assert_aim(aim_at(&pane, toward(0, -1, 2), true), STRUCK_GROUND, 2, 2);
    assert_aim(aim_at(&pane, toward(0, 1, 3), true), STRUCK_GROUND, 2, 1);
    assert_aim(aim_at(&pane, toward(-1, -0.75f, 1.5f), true), STRUCK_GROUND, 1, 2);
    const Aim wall = aim_at(&pane, toward(-1, 0.3f, 3.5f), true);
    assert_aim(wall, STRUCK_WALL, 1, 0);
    assert_aim(aim_before_wall(wall), STRUCK_WALL, 1, 1);
    assert_aim(aim_at(&pane, toward(0.9f, -0.45f, 1), true), STRUCK_THING, 3, 3);
    assert_aim(aim_at(&pane, toward(0.9f, -0.45f, 1), false), STRUCK_GROUND, 4, 2);
    document_close(&document);
}

TEST(a_drag_keeps_to_its_wall_when_that_is_dug_and_carries_a_thing_by_its_foot) {
    Document document = document_from("#####\n#####\n.....\n..T..\n..@..\n");
    ViewPane pane = pane_of(&document);
    const Aim wall = aim_at(&pane, toward(1, 0.6f, 2.5f), false),
              thing = aim_at(&pane, toward(0, 0, 1), true);
    assert_aim(wall, STRUCK_WALL, 3, 1);
    paint_one(&document, wall.tile, KIND_FLOOR);
    pane = pane_of(&document);
    Tile tile;
    assert_true(aim_along(&pane, &wall, wall.tile, toward(1, 0.6f, 2.5f), &tile) &&
                tile_equal(tile, wall.tile));
    assert_true(aim_along(&pane, &wall, wall.tile, toward(-2, 0, 2.5f), &tile) &&
                tile_equal(tile, (Tile){0, 1}));

    assert_true(aim_along(&pane, &thing, thing.tile, toward(0, 0, 1), &tile) &&
                tile_equal(tile, (Tile){2, 3}));
    assert_true(
        aim_along(&pane, &thing, thing.tile, point_along(toward(1, -1, 2), thing.grip, 1), &tile) &&
        tile_equal(tile, (Tile){3, 2}));
    assert_false(aim_along(&pane, &thing, thing.tile, toward(0, 1.5f, 1), &tile));
    document_close(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pointer_finds_floor_roof_wall_step_and_thing),
        cmocka_unit_test(a_drag_keeps_to_its_wall_when_that_is_dug_and_carries_a_thing_by_its_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
