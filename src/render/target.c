/* Pictures off the screen: for shots, and for drawing at less than the window's size. */
#include "render/renderer.h"

static void attach(GLuint renderbuffer, GLenum attachment, GLenum format, int width, int height) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

bool target_use(Target *target, int width, int height) {
    if (target && !target->framebuffer) {
        glGenFramebuffers(1, &target->framebuffer);
        glGenRenderbuffers(1, &target->color);
        glGenRenderbuffers(1, &target->depth);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target ? target->framebuffer : 0);
    glViewport(0, 0, width, height);
    if (!target || (target->width == width && target->height == height))
        return true;
    GLint largest;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (width > largest || height > largest)
        return false;
    attach(target->color, GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height);
    attach(target->depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height);
    const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    target->width = complete ? width : 0;
    target->height = height;
    return complete;
}

void target_use_part(Region part, int window_height) {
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
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}
