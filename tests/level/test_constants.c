#include "support/support.h"

#include "level/look.h"

static const char FILE_TEXT[] = "// Mine\r\n"
                                "const float FOG = 1;  // [0, 0.6] How thick\r\n"
                                "/* const float OLD = 2.0;\r\n const float OLDER = 3.0; */\r\n"
                                "  const vec3 TINT=vec3( 0.050,.5f , 1e0 );//tint\r\n"
                                "const vec2 BOTH = vec2(2.0);\r\n"
                                "const bool ON = true;\r\n"
                                "float twice(float x) { return 2.0 * x; }";

static Constants *parse(const char *text) {
    Diag diag = {0};
    Constants *constants = constants_parse("c.glsl", span_of(text), &diag);
    assert_true(diag_flush(&diag));
    return constants;
}

TEST(each_line_becomes_a_constant_and_a_uniform) {
    Constants *constants = parse(FILE_TEXT);
    const Constant *list = constants->list.items;
    assert_int_equal(constants->list.count, 4);
    assert_true(list[0].value.numbers[0] == 1 && list[0].max == 0.6f);
    assert_string_equal(list[0].meaning, "How thick");
    assert_true(constant_equal(list[1].value, (ConstantValue){{0.05f, 0.5f, 1}}));
    assert_true(constant_equal(list[2].value, (ConstantValue){{2, 2}}));
    assert_true(list[2].min == 0 && list[2].max == 4);
    Buffer glsl = {0};
    constants_as_uniforms(constants, &glsl);
    assert_contains(glsl.text,
                    "// Mine\r\nuniform float FOG;  // [0, 0.6] How thick\r\n/* const float OLD");
    assert_contains(glsl.text, "uniform bool ON;\r\nfloat twice");
    free(glsl.text);
    constants_free(constants);
}

TEST(rewriting_changes_only_the_numbers_that_differ) {
    Constants *constants = parse(FILE_TEXT);
    Look look = look_of(constants, NULL);
    Buffer same = {0}, changed = {0};
    constants_rewrite(constants, look.values, &same);
    assert_string_equal(same.text, FILE_TEXT);
    look.values[0].numbers[0] = 2;
    look.values[1].numbers[1] = 0.25f;
    look.values[2].numbers[1] = 3;
    constants_rewrite(constants, look.values, &changed);
    assert_contains(changed.text,
                    "// Mine\r\nconst float FOG = 2.0;  // [0, 0.6] How thick\r\n/* const");
    assert_contains(changed.text, "  const vec3 TINT=vec3( 0.050,0.25 , 1e0 );//tint\r\n");
    assert_contains(changed.text, "BOTH = vec2(2.0, 3.0);");
    free(same.text);
    free(changed.text);
    constants_free(constants);
}

TEST(mistakes_are_named) {
    static const char *const cases[][2] = {
        {"\nconst float A = 1.0 // no end", "c.glsl:2:20: error: expected ';'"},
        {"const float A = 0.1.5;", "1:17: error: A must be one finite number"},
        {"const float A = ;", "A must be one finite number"},
        {"const vec3 A = vec3(1, 2);", "three numbers"},
        {"const flaot A = 1;", "not 'flaot'"},
        {"const int A = 1.5;", "a whole number"},
        {"const float A = 1;\nconst float A = 2;", "already set on line 1"},
        {"const float = 1;", "expected 'const float NAME = 1.0;'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        assert_null(constants_parse("c.glsl", span_of(cases[i][0]), &diag));
        assert_contains(diag.list.items[0].full, cases[i][1]);
        diag_clear(&diag);
    }
}

TEST(the_shipped_defaults_are_the_documented_ones_and_classic_is_them_flat) {
    Look look = look_of(shipped_constants(), NULL), classic = look;
    static const struct {
        const char *name;
        float value;
    } defaults[] = {{"DARKNESS_DISTANCE", 27}, {"LIGHT_GAIN", 1.2f},   {"AMBIENT", 1},
                    {"LIGHT_SMOOTHING", 1},    {"FOG_DENSITY", 0.15f}, {"FOG_CURVE", 1.4f},
                    {"FOG_COLOR", 0.05f}};
    Diag diag = {0};
    assert_true(look_load(&classic, shipped_data(), "classic", FROM_PANEL, &diag));
    for (int i = 0; i < COUNT_OF(defaults); i++) {
        const bool is_smoothing = strcmp(defaults[i].name, "LIGHT_SMOOTHING") == 0;
        assert_near(look_value(&look, defaults[i].name, -1).numbers[0], defaults[i].value, 0);
        assert_near(look_value(&classic, defaults[i].name, -1).numbers[0],
                    is_smoothing ? 0 : defaults[i].value, 0);
    }
}

TEST(a_look_is_saved_into_a_level_with_the_least_change) {
    static const char *const cases[][2] = {
        {"[look]\r\nfog: 9 ; thick\r\n\r\n[map]\r\n@",
         "[look]\r\nfog: 0.5 ; thick\r\nON = true\r\n\r\n[map]\r\n@"},
        {"[look]\nON = no\nFOG = 1\nFOG = 2\n[map]\n@",
         "[look]\nON = true\nFOG = 1\nFOG = 0.5\n[map]\n@"},
        {"name = A\n[map]\n@\n", "name = A\n[look]\nFOG = 0.5\nON = true\n\n[map]\n@\n"},
        {"\xef\xbb\xbf#@#\n", "\xef\xbb\xbf[look]\nFOG = 0.5\nON = true\n\n[map]\n#@#\n"},
    };
    Constants *constants = parse(FILE_TEXT);
    Look look = look_of(constants, NULL);
    look.values[0].numbers[0] = 0.5f;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        look_rewrite_level(span_of(cases[i][0]), constants, look.values,
                           (bool[]){true, false, false, true}, &text);
        assert_string_equal(text.text, cases[i][1]);
        free(text.text);
    }
    constants_free(constants);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_becomes_a_constant_and_a_uniform),
        cmocka_unit_test(rewriting_changes_only_the_numbers_that_differ),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(the_shipped_defaults_are_the_documented_ones_and_classic_is_them_flat),
        cmocka_unit_test(a_look_is_saved_into_a_level_with_the_least_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
