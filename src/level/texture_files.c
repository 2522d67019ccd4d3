#include "level/texture_files.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

/* The user's own is taken first. But a texture that they have repainted does not take the game's,
 * which was made for another picture. */
static char *companion_path(const Data *data, const char *path, const char *role) {
    const char *dot = strrchr(path_name(path), '.');
    char *beside =
        text_format("%.*s.%s.png", dot ? (int)(dot - path) : (int)strlen(path), path, role);
    return data_follow_beside(data, beside, path);
}

void texture_files_find(const Level *level, int texture, const Data *data,
                        char *paths[FILE_COUNT]) {
    paths[FILE_COLORS] = level_texture_path(level, texture, data);
    paths[FILE_RELIEF] = companion_path(data, paths[FILE_COLORS], "relief");
    paths[FILE_SHINE] = companion_path(data, paths[FILE_COLORS], "shine");
}

static bool is_wholly_opaque(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i].a < UINT8_MAX)
            return false;
    return true;
}

bool texture_files_read(char *const paths[FILE_COUNT], Image images[FILE_COUNT], Diag *diag) {
    const Image *colors = &images[FILE_COLORS];
    for (int i = 0; i < FILE_COUNT; i++) {
        if (i != FILE_COLORS && !file_stamp(paths[i]))
            continue;
        if (!image_load(paths[i], LEVEL_MAX_TEXTURE_SIDE, &images[i], (Place){0}, diag))
            return false;
        if (images[i].width != colors->width || images[i].height != colors->height)
            return diag_error(diag, (Place){.file = paths[i]},
                              "this is %dx%d, but must be the size of %s, which is %dx%d",
                              images[i].width, images[i].height, path_name(paths[FILE_COLORS]),
                              colors->width, colors->height);
    }
    if (images[FILE_SHINE].pixels && is_wholly_opaque(&images[FILE_SHINE]))
        diag_warning(diag, (Place){.file = paths[FILE_SHINE]},
                     "this is wholly opaque, so it hides all of %s; make it transparent where "
                     "nothing shines",
                     path_name(paths[FILE_COLORS]));
    return true;
}

void texture_files_check(const Level *level, const Data *data, Diag *diag) {
    for (int texture = 0; texture < level->textures.list.count; texture++) {
        char *paths[FILE_COUNT];
        Image images[FILE_COUNT] = {0};
        texture_files_find(level, texture, data, paths);
        if (file_stamp(paths[FILE_RELIEF]) || file_stamp(paths[FILE_SHINE]))
            texture_files_read(paths, images, diag);
        for (int i = 0; i < FILE_COUNT; i++) {
            image_free(&images[i]);
            free(paths[i]);
        }
    }
}
