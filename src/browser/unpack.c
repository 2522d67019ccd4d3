#include "browser/browser.h"

#include "base/file.h"
#include "base/mount.h"

#include <stdlib.h>

static void copy_out(const char *root, const char *name, const char *folder, Diag *diag) {
    char *from = path_join(root, name), *to = path_join(folder, name);
    Buffer contents;
    if (file_read(from, LISTING_MAX_MIB, &contents, diag) && folders_make_for(to, diag))
        file_write(to, buffer_span(&contents), diag);
    free(contents.text);
    free(to);
    free(from);
}

bool browser_unpack(const char *zip, const char *folder) {
    Diag diag = {0};
    const bool opened = mount_open(zip, PACK_FILE, (const char *const[]){NULL}, &diag);
    for (int i = 0; opened && i < mount_listing()->list.count && diag.errors == 0; i++)
        if (!mount_listing()->list.items[i].is_folder)
            copy_out(zip, mount_listing()->list.items[i].name, folder, &diag);
    mount_close();
    return diag_flush(&diag);
}
