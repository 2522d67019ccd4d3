#include "support/support.h"

/* Controls of both ranges, a stray byte, an overlong escape, a surrogate and a cut character. */
static const char MIXED[] = "é\t\033\177\302\233|\233|\300\233|\355\240\200|\"█\342\226";

TEST(only_printable_text_is_left_for_a_terminal) {
    char *text = text_copy(MIXED);
    text_hide_controls(text);
    assert_string_equal(text, "é ????|?|??|???|\"█??");
    free(text);
}

TEST(json_is_utf8_whatever_the_text) {
    Buffer json = {0};
    buffer_json(&json, MIXED);
    assert_string_equal(json.text, "\"é\\u0009\\u001b\\u007f\\u009b|\\ufffd|\\ufffd\\ufffd|"
                                   "\\ufffd\\ufffd\\ufffd|\\\"█\\ufffd\\ufffd\"");
    free(json.text);
}

TEST(a_reader_is_sorted_by_line_and_a_compiler_is_not) {
    Diag diag = {0};
    diag_error(&diag, (Place){"a.level", 9, 1}, "c");
    diag_warning(&diag, (Place){"a.level", 2, 5}, "b");
    diag_error(&diag, (Place){"a.level", 2, 1}, "a");
    diag_error_unsorted(&diag, (Place){"a.frag", 7, 20}, "d");
    diag_error_unsorted(&diag, (Place){"a.frag", 7, 3}, "e");
    diag_error_unsorted(&diag, (Place){"a.frag", 4, 1}, "f");
    assert_int_equal(diag.list.count, 6);
    for (int i = 0; i < diag.list.count; i++)
        assert_int_equal(diag.list.items[i].message[0], 'a' + i);
    diag_clear(&diag);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_printable_text_is_left_for_a_terminal),
        cmocka_unit_test(json_is_utf8_whatever_the_text),
        cmocka_unit_test(a_reader_is_sorted_by_line_and_a_compiler_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
