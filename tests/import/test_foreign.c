/* Other programs' grids, through `cresset convert` and opened directly. */
#include "support/support.h"

#include "level/hash.h"

#include <glob.h>

#define GRIDS "\"$SOURCE/tests/import/grids\""

static const char ROOM[] = "[map]\n#####\n#.@.#\n#.#.#\n#####\n";

static Result convert(const char *name, const char *text, const char *options) {
    scratch_file(name, text);
    return shell("cresset convert %s - %s", name, options);
}

static void expect_map(const char *name, const char *text, const char *options, const char *rows) {
    const Result result = convert(name, text, options);
    assert_string_equal(result.status ? result.err : "", "");
    assert_memory_equal(result.out, "[map]\n", 6);
    assert_string_equal(result.out + 6, rows);
}

static void expect_error(const char *name, const char *text, const char *message) {
    const Result result = convert(name, text, "");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_contains(result.err, message);
}

static void save_picture(const char *name, int width, int height, Pixel (*paint)(int x, int y)) {
    Image image = image_create(width, height);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = paint(i % width, i / width);
    assert_true(image_save(&image, scratch_path(name), &(Diag){0}));
    image_free(&image);
}

TEST(each_format_has_its_usual_meanings) {
    static const char *const cases[][2] = {
        {"ldtk.csv", ROOM},
        {"excel.csv", "[map]\n###\n#.@\n#.#\n"},
        {"tiled.csv", "[map]\n####\n#@.#\n####\n"},
        {"symbols.tsv", "[map]\n####\n#@>#\n####\n"},
        {"octile.map", "[map]\n######\n#.@.,#\n######\n"},
        {"rogue.txt", "[map]\n#######\n###@#.#\n###..=+\n#######\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(shell("cresset convert " GRIDS "/%s -", cases[i][0]).out, cases[i][1]);
        assert_string_equal(shell("cresset convert - - <" GRIDS "/%s", cases[i][0]).out,
                            cases[i][1]);
    }
}

TEST(a_table_is_the_same_however_it_is_saved) {
    static const char *const tables[] = {
        "1,1,1,1,1\r\n1,0,0,0,1\r\n1,0,2,0,1\r\n1,1,1,1,1",
        "1,1,1,1,1\r\r\n1,0,0,0,1\r\r\n1,0,2,0,1\r\r\n1,1,1,1,1\r\r\n",
        "\ufeff1;1;1;1;1;;\n1;0,0;0;0;1;;\n;;;;;;\n1;0;1,5;0;1;;\n1;1;1;1;1;;\n;;;;;;\n",
        "\"1\", \"1\",1,1,1\n\n1.0, 0.0 ,-0,\"0\",1\n1,0,1e0,0,1\n1,1,1,1,1\n",
        "sep=|\n1|1|1|1|1\n1|0|0|0|1\n1|0|1|0|1\n1|1|1|1|1\n",
        "1 1 1 1 1\n1  0 0 0 1\n1 0 12 0 1\n1 1 1 1 1\n",
        "1,1,1,1,1,\n1,0,0,0,\n1,0,1,0\n1\n",
        ",,,,,\n,#,#,#,#,#\n,#,,,,#\n,#,,#,,#\n,#,#,#,#,#\n",
        "#,#,#,#,#\n#,.,@,.,#\n#,.,#,.,#\n#,#,#,#,#\n",
        "#\t#\t#\t#\t#\n#\t\t\t\t#\n#\t\t#\t\t#\n#\t#\t#\t#\t#\n"};
    static const char *const names[] = {"a.csv", "A.TSV", "a.txt"};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (int j = 0; j < COUNT_OF(names); j++)
            expect_map(names[j], tables[i], "", ROOM + 6);
    expect_map("a.csv", "#,\",\",@\n", "", "#,@\n");
    expect_map("a.csv", "#,,\n,,\n,,#\n", "", "#..\n.@.\n..#\n");
}

TEST(minus_one_is_tileds_empty_cell) {
    expect_map("a.csv", "0,-1,5\n", "", "#@#\n");
    assert_contains(shell("cresset check a.csv").err, "a.csv:1:1: warning: as in Tiled's export");
    expect_map("a.csv", "0,-1,5\n", "--as -1=#", "@##\n");
    expect_map("a.csv", "0,-1,5\n", "--as 0=.", "@.#\n");
}

TEST(as_gives_meanings) {
    expect_map("a.txt", "= =\n=x=\n", "--as '==#' --as ' =.' --as 'x=='", "#@#\n#=#\n");
    expect_map("a.csv", "1.0,2,,tree,3\n", "--as 1=. --as 2.00=@ --as empty=~ --as 'other=%'",
               ".@~%%\n");
    expect_map("a.txt", ";;[\n[.;\n", "--as ';=#' --as '[=.' --as '[=>'", "##>\n>@#\n");
    expect_map("a.level", "#@ #\n#,,#\n", "--as space=.", "#@.#\n#,,#\n");
    expect_map("maze.txt", "\xe2\x96\x88   \xe2\x96\x88\n", "", "#.@.#\n");
    expect_map("digits.txt", "111\n102\n", "", "###\n#@#\n");
    const Result unused = convert("a.csv", "1,0\n", "--as 7=#");
    assert_int_equal(unused.status, 0);
    assert_contains(unused.err, "a.csv: warning: --as names '7', which does not occur");
    static const char *const wrong[][2] = {{"1=Z", "'Z' is not a symbol; choose from # wall"},
                                           {"1=##", "'##' is not a symbol"},
                                           {"1=", "--as takes VALUE=SYMBOL"},
                                           {"1", "--as takes VALUE=SYMBOL"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Result result = shell("cresset convert a.csv - --as '%s'", wrong[i][0]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, wrong[i][1]);
    }
    assert_contains(convert("a.level", "[map]\n@\n", "--as 1=#").err, "--as is for a grid");
}

TEST(the_player_starts_in_the_largest_open_space) {
    expect_map("a.csv", ".,.,#,.,+,.,~,.,.\n", "", "..#@+.~..\n");
    expect_map("a.csv", "1,1,1,0,0\n0,0,1,1,1\n1,1,0,0,0\n", "", "###..\n..###\n##.@.\n");
    expect_error("a.csv", "1,1\n", "a.csv:1:1: error: there is no floor to start on");
}

TEST(the_report_counts_values_and_keeps_out_of_the_level) {
    static const char report[] = "a.csv: 4x1 tiles\n"
                                 "    Tiles  Became        Value\n"
                                 "        3  # wall        1\n"
                                 "        1  . floor       0\n"
                                 "The player starts at 1,0, in the largest open space.\n";
    assert_string_equal(convert("a.csv", "1,0,1.0,1\n", "").err, report);
    assert_string_equal(shell("cresset convert a.csv out.level").out, report);
    assert_string_equal(shell("cresset convert a.csv /dev/stdout | cat").out, "[map]\n#@##\n");
    assert_string_equal(
        shell("cresset convert a.csv out.tmx >/dev/null && cresset convert out.tmx -").out,
        "[map]\n#@##\n");
}

static Pixel drawing(int x, int y) {
    (void)y;
    return (Pixel[]){{0, 0, 0, 255}, {255, 255, 255, 255}, {0, 0, 0, 0}, {255, 0, 0, 200}}[x % 4];
}

static Pixel photo(int x, int y) {
    return (Pixel){(uint8_t)x, (uint8_t)y, 0, 255};
}

TEST(a_pixel_is_a_tile) {
    save_picture("a.PNG", 4, 1, drawing);
    assert_string_equal(shell("cresset convert a.PNG -").out, "[map]\n#.@.\n");
    assert_string_equal(shell("cresset convert - - --as '#FFFFFF=#' --as other=. <a.PNG").out,
                        "[map]\n.#@.\n");
    assert_string_equal(
        shell("cresset convert a.PNG - --as 'red=>' --as 'transparent=~' --as 255,255,255=@").out,
        "[map]\n#@~>\n");
    save_picture("photo.png", 200, 100, photo);
    const Result result = shell("cresset convert photo.png out.level");
    assert_contains(result.out, "    19988  . floor       19988 more\n");
    assert_in_range(strlen(result.out), 1, 800);
    expect_error("text.png", "GIF89a", "text.png: error: cannot read the PNG");
}

TEST(what_is_ambiguous_or_broken_is_named_with_its_line) {
    expect_error("a.csv", "\nMy map,,\n1,0,1\n", "a.csv:2:1: error: the cell 'My map' is neither");
    expect_error("a.txt", "Level 1\n#,.,#\n#,@,#\n", "a.txt:1:1: error: the cell 'Level 1'");
    expect_error("a.csv", "1,0\n@,@\n", "a.csv:2:1: error: '@' would make more than one player");
    expect_error("a.csv", ",,\n,,\n,,", "a.csv:1:1: error: the map is empty");
    expect_error("a.csv", "1,0\n\xe9,0\n", "a.csv:2:1: error: the text is not UTF-8");
    expect_error("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n",
                 "a.map:5:1: error: the file ends after 1 of its 2 rows");
    expect_error("a.map", "type octile\nheight 1\nwidth 2\nmap\n...\n",
                 "a.map:5:1: error: this row has 3 tiles, but the width is 2");
    expect_error("a.map", "type octile\nwidth 2\n..\n", "a.map:3:1: error: a map of Moving AI's");
    assert_contains(convert("a.csv", ",0,1,2\n0,1,0,1\n", "").err,
                    "a.csv:1:1: warning: this row is read as tiles");
}

TEST(the_limits_hold) {
    expect_error("a.map", "type octile\nheight 4097\n", "a.map:2:1: error: the map is taller");
    assert_contains(shell("yes 0,0 | head -n 4097 >a.csv; cresset check a.csv").err,
                    "a.csv:4097:1: error: the map is taller than the limit of 4096x4096");
    assert_contains(shell("yes 0 | head -n 4097 | paste -sd, >a.csv; cresset check a.csv").err,
                    "a.csv:1:4097: error: the map is wider");
    assert_int_equal(
        shell("yes 0, | head -n 4096 | tr -d '\\n' >a.csv; cresset check a.csv").status, 0);
    save_picture("a.png", 4097, 1, drawing);
    assert_contains(shell("cresset check a.png").err, "it is 4097x1, and the limit is 4096x4096");
}

TEST(a_grid_opens_directly_or_names_the_command) {
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/tests/import/grids/*.[cmt][as][pv]", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 5);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Diag diag = {0};
        assert_true(path_is_foreign_grid(found.gl_pathv[i]));
        char *text = foreign_grid_text(found.gl_pathv[i], &diag);
        Level *loaded = level_load(found.gl_pathv[i], NULL, &diag), *parsed = level_from(text);
        assert_int_equal(diag.list.count, 0);
        assert_int_equal(level_hash(loaded), level_hash(parsed));
        level_free(loaded);
        level_free(parsed);
        free(text);
    }
    globfree(&found);
    const Result result = shell("cresset check " GRIDS "/rogue.txt");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "import it with 'cresset convert IN OUT.level'");
    assert_true(path_is_foreign_grid(SOURCE_FOLDER "/tests/import/grids/rogue.txt"));
    Level *level = level_load(scratch_file("a.csv", "sep=;\n\n1;0\n"), NULL, &(Diag){0});
    assert_int_equal(level_place(level, level->start).line, 3);
    level_free(level);
}

TEST(a_level_is_a_level_under_any_name) {
    static const char *const levels[] = {"#####\n#@,,#\n#,,>#\n#####\n", "; mine\n#@,.#\n",
                                         "[map]\n#,#,#\n#,@,#\n", "@..\t\n,,.\n"};
    static const char *const names[] = {"a.level", "a.txt", "a.map", "a.csv", "a.png"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        for (int j = 0; j < COUNT_OF(names); j++) {
            Diag diag = {0};
            const char *path = scratch_file(names[j], levels[i]);
            Level *loaded = level_load(path, NULL, &diag), *parsed = level_from(levels[i]);
            assert_false(path_is_foreign_grid(path));
            assert_int_equal(diag.list.count, 0);
            assert_int_equal(level_hash(loaded), level_hash(parsed));
            level_free(loaded);
            level_free(parsed);
        }
    }
    assert_false(path_is_foreign_grid(scratch_file("a.txt", "@,.,.\n.,.,>\n")));
    assert_false(path_is_foreign_grid(scratch_file("typo.level", "#@X#\n")));
    assert_int_equal(shell("cresset convert typo.level -").status, 1);
    scratch_file("a.level", "#,#,#\n#,@,#\n");
    assert_contains(shell("cresset check a.level").err, "the commas of a .level are water");
}

TEST(a_grid_is_not_written_over) {
    scratch_file("a.csv", "1,0\n");
    scratch_file("b.level", "@\n");
    assert_int_equal(shell("cresset convert a.csv a.csv").status, 1);
    assert_contains(shell("cresset convert b.level a.csv").err, "it is not written over");
    assert_string_equal(shell("cat a.csv").out, "1,0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_has_its_usual_meanings),
        cmocka_unit_test(a_table_is_the_same_however_it_is_saved),
        cmocka_unit_test(minus_one_is_tileds_empty_cell),
        cmocka_unit_test(as_gives_meanings),
        cmocka_unit_test(the_player_starts_in_the_largest_open_space),
        cmocka_unit_test(the_report_counts_values_and_keeps_out_of_the_level),
        cmocka_unit_test(a_pixel_is_a_tile),
        cmocka_unit_test(what_is_ambiguous_or_broken_is_named_with_its_line),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(a_grid_opens_directly_or_names_the_command),
        cmocka_unit_test(a_level_is_a_level_under_any_name),
        cmocka_unit_test(a_grid_is_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
