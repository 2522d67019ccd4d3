#include "render/textures.h"

#include "base/file.h"
#include "base/random.h"
#include "render/relief.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_COLORS, FILE_RELIEF, FILE_SHINE, FILE_COUNT };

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
static void apply_filter(const Texture *texture, Filter filter) {
    static const GLint filters[] = {[FILTER_SMOOTH] = GL_LINEAR_MIPMAP_LINEAR,
                                    [FILTER_SHARP] = GL_NEAREST_MIPMAP_NEAREST,
                                    [FILTER_NONE] = GL_NEAREST};
    const GLuint ids[] = {texture->id, texture->with_shine, texture->relief};
    for (int i = 0; i < COUNT_OF(ids) && texture->id; i++) {
        glBindTexture(GL_TEXTURE_2D, ids[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filters[filter]);
    }
}

void textures_set_filter(Textures *textures, Filter filter) {
    for (int i = 0; i < LEVEL_MAX_TEXTURES && filter != textures->filter; i++)
        apply_filter(&textures->list[i], filter);
    textures->filter = filter;
}

static void lay_shine_over(Image *colors, const Image *shine) {
    for (int i = 0; i < colors->width * colors->height; i++) {
        const Pixel under = colors->pixels[i], over = shine->pixels ? shine->pixels[i] : (Pixel){0};
        const int rest = 255 - over.a;
        colors->pixels[i] =
            (Pixel){(uint8_t)((under.r * rest + over.r * over.a) / 255),
                    (uint8_t)((under.g * rest + over.g * over.a) / 255),
                    (uint8_t)((under.b * rest + over.b * over.a) / 255), (uint8_t)rest};
    }
}

static void upload_with_mipmaps(GLuint *id, const Image *image) {
    texture_upload(id, image);
    glGenerateMipmap(GL_TEXTURE_2D);
}

/* Those of `images` that have no file are empty. It paints over the colours. */
static void upload_all(Texture *texture, Image images[FILE_COUNT]) {
    Image *colors = &images[FILE_COLORS];
    Image relief = images[FILE_RELIEF].pixels ? relief_from_heights(&images[FILE_RELIEF])
                                              : relief_from_colors(colors);
    upload_with_mipmaps(&texture->relief, &relief);
    upload_with_mipmaps(&texture->id, colors);
    lay_shine_over(colors, &images[FILE_SHINE]);
    upload_with_mipmaps(&texture->with_shine, colors);
    texture->aspect = (float)colors->width / (float)colors->height;
    image_free(&relief);
}

Texture texture_plain(void) {
    Texture texture = {0};
    upload_all(&texture, (Image[FILE_COUNT]){{1, 1, &(Pixel){255, 255, 255, 255}}});
    return texture;
}

static bool read_images(char *const paths[FILE_COUNT], Image images[FILE_COUNT], Diag *diag) {
    for (int i = 0; i < FILE_COUNT; i++)
        if ((i == FILE_COLORS || file_stamp(paths[i])) &&
            !image_load(paths[i], LEVEL_MAX_TEXTURE_SIDE, &images[i], (Place){0}, diag))
            return false;
    const Image *colors = &images[FILE_COLORS], *shine = &images[FILE_SHINE];
    return !shine->pixels || (shine->width == colors->width && shine->height == colors->height) ||
           diag_error(diag, (Place){.file = paths[FILE_SHINE]},
                      "this is %dx%d, but it lies over %s, which is %dx%d", shine->width,
                      shine->height, path_name(paths[FILE_COLORS]), colors->width, colors->height);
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
    const bool good = read_images(paths, images, diag);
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

/* The user's own is taken first. But a texture that they have repainted does not take the game's,
 * which was made for another picture. */
static char *companion_path(const Data *data, const char *path, const char *role) {
    const char *dot = strrchr(path_name(path), '.');
    char *beside =
        text_format("%.*s.%s.png", dot ? (int)(dot - path) : (int)strlen(path), path, role);
    const bool is_repainted = data_name(&(Data){.own = data->mine ? data->mine : data->own}, path);
    return is_repainted ? beside : data_follow(data, beside);
}

bool textures_load(Textures *textures, const Level *level, const Data *data, Names *files,
                   Diag *diag) {
    bool good = true;
    for (int i = 0; i < level->textures.list.count; i++) {
        char *path = level_texture_path(level, i, data);
        const bool is_levels =
            built_in_texture(span_of(names_text(&level->textures, i))) == NO_NAME;
        char *paths[FILE_COUNT] = {path, companion_path(data, path, "relief"),
                                   companion_path(data, path, "shine")};
        good = load(&textures->list[i], paths, is_levels, textures->filter, diag) && good;
        for (int file = 0; file < FILE_COUNT; file++) {
            data_note(data, paths[file], files);
            free(paths[file]);
        }
    }
    return good;
}

void texture_free(Texture *texture) {
    glDeleteTextures(3, (GLuint[]){texture->id, texture->with_shine, texture->relief});
    free(texture->path);
    *texture = (Texture){0};
}

void textures_free(Textures *textures) {
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
        texture_free(&textures->list[i]);
    *textures = (Textures){0};
}
