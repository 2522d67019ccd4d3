/* Pictures as 8-bit RGBA, top row first, to and from PNG files. */
#pragma once

#include "base/diag.h"

typedef struct Pixel {
    uint8_t r, g, b, a;
} Pixel;

typedef struct Image {
    int width, height;
    Pixel *pixels;
} Image;

/* Creates a picture that is transparent black all over. */
Image image_create(int width, int height);
void image_free(Image *image);
/* Reads any kind of PNG. An error is reported at `asked_at`, or with no file there, at `path`. */
bool image_load(const char *path, int max_side, Image *image, Place asked_at, Diag *diag);
/* Does the same for the bytes of a file that has been read already. */
bool image_parse(const char *path, Span bytes, int max_side, Image *image, Diag *diag);
/* Warns of transparency, for a picture that is used as a texture. */
void image_expect_opaque(const Image *image, const char *path, Place place, Diag *diag);
/* Encodes a picture as the bytes of a PNG file. Free `file` afterwards, even after an error. */
bool image_encode(const Image *image, bool quickly, Buffer *file, Diag *diag);
bool image_save(const Image *image, const char *path, Diag *diag);

static inline Pixel *image_at(const Image *image, int x, int y) {
    return &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
}
