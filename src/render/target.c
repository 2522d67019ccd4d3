#include "render/target.h"

static void attach(GLuint *texture, bool is_depth, int width, int height) {
    if (!*texture)
        glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, width, height, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                 is_depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, is_depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_depth ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, *texture, 0);
}

bool target_use(Target *target, int width, int height) {
    if (target && !target->framebuffer) {
        glGenFramebuffers(1, &target->framebuffer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target ? target->framebuffer : 0);
    glViewport(0, 0, width, height);
    if (!target || (target->width == width && target->height == height))
        return true;
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (width > largest || height > largest)
        return false;
    attach(&target->color, false, width, height);
    if (!target->without_depth)
        attach(&target->depth, true, width, height);
    const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    target->width = complete ? width : 0;
    target->height = height;
    return complete;
}

void target_use_part(Rect part, int window_height) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(part.x, window_height - part.y - part.height, part.width, part.height);
}

void target_show(const Target *target, int width, int height) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    target_use(NULL, width, height);
}

Image target_read(int width, int height) {
    Image image = image_create(width, height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    /* GL's first row is the bottom one. */
    for (int y = 0; y < (height + 1) / 2; y++) {
        for (int x = 0; x < width; x++) {
            Pixel upper = *image_at(&image, x, y), lower = *image_at(&image, x, height - 1 - y);
            upper.a = lower.a = 255;
            *image_at(&image, x, y) = lower;
            *image_at(&image, x, height - 1 - y) = upper;
        }
    }
    return image;
}

void target_free(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(2, (GLuint[]){target->color, target->depth});
    *target = (Target){0};
}
