#include "support/support.h"

#define BOX(place, character)                                                                      \
    place ": warning: the font cannot draw " character ", and shows a box\n"

static void expect_warnings(const char *path, const char *warnings) {
    const Result result = shell("cresset check %s", path);
    assert_int_equal(result.status, 0);
    assert_string_equal(result.err, warnings);
}

TEST(european_text_brings_no_warning) {
    scratch_file("a.level", "name = Źródło – Příkop – Подземелье – Κρύπτη\n[legend]\n"
                            "1 = sign text=\"Z\u0307ółć,\tогонь, φως: „light”… № 1\"\n"
                            "語 = lamp ; 語\n[map]\n@1語\n");
    expect_warnings("a.level", "");
}

TEST(each_shown_text_is_warned_of_at_its_character) {
    scratch_file("a.level",
                 "name = Żó語語\nintro = \"a\"\"\\n☃\"\noutro = e\u0323\u0302 x\x01\n[legend]\n"
                 "1 = sign text=\"и\u0306 🔥\"\n"
                 "k = \"key name=\"\"a 鍵\"\"\"\n"
                 "K = door key=\"a 鍵\"\n[map]\n@1kK\n");
    expect_warnings(
        "a.level", BOX("a.level:1:10", "'語' (U+8A9E)") BOX("a.level:2:15", "'☃' (U+2603)")
                       BOX("a.level:3:9", "'ệ' (U+1EC7)") BOX("a.level:3:14", "U+0001")
                           BOX("a.level:5:19", "'🔥' (U+1F525)") BOX("a.level:6:19", "'鍵' (U+9375)")
                               BOX("a.level:7:17", "'鍵' (U+9375)"));
}

TEST(an_accent_that_is_left_out_is_named) {
    scratch_file("a.level", "name = за\u0301мок\n[map]\n@\n");
    expect_warnings("a.level", "a.level:1:9: warning: the font cannot draw the accent U+0301 on "
                               "'а\u0301' (U+0430)\n");
}

TEST(one_text_brings_at_most_eight_warnings) {
    scratch_file("a.level", "name = 一二三四五六七八九十\n[map]\n@\n");
    const Result result = shell("cresset check a.level");
    assert_contains(result.err, "'八' (U+516B), and shows a box; this text has more of them\n");
    assert_null(strstr(result.err, "九"));
}

TEST(the_texts_of_a_pack_are_checked_but_not_its_paths) {
    shell("mkdir p");
    scratch_file("p/語.level", "name = a\n[map]\n@>\n");
    scratch_file("p/pack.ini", "[pack]\nname = 一\nauthor = \"Ж二\"\nabout = 三\nstart = 語.level\n"
                               "credits = a\\n四\n");
    expect_warnings(
        "p", BOX("p/pack.ini:2:8", "'一' (U+4E00)") BOX("p/pack.ini:3:12", "'二' (U+4E8C)")
                 BOX("p/pack.ini:4:9", "'三' (U+4E09)") BOX("p/pack.ini:6:14", "'四' (U+56DB)"));
}

TEST(a_tiled_map_is_warned_of_at_the_property) {
    scratch_file("t.level", "[legend]\n1 = sign text=語\n[map]\n@1\n");
    assert_int_equal(shell("cresset convert t.level t.tmx").status, 0);
    char *line = text_copy(shell("grep -n 語 t.tmx | cut -d: -f1 | tr -d '\\n'").out);
    char *start = text_format("t.tmx:%s:", line);
    const Result result = shell("cresset check t.tmx");
    assert_contains(result.err, start);
    assert_contains(result.err, "cannot draw '語' (U+8A9E)");
    free(start);
    free(line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(european_text_brings_no_warning),
        cmocka_unit_test(each_shown_text_is_warned_of_at_its_character),
        cmocka_unit_test(an_accent_that_is_left_out_is_named),
        cmocka_unit_test(one_text_brings_at_most_eight_warnings),
        cmocka_unit_test(the_texts_of_a_pack_are_checked_but_not_its_paths),
        cmocka_unit_test(a_tiled_map_is_warned_of_at_the_property),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
