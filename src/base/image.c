#include "base/image.h"

#include "base/file.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MIB = 256 };

Image image_create(int width, int height) {
    return (Image){width, height, memory_zeroed((size_t)width * (size_t)height, sizeof(Pixel))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

static void on_png_error(png_structp png, png_const_charp message) {
    *(char **)png_get_error_ptr(png) = text_copy(message);
    png_longjmp(png, 1);
}

static void on_png_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t count) {
    Span *rest = png_get_io_ptr(png);
    if (span_length(*rest) < count)
        png_error(png, "the file is cut short");
    memcpy(bytes, rest->start, count);
    rest->start += count;
}

/* libpng's one-call reader garbles pictures that are both interlaced and of 16 bits. */
static void read_png(png_structp png, png_infop info, int max_side, Image *image) {
    if (setjmp(png_jmpbuf(png))) {
        image_free(image);
        return;
    }
    png_read_info(png, info);
    const png_uint_32 width = png_get_image_width(png, info);
    const png_uint_32 height = png_get_image_height(png, info);
    if (width > (unsigned)max_side || height > (unsigned)max_side) {
        *(char **)png_get_error_ptr(png) =
            text_format("it is %ux%u, and the limit is %dx%d", width, height, max_side, max_side);
        return;
    }
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    *image = image_create((int)width, (int)height);
    for (int row = 0; row < passes * image->height; row++)
        png_read_row(png, &image_at(image, 0, row % image->height)->r, NULL);
}

/* Returns what went wrong, or NULL. */
static char *decode(Span bytes, int max_side, Image *image) {
    char *problem = NULL;
    png_structp png = memory_checked(
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &problem, on_png_error, on_png_warning));
    png_infop info = memory_checked(png_create_info_struct(png));
    png_set_read_fn(png, &bytes, take_bytes);
    read_png(png, info, max_side, image);
    png_destroy_read_struct(&png, &info, NULL);
    return problem;
}

static char *decode_file(const char *path, int max_side, Image *image) {
    /* Opening a pipe would wait for ever. */
    if (file_absence(path))
        return text_copy(file_absence(path));
    Buffer file;
    Diag unread = {0};
    if (!file_read(path, MAX_MIB, &file, &unread)) {
        char *cause = text_copy(unread.list.items[0].message);
        diag_clear(&unread);
        return cause;
    }
    char *problem = decode(buffer_span(&file), max_side, image);
    free(file.text);
    return problem;
}

/* Reports and frees a problem. Returns whether there was none. */
static bool report(char *problem, const char *path, Place asked_at, Diag *diag) {
    if (!problem)
        return true;
    if (asked_at.file)
        diag_error(diag, asked_at, "cannot read the PNG '%s': %s", path, problem);
    else
        diag_error(diag, (Place){.file = path}, "cannot read the PNG: %s", problem);
    free(problem);
    return false;
}

bool image_load(const char *path, int max_side, Image *image, Place asked_at, Diag *diag) {
    *image = (Image){0};
    return report(decode_file(path, max_side, image), path, asked_at, diag);
}

bool image_parse(const char *path, Span bytes, int max_side, Image *image, Diag *diag) {
    *image = (Image){0};
    return report(decode(bytes, max_side, image), path, (Place){0}, diag);
}

void image_expect_opaque(const Image *image, const char *path, Place place, Diag *diag) {
    int clear = 0;
    for (int i = 0; i < image->width * image->height; i++)
        clear += image->pixels[i].a < UINT8_MAX;
    if (clear > 0)
        diag_warning(diag, place,
                     "the texture '%s' has %d transparent pixel%s, but a surface cannot be seen "
                     "through: each is drawn opaque, in the colour that the file hides there",
                     path_name(path), clear, clear == 1 ? "" : "s");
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
