#include "base/image.h"

#include "base/file.h"

#include <png.h>
#include <stdlib.h>

Image image_create(int width, int height) {
    return (Image){width, height, memory_zeroed((size_t)width * (size_t)height, sizeof(Pixel))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

/* Returns what went wrong, or NULL. */
static char *decode(const char *path, int max_side, Image *image) {
    /* Opening a pipe would wait for ever. */
    if (!file_is_regular(path))
        return text_copy(file_stamp(path) ? "it is not a file" : "there is no such file");
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path))
        return text_copy(png.message);
    if (png.width > (unsigned)max_side || png.height > (unsigned)max_side) {
        png_image_free(&png);
        return text_format("it is %ux%u, and the limit is %dx%d", png.width, png.height, max_side,
                           max_side);
    }
    png.format = PNG_FORMAT_RGBA;
    /* Without this, libpng takes 16 bits to mean linear light, and brightens the picture. */
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    *image = image_create((int)png.width, (int)png.height);
    if (png_image_finish_read(&png, NULL, image->pixels, 0, NULL))
        return NULL;
    image_free(image);
    return text_copy(png.message);
}

bool image_load(const char *path, int max_side, Image *image, Place asked_at, Diag *diag) {
    *image = (Image){0};
    char *problem = decode(path, max_side, image);
    if (!problem)
        return true;
    if (asked_at.file)
        diag_error(diag, asked_at, "cannot read the PNG '%s': %s", path, problem);
    else
        diag_error(diag, (Place){.file = path}, "cannot read the PNG: %s", problem);
    free(problem);
    return false;
}

bool image_encode(const Image *image, bool quickly, Buffer *file, Diag *diag) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = quickly ? PNG_IMAGE_FLAG_FAST : 0};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = memory_zeroed(size, 1);
    const bool encoded = png_image_write_to_memory(&png, bytes, &size, 0, image->pixels, 0, NULL);
    *file = (Buffer){bytes, encoded ? (int)size : 0};
    return encoded || diag_error(diag, (Place){0}, "cannot encode the PNG: %s", png.message);
}

bool image_save(const Image *image, const char *path, Diag *diag) {
    Buffer file;
    const bool saved =
        image_encode(image, true, &file, diag) && file_write(path, buffer_span(&file), diag);
    free(file.text);
    return saved;
}
