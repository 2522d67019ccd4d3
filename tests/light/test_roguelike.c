/* Plays examples/roguelike.c by its keys, and reads its screen. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(*-reserved-identifier) */
#include "scene.h"

#include <stdio.h>
#include <string.h>

#define TO_THE_HALL "sssssdddddd"
#define TURN_THE_MIRRORS "wwwwddddddddwdddssd" /* One step is a blow at a grue. */
#define TO_THE_STAIRS "sddddddddsdddddddw"

static char screen[4096];

/* Keeps the last frame, without its escape sequences. */
static void play(const char *keys) {
    char command[1024];
    snprintf(command, sizeof command, "printf '%s' | '%s'", keys, ROGUELIKE);
    FILE *game = popen(command, "r");
    assert_non_null(game);
    size_t length = 0;
    bool escaped = false;
    for (int next; (next = getc(game)) != EOF;) {
        escaped |= next == '\033';
        if (!escaped && length + 1 < sizeof screen)
            screen[length++] = (char)next;
        if (escaped && next == 'H')
            length = 0;
        escaped &= !strchr("HJKm", next);
    }
    screen[length] = '\0';
    assert_int_equal(pclose(game), 0);
}

static void assert_shows(const char *text) {
    if (!strstr(screen, text))
        fail_msg("the screen lacks '%s':\n%s", text, screen);
}

static void only_what_is_in_view_is_drawn(void **state) {
    (void)state;
    play("q");
    assert_shows("# . @ . . . . #");
    assert_shows("You give up.");
    assert_null(strchr(screen, '>'));
    play("\\033[C?");
    assert_shows("# . . @ . . . #");
}

static void turning_both_mirrors_opens_the_way_out(void **state) {
    (void)state;
    play(TO_THE_HALL TURN_THE_MIRRORS);
    assert_shows("the gate opens");
    play(TO_THE_HALL TURN_THE_MIRRORS TO_THE_STAIRS);
    assert_shows("You escape");
}

static void the_gate_is_shut_until_then(void **state) {
    (void)state;
    play(TO_THE_HALL "wddddddddddddddd");
    assert_shows("The gate is shut.");
}

static void a_grue_waits_in_the_lantern_s_cone_and_bites_behind_it(void **state) {
    (void)state;
    play(TO_THE_HALL "........");
    assert_shows("Health 3.");
    play(TO_THE_HALL "w........");
    assert_shows("You are eaten");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_is_in_view_is_drawn),
        cmocka_unit_test(turning_both_mirrors_opens_the_way_out),
        cmocka_unit_test(the_gate_is_shut_until_then),
        cmocka_unit_test(a_grue_waits_in_the_lantern_s_cone_and_bites_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
