/* The largest legends that the manual allows load and convert, and one entry more is refused. */
#include "support/support.h"

#include "level/lines.h"

enum { FIRST_SYMBOL = 0x20000, ROW = 250 };

/* The map has the first `used` entries, which all differ. */
static void write_level(int entries, int things, int used) {
    Buffer text = {0};
    buffer_format(&text, "[legend]\n");
    for (int i = 0; i < entries; i++) {
        buffer_format(&text, things ? "%s = sign text=%d" : "%s = floor tint=#%06d",
                      utf8_encode(FIRST_SYMBOL + i).text, i);
        for (int j = 1; j < things; j++)
            buffer_add(&text, span_of("+pot"));
        buffer_add(&text, span_of("\n"));
    }
    buffer_format(&text, "[map]\n");
    for (int i = 0; i < used; i++)
        buffer_format(&text, "%s%s", utf8_encode(FIRST_SYMBOL + i).text, (i + 1) % ROW ? "" : "\n");
    scratch_file("in.level", text.text);
    free(text.text);
}

/* Converting compares what it has written with what it read. */
static void expect_round_trip(int entries_back) {
    const Result result = shell("cresset convert in.level out.tmx && cresset convert out.tmx "
                                "back.level && grep -c ' = ' back.level");
    assert_string_equal(result.status ? result.err : "", "");
    assert_int_equal(strtol(result.out, NULL, 10), entries_back);
}

TEST(plain_entries_up_to_the_limit) {
    write_level(LEVEL_MAX_ENTRIES, 0, LEVEL_MAX_ENTRIES);
    expect_round_trip(LEVEL_MAX_ENTRIES);
}

TEST(full_entries_up_to_the_limit) {
    const int most_in_a_map = LEVEL_MAX_THINGS / LEVEL_MAX_ENTRY_THINGS;
    write_level(LEVEL_MAX_ENTRIES, LEVEL_MAX_ENTRY_THINGS, most_in_a_map);
    expect_round_trip(most_in_a_map);
}

TEST(one_entry_more_is_refused) {
    for (int things = 0; things <= LEVEL_MAX_ENTRY_THINGS; things += LEVEL_MAX_ENTRY_THINGS) {
        write_level(LEVEL_MAX_ENTRIES + 1, things, ROW);
        assert_string_equal(
            shell("cresset check in.level").err,
            "in.level:65002:1: error: more legend entries than the limit of 65000\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_entries_up_to_the_limit),
        cmocka_unit_test(full_entries_up_to_the_limit),
        cmocka_unit_test(one_entry_more_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
