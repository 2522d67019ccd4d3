#include "support/support.h"

static void expect_success(Result result) {
    if (result.status != 0)
        fail_msg("%s%s", result.out, result.err);
}

#define PREFIX "'moved to a path with accénts'"

static int install(void **state) {
    (void)state;
    return shell("cmake --install \"${CRESSET%%/*}\" --prefix first && mv first " PREFIX).status;
}

TEST(a_moved_prefix_runs_from_anywhere_on_its_own_data) {
    expect_success(shell(
        "cd " PREFIX
        "; here=$PWD; echo 'const float INSTALLED = 1.0;' >> share/cresset/shaders/constants.glsl;"
        "cd /; \"$here\"/bin/cresset shot \"$here\"/share/cresset/levels/1-cellars.level "
        "--set INSTALLED=2 --size 32x32 -o \"$SCRATCH\"/a.png"));
    expect_success(
        shell("cd " PREFIX
              "/share; ls applications/cresset.desktop icons/hicolor/scalable/apps/cresset.svg"));
}

TEST(the_man_page_and_the_completion_know_every_command) {
    expect_success(shell("for c in $(cresset --help | awk '/^  [a-z]/ { print $1 }'); do grep -E "
                         "\"^.B[IR]? $c( |$)\" " PREFIX
                         "/share/man/man6/cresset.6 || { echo $c is missing; exit 1; }; done"));
    const Result result =
        shell("cd " PREFIX "; bash -c '. share/bash-completion/completions/cresset; try() { "
              "COMP_WORDS=(cresset \"$@\");"
              "COMP_CWORD=$#; _cresset cresset; echo ${COMPREPLY[*]}; }; try li; try light --ex; "
              "try --rec'");
    assert_string_equal(result.out, "light\n--explain\n--record\n");
}

TEST(the_example_builds_against_the_installed_library_both_ways) {
    scratch_file("CMakeLists.txt", "cmake_minimum_required(VERSION 3.18)\nproject(user C)\n"
                                   "find_package(CressetLight 0.1 REQUIRED)\n"
                                   "add_executable(by_cmake example.c)\n"
                                   "target_link_libraries(by_cmake Cresset::light)\n"
                                   "add_executable(shared example.c)\n"
                                   "target_link_libraries(shared Cresset::light_shared)\n");
    expect_success(shell("cp \"$SOURCE\"/examples/lit_map.c example.c; export CC='" USER_COMPILER
                         "';"
                         "cmake -B user -DCMAKE_PREFIX_PATH=\"$PWD\"/" PREFIX
                         " && cmake --build user && user/by_cmake > one &&"
                         "user/shared | cmp - one"));
    expect_success(shell(
        "ln -s " PREFIX " prefix; export PKG_CONFIG_PATH=$(dirname $(find prefix/ -name "
        "'*light.pc'));" USER_COMPILER
        " example.c $(pkg-config --cflags --libs cresset-light) && ./a.out | cmp - one && test -s "
        "one"));
}

TEST(a_program_for_the_first_release_of_the_library_builds_and_prints_the_same) {
    expect_success(shell(
        "ln -s " PREFIX " old; export PKG_CONFIG_PATH=$(dirname $(find old/ -name '*light.pc'));"
        "cp '%s'/light_user.c.txt old.c;" USER_COMPILER
        " -std=c11 -Wall -Werror old.c $(pkg-config --cflags --libs cresset-light) -o old.out &&"
        " ./old.out > old.txt && diff old.txt '%s'/said/light_user.txt",
        RELEASED, RELEASED));
}

TEST(the_shared_library_exports_the_public_calls_alone_and_prints_the_same) {
    expect_success(
        shell("ln -s " PREFIX " shared; nm -Dj --defined-only $(find shared/ -name '*_shared.so') |"
              "sort > exported; grep -o 'crl_[a-z_]*(' shared/include/cresset_light.h | tr -d '(' |"
              "sort -u | diff - exported"));
    expect_success(shell(
        "export PKG_CONFIG_PATH=$(dirname $(find shared/ -name '*-shared.pc'));"
        "export LD_LIBRARY_PATH=$PKG_CONFIG_PATH/..; cp '%s'/light_user.c.txt user.c;" USER_COMPILER
        " user.c $(pkg-config --cflags --libs cresset-light-shared) -o user.out &&"
        "nm -u user.out | grep -q crl_ && ./user.out | diff - '%s'/said/light_user.txt",
        RELEASED, RELEASED));
}

TEST(packages_hold_the_program_and_name_their_dependencies) {
    expect_success(shell("cpack --config \"${CRESSET%%/*}\"/CPackConfig.cmake -B packages"));
    assert_contains(shell("dpkg-deb -f packages/*.deb Depends").out, "libsdl2");
    assert_contains(shell("dpkg-deb -c packages/*.deb").out,
                    "./usr/share/cresset/shaders/constants.glsl");
    assert_contains(shell("tar tf packages/*.tar.gz").out, "/bin/cresset\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_prefix_runs_from_anywhere_on_its_own_data),
        cmocka_unit_test(the_man_page_and_the_completion_know_every_command),
        cmocka_unit_test(the_example_builds_against_the_installed_library_both_ways),
        cmocka_unit_test(a_program_for_the_first_release_of_the_library_builds_and_prints_the_same),
        cmocka_unit_test(the_shared_library_exports_the_public_calls_alone_and_prints_the_same),
        cmocka_unit_test(packages_hold_the_program_and_name_their_dependencies),
    };
    return cmocka_run_group_tests(tests, install, NULL);
}
