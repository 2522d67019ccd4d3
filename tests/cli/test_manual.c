/* The manual's examples do what it says of them, and its tables and links are true. */
#include "support/support.h"

/* Runs the line in a fresh folder that looks like the source tree. With no display, scripts/play
 * builds and takes a picture; here it only takes the picture. */
static Result as_typed(const char *line) {
    return shell("set -e; PATH=\"$SOURCE/tools/manual:$PATH\"; rm -rf tree;"
                 "mkdir -p tree/build tree/scripts; cd tree; ln -s \"$CRESSET\" build/cresset;"
                 "ln -s \"$SOURCE\"/levels .;"
                 "echo 'cresset shot \"$@\" --size 160x90 -o ../played.png' >scripts/play;"
                 "chmod +x scripts/play; %s",
                 line);
}

static void expect_success(Result result) {
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
}

static float brightness_of_what_was_played(void) {
    Image picture = picture_at(scratch_path("played.png"));
    const float brightness = rgb_max(mean_color(&picture, 0, 0, picture.width, picture.height));
    image_free(&picture);
    return brightness;
}

TEST(the_readmes_torch_brightens_the_room_and_its_constant_darkens_it) {
    expect_success(as_typed("example README.md 'Edit a level' >my.level; scripts/play my.level"));
    const float at_first = brightness_of_what_was_played();
    expect_success(shell("cd tree; grep -qF 'first row to `..T#....`' \"$SOURCE\"/README.md &&"
                         "sed -i '1s/.*/..T#..../' my.level && scripts/play my.level"));
    const float with_torch = brightness_of_what_was_played();
    assert_true(with_torch > 1.1f * at_first);
    expect_success(shell("cd tree; mkdir -p mine/shaders; sed 's/AMBIENT = 1.0/AMBIENT = 0.3/'"
                         " \"$SOURCE\"/shaders/constants.glsl >mine/shaders/constants.glsl;"
                         "scripts/play my.level --data mine"));
    assert_true(brightness_of_what_was_played() < 0.8f * with_torch);
}

TEST(each_level_of_the_tutorial_and_the_recipes_is_clean_and_can_be_won) {
    static const char *const examples[] = {
        "tutorial.md 'Draw a room'",        "tutorial.md 'Add glow'",
        "tutorial.md 'Swap it for a lamp'", "tutorial.md 'Make a puzzle'",
        "recipes.md 'torchlit corridor'",   "recipes.md 'moonlit court'",
        "recipes.md 'stained window'",      "recipes.md 'True darkness'"};
    for (int i = 0; i < COUNT_OF(examples); i++) {
        char *line = text_format("example docs/%s >my.level; cresset check --solve my.level;"
                                 "example docs/tutorial.md 'Draw a room' 2 >typed; sh -e typed",
                                 examples[i]);
        const Result result = as_typed(line);
        expect_success(result);
        assert_contains(result.out, "\nsolvable\n");
        free(line);
    }
}

/* The brightest channel of one tile of an example. */
static double light_at(const char *example, const char *tile) {
    char *line = text_format("example docs/%s >my.level; cresset light my.level | grep '^%s,' |"
                             "cut -d, -f3- | tr , '\\n' | sort -g | tail -1",
                             example, tile);
    const Result result = as_typed(line);
    free(line);
    expect_success(result);
    assert_string_not_equal(result.out, "");
    return strtod(result.out, NULL);
}

TEST(glow_flows_behind_the_tutorials_pillar_and_a_lamp_does_not) {
    assert_near(light_at("tutorial.md 'Add glow'", "4,2"), 2.6 - 5 * 0.2, 0.01);
    assert_near(light_at("tutorial.md 'Swap it for a lamp'", "4,2"), 0, 0);
    assert_true(light_at("tutorial.md 'Swap it for a lamp'", "4,3") > 1);
}

TEST(the_tutorials_puzzle_is_solved_as_printed_and_needs_its_mirror) {
    const Result solved = as_typed("example docs/tutorial.md 'Make a puzzle' >my.level;"
                                   "example docs/tutorial.md 'Prove that' 1 >typed;"
                                   "example docs/tutorial.md 'Prove that' 2 >printed;"
                                   "sh -e typed | diff printed - >&2; cat printed");
    expect_success(solved);
    assert_contains(solved.out, "Turn the mirror");
    const Result without = shell("cd tree; sed -i 's|/|.|' my.level; sh -e typed");
    assert_contains(without.out, "\nunsolvable\n");
    assert_int_equal(without.status, 1);
}

TEST(the_tutorials_commands_make_a_zip_of_its_puzzle_alone) {
    expect_success(as_typed("example docs/tutorial.md 'Make a puzzle' >my.level;"
                            "example docs/tutorial.md 'Pack it' >typed; sh -e typed"));
    const Result result = shell("cd tree; rm -r mirrors; cresset check --solve mirrors.zip &&"
                                "unzip -Z1 mirrors.zip | grep -c '[.]level$'");
    expect_success(result);
    assert_contains(result.out, "Turn the mirror");
    assert_contains(result.out, "\n1\n");
}

TEST(the_salt_mines_parts_make_a_pack_that_glitters_and_can_be_won) {
    const Result result = as_typed("part() { example docs/packs.md 'The Salt Mine' $1; };"
                                   "part 1 >typed; sh -e typed; part 2 >mine/levels/1.level;"
                                   "part 3 >mine/shaders/constants.glsl;"
                                   "part 4 >mine/shaders/post.frag; cresset check --solve mine;"
                                   "scripts/play mine --set GLITTER=0; mv ../played.png dull.png;"
                                   "scripts/play mine; ! cmp -s dull.png ../played.png");
    expect_success(result);
    assert_contains(result.out, "Bring 1 bomb");
}

TEST(the_tables_of_keys_and_kinds_are_those_of_the_program) {
    expect_success(as_typed("tables.py --check cresset \"$SOURCE\"/docs/levels.md"));
    const Result stale =
        as_typed("sed '/^|/s/health=4/health=5/' \"$SOURCE\"/docs/levels.md >page.md;"
                 "tables.py --check cresset page.md");
    assert_contains(stale.err, "is stale");
    assert_int_equal(stale.status, 1);
    expect_success(shell("cd tree; \"$SOURCE\"/tools/manual/tables.py cresset page.md &&"
                         "cmp page.md \"$SOURCE\"/docs/levels.md"));
}

TEST(each_link_to_a_heading_finds_it_and_each_picture_is_shown) {
    const Result result =
        shell("cd \"$SOURCE\"; for page in README.md docs/*.md; do"
              " grep -oE '\\]\\([^):]*#[^)]+' $page | cut -c3- | while IFS='#' read -r to at; do"
              "  file=${to:+$(dirname $page)/$to}; sed -n 's/^##* //p' ${file:-$page} |"
              "  tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\\n-' | grep -qx -- $at || echo $page: $to#$at;"
              " done; done;"
              "cd docs; for picture in pictures/*; do"
              " grep -qF \"$picture)\" ../README.md *.md || echo $picture; done");
    assert_string_equal(result.out, "");
    expect_success(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readmes_torch_brightens_the_room_and_its_constant_darkens_it),
        cmocka_unit_test(each_level_of_the_tutorial_and_the_recipes_is_clean_and_can_be_won),
        cmocka_unit_test(glow_flows_behind_the_tutorials_pillar_and_a_lamp_does_not),
        cmocka_unit_test(the_tutorials_puzzle_is_solved_as_printed_and_needs_its_mirror),
        cmocka_unit_test(the_tutorials_commands_make_a_zip_of_its_puzzle_alone),
        cmocka_unit_test(the_salt_mines_parts_make_a_pack_that_glitters_and_can_be_won),
        cmocka_unit_test(the_tables_of_keys_and_kinds_are_those_of_the_program),
        cmocka_unit_test(each_link_to_a_heading_finds_it_and_each_picture_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
