/* `cresset convert`, with the real Tiled saving the map in between. */
#include "support/support.h"

#include "level/hash.h"
#include "level/lines.h"

#include <glob.h>

#define TILED "QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=\"$PWD\" XDG_RUNTIME_DIR=\"$PWD\" "

static const char AWKWARD[] =
    "[level]\nname = \" <Tom> & \"\"Jerry\"\" ; ]]> &amp;\t\xc3\xa9 \"\nnext = later/two.level\n"
    "height = 2.7182817\nglow_falloff = 0.33\ndestructible = all\n"
    "[look]\nFOG_COLOR = 0.1, 0.023, 0.3\nAMBIENT = 0.4\n"
    "[light <a & b>]\ncolor = 0.123, 0.5, 1\nto_color = #102030\nto_range = 9\n"
    "transition = step\nduration = 1e-3\nphase = -1e9\n[light plain]\n"
    "[legend]\n# = wall texture=own.png tint=#f88\n"
    ". = floor roof=beams roof_tint=#8f8 + scenery style=fern\n"
    "m = floor texture=moss\nn = floor texture=moss\n< = water roof=own.png\n"
    "@ = player facing=97.5\n"
    "L = lamp light=\"<a & b>\" + crate + lamp light=plain channel=!x|y latch=yes + glow "
    "color=0.3,0.2,0.1\n"
    "& = floor texture=tiles + sign text=\"\"\"</map>\"\" + #ff000000\" + lever channel=x\n"
    "[map]\n ##########\n#@.mTn..<L~ \n#..mmn.&.%#>#\n ###\n";

static void run(const char *line) {
    const Result result = shell("%s", line);
    assert_string_equal(result.status ? result.err : "", "");
    assert_int_equal(result.status, 0);
}

static Level *load(const char *name) {
    Diag diag = {0};
    Level *level = level_load(scratch_path(name), shipped_constants(), &diag);
    assert_string_equal(diag.errors ? diag.list.items[0].full : "", "");
    diag_clear(&diag);
    return level;
}

static void expect_same_file(char *a, char *b) {
    char *first = path_relative(SOURCE_FOLDER "/x", a ? a : ""),
         *second = path_relative(SOURCE_FOLDER "/x", b ? b : "");
    assert_string_equal(first, second);
    free(first);
    free(second);
    free(a);
    free(b);
}

/* What the hash leaves out, because the rules cannot tell it. */
static void expect_same_tile(const Level *a, const Level *b, Tile tile) {
    const Entry *first = level_entry_at(a, tile), *second = level_entry_at(b, tile);
    assert_int_equal(first->borrows_look, second->borrows_look);
    assert_memory_equal(&first->terrain.tint, &second->terrain.tint, sizeof(Rgb));
    assert_memory_equal(&first->terrain.roof_tint, &second->terrain.roof_tint, sizeof(Rgb));
    assert_near(first->roof, second->roof, 0);
    expect_same_file(level_texture_path(a, first->terrain.texture, shipped_data()),
                     level_texture_path(b, second->terrain.texture, shipped_data()));
    expect_same_file(level_texture_path(a, first->terrain.roof, shipped_data()),
                     level_texture_path(b, second->terrain.roof, shipped_data()));
    for (int i = 0; i < first->thing_count; i++) {
        const Part *thing = level_thing(a, first, i), *other = level_thing(b, second, i);
        assert_int_equal(thing->style, other->style);
        assert_near(thing->facing, other->facing, 0);
        assert_near(thing->size, other->size, 0);
        assert_string_equal(path_name(names_text(&a->sprites, thing->sprite)),
                            path_name(names_text(&b->sprites, other->sprite)));
        assert_string_equal(names_text(&a->texts, thing->text), names_text(&b->texts, other->text));
    }
}

static void expect_same_level(const char *first, const char *second) {
    Level *a = load(first), *b = load(second);
    assert_int_equal(level_hash(a), level_hash(b));
    assert_string_equal(names_text(&a->texts, a->header.name),
                        names_text(&b->texts, b->header.name));
    expect_same_file(level_next_path(a), level_next_path(b));
    assert_int_equal(a->look.count, b->look.count);
    for (int y = -1; y < min_int(a->height, 64); y++)
        for (int x = -1; x < min_int(a->width, 64); x++)
            expect_same_tile(a, b, (Tile){x, y});
    level_free(a);
    level_free(b);
}

/* Each step writes to a folder of its own. */
static void convert_through_tiled(void) {
    run("mkdir -p a/b c && cresset convert in.level a/b/out.tmx && " TILED
        "tiled --export-map tmx a/b/out.tmx a/saved.tmx && cresset convert a/saved.tmx "
        "c/back.level");
    expect_same_level("in.level", "a/b/out.tmx");
    expect_same_level("in.level", "a/saved.tmx");
    expect_same_level("in.level", "c/back.level");
}

/* Mesa's drivers leak, which a sanitized build would report. */
static void expect_same_light_and_shot(void) {
    run("for level in in.level a/saved.tmx c/back.level; do"
        "  cresset light --time 0.4 $level >$level.csv && cmp in.level.csv $level.csv &&"
        "  cresset shot --size 160x90 $level -o $level.png &&"
        "  cmp in.level.png $level.png || exit 1;"
        "done");
}

TEST(awkward_text_paths_and_numbers_survive) {
    scratch_file("in.level", AWKWARD);
    run("cp \"$SOURCE/assets/textures/carved.png\" own.png");
    convert_through_tiled();
    expect_same_light_and_shot();
    assert_contains(shell("cat c/back.level").out, "next = ../later/two.level\n");
}

TEST(the_shipped_levels_survive) {
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/levels/*.level", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *text = contents_of(found.gl_pathv[i]);
        scratch_file("in.level", text);
        free(text);
        convert_through_tiled();
        expect_same_light_and_shot();
    }
    globfree(&found);
}

/* A value that the key takes and that is not its default. */
static void add_sample(Buffer *text, const Key *key) {
    static const char *const samples[] = {
        [VALUE_POSITIVE] = "0.7",   [VALUE_ANGLE] = "-33.3",   [VALUE_COLOR] = "#123456",
        [VALUE_TEXT] = "words",     [VALUE_TEXTURE] = "iron",  [VALUE_LIGHT] = "all",
        [VALUE_KEY_NAME] = "brass", [VALUE_CHANNEL] = "a",     [VALUE_WIRE] = "a|!b",
        [VALUE_PAIR_NAME] = "far",  [VALUE_SPRITE] = "own.png"};
    buffer_format(text, " %s=", key->name);
    if (key->type == VALUE_NUMBER || key->type == VALUE_WHOLE)
        buffer_number(text, key->type == VALUE_WHOLE ? key->max : key->max * 0.9f);
    else if (key->step > 0)
        buffer_number(text, 3 * key->step);
    else if (key->type == VALUE_FLAG)
        buffer_add(text, span_of(strcmp(key->fallback, "true") ? "true" : "false"));
    else
        buffer_add(text, span_of(key->type == VALUE_CHOICE ? key->choices[1] : samples[key->type]));
}

TEST(every_key_of_every_kind_survives) {
    Buffer text = {0}, row = {0};
    buffer_format(&text, "[light all]\n");
    for (const Key *key = LIGHT_KEYS; key->name; key++) {
        add_sample(&text, key);
        buffer_format(&text, "\n");
    }
    buffer_format(&text, "[legend]\n");
    int symbol = 0x100;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (const Key *key = KINDS[kind].keys; key->name; key++, symbol++) {
            buffer_format(&row, "%s", utf8_encode(symbol).text);
            buffer_format(&text, "%s = %s", utf8_encode(symbol).text, KINDS[kind].name);
            add_sample(&text, key);
            buffer_format(&text, "\n");
        }
    }
    buffer_format(&text, "[map]\n%s\n", row.text);
    scratch_file("in.level", text.text);
    free(text.text);
    free(row.text);
    run("cp \"$SOURCE/assets/sprites/bat.png\" own.png");
    convert_through_tiled();
}

static const char TERRACED[] =
    "[level]\nsky_color = #203040\nsky_strength = 2.5\n"
    "[legend]\n1 = floor rise=0.5 height=3.25\n2 = floor rise=-1 height=0.5 sky=true\n"
    "% = cracked rise=0.25\nX = chasm\nB = chasm rise=0.5 + bridge\nt = floor rise=0.3 + torch\n"
    "S = door secret=true\ns = scenery style=statue solid=true facing=200\n"
    "[map]\n@1T2X\n%BtSs\n+111.\n";

TEST(heights_sky_chasms_and_secrets_survive) {
    scratch_file("in.level", TERRACED);
    convert_through_tiled();
    expect_same_light_and_shot();
    run("cresset convert in.level same.level");
    expect_same_level("in.level", "same.level");
}

TEST(tiled_shows_heights_sky_chasms_and_secrets) {
    scratch_file("in.level", TERRACED);
    run("cresset convert in.level out.tmx && " TILED "tmxrasterizer out.tmx out.png");
    Image picture = picture_at(scratch_path("out.png"));
    const Rgb rise = mean_color(&picture, 32 + 12, 0, 8, 1),
              sky = mean_color(&picture, 96 + 12, 21, 8, 1),
              chasm = mean_color(&picture, 128, 0, 32, 32),
              secret = mean_color(&picture, 96 + 14, 32 + 10, 4, 1);
    assert_true(rise.r > 2 * rise.b);
    assert_true(sky.b > 2 * sky.r);
    assert_true(chasm.b > 2 * chasm.g && chasm.b < 0.4f);
    assert_true(secret.b > 2 * secret.g);
    image_free(&picture);
}

TEST(a_crowded_level_survives_on_compressed_tile_layers) {
    run("(printf '[legend]\\n# = floor\\np = pot + bomb count=3\\n[map]\\n@ #\\n';"
        "  yes \"$(printf %600s | tr ' ' p)\" | head -n 50; yes . | head -n 500) >in.level");
    convert_through_tiled();
    assert_string_equal(shell("grep -c 'compression=\"zlib\"' a/saved.tmx").out, "3\n");
}

/* Writes a level of `count` different entries, each ending with its number, among `pots` pots. */
static void write_different_entries(const char *entry, int count, int pots) {
    Buffer text = {0};
    buffer_format(&text, "[legend]\n");
    for (int i = 0; i < count; i++)
        buffer_format(&text, "%s = %s%d\n", utf8_encode(0x20000 + i).text, entry, i);
    buffer_format(&text, "[map]\n@");
    for (int i = 0; i < count + pots; i++)
        buffer_format(&text, "%s%s", i % 250 ? "" : "\n",
                      i < count ? utf8_encode(0x20000 + i).text : "u");
    scratch_file("in.level", text.text);
    free(text.text);
}

static long number_from(const char *line) {
    return strtol(shell("%s", line).out, NULL, 10);
}

TEST(things_that_look_alike_share_one_picture) {
    static const struct {
        const char *entry;
        int count, pots;
    } cases[] = {{"sign text=", 50000, 0},
                 {"scenery style=statue facing=", 3000, 0},
                 {"pot + key name=a + crate + sign text=", 300, 50000}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_different_entries(cases[i].entry, cases[i].count, cases[i].pots);
        convert_through_tiled();
        assert_in_range(number_from("grep -c '<image' a/b/out.tmx"), 1, KIND_COUNT + 4);
        assert_in_range(number_from("wc -c <a/b/out.tmx"), 1,
                        200 * cases[i].count + 12 * cases[i].pots + 100000);
    }
}

TEST(tiled_draws_the_last_of_many_signs_like_a_lone_one) {
    scratch_file("lone.level", "[legend]\nS = sign text=a\n[map]\nS@\n");
    write_different_entries("sign text=", 2500, 50000);
    run("cresset convert lone.level lone.tmx && cresset convert in.level out.tmx && " TILED
        "tmxrasterizer --no-smoothing --tilesize 8 lone.tmx lone.png && " TILED
        "tmxrasterizer --no-smoothing --tilesize 8 out.tmx out.png");
    Image lone = picture_at(scratch_path("lone.png")), many = picture_at(scratch_path("out.png"));
    for (int y = 0; y < 8; y++)
        assert_memory_equal(image_at(&many, 249 * 8, 10 * 8 + y), image_at(&lone, 0, y),
                            8 * sizeof(Pixel));
    image_free(&lone);
    image_free(&many);
}

TEST(tiled_draws_a_converted_map_wherever_it_is_moved) {
    scratch_file("in.level", "@~,\n");
    run("cresset convert in.level out.tmx && mkdir moved && mv out.tmx moved && " TILED
        "tmxrasterizer moved/out.tmx out.png");
    Image picture = picture_at(scratch_path("out.png"));
    const Pixel player = *image_at(&picture, 16, 16), lava = *image_at(&picture, 48, 16),
                water = *image_at(&picture, 80, 16);
    assert_true(player.g > 200 && player.r < 150);
    assert_true(lava.r > lava.b);
    assert_true(water.b > water.r);
    image_free(&picture);
}

TEST(the_starter_map_is_clean_and_can_be_piped) {
    assert_string_equal(shell("cresset check \"$SOURCE/levels/tiled/starter.tmx\"").err, "");
    run("cresset convert \"$SOURCE/levels/tiled/starter.tmx\" - | cresset convert - - >piped &&"
        "cresset light - <piped >piped.csv &&"
        "cresset light \"$SOURCE/levels/tiled/starter.tmx\" | cmp - piped.csv");
    assert_contains(shell("head -n 2 piped").out, "<map ");
}

TEST(walls_converts_a_map_of_any_tileset) {
    scratch_file("other.tmx", "<map width='2' height='1'><layer name='Rock'><data "
                              "encoding='csv'>8,0</data></layer></map>");
    assert_string_equal(shell("cresset convert other.tmx - --walls Rock").out, "[map]\n#.\n");
    assert_contains(shell("cresset convert other.tmx - --walls Rocks").err,
                    "there is no layer named 'Rocks'; the map has 'Rock'");
}

static void expect_refusal(const char *line, const char *cause) {
    const Result result = shell("%s", line);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, cause);
}

TEST(nothing_is_written_over_the_input_or_with_a_loss) {
    scratch_file("mine.level", "; mine\n@.\n");
    expect_refusal("cresset convert mine.level ./mine.level", "this is the input");
    expect_refusal("ln -s mine.level link.tmx; cresset convert mine.level link.tmx",
                   "this is the input");
    expect_refusal("cresset convert - mine.level <mine.level", "this is the input");
    assert_string_equal(shell("cat mine.level").out, "; mine\n@.\n");
    expect_refusal("cresset convert mine.level nowhere/a.tmx", "there is no such folder");
    expect_refusal("cresset convert mine.level a.level --walls a", "this is not a Tiled map");
    scratch_file("bell.level", "name = a\ab\n[map]\n@\n");
    expect_refusal("cresset convert bell.level bell.tmx", "U+0007");
    assert_int_equal(file_stamp(scratch_path("bell.tmx")), 0);
}

/* Laid out as `convert` writes, so that it must come back the same. */
static const char COMMENTED[] =
    "; The top, <with> & \"marks\" \xc3\xa9\n# and a second\tline\n\n"
    "; About the level\n[level] ; beside it\n; About the name\nname = \"a;b\" ; ]]> &amp;\n\n"
    "[look]\n; AMBIENT = 1\n\n"
    "; Warm\n[light ember]\ncolor = #ff7a2a ; orange\n; range = 9\n\n"
    "[legend]\n; As it always is\nT = torch\n# === floors ===\nm = floor texture=moss ; damp\n"
    "; Two lines\n;   of it\nL = lamp light=ember ; the only one\n; The end of the legend\n\n"
    "; The plan\n[map] ; north is up\n; Row 0\n@mT\n; Row 1\n.L.\n; The end\n";

TEST(comments_survive_in_their_places) {
    scratch_file("in.level", COMMENTED);
    assert_string_equal(shell("cresset convert in.level same.level && cat same.level").out,
                        COMMENTED);
    convert_through_tiled();
    assert_string_equal(shell("cat c/back.level").out, COMMENTED);
    assert_string_equal(shell("cresset convert a/b/out.tmx -").out, COMMENTED);
}

TEST(comments_follow_lines_that_are_moved_respelled_or_dropped) {
    scratch_file(
        "in.level",
        "My title\r\nHEIGHT: 3 ; tall\r\n[map]\r\n@8\r\n[legend]\r\n; loot\r\n8 = POT+key\r\n"
        "9 = pot+bomb ; unused\r\n[Light A]\r\nColour = red ; ring\a\r\n"
        "[look]\r\nambient = 0.5 ; dim\r\n");
    convert_through_tiled();
    assert_string_equal(
        shell("cat c/back.level").out,
        "; My title\n\n[level]\nheight = 3 ; tall\n\n[look]\nAMBIENT = 0.5 ; dim\n\n"
        "[light A]\ncolor = #ff0000 ; ring\xef\xbf\xbd\n\n"
        "[legend]\n; loot\nu = pot + key\n; unused\n\n[map]\n@u\n");
}

TEST(a_comment_from_tiled_stays_a_comment) {
    scratch_file("in.tmx", "<map width='1' height='1'><properties>"
                           "<property name='; above [legend]'># = lava\n[map]</property>"
                           "<property name='; beside [map]'>a\nb</property>"
                           "<property name='; above [light gone] range'>far</property>"
                           "<property name='; anywhere' value='###'/></properties>"
                           "<objectgroup><object type='player'/></objectgroup></map>");
    assert_string_equal(shell("cresset convert in.tmx -").out,
                        "; far\n\n; # = lava\n; [map]\n[legend]\n\n[map] ; a ; b\n@\n; ###\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_text_paths_and_numbers_survive),
        cmocka_unit_test(the_shipped_levels_survive),
        cmocka_unit_test(every_key_of_every_kind_survives),
        cmocka_unit_test(heights_sky_chasms_and_secrets_survive),
        cmocka_unit_test(tiled_shows_heights_sky_chasms_and_secrets),
        cmocka_unit_test(a_crowded_level_survives_on_compressed_tile_layers),
        cmocka_unit_test(things_that_look_alike_share_one_picture),
        cmocka_unit_test(tiled_draws_the_last_of_many_signs_like_a_lone_one),
        cmocka_unit_test(tiled_draws_a_converted_map_wherever_it_is_moved),
        cmocka_unit_test(the_starter_map_is_clean_and_can_be_piped),
        cmocka_unit_test(walls_converts_a_map_of_any_tileset),
        cmocka_unit_test(nothing_is_written_over_the_input_or_with_a_loss),
        cmocka_unit_test(comments_survive_in_their_places),
        cmocka_unit_test(comments_follow_lines_that_are_moved_respelled_or_dropped),
        cmocka_unit_test(a_comment_from_tiled_stays_a_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
