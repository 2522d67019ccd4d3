/* Where Tiled shows a thing is where it is: shapes, offsets and the order of drawing. */
#include "import/tmx_samples.h"

#include "base/random.h"
#include "level/write_level.h"

#define FAULTS "\"$SOURCE\"/tests/import/faults/"
#define FIELD(body)                                                                                \
    MAP_WITH("width='5' height='4'", CSV("2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2") "\n" body)
#define WALL(attributes, shape)                                                                    \
    FIELD(OBJECTS("<object type='wall' " attributes ">" shape "</object>"))

static Level *parse(const char *xml) {
    Diag diag = {0};
    Level *level = level_parse(scratch_path("map.tmx"), span_of(xml), NULL, &diag);
    assert_string_equal(diag.errors ? diag.list.items[0].full : "", "");
    diag_clear(&diag);
    return level;
}

static void expect_map(const char *xml, const char *rows) {
    Level *level = parse(xml);
    Buffer text = {0};
    level_write(&text, level, NULL);
    assert_string_equal(strstr(text.text, "[map]\n") + strlen("[map]\n"), rows);
    free(text.text);
    level_free(level);
}

TEST(a_polygon_a_turned_rectangle_and_a_line) {
    assert_contains(shell("cresset convert " FAULTS "shapes.tmx -").out,
                    ".......\n.###..#.\n.#....#.\n.#....#.\n........\n.#####..\n........\n");
}

TEST(a_closed_shape_covers_the_centres_that_it_contains) {
    expect_map(WALL("width='50' height='40'", "<ellipse/>"), ".###.\n#####\n#####\n.###.\n");
    expect_map(WALL("x='4' y='-4' width='57' height='9' rotation='45'", ""),
               "#....\n.#...\n..#..\n...#.\n");
    expect_map(WALL("x='50' y='40' rotation='180'", "<polygon points='0,0 32,0 0,32'/>"),
               ".....\n....#\n...##\n..###\n");
    expect_map(WALL("", "<polygon points='-9,-9 60,-9 60,50 52,50 52,-2 -2,-2 -2,50 -9,50'/>"),
               ".....\n.....\n.....\n.....\n");
    scratch_file(
        "corner.tx",
        "<template><object type='wall'><polygon points='0,0 22,0 0,22'/></object></template>");
    expect_map(FIELD(OBJECTS("<object template='corner.tx' x='10' y='10'/>")),
               ".....\n.##..\n.#...\n.....\n");
}

TEST(one_that_contains_none_and_any_thing_take_the_tile_under_the_middle) {
    expect_map(WALL("", "<polygon points='21,11 24,11 21,14'/>"), ".....\n..#..\n.....\n.....\n");
    expect_map(WALL("x='21' y='11' width='3' height='3'", "<ellipse/>"),
               ".....\n..#..\n.....\n.....\n");
    expect_map(WALL("x='21' y='11'", "<point/>"), ".....\n..#..\n.....\n.....\n");
    Level *level =
        parse(FIELD(OBJECTS("<object type='player'><polygon points='0,0 50,0 0,30'/></object>")));
    assert_true(tile_equal(level->start, (Tile){2, 1}));
    level_free(level);
}

TEST(a_line_covers_the_tiles_that_it_passes_through) {
    expect_map(WALL("", "<polyline points='0,0 30,30'/>"), "#....\n.#...\n..#..\n.....\n");
    expect_map(WALL("", "<polyline points='45,2 5,18 5,99'/>"), "..###\n###..\n#....\n#....\n");
    expect_map(WALL("x='10' y='10' rotation='90'", "<polyline points='0,0 20,0 20,0'/>"),
               ".....\n.#...\n.#...\n.....\n");
}

TEST(any_ellipse_agrees_with_its_equation) {
    Random random = {7};
    for (int i = 0; i < 200; i++) {
        const int x = random_below(&random, 200), y = random_below(&random, 200),
                  width = 20 + random_below(&random, 150), height = 20 + random_below(&random, 150),
                  degrees = random_below(&random, 720) - 360;
        char *xml =
            text_format(MAP_WITH("width='20' height='20'",
                                 OBJECTS("<object type='floor' y='-1' width='200' height='201'/>")
                                     OBJECTS("<object type='water' x='%d' y='%d' width='%d' "
                                             "height='%d' rotation='%d'><ellipse/></object>")),
                        x, y, width, height, degrees);
        Level *level = parse(xml);
        const double c = cos(degrees * acos(-1) / 180), s = sin(degrees * acos(-1) / 180);
        for (int n = 0; n < 400; n++) {
            const Tile tile = {n % 20, n / 20};
            const double across = tile.x * 10 + 5 - x, down = tile.y * 10 + 5 - y;
            const double distance = hypot((across * c + down * s) * 2 / width - 1,
                                          (down * c - across * s) * 2 / height - 1);
            if (fabs(distance - 1) > 1e-4)
                assert_int_equal(level_entry_at(level, tile)->terrain.kind,
                                 distance < 1 ? KIND_WATER : KIND_FLOOR);
        }
        level_free(level);
        free(xml);
    }
}

#define SHIFTED(offset, size)                                                                      \
    "<tileset firstgid='9' " size "><tileoffset " offset "/>" TILES "</tileset>"
#define TEN "tilewidth='10' tileheight='10'"
#define ONE_WALL CSV("0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0")

TEST(a_tileset_s_offset_moves_its_objects_and_its_tiles) {
    Diag diag = {0};
    Level *level = level_load(SOURCE_FOLDER "/tests/import/faults/tile-offset.tmx", NULL, &diag);
    assert_true(tile_equal(level->start, (Tile){2, 1}));
    level_free(level);
    expect_map(FIELD(SHIFTED("x='10' y='0'", TEN)
                         OBJECTS("<object gid='9' y='10' width='20' height='10'/>")),
               "..##.\n.....\n.....\n.....\n");
    expect_map(FIELD(SHIFTED("x='20' y='0'", TEN) OBJECTS("<object gid='9' rotation='90'/>")),
               ".....\n.....\n#....\n.....\n");
    expect_map(FIELD(SHIFTED("x='19' y='-8'", TEN) ONE_WALL), "...#.\n.....\n.....\n.....\n");
    /* This offset only centres a large picture on its tile. */
    expect_map(FIELD(SHIFTED("x='-10' y='10'", "tilewidth='30' tileheight='30'") ONE_WALL),
               ".....\n.#...\n.....\n.....\n");
    expect_map(MAP_WITH("infinite='1'", SHIFTED("x='10' y='0'", TEN)
                                            CSV("<chunk width='2' height='1'>4,11</chunk>")),
               "@#~\n");
}

#define OVERLAPPING                                                                                \
    "<object type='lava' y='10' width='20' height='10'/><object type='water' y='10' width='10' "   \
    "height='10'/>"                                                                                \
    "<object type='wall' width='30' height='20'/></objectgroup>"

TEST(the_terrain_that_tiled_draws_last_wins) {
    expect_map(FIELD("<objectgroup>" OVERLAPPING), "###..\n,~#..\n.....\n.....\n");
    expect_map(FIELD("<objectgroup draworder='topdown'>" OVERLAPPING),
               "###..\n,~#..\n.....\n.....\n");
    expect_map(FIELD("<objectgroup draworder='index'>" OVERLAPPING),
               "###..\n###..\n.....\n.....\n");
}

TEST(every_layer_that_walls_names_is_wall) {
    assert_string_equal(
        shell("cresset convert " FAULTS "two-wall-layers.tmx - --walls Cliffs --walls Huts").out,
        "[map]\n###.\n....\n.###\n");
    assert_contains(
        shell("cresset convert " FAULTS "two-wall-layers.tmx - --walls Clifs --walls Huts").err,
        "there is no layer named 'Clifs'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polygon_a_turned_rectangle_and_a_line),
        cmocka_unit_test(a_closed_shape_covers_the_centres_that_it_contains),
        cmocka_unit_test(one_that_contains_none_and_any_thing_take_the_tile_under_the_middle),
        cmocka_unit_test(a_line_covers_the_tiles_that_it_passes_through),
        cmocka_unit_test(any_ellipse_agrees_with_its_equation),
        cmocka_unit_test(a_tileset_s_offset_moves_its_objects_and_its_tiles),
        cmocka_unit_test(the_terrain_that_tiled_draws_last_wins),
        cmocka_unit_test(every_layer_that_walls_names_is_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
