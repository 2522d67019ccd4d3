#include "import/tmx_samples.h"

#include "import/tmx_cells.h"

#include <sys/stat.h>

static void expect_error(const char *xml, const char *expected) {
    Diag diag = {0};
    assert_null(level_parse(scratch_path("map.tmx"), span_of(xml), shipped_constants(), &diag));
    assert_contains(diag.list.items[0].full, expected);
    diag_clear(&diag);
}

/* With `part` over and over between the other two. */
static void expect_error_of_many(const char *start, const char *part, int count, const char *end,
                                 const char *expected) {
    Buffer xml = {0};
    buffer_add(&xml, span_of(start));
    for (int i = 0; i < count; i++)
        buffer_add(&xml, span_of(part));
    buffer_add(&xml, span_of(end));
    expect_error(xml.text, expected);
    free(xml.text);
}

TEST(other_formats_say_what_to_change_in_tiled) {
    expect_error(MAP(LAYER("encoding='base64' compression='zstd'", "AAAA")),
                 "map.tmx:2:8: error: layers stored as 'zstd' cannot be read; in Tiled, open Map");
    expect_error(MAP_WITH("orientation='isometric'", ""), "set Orientation to Orthogonal");
    expect_error("{ \"height\":2,\n", "this map is JSON; in Tiled, use File > Save As");
    scratch_file("a.tsj", "{\n \"columns\": 8 }");
    expect_error(ROOM("<tileset firstgid='9' source='a.tsj'/>"),
                 "a.tsj:1:1: error: this tileset is JSON");
    expect_error("<tileset/>", "expected a map (*.tmx), not <tileset>");
}

TEST(damaged_maps_name_the_line) {
    expect_error("", "it ends too soon");
    expect_error(ROOM("<layer>"), "map.tmx:3:10: error: this is not valid XML: mismatched tag");
    expect_error(MAP(CSV("\n1,4,2,\n2,x,2")),
                 "map.tmx:4: error: expected a tile's number, not 'x'");
    expect_error(MAP(CSV("1,4,2")), "the data ends after 3 of this layer's 6 tiles");
    expect_error(MAP(CSV("1,4,2,2,2,2,2")), "more than the 6 tiles");
    expect_error(MAP(LAYER("encoding='base64'", "AQ*A")), "expected base64, not '*A'");
    expect_error(MAP(LAYER("encoding='base64' compression='zlib'", "AQAA")), "data is damaged");
    expect_error(ROOM(OBJECTS("<object type='exit' x='nan'/>")), "'x' must be a number");
    expect_error(ROOM(OBJECTS("<object type='wall'><polygon points='0,0 1;2'/></object>")),
                 "'points' must be pairs of x,y, not '1;2'");
    expect_error(MAP_WITH("infinite='1'", CSV("")), "the map is empty");
}

#define FLOOR_AT_2_1(properties) OBJECTS(OBJECT("type='floor' x='25' y='15'", properties))

TEST(too_little_headroom_names_its_tile) {
    expect_error(
        ROOM(FLOOR_AT_2_1(PROPERTY("rise", "1") PROPERTY("height", "1.5"))),
        "map.tmx:2:3: error: tile 2,1: the headroom must be at least 1, and this floor has a "
        "rise of 1 under a height of 1.5");
    expect_error(ROOM(PROPERTIES(PROPERTY("height", "1")) FLOOR_AT_2_1(PROPERTY("rise", "0.25"))),
                 "under the map's height of 1");
}

TEST(the_rules_of_a_level_hold) {
    expect_error(MAP(CSV("1,4,2,2,77,2")), "tile 1,1 (number 77) has no class");
    expect_error(
        ROOM(OBJECTS("<object type='troch' x='20'/>")),
        "map.tmx:3:14: error: tile 2,0: unknown terrain or thing 'troch'; did you mean 'torch'?");
    expect_error(ROOM(OBJECTS(OBJECT("type='lever' x='20'", PROPERTY("chanel", "a")))),
                 "did you mean 'channel'?");
    expect_error(ROOM(OBJECTS(OBJECT("type='lamp' x='20'", PROPERTY("range", "99")))),
                 "'range' is out of range");
    expect_error(ROOM(OBJECTS(OBJECT("type='lamp' x='20'", PROPERTY("light", "sun")))),
                 "add an object of class light");
    expect_error(ROOM(OBJECTS("<object type='light'/>")), "a light needs a Name");
    expect_error(ROOM(OBJECTS("<object type='light' name='a'/><object type='light' name='A'/>")),
                 "a second light named 'A'");
    expect_error(ROOM(OBJECTS("<object type='torch'/>")),
                 "map.tmx:3:14: error: tile 0,0: a torch cannot be inside a wall");
    expect_error(ROOM(OBJECTS("<object type='torch' x='30'/>")),
                 "tile 3,0: this torch is outside the map");
    expect_error(ROOM(OBJECTS("<object type='player' x='20'/>")), "a second player");
    expect_error(ROOM(PROPERTIES(PROPERTY("hieght", "2"))), "did you mean 'height'?");
    expect_error(ROOM(PROPERTIES(PROPERTY("FOG_DENSTY", "2"))), "did you mean 'FOG_DENSITY'?");
    expect_error(ROOM(PROPERTIES(PROPERTY("format", "2"))), "format 2 is newer");
}

TEST(an_error_in_another_file_names_that_file) {
    scratch_file("b.tsx", "<tileset>\n<tile id='0' type='wall'>" PROPERTIES(
                              "\n" PROPERTY("tint", "beige")) "</tile></tileset>");
    expect_error(ROOM("<tileset firstgid='9' source='b.tsx'/>" CSV("9,0,0,0,0,0")),
                 "b.tsx:3:1: error: 'tint' must be a colour");
    scratch_file("b.tx", "<template>\n</template>");
    expect_error(ROOM(OBJECTS("<object template='b.tx'/>")),
                 "b.tx:1:1: error: this template has no object");
}

TEST(only_plain_files_are_opened) {
    assert_int_equal(mkfifo(scratch_path("pipe.png"), 0600), 0);
    expect_error(ROOM("<tileset firstgid='9' source='pipe.png'/>"), "it is not a file");
    expect_error(ROOM(OBJECTS("<object template='/dev/zero'/>")), "it is not a file");
    expect_error(ROOM(OBJECTS(OBJECT("type='wall'", PROPERTY("texture", "pipe.png")))),
                 "it is not a file");
    expect_error(ROOM("<tileset firstgid='9' source='-'/>"), "there is no such file");
    expect_error("<!DOCTYPE map [<!ENTITY e SYSTEM 'pipe.png'>]>" MAP(CSV("&e;")),
                 "those are never read");
}

TEST(sizes_are_refused_before_anything_is_expanded) {
    expect_error(MAP_WITH("width='4097' height='1'", ""), "limit of 4096x4096 tiles");
    expect_error(MAP(CSV("<chunk width='99999' height='99999'/>")), "limit of 4096x4096 tiles");
    expect_error(MAP_WITH("infinite='1'", CSV("<chunk width='1' height='1'>2</chunk><chunk "
                                              "x='4096' width='1' height='1'>2</chunk>")),
                 "the map is 4097x1, larger than the limit");
    expect_error_of_many("<map width='4096' height='4096'>", CSV(""), 18, "</map>",
                         "limit of 17 layers");
    expect_error_of_many("<map>", "<group>", 100, "", "nested deeper than the limit");
}

TEST(limits_hold_for_what_compressed_data_expands_to) {
    enum { SIDE = 1001 };
    uint32_t *torches = memory_zeroed(SIDE * SIDE, sizeof *torches);
    for (int i = 0; i < SIDE * SIDE; i++)
        torches[i] = 5;
    Buffer data = {0};
    tmx_cells_write(&data, torches, (Tile){SIDE, SIDE});
    assert_contains(data.text, "zlib");
    char *small = text_format(MAP("<layer>%s</layer>"), data.text);
    char *crowded =
        text_format(MAP_WITH("width='1001' height='1001'", "<layer>%s</layer>"), data.text);
    expect_error(small, "more than the 6 tiles that are this layer's limit");
    expect_error(crowded, "more things than the limit of 1,000,000");
    free(crowded);
    free(small);
    free(data.text);
    free(torches);
    expect_error_of_many("<map width='1' height='1'><objectgroup>", "<object type='pot'/>", 40,
                         "</objectgroup></map>", "more things in one entry than the limit of 16");
}

TEST(limits_hold_for_what_entities_and_templates_expand_to) {
    Buffer entities = {0};
    buffer_format(&entities, "<!DOCTYPE map [<!ENTITY e0 '%01000d'>", 0);
    for (int i = 1; i < 40; i++)
        buffer_format(&entities, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
    expect_error_of_many(entities.text, "]><map>", 1, "&e39;</map>", "limit of 64 MiB");
    expect_error_of_many(entities.text, "]><map ", 1, "a='&e39;'/>", "limit of 64 MiB");
    free(entities.text);

    char *wordy = text_format(
        "<template>" OBJECT("type='wall'", "<property name='tint' a='%01000000d'/>") "</template>",
        0);
    scratch_file("wordy.tx", wordy);
    free(wordy);
    expect_error_of_many("<map width='1' height='1'><objectgroup>", "<object template='wordy.tx'/>",
                         300, "</objectgroup></map>", "properties come to more than the limit");
}

/* The map loads, with this one warning. */
static void expect_warning(const char *name, const char *xml, const char *expected) {
    Diag diag = {0};
    Level *level = level_parse(scratch_path(name), span_of(xml), shipped_constants(), &diag);
    assert_non_null(level);
    assert_int_equal(diag.warnings, 1);
    assert_contains(diag.list.items[0].full, expected);
    diag_clear(&diag);
    level_free(level);
}

TEST(a_property_that_is_not_read_is_named) {
    char *lamp = contents_of(SOURCE_FOLDER "/tests/import/faults/class-property.tmx");
    expect_warning("map.tmx", lamp,
                   "map.tmx:18:5: warning: property 'color' is of type class, which is not read");
    free(lamp);
    expect_warning(
        "map.tmx",
        ROOM(PROPERTIES("<property name='FOG_COLOR' type='list'><item value='1'/></property>")),
        "property 'FOG_COLOR' is of type list");
    scratch_file(
        "lever.tx",
        "<template>" OBJECT("type='lever'",
                            "<property name='channel' type='object' value='4'/>") "</template>");
    expect_warning(
        "map.tmx",
        ROOM(OBJECTS("<object template='lever.tx' x='20'/><object template='lever.tx' y='10'/>")),
        "property 'channel' is of type object, so only the object's number is read");
}

TEST(a_project_s_defaults_are_named) {
    assert_int_equal(shell("mkdir -p game/maps").status, 0);
    const char *xml = ROOM(OBJECTS("<object type='lamp' x='20'/>"));
    scratch_file(
        "game/a.tiled-project",
        "{\"objectTypesFile\": \"\", \"propertyTypes\": [\n"
        "{\"members\": [{\"name\": \"text\", \"value\": \"\\\"}\"}], \"name\": \"sign\"},\n"
        "{\"members\": [{\"name\": \"light\", \"value\": \"\"}, {\"name\": \"range\", \"value\": "
        "9}], \"name\": \"Lamp\"}]}");
    expect_warning("game/maps/map.tmx", xml,
                   "a.tiled-project:3: warning: the project's defaults for class 'Lamp' ('range') "
                   "are not read");
    scratch_file("game/a.tiled-project", "{\"objectTypesFile\": \"types.xml\"}");
    expect_warning("game/map.tmx", xml, "the project's defaults in 'types.xml' are not read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_formats_say_what_to_change_in_tiled),
        cmocka_unit_test(damaged_maps_name_the_line),
        cmocka_unit_test(too_little_headroom_names_its_tile),
        cmocka_unit_test(the_rules_of_a_level_hold),
        cmocka_unit_test(an_error_in_another_file_names_that_file),
        cmocka_unit_test(only_plain_files_are_opened),
        cmocka_unit_test(sizes_are_refused_before_anything_is_expanded),
        cmocka_unit_test(limits_hold_for_what_compressed_data_expands_to),
        cmocka_unit_test(limits_hold_for_what_entities_and_templates_expand_to),
        cmocka_unit_test(a_property_that_is_not_read_is_named),
        cmocka_unit_test(a_project_s_defaults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
