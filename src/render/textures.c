#include "render/textures.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

void texture_upload(GLuint *id, const Image *image) {
    if (!*id)
        glGenTextures(1, id);
    glBindTexture(GL_TEXTURE_2D, *id);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

/* Near texels always stay square. Far ones come from mipmaps, so that they do not shimmer. */
static void apply_filter(Filter filter) {
    static const GLint filters[] = {[FILTER_SMOOTH] = GL_LINEAR_MIPMAP_LINEAR,
                                    [FILTER_SHARP] = GL_NEAREST_MIPMAP_NEAREST,
                                    [FILTER_NONE] = GL_NEAREST};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filters[filter]);
}

void textures_set_filter(Textures *textures, Filter filter) {
    for (int i = 0; i < LEVEL_MAX_TEXTURES && filter != textures->filter; i++) {
        if (textures->list[i].id) {
            glBindTexture(GL_TEXTURE_2D, textures->list[i].id);
            apply_filter(filter);
        }
    }
    textures->filter = filter;
}

/* `checked` says that the level's reader has already warned of what the file held then. */
static bool load(Texture *texture, const char *path, bool checked, Filter filter, Diag *diag) {
    const uint64_t stamp = file_stamp(path);
    const bool is_reload = texture->path && strcmp(texture->path, path) == 0;
    if (is_reload && stamp == texture->stamp)
        return true;
    Image image;
    if (!image_load(path, LEVEL_MAX_TEXTURE_SIDE, &image, (Place){0}, diag))
        return false;
    if (is_reload || !checked)
        image_expect_opaque(&image, path, (Place){0}, diag);
    texture_upload(&texture->id, &image);
    glGenerateMipmap(GL_TEXTURE_2D);
    apply_filter(filter);
    free(texture->path);
    *texture =
        (Texture){texture->id, (float)image.width / (float)image.height, text_copy(path), stamp};
    image_free(&image);
    return true;
}

bool textures_load(Textures *textures, const Level *level, const Data *data, Names *files,
                   Diag *diag) {
    bool good = true;
    for (int i = 0; i < level->textures.list.count; i++) {
        char *path = level_texture_path(level, i, data);
        const bool is_levels =
            built_in_texture(span_of(names_text(&level->textures, i))) == NO_NAME;
        data_note(data, path, files);
        good = load(&textures->list[i], path, is_levels, textures->filter, diag) && good;
        free(path);
    }
    return good;
}

void textures_free(Textures *textures) {
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++) {
        glDeleteTextures(1, &textures->list[i].id);
        free(textures->list[i].path);
    }
    *textures = (Textures){0};
}
