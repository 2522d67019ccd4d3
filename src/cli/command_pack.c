#include "cli/checking.h"

#include "base/file.h"
#include "base/mount.h"
#include "base/zip.h"

#include <stdlib.h>
#include <string.h>

/* An earlier zip of the pack may lie in its folder, and an editor's backup is no part of it. */
static bool belongs(const Listed *listed) {
    return !listed->is_folder && !path_has_extension(listed->name, ".zip") &&
           listed->name[strlen(listed->name) - 1] != '~';
}

/* Returns how many files it holds. */
static int write_zip(const char *root, const char *output, Diag *diag) {
    const Listing *listing = mount_listing();
    Names names = {.keep_case = true};
    for (int i = 0; i < listing->list.count; i++)
        if (belongs(&listing->list.items[i]))
            names_add(&names, span_of(listing->list.items[i].name));
    const int count = names.list.count;
    Zip *zip = zip_begin();
    for (int i = 0; zip && i < count && diag->errors == 0; i++) {
        char *path = path_join(root, names_text(&names, i));
        Buffer contents;
        if (file_read(path, LISTING_MAX_MIB, &contents, diag) &&
            !zip_add(zip, names_text(&names, i), buffer_span(&contents)))
            diag_error(diag, (Place){.file = path},
                       "cannot add it to the zip: its name is not UTF-8, or the disk is full");
        free(contents.text);
        free(path);
    }
    Buffer bytes = {0};
    if (!zip || !zip_end(zip, &bytes))
        diag_error(diag, (Place){.file = output},
                   "cannot write: there is no room for a temporary file");
    if (diag->errors == 0)
        file_write(output, buffer_span(&bytes), diag);
    free(bytes.text);
    names_free(&names);
    return count;
}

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
    const int count = diag.errors ? 0 : write_zip(args->pack->root, output, &diag);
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
