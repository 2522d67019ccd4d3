#include "cli/command.h"

#include "base/file.h"

#include <stdlib.h>

enum { MAX_MIB = 256, MAX_PATHS = 10000 };

static bool copy_file(const char *from, const char *to, Diag *diag) {
    Buffer contents;
    const bool copied =
        file_read(from, MAX_MIB, &contents, diag) && file_write(to, buffer_span(&contents), diag);
    free(contents.text);
    return copied;
}

static int run(const Args *args) {
    const char *target = args->operands[0];
    Diag diag = {0};
    Names names = {.keep_case = true};
    names_add(&names, span_of("shaders"));
    names_add(&names, span_of("assets"));
    names_add(&names, span_of("levels"));
    bool good = folder_make(target, &diag);
    for (int i = 0; i < names.list.count && good; i++) {
        const char *name = names_text(&names, i);
        char *from = data_path(args->data, name), *to = path_join(target, name);
        good = file_is_regular(from) ? copy_file(from, to, &diag) : folder_make(to, &diag);
        data_list(args->data, name, &names);
        if (names.list.count > MAX_PATHS)
            good = diag_error(&diag, (Place){.file = from}, "more files than the limit of %d",
                              MAX_PATHS);
        free(from);
        free(to);
    }
    names_free(&names);
    if (good)
        text_print_line(stdout,
                        "Copied. To play and change this copy, add --data '%s' to any command.",
                        target);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_COPY_DATA = {
    .name = "copy-data",
    .operands = "NEW_FOLDER",
    .summary = "Make your own copy of the shaders, art and levels",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
