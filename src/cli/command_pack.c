#include "cli/checking.h"

#include "base/file.h"

#include <stdlib.h>

static int run(const Args *args) {
    const char *folder = args->operands[0], *output = args_value(args, "output");
    if (!output || !path_has_extension(output, ".zip")) {
        usage_error(args, output ? "the name after -o must end in .zip"
                                 : "say where the pack goes, with -o NAME.zip");
        return EXIT_USAGE;
    }
    Diag diag = {0};
    if (!pack_is_named(folder))
        diag_error(&diag, (Place){.file = folder}, "there is no such folder");
    else if (!check_path(args, &(Request){.quiet = true}, folder))
        diag_error(&diag, (Place){.file = output}, "not written, since the pack has errors");
    const int count = diag.errors ? 0 : pack_write_zip(args->pack->root, output, &diag);
    if (diag.errors == 0)
        text_print_line(stdout, "%s: %d files", output, count);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_PACK = {
    .name = "pack",
    .operands = "FOLDER -o NAME.zip",
    .summary = "Check a pack, and make one file of it to hand to a friend",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS({"output", "NAME.zip", "where to write it", 'o'}),
    .run = run,
};
