#include "import/tmx_samples.h"

#include "import/tmx_read.h"
#include "level/keys.h"
#include "level/write_level.h"

#include <sys/stat.h>

static Level *parse(const char *xml, const char *walls) {
    Diag diag = {0};
    const char *path = scratch_path("map.tmx");
    Level *level = walls ? tmx_read(path, span_of(xml), (const char *[]){walls, NULL}, NULL, &diag)
                         : level_parse(path, span_of(xml), shipped_constants(), &diag);
    assert_string_equal(diag.errors ? diag.list.items[0].full : "", "");
    diag_clear(&diag);
    return level;
}

/* The map as a level file has `expected` in it. */
static void expect_text(const char *xml, const char *walls, const char *expected) {
    Level *level = parse(xml, walls);
    Buffer text = {0};
    level_write(&text, level, shipped_constants());
    assert_contains(text.text, expected);
    free(text.text);
    level_free(level);
}

static void expect_tile(const char *xml, int x, int y, const char *expected) {
    Level *level = parse(xml, NULL);
    Buffer text = {0};
    entry_write(&text, level, level_entry_at(level, (Tile){x, y}));
    assert_string_equal(text.text, expected);
    free(text.text);
    level_free(level);
}

TEST(every_layer_format_gives_the_same_tiles) {
    static const char *const maps[] = {
        MAP(CSV("\n1,4,2,\n3,0,5\n")),
        MAP(LAYER("", "<tile gid='1'/><tile gid='4'/><tile gid='2'/><tile gid='3'/><tile/>"
                      "<tile gid='5'/>")),
        MAP(LAYER("encoding='base64'", "\n  AQAAAAQAAAACAAAAAwAAAAAAAAAFAAAA\n")),
        MAP(LAYER("encoding='base64' compression='zlib'", "eJxjZGBgYAFiJiBmZoAAViAGAADYABA=")),
        MAP(LAYER("encoding='base64' compression='gzip'",
                  "H4sIAAAAAAACA2NkYGBgAWImIGZmgABWIAYA/0PpqxgAAAA=")),
    };
    for (int i = 0; i < COUNT_OF(maps); i++)
        expect_text(maps[i], NULL, "[map]\n#@.\n~#T\n");
}

TEST(flips_turn_what_faces_and_change_nothing_else) {
    /* By the top three bits: a shooter that faces east, mirrored and swapped. */
    static const char *const shooters[] = {"", "180", "90", "0", "270", "180", "270", "0"};
    for (unsigned bits = 0; bits < 16; bits++) {
        char *xml = text_format(MAP(CSV("%u,4,%u,2,2,2")), bits << 28 | 1, bits << 28 | 6);
        char *shooter = text_format("shooter%s%s", bits > 1 ? " facing=" : "", shooters[bits / 2]);
        expect_tile(xml, 0, 0, "wall");
        expect_tile(xml, 2, 0, shooter);
        free(shooter);
        free(xml);
    }
}

TEST(a_flipped_mirror_has_the_slant_that_its_picture_shows) {
    for (unsigned bits = 1; bits < 8; bits++) {
        char *xml = text_format(
            MAP("<tileset firstgid='9'><tile id='0' type='mirror'/></tileset>" CSV("1,4,%u,2,2,2")),
            bits << 29 | 9);
        /* Swapping x and y leaves a diagonal as it is. */
        expect_tile(xml, 2, 0,
                    bits >> 2 != (bits >> 1 & 1) ? "mirror slant=backslash" : "mirror slant=slash");
        free(xml);
    }
}

TEST(an_object_stands_on_the_tile_under_its_middle) {
    expect_tile(ROOM(OBJECTS("<object gid='5' x='20' y='10' width='10' height='10'/>")), 2, 0,
                "floor + torch");
    expect_tile(ROOM(OBJECTS("<object type='exit' x='20' y='10' width='10' height='10'/>")), 2, 1,
                "floor + exit");
    expect_tile(ROOM(OBJECTS("<object class='exit' x='9.5' y='19'><point/></object>")), 0, 1,
                "floor + exit");
    expect_tile(
        ROOM(OBJECTS("<object gid='6' x='20' y='10' width='10' height='10' rotation='90'/>")), 2, 1,
        "floor + shooter facing=180");
    expect_tile(
        ROOM(
            "<tileset firstgid='9' objectalignment='topright' tilewidth='10' tileheight='10'>" TILES
            "</tileset>" OBJECTS("<object gid='13' x='20' y='10'/>")),
        1, 1, "floor + torch");
}

TEST(terrain_covers_terrain_and_things_pile_up_in_order) {
    expect_text(ROOM(OBJECTS("<object type='lava' x='0' y='10' width='20' height='10'/>")), NULL,
                "#@.\n~~.\n");
    expect_tile(
        ROOM(OBJECTS("<object type='pot' x='25' y='15'/>") CSV("0,0,0,0,0,5") CSV("0,0,0,0,0,3")),
        2, 1, "lava + pot + torch");
}

TEST(groups_shift_their_layers_and_only_ignore_leaves_one_out) {
    expect_text(ROOM("<group offsetx='10' visible='0'><group offsety='10'>" CSV(
                    "3,0,0,0,0,0") "</group></group>"
                                   "<group>" PROPERTIES(PROPERTY("ignore", "true"))
                                       CSV("99,0,0,0,0,0") "</group>" CSV("0,0,3,0,0,0")),
                NULL, "#@~\n.~.\n");
    expect_tile(ROOM("<group offsetx='20'><objectgroup offsety='10'><object type='exit' x='1' "
                     "y='1'/></objectgroup></group>"),
                2, 1, "floor + exit");
}

TEST(an_infinite_map_is_as_large_as_what_is_painted) {
    expect_text(MAP_WITH("infinite='1' width='9999' height='9999'",
                         CSV("<chunk x='-2' y='-2' width='2' height='2'>0,0,0,3</chunk>"
                             "<chunk x='0' y='0' width='2' height='2'>4,2,0,0</chunk>")
                             OBJECTS("<object type='exit' x='5' y='-5'/>")),
                NULL, "[map]\n~>#\n#@.\n");
}

TEST(properties_are_keys) {
    expect_text(ROOM(PROPERTIES(PROPERTY("Name", "A &lt;b&gt;") PROPERTY("next", "")
                                    PROPERTY("fog_color", "#80ff0000"))),
                NULL, "[level]\nname = A <b>\n\n[look]\nFOG_COLOR = 1, 0, 0\n");
    expect_tile(ROOM(OBJECTS(OBJECT("type='glow' x='20'",
                                    PROPERTY("colour", "#ff102030") PROPERTY("strength", "")))),
                2, 0, "floor + glow color=#102030");
    expect_tile(
        ROOM(OBJECTS(OBJECT("type='sign' x='20'", "<property name='text'>\"a\nb\"</property>"))), 2,
        0, "floor + sign text=\"\"\"a b\"\"\"");
}

TEST(a_lamp_names_a_light_or_sets_its_keys_or_both) {
    const char *xml = ROOM(OBJECTS(
        OBJECT("type='lamp' y='10'", PROPERTY("light", "LAMP1"))
            OBJECT("type='lamp' x='10' y='10'", PROPERTY("light", "lamp1") PROPERTY("range", "9"))
                OBJECT("type='light' name='lamp1' x='-50'",
                       PROPERTY("range", "3") PROPERTY("to_brightness", "0"))));
    expect_text(xml, NULL,
                "[light lamp1]\nrange = 3\nto_brightness = 0\n\n[light lamp2]\nrange = "
                "9\nto_brightness = 0\n");
    expect_tile(xml, 0, 1, "floor + lamp light=lamp1");
    expect_tile(xml, 1, 1, "floor + lamp light=lamp2");
}

TEST(an_object_overrides_its_template_which_overrides_its_tile) {
    mkdir(scratch_path("set"), 0777);
    assert_int_equal(shell("cp \"$SOURCE/assets/textures/moss.png\" set/own.png").status, 0);
    scratch_file(
        "set/a.tsx",
        "<tileset tilewidth='10' tileheight='10'><tile id='0' type='shooter'>" PROPERTIES(
            PROPERTY("period", "1") PROPERTY("phase", "1") PROPERTY(
                "channel",
                "a")) "</tile><tile id='1' type='wall'>" PROPERTIES(PROPERTY("texture",
                                                                             "own.png")) "</tile></"
                                                                                         "tileset"
                                                                                         ">");
    scratch_file("set/a.tx",
                 "<template><tileset firstgid='1' source='a.tsx'/>" OBJECT(
                     "gid='1'", PROPERTY("period", "2") PROPERTY("phase", "2")) "</template>");
    const char *xml =
        ROOM("<tileset firstgid='20' source='set/a.tsx'/>" CSV("21,0,0,0,0,0")
                 OBJECTS(OBJECT("template='set/a.tx' x='20' y='20'", PROPERTY("period", "3"))));
    expect_tile(xml, 2, 1, "floor + shooter period=3 phase=2 channel=a");
    expect_tile(xml, 0, 0, "wall texture=set/own.png");

    Level *level = parse(xml, NULL);
    assert_true(level->from_tiled);
    assert_int_equal(level->sources.list.count, 2);
    assert_string_equal(names_text(&level->sources, 0), scratch_path("set/a.tsx"));
    assert_string_equal(names_text(&level->sources, 1), scratch_path("set/a.tx"));
    level_free(level);
}

#define TORCH_ON_BORROWING_FLOOR(rise)                                                             \
    ROOM(OBJECTS(OBJECT("type='floor' x='25'",                                                     \
                        PROPERTY("borrow", "true")                                                 \
                            PROPERTY("rise", rise)) "<object type='torch' x='25'/>"))

TEST(floor_that_has_a_rise_does_not_borrow) {
    expect_tile(TORCH_ON_BORROWING_FLOOR("0"), 2, 0, "torch");
    expect_tile(TORCH_ON_BORROWING_FLOOR("0.5"), 2, 0, "floor rise=0.5 + torch");
}

TEST(a_tile_is_placed_at_its_row_or_its_object) {
    Level *level =
        parse(MAP(CSV("\n1,4,2,\n2,2,2\n") OBJECTS("\n<object type='exit' x='20'/>")), NULL);
    assert_int_equal(level_place(level, (Tile){0, 0}).line, 3);
    assert_int_equal(level_place(level, (Tile){2, 1}).line, 4);
    assert_int_equal(level_place(level, (Tile){2, 0}).line, 6);
    level_free(level);
}

TEST(walls_reads_one_layer_of_any_map) {
    const char *xml =
        MAP(PROPERTIES(PROPERTY("gravity", "9")) "<tileset firstgid='7' source='lost.tsx'/>" CSV(
            "9,9,9,9,9,9") "<layer name='Rocks'><data "
                           "encoding='csv'>70,0,0,0,2147483650,0</data></layer>"
                           "<objectgroup name='Solid'><object x='10' width='20' "
                           "height='10'/></objectgroup>");
    expect_text(xml, "rocks", "[map]\n#..\n.#.\n");
    expect_text(xml, "Solid", "[map]\n.##\n...\n");
}

TEST(entities_within_the_limit_are_text) {
    expect_text("<!DOCTYPE map SYSTEM 'map.dtd' [<!ENTITY row '2,2,2'>]>" MAP(CSV("1,4,2,&row;")),
                NULL, "#@.\n...\n");
}

TEST(the_shipped_tileset_has_every_kind_with_every_key) {
    char *tileset = contents_of(SOURCE_FOLDER "/levels/tiled/cresset.tsx");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (kind_is(kind, TRAIT_SPAWNED))
            continue;
        char wanted[64];
        snprintf(wanted, sizeof wanted, "type=\"%s\"", KINDS[kind].name);
        assert_contains(tileset, wanted);
        const char *start = strstr(tileset, wanted), *end = strstr(start, "</tile>");
        char *tile = span_copy(end ? (Span){start, end} : span_of(start));
        for (const Key *key = KINDS[kind].keys; key->name; key++) {
            snprintf(wanted, sizeof wanted, "name=\"%s\"", key->name);
            assert_contains(tile, wanted);
        }
        free(tile);
    }
    /* Each of its tiles can be used as it is. */
    Buffer xml = {0};
    buffer_format(&xml,
                  "<map width='1' height='999' tilewidth='32' tileheight='32'><tileset "
                  "source='%s/levels/tiled/cresset.tsx'/><objectgroup>",
                  SOURCE_FOLDER);
    int count = 0;
    for (const char *at = tileset; (at = strstr(at + 1, "<tile ")); count++)
        buffer_format(&xml, "<object gid='%d' y='%d'/>", count + 1, (count + 1) * 32);
    buffer_format(&xml, "</objectgroup></map>");
    Level *level = parse(xml.text, NULL);
    assert_int_not_equal(level->tiles[count - 1], ENTRY_OUTSIDE);
    level_free(level);
    free(xml.text);
    free(tileset);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layer_format_gives_the_same_tiles),
        cmocka_unit_test(flips_turn_what_faces_and_change_nothing_else),
        cmocka_unit_test(a_flipped_mirror_has_the_slant_that_its_picture_shows),
        cmocka_unit_test(an_object_stands_on_the_tile_under_its_middle),
        cmocka_unit_test(terrain_covers_terrain_and_things_pile_up_in_order),
        cmocka_unit_test(groups_shift_their_layers_and_only_ignore_leaves_one_out),
        cmocka_unit_test(an_infinite_map_is_as_large_as_what_is_painted),
        cmocka_unit_test(properties_are_keys),
        cmocka_unit_test(a_lamp_names_a_light_or_sets_its_keys_or_both),
        cmocka_unit_test(an_object_overrides_its_template_which_overrides_its_tile),
        cmocka_unit_test(floor_that_has_a_rise_does_not_borrow),
        cmocka_unit_test(a_tile_is_placed_at_its_row_or_its_object),
        cmocka_unit_test(walls_reads_one_layer_of_any_map),
        cmocka_unit_test(entities_within_the_limit_are_text),
        cmocka_unit_test(the_shipped_tileset_has_every_kind_with_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
