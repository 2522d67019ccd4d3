// What the vertex shaders of optics and beams are given. None of them has a texture.

#include "fog.glsl"
#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;  // Zero for a lens or a spot. Of a beam, the way it goes.
layout(location = 2) in vec4 a_place_half;  // In tiles from the middle: this corner, and the edges.
                                            // Of a beam, the last is its strength here.
layout(location = 3) in vec3 a_color;
layout(location = 4) in vec3 a_light;  // Of a beam, its core.

float strongest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}
