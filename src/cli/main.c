#include "cli/command.h"

#include "base/file.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &COMMAND_PLAY,  &COMMAND_DESCEND,   &COMMAND_EDIT,     &COMMAND_CHECK, &COMMAND_LIGHT,
    &COMMAND_SHOT,  &COMMAND_MAP,       &COMMAND_REPLAY,   &COMMAND_NEW,   &COMMAND_CONVERT,
    &COMMAND_KINDS, &COMMAND_COPY_DATA, &COMMAND_NEW_PACK, &COMMAND_PACK,
};

static int print_overview(void) {
    printf("Usage: cresset [LEVEL|PACK]\n       cresset COMMAND [OPTIONS] ...\n\n"
           "A first-person dungeon whose point is its light. With no command, it plays.\n\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-10s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    printf("\nEach command has --help. --version prints the version.\n");
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char **argv) {
    /* --data may stand before the command. */
    int at = 1;
    if (at < argc && strncmp(argv[at], "--data", 6) == 0)
        at += argv[at][6] == '=' ? 1 : 2;
    const char *word = at < argc ? argv[at] : "";
    if (strcmp(word, "--version") == 0)
        return puts("cresset " CRESSET_VERSION) < 0;
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        return print_overview();

    Guess guess = {.typed = span_of(word)};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        guess_offer(&guess, COMMANDS[i]->name);
        if (strcmp(word, COMMANDS[i]->name) == 0) {
            memmove(&argv[1], &argv[0], (size_t)at * sizeof *argv);
            return command_run(COMMANDS[i], argc - 1, argv + 1);
        }
    }
    if (*word && *word != '-' && !strpbrk(word, "./\\") && !file_stamp(word)) {
        text_print_line(stderr, "cresset: error: '%s' is neither a command nor a file%s", word,
                        guess.hint);
        fputs("Try 'cresset --help'.\n", stderr);
        return EXIT_USAGE;
    }
    return command_run(&COMMAND_PLAY, argc, argv);
}

int main(int argc, char **argv) {
    system_begin();
    const int status = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fprintf(stderr, "cresset: error: cannot write to standard output: %s\n", strerror(errno));
    return EXIT_FAILURE;
}
