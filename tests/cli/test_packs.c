/* Packs at the command line: as folders, as the zips that people make, and as strangers' files. */
#include "support/support.h"

#define SHOT "--size 160x90 --no-hud"
/* It begins a Python line that writes a.zip, with the files of the folder p already in it. */
#define ZIP_OF_P                                                                                   \
    "python3 -c \"import zipfile, pathlib; z = zipfile.ZipFile('a.zip', 'w', "                     \
    "zipfile.ZIP_DEFLATED);"                                                                       \
    "[z.write(f, f.relative_to('p')) for f in pathlib.Path('p').rglob('*')];"

static void start_pack(void) {
    assert_int_equal(shell("rm -rf p *.zip; cresset new-pack p").status, 0);
}

static void expect_refusal(const char *command, const char *words) {
    const Result result = shell("ulimit -t 20; %s", command);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, words);
}

static void expect_clean(const char *command) {
    const Result result = shell("%s", command);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
}

TEST(the_template_is_won_with_what_is_brought_and_not_without) {
    start_pack();
    Result result = shell("cresset check --solve --json p");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "\"solvable\"}\n{\"file\": \"p/levels/2.level\"");
    result = shell("sed -i 's/o>/.>/' p/levels/1.level; cresset check --solve --json p | tail -1");
    assert_contains(result.out, "\"verdict\": \"unsolvable\"");
    expect_refusal("cresset new-pack p", "cannot make the folder");
}

TEST(a_pack_may_be_named_in_any_way_that_a_shell_would) {
    start_pack();
    expect_clean("cresset check p/ p/pack.ini ./p \"$PWD\"/p && cd p && cresset check . pack.ini "
                 "&& cd levels && cresset check ..");
    expect_refusal("mkdir -p empty; cresset check empty",
                   "empty: error: cannot read: Is a directory, so no regular file, and no pack, "
                   "since it has no pack.ini");
}

TEST(every_level_is_checked_though_one_is_broken_or_they_go_round) {
    start_pack();
    scratch_file("p/levels/1.level", "next = 2.level\n[map]\n@?");
    scratch_file("p/levels/2.level", "next = 3.level\n[map]\n@>");
    expect_refusal("cresset check p", "p/levels/1.level:3:2: error: unknown symbol");
    expect_refusal("cresset check p",
                   "p/levels/2.level:1:8: error: cannot go on to '3.level': there is no such file");
    scratch_file("p/levels/1.level", "next = 2.level\n[map]\n@>");
    scratch_file("p/levels/3.level", "next = ../LEVELS/1.level\n[map]\n@>");
    assert_string_equal(shell("cresset check p | wc -l").out, "3\n");
}

TEST(packing_gives_the_same_bytes_whenever_and_wherever) {
    start_pack();
    expect_clean("cresset pack p -o a.zip && unzip -tq a.zip && cp -r p q && touch -d 2001-02-03 "
                 "q/levels/* &&"
                 "chmod 600 q/pack.ini && touch q/.DS_Store q/levels/1.level~ &&"
                 "TZ=Asia/Tokyo cresset pack q -o q/b.zip && cresset pack q -o q/b.zip && cmp "
                 "a.zip q/b.zip && rm -r q");
    scratch_file("p/levels/2.level", "@?");
    expect_refusal("cresset pack p -o c.zip", "not written, since the pack has errors");
    assert_false(file_stamp(scratch_path("c.zip")));
}

static void expect_the_folders_picture(const char *zipping) {
    assert_int_equal(shell("rm -f *.zip; %s", zipping).status, 0);
    expect_clean("cresset check *.zip && cresset shot *.zip " SHOT
                 " -o zip.png && cmp folder.png zip.png");
}

TEST(zips_as_people_make_them_look_like_the_folder) {
    start_pack();
    scratch_file("p/levels/1.level",
                 "[legend]\n# = wall texture=\"../Assets/CAF\xc3\x89 wall.PNG\"\n[map]\n@..#");
    expect_clean("cp \"$SOURCE\"/assets/textures/lava.png 'p/assets/caf\xc3\xa9 wall.png' && "
                 "cresset shot p " SHOT " -o folder.png");
    expect_the_folders_picture("cresset pack p -o a.zip");
    expect_the_folders_picture("cd p; zip -qr0 ../a.zip .");
    expect_the_folders_picture("zip -qr - p | cat > 'my pack.zip'");
    /* A Mac spells an accent as a letter of its own, and adds a twin for each file. */
    expect_the_folders_picture(
        "mkdir -p mac/__MACOSX/p; cp -r p mac/; cd mac; touch p/.DS_Store __MACOSX/p/._pack.ini "
        "__MACOSX/p/pack.ini;"
        "mv p/assets/caf* 'p/assets/cafe\xcc\x81 wall.png'; zip -qr ../a.zip .; cd ..; rm -r mac");
    /* Windows has a code page of its own, and some of its tools have backslashes. */
    expect_the_folders_picture(
        "python3 -c \"import zipfile, pathlib; z = zipfile.ZipFile('a.zip', 'w')\n"
        "for f in pathlib.Path('p').rglob('*.*'):\n i = zipfile.ZipInfo(str(f).replace('/', "
        "chr(92)).replace(chr(233), '^')); i.create_system = 0; z.writestr(i, f.read_bytes())\n"
        "z.close(); a = pathlib.Path('a.zip'); a.write_bytes(a.read_bytes().replace(b'caf^', "
        "b'caf' + bytes([130])))\"");
    expect_refusal("cp p/levels/1.level p/levels/1.LEVEL; cresset check p", "are one name");
    expect_refusal("zip -qr b.zip p; cresset check b.zip", "are one name");
}

TEST(its_files_lie_over_the_games_and_its_constants_add_to_them) {
    start_pack();
    scratch_file("p/levels/1.level",
                 "next = 1-cellars.level\n[look]\nRED = 1\nAMBIENT = 1\n[legend]\n. = floor "
                 "texture=../assets/textures/moss.png\n[map]\n@..#");
    scratch_file("p/shaders/constants.glsl", "const float RED = 0.0; // [0, 1] How red\n");
    scratch_file("p/shaders/post.frag",
                 "#include \"picture.glsl\"\nvoid main() { pixel = vec4(RED, 0.0, 0.0, 1.0); }\n");
    assert_contains(shell("cresset check p").out, "5-sanctum.level: ok");
    static const char *const paths[] = {"p", "a.zip", "p/levels/1.level", "a.zip/levels/1.level"};
    expect_clean("cresset pack p -o a.zip && cresset convert p/levels/1.level p/levels/1.tmx && "
                 "cresset check p/levels/1.tmx");
    expect_clean("mkdir p/levels/deep; cresset convert p/levels/1.level p/levels/deep/1.level");
    assert_contains(shell("cat p/levels/deep/1.level").out, "=../../assets/textures/moss.png");
    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_string_equal(shell("cresset shot %s " SHOT " -o red.png", paths[i]).err, "");
        Image picture = picture_at(scratch_path("red.png"));
        assert_near(mean_color(&picture, 0, 0, 160, 90).r, 1, 0.01);
        image_free(&picture);
    }
}

TEST(a_shader_that_fails_gives_way_to_the_games) {
    static const char *const faults[][2] = {{"surface.frag", "void main() { nonsense; }"},
                                            {"fog.glsl", "#include \"../../secret.glsl\"\n"},
                                            {"constants.glsl", "const float = ;"},
                                            {"constants.glsl", "const vec3 AMBIENT = vec3(1.0);"}};
    start_pack();
    expect_clean("cresset shot p " SHOT
                 " -o plain.png; cp \"$SOURCE\"/shaders/fog.glsl secret.glsl");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Result result =
            shell("rm -f p/shaders/*; printf '%%s' '%s' > p/shaders/%s; cresset shot p " SHOT
                  " -o a.png && cmp a.png plain.png",
                  faults[i][1], faults[i][0]);
        assert_int_equal(result.status, 0);
        assert_contains(result.err, faults[i][0]);
        assert_contains(result.err, "used instead");
        assert_contains(shell("cresset check p").err, faults[i][0]);
    }
}

/* Each file that is asked for exists and is good, so that only the rule can refuse it. */
TEST(no_path_leads_out_of_a_pack) {
    static const char *const levels[] = {
        "next = %sout.level\n[map]\n@>", "music = %sout.wav\n[map]\n@>",
        "[legend]\n# = wall texture=%sout.png\n[map]\n@#",
        "[legend]\nb = bat sprite=%sout.png\n[map]\n@b",
        ("<map width='1' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1' "
         "source='%sout.tsx'/></map>")};
    const char *const ways[] = {"../../", "../assets/../../", scratch_path("")};
    char *here = text_copy(ways[2]);
    start_pack();
    shell("echo '@>' > out.level; cp \"$SOURCE\"/assets/textures/moss.png out.png; cp "
          "\"$SOURCE\"/assets/sounds/step.wav out.wav;"
          "echo \"<tileset name='a' tilewidth='32' tileheight='32'/>\" > out.tsx");
    for (int n = 0; n < 3 * COUNT_OF(levels); n++) {
        const char *mark = strstr(levels[n / 3], "%s");
        char *text = text_format("%.*s%s%s", (int)(mark - levels[n / 3]), levels[n / 3],
                                 n % 3 == 2 ? here : ways[n % 3], mark + 2);
        scratch_file("p/levels/1.level", text);
        expect_refusal("cresset check p", "leads out of the pack");
        expect_refusal(
            "rm -f a.zip; zip -qr a.zip p; cresset check a.zip 2>&1 | grep 'out[.]' >&2; exit 1",
            "leads out of the pack");
        free(text);
    }
    free(here);
    scratch_file("p/pack.ini", "[pack]\nstart = ../out.level\n");
    expect_refusal("cresset shot p -o a.png",
                   "p/pack.ini:2:1: error: cannot start with '../out.level': it leads out");
}

TEST(nor_does_a_link_or_a_name_in_a_zip) {
    start_pack();
    expect_clean("ln -s 1.level p/levels/same.level; cresset check p/levels/same.level; rm "
                 "p/levels/same.level");
    expect_refusal(ZIP_OF_P "z.writestr('../x.png', '')\"; cresset check a.zip",
                   "a.zip/../x.png: error: this name leads out");
    expect_refusal("touch out.png; ln -s ../../out.png p/assets/x.png; cresset check p",
                   "p/assets/x.png: error: this symbolic link leads out");
    expect_refusal("zip -qry b.zip p; cresset check b.zip",
                   "assets/x.png: error: this is a symbolic link");
    expect_refusal("rm p/assets/x.png; ln -s ../.. p/assets/up; cresset shot p -o a.png",
                   "p/assets/up: error: this symbolic link leads out");
}

TEST(a_pack_past_a_limit_is_refused_with_it) {
    start_pack();
    expect_refusal(ZIP_OF_P "[z.writestr(str(n), '') for n in range(10000)]\"; cresset check a.zip",
                   "than the limit of 10000");
    expect_refusal(ZIP_OF_P "[z.writestr(str(n), bytes(1 << 25), compresslevel=1) for n in "
                            "range(8)]\"; cresset check a.zip",
                   "the limit of 256 MiB");
    expect_refusal(ZIP_OF_P "z.writestr('a/' * 400 + 'b', '')\"; cresset check a.zip",
                   "the limit of 10 folders");
    expect_refusal("truncate -s 300M p/big; cresset check p", "the limit of 256 MiB");
    expect_refusal("rm p/big; truncate -s 65M p/levels/2.level; cresset check p",
                   "2.level: error: the file is larger than the limit of 64 MiB");
}

TEST(a_damaged_zip_names_the_file) {
    start_pack();
    expect_refusal("zip -qr0 a.zip p; sed -i 's/Night air/Light air/' a.zip; cresset check a.zip",
                   "a.zip/levels/2.level: error: cannot read: the zip is damaged");
    expect_refusal("head -c 900 a.zip > b.zip; cresset check b.zip",
                   "b.zip: error: its list of files cannot be read");
    expect_refusal("zip -qr -P word c.zip p; cresset check c.zip", "needs a password");
    expect_refusal("zip -qr d.zip p/levels; cresset check d.zip", "it must hold one pack.ini");
    expect_refusal("echo no > p/assets/sounds/door.ogg; zip -qr e.zip p; cresset check e.zip",
                   "e.zip/assets/sounds/door.ogg: error");
    expect_refusal("rm p/assets/sounds/*; echo no > p/assets/sprites/bat.png; cresset check p",
                   "p/assets/sprites/bat.png: error");
}

TEST(pack_ini_is_read_as_people_type_it) {
    start_pack();
    scratch_file(
        "p/pack.ini",
        "\xef\xbb\xbf; Mine\r\n[Pack]\r\n  Name: \"A; B\" ; note\r\n\r\nSTART=levels\\1.level");
    expect_clean("cresset check p");
    scratch_file("p/pack.ini", "[pack]\nstart = levels/1.level\nautor = \x1b[31m\n");
    expect_refusal("cresset check p", "p/pack.ini:3:");
    scratch_file("p/pack.ini", "[pack]\nstart = levels/1.level\nautor = Me\n");
    expect_refusal("cresset check p",
                   "p/pack.ini:3:1: error: unknown key 'autor'; did you mean 'author'?");
    scratch_file("p/pack.ini", "[pack]\nname = Mine\n");
    expect_refusal("cresset check p", "add a line such as 'start = levels/1.level'");
    scratch_file("p/pack.ini", "[pack]\nsequel = yes\nformat = 2\n");
    expect_refusal("cresset check p", "pack format 2 is newer");
    assert_null(strstr(shell("cresset check p").err, "sequel"));
}

TEST(the_example_and_the_first_format_still_open_and_can_be_won) {
    expect_clean(
        "cresset check --solve \"$SOURCE\"/levels/salt-mine \"$SOURCE\"/tests/formats/pack-1.zip");
    expect_clean("cresset shot \"$SOURCE\"/tests/formats/pack-1.zip " SHOT " -o a.png");
    assert_contains(shell("cresset check \"$SOURCE\"/tests/formats/pack-1.zip").out,
                    "2-deep.level: ok");
}

TEST(slips_are_named) {
    start_pack();
    expect_clean("cd p; zip -qr -fz ../z.zip .; cresset check ../z.zip");
    expect_refusal("cp z.zip z; cresset check z", "this is an archive");
    expect_refusal("zip -q zz.zip z.zip; cresset check zz.zip", "the zip within it");
    expect_refusal("python3 -c \"import zipfile; zipfile.ZipFile('z.zip', 'a').writestr('a' + "
                   "chr(92) + 'b', '')\"; cresset check z.zip",
                   "may have no");
    scratch_file("p/shaders/constants.glsl", "const float RED = 0.0;\n");
    scratch_file("p/shaders/red.frag", "void main() {}\n");
    scratch_file("p/levels/spare.level", "[look]\nRED = 1\n[map]\n@>");
    assert_contains(shell("cresset check p").err, "red.frag: warning: this replaces none");
    expect_refusal("printf '\\nmusic = gone.ogg\\n[map]\\n@>' > x.level; cresset check x.level",
                   "x.level:2:9: error: cannot find its music");
    expect_clean("mv p/pack.ini p/Pack.INI; cresset check p/levels/spare.level");
    expect_refusal("mv p/Pack.INI p/pack.ini.txt; cresset check p", "take the '.txt' off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_template_is_won_with_what_is_brought_and_not_without),
        cmocka_unit_test(a_pack_may_be_named_in_any_way_that_a_shell_would),
        cmocka_unit_test(every_level_is_checked_though_one_is_broken_or_they_go_round),
        cmocka_unit_test(packing_gives_the_same_bytes_whenever_and_wherever),
        cmocka_unit_test(zips_as_people_make_them_look_like_the_folder),
        cmocka_unit_test(its_files_lie_over_the_games_and_its_constants_add_to_them),
        cmocka_unit_test(a_shader_that_fails_gives_way_to_the_games),
        cmocka_unit_test(no_path_leads_out_of_a_pack),
        cmocka_unit_test(nor_does_a_link_or_a_name_in_a_zip),
        cmocka_unit_test(a_pack_past_a_limit_is_refused_with_it),
        cmocka_unit_test(a_damaged_zip_names_the_file),
        cmocka_unit_test(pack_ini_is_read_as_people_type_it),
        cmocka_unit_test(the_example_and_the_first_format_still_open_and_can_be_won),
        cmocka_unit_test(slips_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
