/* The file of levels reached and best times. */
#include "support/support.h"

#include "play/profile.h"

static Diag diag;

TEST(records_of_format_1_come_back_whole_and_are_written_the_same) {
    char *frozen = contents_of(SOURCE_FOLDER "/tests/formats/records-1.records");
    Records records;
    assert_true(records_parse("records", span_of(frozen), &records, &diag));
    const Reached *second = records_find(&records, "levels/café.level");
    assert_string_equal(second->name, "Le Café 100%");
    assert_memory_equal(&second->brought, (&(Inventory){7, {2, 1}, WEAPON_WAND, 3, 4, 5}),
                        sizeof(Inventory));
    assert_int_equal(records_best(&records, records.reached.items[0].hash), 6400);
    assert_true(records.deepest.depth == 12 && records.deepest.seed == 4217);
    const Tally total = records_total(&records);
    assert_memory_equal(&total, (&(Tally){2, 8720, {3, 4}, {1, 2}}), sizeof total);
    Buffer text = {0};
    records_write(&text, &records);
    assert_string_equal(text.text, frozen);
    free(text.text);
    free(frozen);
    records_free(&records);
}

TEST(only_a_better_time_is_kept_and_only_for_its_own_hash) {
    Records records = {0};
    records_offer_time(&records, 1, 500);
    records_offer_time(&records, 1, 400);
    records_offer_time(&records, 1, 600);
    records_offer_time(&records, 2, 900);
    assert_int_equal(records_best(&records, 1), 400);
    assert_int_equal(records_best(&records, 2), 900);
    assert_int_equal(records_best(&records, 3), 0);
    records_free(&records);
}

static Profile opened(void) {
    Profile profile;
    profile_open(&profile, text_copy(scratch_path("folder")), &diag);
    return profile;
}

TEST(damaged_records_are_reported_and_kept_aside) {
    shell("rm -rf folder; mkdir folder");
    scratch_file("folder/progress.records",
                 "cresset records 1\nbest 1 2\nlevel a\nname A\nhash x\n");
    Profile profile = opened();
    assert_contains(diag.list.items[0].full, "progress.records:5:1: error: expected hexadecimal");
    assert_contains(shell("cat folder/progress.records-1.damaged").out, "name A");
    assert_int_equal(profile.records.bests.count, 0);
    diag_clear(&diag);
    profile_close(&profile);
}

TEST(two_games_keep_each_others_records) {
    shell("rm -rf folder; mkdir folder");
    Profile games[] = {opened(), opened()};
    for (int i = 0; i < COUNT_OF(games); i++) {
        records_offer_time(profile_fresh_records(&games[i], &diag), (uint64_t)i, 60);
        profile_save_records(&games[i], &diag);
        profile_close(&games[i]);
    }
    assert_string_equal(shell("grep -c best folder/progress.records").out, "2\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_of_format_1_come_back_whole_and_are_written_the_same),
        cmocka_unit_test(only_a_better_time_is_kept_and_only_for_its_own_hash),
        cmocka_unit_test(damaged_records_are_reported_and_kept_aside),
        cmocka_unit_test(two_games_keep_each_others_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
