/* This program has its own fchmod and fsync, which stand in for a file system that refuses and for
 * a kill at the worst moment. */
#include "support/support.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int signal_at_sync;
static const char *watched;
static bool synced_folder_with_watched;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's differ */
int fchmod(int file, mode_t mode) {
    (void)file, (void)mode;
    errno = EPERM;
    return -1;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's differ */
int fsync(int file) {
    struct stat status;
    if (signal_at_sync)
        raise(signal_at_sync);
    if (watched && fstat(file, &status) == 0 && S_ISDIR(status.st_mode))
        synced_folder_with_watched = file_is_regular(watched);
    return 0;
}

static bool write_text(const char *name, const char *text) {
    Diag diag = {0};
    const bool written = file_write(scratch_path(name), span_of(text), &diag);
    diag_clear(&diag);
    return written;
}

static int end_of(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void write_until_signal(const char *name, const char *text, int number) {
    const pid_t child = fork();
    if (child == 0) {
        signal_at_sync = number;
        _exit(write_text(name, text));
    }
    const int status = end_of(child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == number);
}

TEST(a_save_goes_on_without_fchmod_and_shows_nobody_more) {
    shell("echo old >private; chmod 600 private");
    assert_true(write_text("private", "new\n"));
    assert_string_equal(shell("cat private; ls -l private | cut -c1-10").out, "new\n-rw-------\n");
}

TEST(the_folder_is_synced_once_it_has_the_file) {
    watched = scratch_path("synced");
    assert_true(write_text("synced", "new"));
    watched = NULL;
    assert_true(synced_folder_with_watched);
}

TEST(symbolic_links_stay_and_lead_to_the_new_text) {
    shell("mkdir a b; echo old >b/real; ln -s ../b/real a/link; ln -s loop a/loop;"
          "ln -s ../b/second a/dangling; ln -s missing b/second; ln -s no/folder a/lost");
    assert_true(write_text("a/link", "one ") && write_text("a/dangling", "two"));
    assert_false(write_text("a/loop", "three") || write_text("a/lost", "four"));
    assert_string_equal(shell("find a b -type f | sort; cat b/real b/missing").out,
                        "b/missing\nb/real\none two");
}

TEST(hard_links_stay_one_file_that_a_failed_save_leaves_whole) {
    static const char *const texts[] = {"much longer", "same length", "", "shorter"};
    shell("echo old >first; ln first second");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(write_text("first", texts[i]));
        assert_string_equal(shell("cat second").out, texts[i]);
    }
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    for (rlim_t limit = 0; limit < 12; limit++) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, usual.rlim_max});
        const bool written = write_text("first", limit < 5 ? "12345" : "123456789012");
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_false(written);
        assert_string_equal(shell("cat second").out, "shorter");
    }
}

TEST(a_name_may_be_as_long_as_the_system_allows) {
    char name[256] = "";
    memset(name, 'n', sizeof name - 1);
    assert_true(write_text(name, "long"));
    assert_string_equal(shell("cat nnn*").out, "long");
}

TEST(what_a_killed_save_leaves_goes_with_the_next) {
    shell("mkdir killed; echo old >killed/a");
    for (int kills = 0; kills < 3; kills++)
        write_until_signal("killed/a", "a long new text\n", SIGKILL);
    assert_true(write_text("killed/b", "b\n"));
    assert_string_equal(shell("ls -A killed; cat killed/*").out, "a\nb\nold\nb\n");
}

TEST(a_gentler_signal_waits_for_the_save) {
    shell("mkdir ended");
    write_until_signal("ended/a", "new\n", SIGTERM);
    assert_string_equal(shell("ls -A ended; cat ended/a").out, "a\nnew\n");
}

TEST(saves_into_one_folder_at_once_do_not_mix) {
    static const char *const names[] = {"busy/a", "busy/b", "busy/c", "busy/d"};
    pid_t children[COUNT_OF(names)];
    shell("mkdir busy");
    for (int i = 0; i < COUNT_OF(names); i++) {
        children[i] = fork();
        for (int round = 0; children[i] == 0; round++) {
            if (!write_text(names[i], names[i]))
                _exit(1);
            char *text = contents_of(scratch_path(names[i]));
            if (strcmp(text, names[i]) != 0 || round == 200)
                _exit(round < 200);
            free(text);
        }
    }
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(end_of(children[i]), 0);
    assert_string_equal(shell("ls -A busy").out, "a\nb\nc\nd\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_goes_on_without_fchmod_and_shows_nobody_more),
        cmocka_unit_test(the_folder_is_synced_once_it_has_the_file),
        cmocka_unit_test(symbolic_links_stay_and_lead_to_the_new_text),
        cmocka_unit_test(hard_links_stay_one_file_that_a_failed_save_leaves_whole),
        cmocka_unit_test(a_name_may_be_as_long_as_the_system_allows),
        cmocka_unit_test(what_a_killed_save_leaves_goes_with_the_next),
        cmocka_unit_test(a_gentler_signal_waits_for_the_save),
        cmocka_unit_test(saves_into_one_folder_at_once_do_not_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
