#include "editor/fixtures.h"
#include "editor/store.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

typedef struct Opened {
    Store store;
    Document document;
    Diag diag;
} Opened;

static Opened open_file(const char *name) {
    Opened file = {0};
    assert_true(store_open(&file.store, &file.document, scratch_path(name), shipped_constants(),
                           scratch_path("."), &file.diag));
    return file;
}

/* "@.." on disk, and "@T." in the editor. */
static Opened open_and_edit(const char *name) {
    scratch_file(name, "@..\n");
    Opened file = open_file(name);
    paint_one(&file.document, (Tile){1, 0}, KIND_TORCH);
    return file;
}

/* Does nothing that a kill would not. */
static void drop(Opened *file) {
    store_close(&file->store);
    document_close(&file->document);
    diag_clear(&file->diag);
}

static Saving save(Opened *file, bool overwrite) {
    return store_save(&file->store, &file->document, overwrite, &file->diag);
}

static void check_file(const char *name, const char *expected) {
    char *contents = contents_of(scratch_path(name));
    assert_string_equal(contents, expected);
    free(contents);
}

TEST(an_untouched_level_saves_byte_for_byte) {
    const char *text =
        "\xef\xbb\xbfTitle\r\n [MAP] ; rows\n #@.  \r\n\r\n[Legend]\r\n.:FLOOR tint = 1, 0, 0";
    scratch_file("same.level", text);
    Opened file = open_file("same.level");
    assert_int_equal(save(&file, false), SAVING_DONE);
    check_file("same.level", text);
    drop(&file);
}

TEST(a_new_file_is_a_sound_room_that_is_written_only_when_saved) {
    Opened file = open_file("new.level");
    assert_int_equal(file.document.findings.list.count, 0);
    assert_false(store_has_unsaved(&file.store, &file.document) ||
                 file_stamp(scratch_path("new.level")));
    assert_int_equal(save(&file, false), SAVING_DONE);
    assert_contains(shell("cresset check --solve new.level").out, "\nsolvable");
    drop(&file);
}

TEST(a_read_only_file_keeps_the_work_for_another_name) {
    Opened file = open_and_edit("locked.level");
    chmod(scratch_path("locked.level"), 0444);
    assert_int_equal(save(&file, false), SAVING_FAILED);
    assert_contains(file.diag.list.items[0].message, "read-only");
    assert_true(store_has_unsaved(&file.store, &file.document));
    assert_false(
        store_save_as(&file.store, &file.document, scratch_file("taken.level", "@"), &file.diag));
    assert_false(store_save_as(&file.store, &file.document, scratch_path("free.tmx"), &file.diag));
    assert_true(store_save_as(&file.store, &file.document, scratch_path("free.level"), &file.diag));
    check_file("locked.level", "@..\n");
    check_file("free.level", "@T.\n");
    drop(&file);
}

TEST(a_write_that_runs_out_of_room_leaves_the_file_whole) {
    Opened file = open_and_edit("full.level");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
    const Saving saving = save(&file, false);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(saving, SAVING_FAILED);
    check_file("full.level", "@..\n");
    assert_int_equal(save(&file, false), SAVING_DONE);
    check_file("full.level", "@T.\n");
    drop(&file);
}

TEST(a_change_on_disk_is_followed_or_else_never_silently_overwritten) {
    Opened file = open_and_edit("both.level");
    scratch_file("both.level", "@.>\n");
    assert_int_equal(save(&file, false), SAVING_CLASHES);
    assert_false(store_follow(&file.store, &file.document, &file.diag));
    check_file("both.level", "@.>\n");
    assert_true(store_reload(&file.store, &file.document, &file.diag));
    scratch_file("both.level", "@*.>\n");
    assert_true(store_follow(&file.store, &file.document, &file.diag));
    assert_text(file.document, "@*.>\n");
    assert_true(document_undo(&file.document) && document_undo(&file.document));
    scratch_file("both.level", "@~\n");
    assert_int_equal(save(&file, true), SAVING_DONE);
    check_file("both.level", "@T.\n");
    drop(&file);
}

TEST(work_is_offered_back_after_a_kill_until_it_is_saved) {
    Opened file = open_and_edit("killed.level");
    for (int kills = 0; kills < 2; kills++) {
        assert_true(store_keep_spare(&file.store, &file.document, &file.diag));
        drop(&file);
        file = open_file("./killed.level");
        assert_text(file.document, "@..\n");
    }
    assert_true(store_restore_spare(&file.store, &file.document, &file.diag));
    assert_int_equal(save(&file, false), SAVING_DONE);
    check_file("killed.level", "@T.\n");
    drop(&file);
    scratch_file("killed.level", "@\n");
    file = open_file("killed.level");
    assert_null(file.store.offered.text);
    drop(&file);
}

TEST(restored_work_clashes_with_a_file_that_has_changed_since) {
    Opened file = open_and_edit("stale.level");
    scratch_file("stale.level", "@.>\n");
    for (int kills = 0; kills < 2; kills++) {
        assert_true(store_keep_spare(&file.store, &file.document, &file.diag));
        drop(&file);
        file = open_file("stale.level");
        assert_true(store_restore_spare(&file.store, &file.document, &file.diag));
        assert_int_equal(save(&file, false), SAVING_CLASHES);
    }
    drop(&file);
}

TEST(what_cannot_be_edited_says_why) {
    scratch_file("map.tmx", "<map></map>");
    scratch_file("rowless.level", "[level]\nname = x\n");
    assert_contains(shell("cresset edit map.tmx").err, "cresset convert");
    assert_contains(shell("cp map.tmx map.xml; cresset edit map.xml").err, "cresset convert");
    assert_contains(shell("cresset edit .").err, "regular file");
    assert_contains(shell("cresset edit rowless.level").err, "the map is empty");
    assert_int_equal(shell("cresset edit rowless.level").status, 1);
    assert_int_equal(shell("cresset edit any.level --at nowhere").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untouched_level_saves_byte_for_byte),
        cmocka_unit_test(a_new_file_is_a_sound_room_that_is_written_only_when_saved),
        cmocka_unit_test(a_read_only_file_keeps_the_work_for_another_name),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_file_whole),
        cmocka_unit_test(a_change_on_disk_is_followed_or_else_never_silently_overwritten),
        cmocka_unit_test(work_is_offered_back_after_a_kill_until_it_is_saved),
        cmocka_unit_test(restored_work_clashes_with_a_file_that_has_changed_since),
        cmocka_unit_test(what_cannot_be_edited_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
