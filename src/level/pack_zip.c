/* The zipping of pack.h. */
#include "level/pack.h"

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

int pack_write_zip(const char *root, const char *output, Diag *diag) {
    mount_look_again();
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
