#include "base/random.h"
#include "editor/fixtures.h"
#include "editor/store.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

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

static bool save_as(Opened *file, const char *name) {
    return store_save_as(&file->store, &file->document, scratch_path(name), &file->diag);
}

/* Every way to write a path, and things that only look like one. The caller frees it. */
static char *linked_level(const char *way, const char *row) {
    const char *quote = strchr(way, ' ') ? "\"" : "", *inner = *quote ? "\"\"" : "";
    return text_format("; next = two.level\r\nname = a.png\r\nNEXT: %s%stwo.level%s ; on\r\n"
                       "[legend]\r\n"
                       "# = wall texture=%s%sa.png%s\r\n"
                       "= : sign text=a.png+floor texture=moss roof : %s%sart/b.png%s ; a.png\r\n"
                       "u = \"water texture=%s%sa.png%s + lamp\"\r\n"
                       "v = floor texture=\"" SOURCE_FOLDER "/tests/cli/cases/grey.png\"\r\n"
                       "[map]\r\n%s\r\n",
                       quote, way, quote, quote, way, quote, quote, way, quote, inner, way, inner,
                       row);
}

static void check_linked(const Opened *file, const char *way, const char *row) {
    char *expected = linked_level(way, row);
    assert_text(file->document, expected);
    assert_true(document_is_sound(&file->document));
    free(expected);
}

TEST(paths_lead_where_they_did_after_save_as_and_any_undo) {
    shell("mkdir -p 'my set/art' 'my set/deep' other; cd 'my set';"
          "cp \"$SOURCE\"/tests/cli/cases/grey.png a.png; cp a.png art/b.png");
    char *text = linked_level("", "@=.#");
    scratch_file("my set/one.level", text);
    free(text);
    Opened file = open_file("my set/one.level");
    paint_one(&file.document, (Tile){2, 0}, KIND_TORCH);
    paint_one(&file.document, (Tile){3, 0}, KIND_EXIT);
    assert_true(document_undo(&file.document));

    assert_true(save_as(&file, "my set/deep/one.level"));
    check_linked(&file, "../", "@=T#");
    assert_true(save_as(&file, "other/one.level"));
    check_file("other/one.level", file.document.history.text.text);
    assert_false(store_has_unsaved(&file.store, &file.document));
    check_linked(&file, "../my set/", "@=T#");
    assert_true(document_undo(&file.document));
    check_linked(&file, "../my set/", "@=.#");
    assert_false(document_undo(&file.document));
    assert_true(document_redo(&file.document) && document_redo(&file.document));
    check_linked(&file, "../my set/", "@=T>");

    assert_false(save_as(&file, "nowhere/one.level"));
    check_linked(&file, "../my set/", "@=T>");
    drop(&file);
}

TEST(save_as_moves_paths_that_undo_brings_back_and_no_others) {
    shell("mkdir below 'odd\n'");
    scratch_file(
        "gone.level",
        "next = ./a.level\n[legend]\nx = flor roof=b.png\ny = wall texture=mos\n[map]\n@\n");
    Opened file = open_file("gone.level");
    assert_true(
        edit_header(&file.document, key_find(HEADER_KEYS, span_of("next")), NULL, &file.diag));
    assert_true(save_as(&file, "beside.level") && document_undo(&file.document));
    check_file("gone.level", file.document.history.text.text);
    assert_true(document_redo(&file.document) && save_as(&file, "below/gone.level"));
    assert_true(document_undo(&file.document));
    assert_text(
        file.document,
        "next = ../a.level\n[legend]\nx = flor roof=../b.png\ny = wall texture=mos\n[map]\n@\n");
    drop(&file);

    scratch_file("odd\n/a.level", "next = b.level\n[map]\n@\n");
    file = open_file("odd\n/a.level");
    assert_false(save_as(&file, "out.level") || file_stamp(scratch_path("out.level")));
    drop(&file);
}

static Opened open_with_spare(const char *name, Kind kind) {
    Opened file = open_file(name);
    assert_null(file.store.offered.text);
    paint_one(&file.document, (Tile){1, 0}, kind);
    assert_true(store_keep_spare(&file.store, &file.document, &file.diag));
    return file;
}

static void check_offer_and_discard(const char *name, const char *work, int others) {
    Opened file = open_file(name);
    assert_non_null(file.store.offered.text);
    assert_int_equal(file.store.other_spares, others);
    assert_true(store_restore_spare(&file.store, &file.document, &file.diag));
    assert_text(file.document, work);
    store_discard_spare(&file.store, &file.document);
    drop(&file);
}

TEST(each_of_several_killed_editors_gets_its_work_back) {
    shell("rm -f unsaved-*");
    scratch_file("two.level", "@..\n");
    const pid_t child = fork();
    if (child == 0) {
        open_with_spare("two.level", KIND_TORCH);
        open_with_spare("two.level", KIND_EXIT);
        Opened third = open_with_spare("two.level", KIND_LAVA);
        store_discard_spare(&third.store, &third.document);
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    check_offer_and_discard("two.level", "@T.\n", 1);
    check_offer_and_discard("two.level", "@>.\n", 0);
    assert_string_equal(shell("ls | grep unsaved-").out, "");
}

TEST(an_editor_leaves_the_spares_of_the_living_and_the_dead_alone) {
    scratch_file("shared.level", "@..\n");
    Opened first = open_with_spare("shared.level", KIND_TORCH);
    Opened second = open_with_spare("shared.level", KIND_EXIT);
    assert_int_equal(save(&second, false), SAVING_DONE);
    drop(&first);
    paint_one(&second.document, (Tile){2, 0}, KIND_LAVA);
    assert_true(store_keep_spare(&second.store, &second.document, &second.diag));

    Opened offered = open_file("shared.level"), late = open_file("shared.level");
    assert_contains(offered.store.offered.text, "@T.");
    assert_null(late.store.offered.text);
    drop(&late);
    drop(&offered);
    drop(&second);
    check_offer_and_discard("shared.level", "@T.\n", 1);
    check_offer_and_discard("shared.level", "@>~\n", 0);
}

TEST(a_spare_with_the_unnumbered_name_of_0_1_0_is_offered) {
    char *path = realpath(scratch_file("released.level", "@..\n"), NULL);
    char *name =
        text_format("unsaved-%016" PRIx64 ".level", hash_bytes(HASH_START, path, strlen(path)));
    scratch_file(name, "; Unsaved work on version 0000000000000000\n@T.\n");
    check_offer_and_discard("released.level", "@T.\n", 0);
    assert_int_equal(file_stamp(scratch_path(name)), 0);
    free(name);
    free(path);
}

TEST(a_grid_opens_as_a_new_level_beside_it_and_is_never_written_to) {
    Store store;
    Document document;
    Diag diag = {0};
    scratch_file("grid.level", "@ ; Somebody's work.\n");
    assert_true(store_open(&store, &document, scratch_file("grid.csv", "1,1,1\n1,0,0\n"), NULL,
                           NULL, &diag));
    paint_one(&document, (Tile){0, 0}, KIND_LAVA);
    assert_false(store_save_as(&store, &document, scratch_path("new.csv"), &diag));
    assert_int_equal(store_save(&store, &document, false, &diag), SAVING_DONE);
    assert_contains(shell("cat grid-2.level").out, "~##\n#");
    assert_string_equal(shell("cat grid.csv grid.level").out,
                        "1,1,1\n1,0,0\n@ ; Somebody's work.\n");
    diag_clear(&diag);
    store_close(&store);
    document_close(&document);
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
        cmocka_unit_test(paths_lead_where_they_did_after_save_as_and_any_undo),
        cmocka_unit_test(save_as_moves_paths_that_undo_brings_back_and_no_others),
        cmocka_unit_test(each_of_several_killed_editors_gets_its_work_back),
        cmocka_unit_test(an_editor_leaves_the_spares_of_the_living_and_the_dead_alone),
        cmocka_unit_test(a_spare_with_the_unnumbered_name_of_0_1_0_is_offered),
        cmocka_unit_test(a_grid_opens_as_a_new_level_beside_it_and_is_never_written_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
