/* An image in the graphics card's memory, which code outside render/ can fill and draw from without
 * knowing OpenGL. All zero is empty. */
#pragma once

#include "base/image.h"

#include <glad/gl.h>

typedef struct GpuImage {
    GLuint texture;
} GpuImage;

void gpu_image_fill(GpuImage *gpu_image, const Image *image);
void gpu_image_free(GpuImage *gpu_image);

/* This one is for render/ itself. It fills a texture, made if `*id` is 0, and leaves it bound. */
void texture_upload(GLuint *id, const Image *image);
