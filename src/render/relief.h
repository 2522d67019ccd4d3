/* Which way each texel of a texture leans. */
#pragma once

#include "base/image.h"

#include <glad/gl.h>

/* Fills a texture and its mipmaps with `colors`, whose alpha becomes what tilt_of in
 * shaders/fine_light.glsl unpacks. `heights` is of the same size, and from black to white spans an
 * eighth of a tile. If it is empty, dark parts are taken to lie deeper. */
void relief_upload(GLuint *id, const Image *colors, const Image *heights);
