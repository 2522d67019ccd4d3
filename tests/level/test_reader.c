#include "support/support.h"

#include "level/hash.h"
#include "level/keys.h"

static const char CLEAN[] = "[level]\nname = The Cistern\nglow_falloff = 0.45\n"
                            "[look]\nFOG_COLOR = 0.02, 0.06, 0.05\nAMBIENT = 0.5\n"
                            "[light ember]\ncolor = #ff7a2a\nto_brightness = 0.5\n"
                            "[legend]\n# = wall texture=stone\n"
                            "é = floor texture=moss + lamp light=ember\n"
                            "G = bars channel=gate|!other latch=true\n"
                            "[map]\n#####\n#@éG#\n#####\n";

/* All that a level says, as text. */
static char *summary_of(const char *text, int *warnings) {
    Diag diag = {0};
    Level *level = level_parse("test.level", span_of(text), shipped_constants(), &diag);
    if (!level) {
        fail_msg("%s\nin:\n%s", diag.list.items[0].full, text);
        abort();
    }
    Buffer summary = {0};
    buffer_format(&summary, "%s %g %dx%d\n", level_title(level), (double)level->header.glow_falloff,
                  level->width, level->height);
    for (int i = 0; i < level->look.count; i++)
        buffer_format(&summary, "%s %g\n", level->look.items[i].name,
                      (double)level->look.items[i].value.numbers[0]);
    for (const Key *key = LIGHT_KEYS; key->name && level->lights.count; key++)
        key_write(&summary, level, key, &level->lights.items[0]);
    for (int i = 0; i < level->width * level->height; i++)
        entry_write(&summary, level, &level->entries.items[level->tiles[i]]);
    *warnings = diag.warnings;
    diag_clear(&diag);
    level_free(level);
    return summary.text;
}

static char *replaced(const char *text, const char *old, const char *new) {
    Buffer result = {0};
    assert_contains(text, old);
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        buffer_format(&result, "%.*s%s", (int)(at - text), text, new);
    buffer_format(&result, "%s", text);
    return result.text;
}

TEST(files_as_people_save_them_give_the_same_level) {
    static const struct {
        const char *old, *new;
        int warnings;
    } variants[] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "  \t\n"},
        {"[level]", "\xef\xbb\xbf[level]"},
        {"#@éG#\n#####\n", "#@éG#\n#####"},
        {"#@éG#\n#####\n", "#@éG#\n; a note\n#####\n\n\n"},
        {"\n[", "\n\n\t ["},
        {"\nname", "\n   NAME"},
        {"[light ember]", "[ Light  ember ] ; warm"},
        {"light=ember", "LIGHT = Ember"},
        {"floor texture=moss + lamp", "Floor Texture:MOSS+Lamp"},
        {"AMBIENT", "ambient"},
        {"FOG_COLOR", "fog_colour"},
        {"color =", "colour ="},
        {" = ", ": "},
        {" = ", "\xc2\xa0=\xc2\xa0"},
        {"0.45", "0,45"},
        {"0.45", "\"0.45\" ; steep"},
        {"0.45", "4.5e-1"},
        {"0.02, 0.06, 0.05", "0.02 0.06 0.05"},
        {"The Cistern", "\"The Cistern\""},
        {"wall texture=stone", "\"wall texture=stone\""},
        {"gate|!other", "gate | !other"},
        {"latch=true", "latch=Yes"},
        {"[level]\n", ""},
        {"[legend]\n", "[legend]\n# === walls ===\n# a note\n"},
        {"[level]\n", "Level 2: The Cistern\n[level]\n", 1},
        {"#@éG#\n", "\n#@éG#\n", 1},
        {"glow_falloff", "glow_falloff = 3\nglow_falloff", 1},
        {"G = bars", "G = crate\nG = bars", 1},
    };
    int warnings;
    char *clean = summary_of(CLEAN, &warnings);
    assert_int_equal(warnings, 0);
    for (int i = 0; i < COUNT_OF(variants); i++) {
        char *text = replaced(CLEAN, variants[i].old, variants[i].new);
        char *summary = summary_of(text, &warnings);
        assert_string_equal(summary, clean);
        assert_int_equal(warnings, variants[i].warnings);
        free(summary);
        free(text);
    }
    free(clean);
}

static char *findings_of(Span text, bool loads) {
    Diag diag = {0};
    Level *level = level_parse("a.level", text, shipped_constants(), &diag);
    Buffer all = {0};
    buffer_format(&all, "%s", "");
    for (int i = 0; i < diag.list.count; i++)
        buffer_format(&all, "%s\n", diag.list.items[i].full);
    assert_int_equal(level != NULL, loads);
    level_free(level);
    diag_clear(&diag);
    return all.text;
}

static void expect_finding(const char *text, const char *finding) {
    char *found = findings_of(span_of(text), strstr(finding, "warning") != NULL);
    assert_contains(found, finding);
    free(found);
}

TEST(mistakes_are_named_with_their_place_and_cause) {
    static const char *const cases[][2] = {
        {"#é@S#", "a.level:1:4: error: unknown symbol 'S'; add it to [legend]"},
        {"[light a]\nbrigthness = 1\n[map]\n@",
         "2:1: error: unknown key 'brigthness'; did you mean 'brightness'?"},
        {"[legend]\nS = sensor rise=0.5\n[map]\n@S", "write 'floor rise=... + sensor'"},
        {"", "1:1: error: the map is empty"},
        {"[legend]\n", "its rows go under a [map] header"},
        {"[look]\nAMBIENT = 1\n###\n#@#\n",
         "3:1: error: the map is empty, since a file with sections needs"},
        {"My level\n#@#\n", "1:1: error: this looks like words"},
        {"@\t.", "1:2: error: a tab in the map"},
        {"@.\n.@", "2:2: error: a second player; the first is on line 1, column 1"},
        {"[map]\n@\n[map]\n.", "3:1: error: a second [map]"},
        {"[legend]\nx = wall + torch\n[map]\n@", "2:12: error: a torch cannot be inside a wall"},
        {"[legend]\nx = torch + cracked\n[map]\n@", "a torch cannot be inside a wall"},
        {"[light ember]\n[legend]\nx = lamp light=embr\n[map]\n@",
         "3:16: error: unknown light 'embr'; did you mean 'ember'?"},
        {"[legend]\nx = floor texture=mos\n[map]\n@",
         "unknown texture 'mos'; did you mean 'moss'?"},
        {"[legend]\nx = floor texture=no.png\n[map]\n@",
         "2:19: error: cannot read the PNG 'no.png'"},
        {"[legend]\nx = troch\n[map]\n@", "did you mean 'torch'?"},
        {"[legend]\nx = floor torch\n[map]\n@", "put a '+' before 'torch'"},
        {"[legend]\nx = floor +\n[map]\n@", "expected a terrain or a thing"},
        {"[legend]\nx = sign text=two words\n[map]\n@", "needs double quotes"},
        {"[legend]\nx = sign text=\"open\n[map]\n@", "2:15: error: this quote is never closed"},
        {"[legend]\nx = sign text=“a b”\n[map]\n@", "curly quote"},
        {"[legend]\nxy = floor\n[map]\n@", "a symbol is one character"},
        {"[legend]\nx = lever channel=a|b\n[map]\n@", "one name, since this thing sends"},
        {"[legend]\nx = door key=a channel=b\n[map]\n@", "a key or a channel, not both"},
        {"[legend]\nx = glow color=255,0,0\n[map]\n@", "three numbers from 0 to 1"},
        {"[legend]\nx = glow strength=8.5\n[map]\n@", "8.5 is not from 0 to 8"},
        {"height = nan\n[map]\n@", "1:10: error: 'height' must be a finite number"},
        {"height = 1e99\n[map]\n@", "must be a finite number"},
        {"height = 2 tiles\n[map]\n@", "must be a finite number"},
        {"height =\n[map]\n@", "'height' has no value"},
        {"nmae: x\n[map]\n@", "did you mean 'name'?"},
        {"[light a]\nduration = 0\n[map]\n@", "must be above 0"},
        {"[light a]\ntransition = smoth\n[map]\n@", "did you mean 'smooth'?"},
        {"[light]\n[map]\n@", "needs its name"},
        {"[legnd]\n[map]\n@", "did you mean 'legend'?"},
        {"[map\n@", "ends with its ']'"},
        {"[look]\nFOG_DENSTY = 1\n[map]\n@", "did you mean 'FOG_DENSITY'?"},
        {"[look]\nFOG_COLOR = 1\n[map]\n@", "FOG_COLOR must be three numbers"},
        {"format = 2\nnew_key = 1\n[map]\n@", "format 2 is newer"},
        {"name = caf\xe9\n[map]\n@", "1:11: error: the text is not UTF-8"},
        {"@\xe2\x80\x8b.", "an invisible character, U+200B"},
        {"@ .\n\n...", "2:1: error: a blank line in a map that uses spaces as wall"},
        {"###", "all wall"},
        {"###\n# #\n###", "no floor to start on; spaces are wall, and '.' is floor"},
        {"####\n#@ #\n####",
         "2:3: warning: spaces are wall, here inside the map too; '.' is floor"},
        {"#@ >#", "1:3: warning: spaces are wall"},
        {"#@.[.;#", "1:4: error: '[' cannot be a symbol"},
        {"#@.[.;#", "1:6: error: ';' cannot be a symbol"},
        {"[map]\n@..\n[.]", "3:1: error: '[' cannot be a symbol"},
        {"[legend]\n[ = wall\n[map]\n@", "2:1: error: '[' cannot be a symbol"},
        {"[legend]\n; = wall\n[map]\n@", "2:1: warning: ';' cannot be a symbol"},
        {"[legend]\nx = wall + exit\n[map]\n@", "error: an exit cannot be inside"},
        {"[legend]\nx = apple + wall\n[map]\n@", "error: an apple cannot be inside"},
        {"[legend]\nx = wall + bars\n[map]\n@", "error: bars cannot be inside"},
        {"#~..", "1:3: warning: no player"},
        {"[light a]\ntransition = step\n[map]\n@",
         "1:1: warning: this light has a transition but no to_ key"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_finding(cases[i][0], cases[i][1]);
}

TEST(all_errors_are_reported_in_order_and_control_characters_are_not) {
    char *found = findings_of(span_of("[map]\n@X\n[level]\nheight = \x1b[2J\nhieght = 3"), false);
    assert_string_equal(found,
                        "a.level:2:2: error: unknown symbol 'X'; add it to [legend]\n"
                        "a.level:4:10: error: 'height' must be a finite number, not '?[2J'\n"
                        "a.level:5:1: error: unknown key 'hieght'; did you mean 'height'?\n");
    free(found);
}

static void expect_grid(char symbol, int width, int height, const char *finding) {
    char *text = memory_zeroed((size_t)(width + 1) * height + 1, 1);
    memset(text, symbol, (size_t)(width + 1) * height);
    for (int y = 0; y < height; y++)
        text[y * (width + 1) + width] = '\n';
    expect_finding(text, finding);
    free(text);
}

TEST(limits_are_refused_by_name_and_not_before) {
    expect_grid('.', 4096, 2, "warning: no player");
    expect_grid('.', 2, 4096, "warning: no player");
    expect_grid('*', 1000, 1000, "warning: no player");
    expect_grid('.', 4097, 2, "1:4097: error: the map is wider than the limit of 4096x4096");
    expect_grid('.', 2, 4097, "4097:1: error: the map is taller than the limit of 4096x4096");
    expect_grid('*', 1001, 1000, "error: more things than the limit of 1,000,000");
}

TEST(symbols_values_and_short_rows_mean_what_the_format_says) {
    Level *level = level_from("[legend]\n+ = sign text=\"a \"\"b\"\" + c ; d\\\" ; note\n"
                              "= = glow color=1, 0.5, 0 strength=4\n: : lava + glow color=#00f\n"
                              "\" = player facing=South\n[map]\n \"+=:~\n.\n");
    assert_int_equal(level->width, 6);
    assert_int_equal(level_entry_at(level, (Tile){0, 0})->terrain.kind, KIND_WALL);
    assert_int_equal(level_entry_at(level, (Tile){1, 1})->terrain.kind, KIND_WALL);
    assert_true(level->start.x == 1 && level->start_facing == 180);
    const Part *sign = level_find_thing(level, level_entry_at(level, (Tile){2, 0}), KIND_SIGN);
    assert_string_equal(names_text(&level->texts, sign->text), "a \"b\" + c ; d\\");
    assert_near(level_entry_at(level, (Tile){3, 0})->glow.g, 2, 1e-6);
    assert_near(level_entry_at(level, (Tile){4, 0})->glow.r, 0, 0);
    assert_near(level_entry_at(level, (Tile){5, 0})->glow.g, 2 * 0x8c / 255.0, 1e-6);
    level_free(level);
}

static uint64_t hash_of(const char *text) {
    Level *level = level_from(text);
    const uint64_t hash = level_hash(level);
    level_free(level);
    return hash;
}

TEST(the_hash_follows_the_rules_and_not_the_looks) {
    static const char *const same[][2] = {
        {"é", "x"}, {"moss", "earth"}, {"AMBIENT = 0.5", "; gone"}, {"Cistern", "Well"}};
    static const char *const other[][2] = {
        {"@é", "é@"}, {"0.45", "0.5"}, {"#ff7a2a", "#f00"}, {"true", "false"}};
    for (int i = 0; i < 8; i++) {
        const char *const *change = i < 4 ? same[i] : other[i - 4];
        char *text = replaced(CLEAN, change[0], change[1]);
        assert_int_equal(hash_of(text) == hash_of(CLEAN), i < 4);
        free(text);
    }
}

TEST(a_thing_takes_the_floor_round_it) {
    Game *game = game_from("[legend]\nm = floor texture=moss\n[map]\n@.mmm\n..mTm\n..mTT\n");
    assert_int_equal(world_look(game->world, (Tile){3, 1})->texture,
                     built_in_texture(span_of("moss")));
    assert_int_equal(world_look(game->world, (Tile){4, 2})->texture,
                     built_in_texture(span_of("moss")));
    assert_int_equal(world_look(game->world, (Tile){0, 0})->texture,
                     built_in_texture(span_of("flagstones")));
    game_end(game);
}

TEST(spaces_round_and_between_rooms_need_no_warning) {
    char *found = findings_of(
        span_of("  #######\n ##@....##\n #..###..#\n #..# #..\n #..###..#\n  ... ...\n"), true);
    assert_string_equal(found, "");
    free(found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_give_the_same_level),
        cmocka_unit_test(mistakes_are_named_with_their_place_and_cause),
        cmocka_unit_test(all_errors_are_reported_in_order_and_control_characters_are_not),
        cmocka_unit_test(limits_are_refused_by_name_and_not_before),
        cmocka_unit_test(symbols_values_and_short_rows_mean_what_the_format_says),
        cmocka_unit_test(the_hash_follows_the_rules_and_not_the_looks),
        cmocka_unit_test(a_thing_takes_the_floor_round_it),
        cmocka_unit_test(spaces_round_and_between_rooms_need_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
