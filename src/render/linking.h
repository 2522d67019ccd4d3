/* Two stages of GLSL into one program. */
#pragma once

#include "render/glsl.h"

#include <glad/gl.h>

/* Returns 0 after an error. */
GLuint link_stages(const Glsl *vertex, const Glsl *fragment, Diag *diag);
