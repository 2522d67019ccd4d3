/* Pictures off the screen: for shots, for drawing at less than the window's size, and for the
 * passes that work on a whole picture. */
#pragma once

#include "scene/atlas.h"

#include <glad/gl.h>

/* All zero is empty. Its colour and depth are textures. */
typedef struct Target {
    GLuint framebuffer, color, depth;
    int width, height;
    bool without_depth; /* Set it before the first use. */
} Target;

/* Makes `target` the place to draw, at this size. With NULL, that is the window. Returns false if
 * the size is more than the driver can do. */
bool target_use(Target *target, int width, int height);
/* Makes one part of the window the place to draw, though a clear still reaches all of it. */
void target_use_part(Rect part, int window_height);
/* Stretches it over the window, and leaves the window in use. */
void target_show(const Target *target, int width, int height);
/* What has been drawn to the place in use. */
Image target_read(int width, int height);
void target_free(Target *target);
