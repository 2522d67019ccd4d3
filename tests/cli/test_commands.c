#include "support/support.h"

#include "level/lines.h"

static void expect(Result result, int status, const char *message) {
    assert_contains(result.err, message);
    assert_int_equal(result.status, status);
}

static void read_row(Span line, double row[5]) {
    char *at = (char *)line.start;
    for (int i = 0; i < 5; i++)
        row[i] = strtod(at + (i > 0), &at);
    assert_ptr_equal(at, line.end);
}

TEST(light_prints_the_values_of_each_case) {
    static const char *const cases[][2] = {{"glow-corner", ""},
                                           {"glow-edge", ""},
                                           {"glow-removed", "--edit 2,1=."},
                                           {"diagonal-wall", ""},
                                           {"pillar", ""},
                                           {"long-range", ""},
                                           {"two-doors", "--edit 5,1=."},
                                           {"red-and-blue", ""},
                                           {"pulse", "--time 2.5"},
                                           {"window", ""},
                                           {"two-panes", ""},
                                           {"cone", ""},
                                           {"mirrors", ""},
                                           {"prism", ""},
                                           {"beam-opened", "--edit 4,0=."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *path = text_format(SOURCE_FOLDER "/tests/cli/cases/%s.csv", cases[i][0]),
             *csv = contents_of(path);
        const Result result = shell("cresset light \"$SOURCE\"/tests/cli/cases/%s.level %s",
                                    cases[i][0], cases[i][1]);
        Lines ours = lines_start("", span_of(result.out)), theirs = lines_start("", span_of(csv));
        assert_true(lines_next(&ours) && lines_next(&theirs) && span_is(ours.line, "x,y,r,g,b"));
        while (lines_next(&theirs)) {
            double got[5], wanted[5];
            assert_true(lines_next(&ours));
            read_row(ours.line, got);
            read_row(theirs.line, wanted);
            for (int column = 0; column < 5; column++)
                assert_near(got[column], wanted[column], 0.01);
        }
        assert_false(lines_next(&ours));
        free(csv);
        free(path);
    }
}

TEST(light_shows_layers_and_explains) {
    scratch_file("a.level", "[light r]\ncolor=#f00\nrange=4\n[legend]\nR = lamp light=r\nD = torch "
                            "light=r\n[map]\n*R@#D\n");
    assert_contains(shell("cresset light a.level --layer static").out,
                    "2,0,0.7500,0.0000,0.0000\n4,0,0.0000,");
    assert_contains(shell("cresset light - --layer dynamic <a.level").out,
                    "4,0,1.0000,0.0000,0.0000\n");
    const Result result = shell("cresset light a.level --explain 2,0");
    assert_contains(result.out, "1.5000 0.0000 0.0000  static lamp 'r' at 1,0");
    assert_contains(result.out, "glow at 0,0, 2 steps away");
    assert_contains(result.out, "blocked by the wall at 3,0");
    assert_contains(shell("cresset light a.level --edit '3,0==' --layer dynamic").out,
                    "2,0,0.5000,");
    expect(shell("cresset light a.level --edit 9,0=."), 1, "outside the 5x1 map");
    expect(shell("cresset light a.level --edit 1,0=Z"), 1, "unknown symbol 'Z'");
}

TEST(wrong_usage_exits_2_and_bad_input_1) {
    scratch_file("a.level", "#@.>#");
    static const char *const wrong[][2] = {
        {"chek a.level", "did you mean 'check'?"},
        {"check", "expected 'cresset check LEVEL...'"},
        {"light a.level --layr glow", "did you mean 'layer'?"},
        {"light a.level --layer all", "must be one of"},
        {"light a.level --time", "needs a value"},
        {"light a.level --time nan", "must be a number"},
        {"light a.level --edit 1,0", "X,Y=SYMBOL"},
        {"light a.level a.level", "unexpected"},
        {"shot a.level", "-o FILE.png"},
        {"shot a.level -o x.png --size 0x9", "WxH"},
        {"shot a.level -o x.png --at 1", "--at must be X,Y"},
        {"shot a.level -o x.png --set FOG_DENSTY=1", "did you mean 'FOG_DENSITY'?"},
        {"shot a.level -o x.png --look clasic", "did you mean 'classic'?"},
        {"map a.level -o a.level", "would write over"},
        {"check --solve --record other.level a.level", "would write over"},
        {"--record x", "needs a LEVEL"}};
    static const char *const bad[][2] = {
        {"check none.level a.level", "none.level: error: cannot read: No such file"},
        {"check .", "Is a directory"},
        {"check /dev/zero", "limit of 64 MiB"},
        {"--data nowhere check a.level", "--data DIR names the folder"},
        {"shot a.level -o no/x.png", "no/x.png: error: cannot write"},
        {"map a.level -o /dev/full", "No space left"},
        {"light a.level >/dev/full", "cannot write to standard output"},
        {"shot a.level -o x.png --at 0.5,0.5", "inside a wall"},
        {"replay a.level", "not a replay file"},
        {"play a.level", "there is no display"},
        {"", "there is no display"}};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        expect(shell("cresset %s", wrong[i][0]), 2, wrong[i][1]);
    for (int i = 0; i < COUNT_OF(bad); i++)
        expect(shell("cresset %s", bad[i][0]), 1, bad[i][1]);
    expect(
        shell("MESA_GL_VERSION_OVERRIDE=2.1 LIBGL_ALWAYS_SOFTWARE=1 cresset shot a.level -o x.png"),
        1, "needs OpenGL 3.3");
}

TEST(every_command_has_help) {
    const Result result =
        shell("for c in $(cresset --help | awk '/^  [a-z]/ { print $1 }'); do"
              " cresset $c --help | grep \"^Usage: cresset $c\" || exit; done; cresset --version");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "Usage: cresset replay");
    assert_contains(result.out, "\ncresset 0.");
}

TEST(kinds_as_json_has_every_kind_with_its_keys_and_their_words) {
    const Result result =
        shell("cresset kinds --json | python3 -c 'import json, sys; table = json.load(sys.stdin);"
              " bat = [kind for kind in table[\"kinds\"] if kind[\"name\"] == \"bat\"][0];"
              " print(bat[\"symbols\"], bat[\"role\"], bat[\"keys\"][0][\"default\"]);"
              " print(*[key[\"words\"] for key in table[\"level\"] + table[\"light\"]]);"
              " print(len(table[\"kinds\"]))'; cresset kinds | grep -c '^  . [a-z]*:'");
    assert_contains(result.out, "b monster 4\n");
    assert_contains(result.out, "['smooth', 'ease', 'step', 'flicker']");
    assert_contains(result.out, "['crypt', ");
    char *after;
    const long in_json = strtol(strrchr(result.out, ']') + 1, &after, 10);
    assert_int_equal(in_json, strtol(after, NULL, 10));
}

TEST(json_keeps_a_users_text_as_text) {
    scratch_file("q\"x.level", "[legend]\nx = a\\b\n[map]\n@x");
    const Result result = shell("cresset check --json q*.level");
    assert_contains(result.out, "\"q\\\"x.level\"");
    assert_contains(result.out, "unknown terrain or thing 'a\\\\b'");
}

static Rgb color_of_shot(const char *arguments) {
    expect(shell("cresset shot %s -o x.png --size 64x48 --bare --set CORNER_SHADE=0", arguments), 0,
           "");
    Image image = picture_at(scratch_path("x.png"));
    assert_true(image.width == 64 && image.height == 48);
    const Rgb color = mean_color(&image, 28, 20, 8, 8);
    image_free(&image);
    return color;
}

TEST(set_overrides_the_level_which_overrides_the_file) {
    expect(shell("cresset copy-data mine && sed -i 's/DENSITY = 0.15/DENSITY = 9/; s/0.05, 0.05, "
                 "0.15/1, 0, 0/' "
                 "mine/shaders/constants.glsl"),
           0, "");
    expect(shell("cresset copy-data mine"), 1, "File exists");
    scratch_file("plain.level", "@...");
    scratch_file("green.level", "[look]\nFOG_COLOR = #0f0\n[map]\n@...");
    assert_near(color_of_shot("--data mine plain.level").r, 1, 0.01);
    assert_near(color_of_shot("--data mine green.level").g, 1, 0.01);
    assert_near(color_of_shot("--data mine green.level --set FOG_COLOR=0,0,1").b, 1, 0.01);
}

TEST(a_texture_beside_the_level_is_used_the_right_way_up) {
    Image texture = {1, 2, (Pixel[]){{255, 0, 0, 255}, {0, 0, 255, 255}}};
    Diag diag = {0};
    shell("mkdir -p 'my art'");
    assert_true(image_save(&texture, scratch_path("my art/Wall.png"), &diag));
    scratch_file("my art/a.level", "[legend]\n# = wall texture=Wall.png\n[map]\n@.");
    assert_true(color_of_shot("'my art/a.level' --pitch 25").r > 0.8f);
    assert_true(color_of_shot("'my art/a.level' --pitch -10").b > 0.8f);
    Image large = image_create(1025, 1);
    assert_true(image_save(&large, scratch_path("my art/Wall.png"), &diag));
    image_free(&large);
    expect(shell("cresset check 'my art/a.level'"), 1, "it is 1025x1, and the limit is 1024x1024");
    expect(shell("head -c 90 \"$SOURCE\"/assets/logo.png > 'my art/Wall.png'; cresset check 'my "
                 "art/a.level'"),
           1, "2:18: error: cannot read the PNG");
    expect(shell("rm 'my art/Wall.png'; mkfifo 'my art/Wall.png'; cresset check 'my art/a.level'"),
           1, "not a file");
}

/* Each is one pixel of grey 102, or of 0x6666 where it has 16 bits. */
TEST(every_kind_of_png_gives_the_same_texel) {
    static const char *const kinds[] = {"grey",    "grey-16", "grey-alpha",
                                        "indexed", "rgb-16",  "interlaced"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char *path = text_format(SOURCE_FOLDER "/tests/cli/cases/%s.png", kinds[i]);
        Image image = picture_at(path);
        assert_memory_equal(image.pixels, (&(Pixel){102, 102, 102, 255}), sizeof(Pixel));
        image_free(&image);
        free(path);
    }
}

TEST(shots_repeat_and_maps_show_the_light) {
    scratch_file("a.level", "@.T.~#..");
    expect(shell("cresset shot a.level -o 1.png --size 200x100 --time 1.5 && cresset shot - -o - "
                 "--size 200x100 "
                 "--time 1.5 <a.level | cmp - 1.png"),
           0, "");
    assert_int_equal(
        shell("cresset shot a.level -o - --size 200x100 --time 2 | cmp -s - 1.png").status, 1);
    expect(shell("cresset map a.level -o all.png --scale 10 && cresset map a.level -o s.png "
                 "--scale 10 --layer static"),
           0, "");
    Image all = picture_at(scratch_path("all.png")), unlit = picture_at(scratch_path("s.png"));
    assert_true(all.width == 80 && all.height == 10);
    assert_true(mean_color(&all, 30, 0, 10, 10).r > 3 * mean_color(&all, 70, 0, 10, 10).r);
    assert_true(mean_color(&all, 30, 0, 10, 10).r > 3 * mean_color(&unlit, 30, 0, 10, 10).r);
    image_free(&all);
    image_free(&unlit);
}

TEST(a_german_locale_changes_nothing) {
    scratch_file("a.level", "glow_falloff = 0.25\n[map]\n@*");
    const Result result = shell(
        "mkdir -p l && localedef -i de_DE -f UTF-8 l/de_DE.UTF-8;"
        "export LOCPATH=$PWD/l LC_ALL=de_DE.UTF-8; env printf '%%.1f\\n' 1; cresset light a.level");
    assert_string_equal(result.out,
                        "1,0\nx,y,r,g,b\n0,0,1.7500,1.7500,1.7500\n1,0,2.0000,2.0000,2.0000\n");
}

TEST(the_shipped_levels_are_clean_and_the_campaign_is_won_by_its_replays) {
    const Result clean = shell("cresset check \"$SOURCE\"/levels/*.level");
    assert_string_equal(clean.err, "");
    assert_int_equal(clean.status, 0);
    const Result won = shell(
        "cd \"$SOURCE\"/levels; level=title.level; while level=$(sed -n 's/^next = //p' $level);"
        "[ -n \"$level\" ]; do for rules in '' rules-2/; do "
        "cresset replay replays/$rules${level%%.level}.replay || echo lost; done; done | "
        "cut -c1-4 | tr -d '\\n'");
    assert_string_equal(won.out, "won won won won won won won won won won ");
    assert_string_equal(
        shell("for r in \"$SOURCE\"/levels/replays/*.replay; do cresset replay \"$r\"; done | "
              "cut -d' ' -f3 | xargs")
            .out,
        "1969 6924 2987 3568 7671\n");
}

TEST(no_control_code_reaches_the_terminal) {
    static const char *const lines[][2] = {
        {"check $E.level", "?[2J?.level: ok"},
        {"check --solve $E.level", "Take the key 'k?[2J'"},
        {"check --solve shut.level", "k?[2J"},
        {"check --json --solve $E.level $E.none", "\"\\u001b[2J\\ufffd.level\""},
        {"check --json $E/lost.level", "'\\u001b[2J\\ufffd/none.png'"},
        {"check $E/lost.level", "'?[2J?/none.png'"},
        {"light $E.level --explain 1,0", "lamp 'l?[2J' at 1,0"},
        {"new --seed 1 $E.new", "?[2J?.new: 41x31"},
        {"x$E", "'x?[2J?' is neither"},
        {"check --$E", "unknown option '--?[2J?'"}};
    scratch_file("\033[2J\233.level",
                 "[light \"l\033[2J\"]\n[legend]\nl = lamp light=l\033[2J\n"
                 "k = key name=k\033[2J\nD = door key=k\033[2J\n[map]\nkl@D>\n");
    shell("sed s/kl@D/.l@Dk/ ?\\[2J?.level >shut.level; mkdir '\033[2J\233'");
    scratch_file("\033[2J\233/lost.level", "[legend]\n# = wall texture=none.png\n[map]\n@>\n");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *out = shell("E='\033[2J\233'; cresset %s 2>&1", lines[i][0]).out;
        assert_contains(out, lines[i][1]);
        assert_null(strpbrk(out, "\033\233"));
    }
}

TEST(a_file_size_limit_is_reported_and_costs_no_file) {
    static const char *const commands[] = {"new --force small/old",
                                           "convert big.level small/old",
                                           "map big.level -o small/old",
                                           "shot big.level --size 200x100 -o small/old",
                                           "check --solve --record small/old big.level",
                                           "copy-data copied",
                                           "light big.level >big.csv",
                                           "new - >piped.level"};
    shell("mkdir small; echo old >small/old; cresset new --seed 1 big.level");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        expect(shell("ulimit -f 1; cresset >/dev/null %s", commands[i]), 1, "File too large");
        assert_string_equal(shell("ls -A small; cat small/old").out, "old\nold\n");
    }
}

TEST(an_open_descriptor_is_written_to_and_not_replaced) {
    static const char *const ways[] = {
        "echo head >got; new /dev/stdout >>got; echo tail >>got",
        "(echo head; new /dev/stdout; echo tail) >got",
        "(echo head; new /dev/stdout; echo tail) | cat >got",
        "(echo head; new /dev/fd/3 3>&1 >/dev/null; echo tail) >got",
        "ln -s /dev/stdout out; (echo head; new out; echo tail) >got"};
    for (int i = 0; i < COUNT_OF(ways); i++)
        expect(
            shell(
                "new() { cresset new --seed 1 $1; }; %s; (echo head; new -; echo tail) | cmp - got",
                ways[i]),
            0, "");
}

TEST(a_replaced_file_keeps_its_permissions_and_a_new_one_obeys_the_umask) {
    assert_string_equal(
        shell("umask 027; touch shared; chmod 666 shared; for f in shared fresh; do "
              "cresset new --force $f >/dev/null; ls -l $f | cut -c1-10; done")
            .out,
        "-rw-rw-rw-\n-rw-r-----\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_prints_the_values_of_each_case),
        cmocka_unit_test(light_shows_layers_and_explains),
        cmocka_unit_test(wrong_usage_exits_2_and_bad_input_1),
        cmocka_unit_test(every_command_has_help),
        cmocka_unit_test(kinds_as_json_has_every_kind_with_its_keys_and_their_words),
        cmocka_unit_test(json_keeps_a_users_text_as_text),
        cmocka_unit_test(set_overrides_the_level_which_overrides_the_file),
        cmocka_unit_test(a_texture_beside_the_level_is_used_the_right_way_up),
        cmocka_unit_test(every_kind_of_png_gives_the_same_texel),
        cmocka_unit_test(shots_repeat_and_maps_show_the_light),
        cmocka_unit_test(a_german_locale_changes_nothing),
        cmocka_unit_test(the_shipped_levels_are_clean_and_the_campaign_is_won_by_its_replays),
        cmocka_unit_test(no_control_code_reaches_the_terminal),
        cmocka_unit_test(a_file_size_limit_is_reported_and_costs_no_file),
        cmocka_unit_test(an_open_descriptor_is_written_to_and_not_replaced),
        cmocka_unit_test(a_replaced_file_keeps_its_permissions_and_a_new_one_obeys_the_umask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
