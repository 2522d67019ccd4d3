// Where a vertex is on the screen and how it is lit, for the vertex shaders.

#include "constants.glsl"

uniform mat4 u_view_projection;
uniform vec3 u_eye;

vec4 project(vec3 position) {
    return u_view_projection * vec4(position - u_eye, 1.0);
}

// What a texel is multiplied by. Light is added to the ambient term, not multiplied with it.
vec3 brightness(vec3 tint, vec3 light) {
    return tint * (AMBIENT + light * LIGHT_GAIN);
}

// What is then taken away: it grows with depth, so dim things sink into black first.
float darkness(vec4 projected) {
    return DARKNESS_DISTANCE == 0.0 ? 1e6 : projected.z / DARKNESS_DISTANCE;
}
