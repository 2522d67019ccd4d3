/* Promises about the project as a whole: its layers, its manual, and what users have stored. */
#include "support/support.h"

#include "game/save.h"
#include "ui/settings.h"

/* The order is that of the table in docs/architecture.md. */
TEST(a_folder_includes_only_those_above_it_and_outside_libraries_stay_in_theirs) {
    const Result result = shell(
        "cd \"$SOURCE\"/src; above=; for folder in $(sed -n 's/^| `\\([a-z]*\\)\\/` "
        ".*/\\1/p' ../docs/architecture.md); do"
        " above=\"$above|$folder\"; grep -rE '#include \"[a-z]+/' $folder | grep -vE "
        "\"\\\"(${above#|})/\"; done;"
        "ls -d */ | grep -vE \"^(${above#|})/\";"
        "grep -rlE '#include <(SDL|AL/)' . | grep -v '^./platform/';"
        "grep -rlE '#include <(expat|zlib)' . | grep -v '^./import/';"
        "grep -rlE '#include <(physfs|minizip)' . | grep -v '^./base/';"
        "grep -rl '#include <glad/' . | grep -vE '^./(render|platform)/';"
        "grep -rE '\\<(gl[A-Z]|GL[a-z_]|texture_upload)' . | grep -vE '^./(render|platform)/';"
        "grep -rE '#include "
        "<(time|sys/time).h>|[^a-z_](sin|cos|tan|atan2|exp|pow|rand)f?\\(' game");
    assert_string_equal(result.out, "");
    assert_string_equal(result.err, "");
}

/* A module is a header and the source of the same name. tsort reports any loop. In the three
 * folders named here, several sources share the work of a header, so only headers are followed. */
TEST(modules_do_not_include_each_other_in_a_circle) {
    const Result result = shell("cd \"$SOURCE\"/src; grep -r '^#include \"' * |"
                                " grep -vE '^(light|game|scene)/[a-z_0-9]*\\.c:' |"
                                " sed -E 's|^(light/.*#include \")|\\1light/|;"
                                " s/\\.[ch]:#include \"/ /; s/\\.h\"$//' | tsort");
    assert_string_equal(result.err, "");
    assert_contains(result.out, "level/level\n");
    assert_contains(result.out, "play/frame_loop\n");
}

TEST(every_example_level_in_the_manual_is_clean) {
    const Result result = shell(
        "awk '/^```/ { n += $0 == \"```ini\"; inside = $0 == \"```ini\"; next } inside { print > "
        "\"doc\" n \".level\" }'"
        " \"$SOURCE\"/README.md \"$SOURCE\"/docs/*.md; grep -L '^.map.' doc*.level | while read -r "
        "part; do"
        " grep -q '@' $part || printf '[map]\\n@\\n' >> $part; done; cresset check doc*.level");
    assert_string_equal(result.err, "");
    assert_contains(result.out, "doc4.level");
}

TEST(the_manual_links_only_to_what_exists_and_lists_every_kind_and_constant) {
    const Result result = shell(
        "cd \"$SOURCE\"; for page in README.md docs/*.md; do grep -oE '\\]\\([^)#:]+[)#]' $page | "
        "tr -d '()]#' |"
        " while read -r link; do test -e $(dirname $page)/$link || echo $page: $link; done; done;"
        "for kind in $(cresset kinds | sed -n 's/^  . \\([a-z]*\\):.*/\\1/p'); do grep -q "
        "\"\\`$kind\\`\" docs/levels.md || echo $kind; done;"
        "for name in $(awk '/^const/ { print $3 }' shaders/constants.glsl); do grep -q $name "
        "docs/look.md || echo $name; done");
    assert_string_equal(result.out, "");
}

static void expect_save(const char *path, uint32_t checksum, bool has_key, uint32_t ticks) {
    Diag diag = {0};
    Save save;
    bool resumed;
    char *text = contents_of(path);
    assert_true(save_parse("progress", span_of(text), &save, &diag));
    Game *game = save_resume(
        &save, level_load(SOURCE_FOLDER "/tests/game/everything.level", NULL, &diag), &resumed);
    assert_true(resumed && game->keys_held[0] == has_key && game->ticks_before == ticks);
    assert_int_equal(game_checksum(game), checksum);
    game_end(game);
    save_free(&save);
    free(text);
}

/* The files in tests/formats/ are as released versions wrote them. Add to them; never change one.
 */
TEST(files_of_every_format_still_open_whole) {
    assert_string_equal(shell("cresset replay \"$SOURCE\"/tests/formats/format-1.replay").out,
                        "unfinished after 700 ticks (11.7 s)\n");
    Diag diag = {0};
    Settings settings;
    char *text = contents_of(SOURCE_FOLDER "/tests/formats/settings-1.txt");
    assert_true(settings_parse("settings", span_of(text), &settings, &diag));
    assert_true(settings.values[SETTING_FIELD_OF_VIEW] == 90 &&
                settings.bindings[ACTION_USE][SLOT_FIRST] == KEY_LETTER('G'));
    assert_int_equal(settings.values[SETTING_EFFECTS], CHOOSE_AUTO);
    free(text);
    text = contents_of(SOURCE_FOLDER "/tests/formats/settings-2.txt");
    assert_true(settings_parse("settings", span_of(text), &settings, &diag));
    assert_int_equal(settings.values[SETTING_EFFECTS], CHOOSE_MEDIUM);
    assert_int_equal(settings.values[SETTING_DIFFICULTY], DIFFICULTY_NORMAL);
    free(text);
    text = contents_of(SOURCE_FOLDER "/tests/formats/settings-3.txt");
    assert_true(settings_parse("settings", span_of(text), &settings, &diag));
    assert_true(settings.values[SETTING_DIFFICULTY] == DIFFICULTY_GENTLE &&
                settings.values[SETTING_MUSIC] == 30 &&
                settings.bindings[ACTION_UNDO][SLOT_FIRST] == KEY_LETTER('U'));
    free(text);

    expect_save(SOURCE_FOLDER "/tests/formats/progress-1.txt", 0x9ad32bb5, true, 0);
    expect_save(SOURCE_FOLDER "/tests/formats/progress-3.txt", 0x58c82632, false, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_folder_includes_only_those_above_it_and_outside_libraries_stay_in_theirs),
        cmocka_unit_test(modules_do_not_include_each_other_in_a_circle),
        cmocka_unit_test(every_example_level_in_the_manual_is_clean),
        cmocka_unit_test(the_manual_links_only_to_what_exists_and_lists_every_kind_and_constant),
        cmocka_unit_test(files_of_every_format_still_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
