#include "cli/pack_files.h"

#include "base/file.h"
#include "base/mount.h"
#include "platform/window.h"
#include "play/sound_paths.h"
#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

static bool has_shaders(void) {
    const Listed *found = mount_listing()->list.items;
    for (int i = 0; i < mount_listing()->list.count; i++)
        if (strncmp(found[i].folded, "shaders/", 8) == 0 &&
            strcmp(found[i].folded, CONSTANTS_FILE) != 0)
            return true;
    return false;
}

/* Only a driver can say whether a shader compiles, so without one they go unchecked. */
static void check_shaders(const Data *data, Constants *constants, Diag *diag) {
    Diag ignored = {0};
    Window *window = window_open_hidden(&ignored);
    Programs programs = {0};
    Names files = {0};
    if (window) {
        programs_load(&programs, data, constants, &files, diag);
        programs_free(&programs);
    }
    window_close(window);
    names_free(&files);
    diag_clear(&ignored);
}

/* A file that is only included may have any name, but a whole shader is run only by the game's. */
static void check_shader_name(const Listed *listed, const Data *data, Diag *diag) {
    if (strncmp(listed->folded, "shaders/", 8) != 0 ||
        !(path_has_extension(listed->name, ".frag") || path_has_extension(listed->name, ".vert")))
        return;
    char *own = path_join(data->own, listed->folded), *path = path_join(data->pack, listed->name);
    if (!file_is_regular(own))
        diag_warning(diag, (Place){.file = path},
                     "this replaces none of the game's shaders, so it never runs; "
                     "shaders/post.frag is the one for an effect of your own");
    free(path);
    free(own);
}

void pack_files_check(const Data *data, Constants *constants, Diag *diag) {
    for (int i = 0; i < mount_listing()->list.count; i++)
        check_shader_name(&mount_listing()->list.items[i], data, diag);
    for (int i = 0; mount_is_zip() && i < mount_listing()->list.count; i++) {
        const Listed *listed = &mount_listing()->list.items[i];
        char *path = path_join(data->pack, listed->name);
        Buffer contents = {0};
        if (!listed->is_folder)
            file_read(path, LISTING_MAX_MIB, &contents, diag);
        free(contents.text);
        free(path);
    }
    if (diag->errors > 0)
        return;
    Atlas atlas = {.max_side = 1 << 14};
    Names files = {0};
    atlas_load(&atlas, NULL, data, &files, diag);
    atlas_free(&atlas);
    names_free(&files);
    sounds_check_data(data, diag);
    if (has_shaders())
        check_shaders(data, constants, diag);
}
