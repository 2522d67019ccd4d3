/* Where the tuning panel's Save to level may write. */
#include "support/support.h"

#include "play/tuning.h"

/* Changes a constant, saves it to the level, and returns what the file then holds. */
static char *after_saving(const char *name, const char *text) {
    const char *path = scratch_file(name, text);
    LoadedLevel loaded = {0};
    assert_int_equal(loaded_level_open(&loaded, shipped_data(), (LookOverrides){0}, path), 0);
    Tuning tuning = {.look = loaded.look};
    const int ambient = constants_find(loaded.constants, span_of("AMBIENT"));
    tuning.look.values[ambient].numbers[0] = 0.5f;
    tuning.look.sources[ambient] = FROM_PANEL;
    Diag diag = {0};
    free(tuning_save(&tuning, &loaded, true, NULL, &diag));
    diag_clear(&diag);
    loaded_level_close(&loaded);
    return contents_of(path);
}

TEST(a_look_is_saved_into_a_level_but_not_into_a_grid) {
    char *level = after_saving("a.level", "#@#\n"), *table = after_saving("a.csv", "1,0,1\n"),
         *renamed = after_saving("a.txt", "1;0;1\n");
    assert_contains(level, "AMBIENT = 0.5");
    assert_string_equal(table, "1,0,1\n");
    assert_string_equal(renamed, "1;0;1\n");
    free(level);
    free(table);
    free(renamed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_saved_into_a_level_but_not_into_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
