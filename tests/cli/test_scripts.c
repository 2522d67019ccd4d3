/* What scripts/play and scripts/test ask of the system, seen through stand-ins for its tools. */
#include "support/support.h"

typedef struct System {
    const char *installed; /* Lines of "package version"; "*" is every other package. */
    const char *offered;   /* The same, for what apt could install. */
    const char *change;    /* A shell line that alters the stand-ins in bin/. */
} System;

#define DEBIAN_12 "libsdl2-dev 2.26.5+dfsg-1\npython3-glad 2.0.2-0.1\n* 1\n"
#define UBUNTU_22_04 "libsdl2-dev 2.0.20+dfsg-2ubuntu1\npython3-glad 0.1.36-1\n* 1\n"

static const char *const scripts[] = {"play --version", "test"};

/* Runs a copy of the script with nothing real on its PATH that could install or build. The calls
 * of apt-get and cmake join its messages, in order, on standard error. */
static Result run_on(System system, const char *script) {
    scratch_file("installed", system.installed ? system.installed : "");
    scratch_file("offered", system.offered ? system.offered : "");
    scratch_file(
        "prepare",
        "rm -rf bin tree; mkdir -p bin tree/build; cp -r \"$SOURCE/scripts\" tree\n"
        "for tool in bash env dirname nproc sed sort; do ln -s $(command -v $tool) bin; done\n"
        "fake() { printf '#!/bin/sh\\n%s\\n' \"$2\" >bin/$1; chmod +x bin/$1; }\n"
        "for tool in apt-get cmake; do fake $tool \"echo $tool \\\"\\$*\\\" >&2\"; done\n"
        "fake ctest 'echo ran'; cp bin/ctest tree/build/cresset\n"
        "fake sudo 'exec \"$@\"'\n"
        "look_up='for last; do :; done; while read -r name version; do\n"
        "  case $last in $name) echo \"$prefix $version\"; exit;; esac; done <$list'\n"
        "fake dpkg-query \"prefix=installed list=installed; $look_up; exit 1\"\n"
        "fake apt-cache \"prefix='  Candidate:' list=offered; $look_up\"\n");
    return shell(". ./prepare; %s; DISPLAY=unused PATH=$PWD/bin tree/scripts/%s",
                 system.change ? system.change : ":", script);
}

/* Both scripts get to their last step. Returns the messages of the second. */
static const char *assert_runs_on(System system) {
    Result result;
    for (int i = 0; i < 2; i++) {
        result = run_on(system, scripts[i]);
        assert_contains(result.err, "cmake --build");
        assert_string_equal(result.out, "ran\n");
        assert_int_equal(result.status, 0);
    }
    return result.err;
}

static void assert_refused_on(System system, const char *cause) {
    for (int i = 0; i < 2; i++) {
        const Result result = run_on(system, scripts[i]);
        assert_int_equal(result.status, 1);
        assert_contains(result.err, cause);
        assert_contains(result.err, "glad 2, SDL 2.0.22");
        assert_null(strstr(result.err, "apt-get install"));
        assert_null(strstr(result.err, "cmake -S"));
    }
}

TEST(a_bare_system_gets_its_packages_and_loses_none) {
    assert_contains(assert_runs_on((System){.offered = DEBIAN_12}),
                    "apt-get install -y -qq --no-remove --no-install-recommends build-essential");
}

TEST(apt_is_left_alone_when_nothing_is_missing) {
    assert_null(strstr(assert_runs_on((System){.installed = DEBIAN_12}), "apt-get"));
}

TEST(only_what_is_missing_or_outdated_is_installed) {
    const System system = {"libsdl2-dev 2.0.9\npython3-glad 2.0.2\n* 1\n", "* 1:2.0.22+dfsg-1\n"};
    assert_contains(assert_runs_on(system), "--no-install-recommends libsdl2-dev\n");
}

TEST(too_old_a_system_is_told_so_before_anything_is_installed) {
    assert_refused_on((System){.offered = UBUNTU_22_04},
                      "libsdl2-dev that apt offers here is 2.0.20");
    assert_refused_on((System){UBUNTU_22_04, UBUNTU_22_04},
                      "python3-glad that apt offers here is 0.1.36");
    assert_refused_on((System){.offered = "* (none)\n"}, "here is (none)");
    assert_refused_on((System){0}, "here is (none)");
}

TEST(an_old_system_builds_with_its_owners_newer_copies) {
    const System system = {.offered = UBUNTU_22_04,
                           .change = "fake pkg-config true; fake glad 'echo [--merge]'"};
    assert_null(strstr(assert_runs_on(system), "python3-glad"));
}

TEST(without_apt_the_needs_are_told_and_the_build_is_tried) {
    const char *const changes[] = {"rm bin/apt-* bin/dpkg-query", "rm bin/apt-*"};
    for (int i = 0; i < 2; i++) {
        const char *messages = assert_runs_on((System){.change = changes[i]});
        assert_contains(messages, "glad 2, SDL 2.0.22");
        assert_contains(messages, "libcmocka-dev");
        assert_contains(messages, "There is no apt here");
        assert_true(strstr(messages, "There is no apt here") < strstr(messages, "cmake -S"));
    }
}

TEST(a_broken_source_does_not_stop_the_installing) {
    const System system = {.offered = DEBIAN_12,
                           .change = "echo '[ $1 != update ] || exit 100' >>bin/apt-get"};
    const char *messages = assert_runs_on(system);
    assert_contains(messages, "Not every package source could be read");
    assert_contains(messages, "apt-get install");
}

TEST(a_failed_installing_stops_the_build) {
    const System system = {.offered = DEBIAN_12,
                           .change = "echo '[ $1 != install ] || exit 100' >>bin/apt-get"};
    const Result result = run_on(system, "test");
    assert_int_equal(result.status, 100);
    assert_null(strstr(result.err, "cmake -S"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_system_gets_its_packages_and_loses_none),
        cmocka_unit_test(apt_is_left_alone_when_nothing_is_missing),
        cmocka_unit_test(only_what_is_missing_or_outdated_is_installed),
        cmocka_unit_test(too_old_a_system_is_told_so_before_anything_is_installed),
        cmocka_unit_test(an_old_system_builds_with_its_owners_newer_copies),
        cmocka_unit_test(without_apt_the_needs_are_told_and_the_build_is_tried),
        cmocka_unit_test(a_broken_source_does_not_stop_the_installing),
        cmocka_unit_test(a_failed_installing_stops_the_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
