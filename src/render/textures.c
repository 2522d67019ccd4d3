#include "render/textures.h"

#include "base/file.h"
#include "base/random.h"
#include "level/texture_files.h"
#include "render/gpu_image.h"
#include "render/relief.h"

#include <stdlib.h>
#include <string.h>

/* Near texels always stay square. Far ones come from mipmaps, so that they do not shimmer. */
static void apply_filter(const Texture *texture, Filter filter) {
    static const GLint filters[] = {[FILTER_SMOOTH] = GL_LINEAR_MIPMAP_LINEAR,
                                    [FILTER_SHARP] = GL_NEAREST_MIPMAP_NEAREST,
                                    [FILTER_NONE] = GL_NEAREST};
    const GLuint ids[FILE_COUNT] = {texture->id, texture->relief, texture->shine};
    for (int i = 0; i < FILE_COUNT; i++) {
        /* Packed slopes cannot be blended. */
        const bool sharp = i == FILE_RELIEF && filter == FILTER_SMOOTH;
        if (ids[i]) {
            glBindTexture(GL_TEXTURE_2D, ids[i]);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                            filters[sharp ? FILTER_SHARP : filter]);
        }
    }
}

void textures_set_filter(Textures *textures, Filter filter) {
    for (int i = 0; i < LEVEL_MAX_TEXTURES && filter != textures->filter; i++)
        apply_filter(&textures->list[i], filter);
    textures->filter = filter;
}

/* Mipmaps then keep the light of a thin rune, and take none from what is clear round it. */
static void multiply_by_alpha(Image *image) {
    for (Pixel *at = image->pixels; at < image->pixels + (size_t)image->width * image->height; at++)
        *at = (Pixel){(uint8_t)(at->r * at->a / 255), (uint8_t)(at->g * at->a / 255),
                      (uint8_t)(at->b * at->a / 255), at->a};
}

static void upload_with_mipmaps(GLuint *id, const Image *image) {
    texture_upload(id, image);
    glGenerateMipmap(GL_TEXTURE_2D);
}

/* Those of `images` that have no file are empty. */
static void upload_all(Texture *texture, Image images[FILE_COUNT]) {
    const Image *colors = &images[FILE_COLORS];
    upload_with_mipmaps(&texture->id, colors);
    relief_upload(&texture->relief, colors, &images[FILE_RELIEF]);
    glDeleteTextures(1, &texture->shine);
    texture->shine = 0;
    if (images[FILE_SHINE].pixels) {
        multiply_by_alpha(&images[FILE_SHINE]);
        upload_with_mipmaps(&texture->shine, &images[FILE_SHINE]);
    }
    texture->width = colors->width;
    texture->aspect = (float)colors->width / (float)colors->height;
}

/* `checked` says that the level's reader has already warned of what the file held then. */
static bool load(Texture *texture, char *const paths[FILE_COUNT], bool checked, Filter filter,
                 Diag *diag) {
    uint64_t stamp = HASH_START;
    for (int i = 0; i < FILE_COUNT; i++)
        stamp = hash_bytes(stamp, &(uint64_t){file_stamp(paths[i])}, sizeof stamp);
    const char *path = paths[FILE_COLORS];
    const bool is_reload = texture->path && strcmp(texture->path, path) == 0;
    if (is_reload && stamp == texture->stamp)
        return true;
    Image images[FILE_COUNT] = {0};
    const bool good = texture_files_read(paths, images, diag);
    if (good) {
        if (is_reload || !checked)
            image_expect_opaque(&images[FILE_COLORS], path, (Place){0}, diag);
        upload_all(texture, images);
        apply_filter(texture, filter);
        free(texture->path);
        texture->path = text_copy(path);
        texture->stamp = stamp;
    }
    for (int i = 0; i < FILE_COUNT; i++)
        image_free(&images[i]);
    return good;
}

bool textures_load(Textures *textures, const Level *level, const Data *data, Names *files,
                   Diag *diag) {
    bool good = true;
    for (int i = 0; i < level->textures.list.count; i++) {
        const bool is_levels =
            built_in_texture(span_of(names_text(&level->textures, i))) == NO_NAME;
        char *paths[FILE_COUNT];
        texture_files_find(level, i, data, paths);
        good = load(&textures->list[i], paths, is_levels, textures->filter, diag) && good;
        for (int file = 0; file < FILE_COUNT; file++) {
            data_note(data, paths[file], files);
            free(paths[file]);
        }
    }
    return good;
}

void textures_free(Textures *textures) {
    for (Texture *at = textures->list; at < textures->list + LEVEL_MAX_TEXTURES; at++) {
        glDeleteTextures(FILE_COUNT, (GLuint[]){at->id, at->relief, at->shine});
        free(at->path);
    }
    *textures = (Textures){0};
}
