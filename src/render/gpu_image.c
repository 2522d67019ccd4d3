#include "render/gpu_image.h"

void texture_upload(GLuint *id, const Image *image) {
    if (!*id)
        glGenTextures(1, id);
    glBindTexture(GL_TEXTURE_2D, *id);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void gpu_image_fill(GpuImage *gpu_image, const Image *image) {
    texture_upload(&gpu_image->texture, image);
}

void gpu_image_free(GpuImage *gpu_image) {
    if (gpu_image->texture)
        glDeleteTextures(1, &gpu_image->texture);
    *gpu_image = (GpuImage){0};
}
