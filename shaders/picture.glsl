// What a pass over the whole picture is given.

#include "constants.glsl"

uniform sampler2D u_picture;
uniform highp sampler2D u_depth;
uniform vec2 u_screen;  // In pixels.
uniform float u_seconds;
uniform vec3 u_eye;
uniform mat3 u_rays;

in vec2 v_uv;  // From 0, 0 at the bottom left to 1, 1.

out vec4 pixel;

// In tiles along the view axis. Where nothing is drawn it is 10000.
float depth_at(vec2 uv) {
    return 0.1 / max(1.0 - texture(u_depth, uv).r, 1e-5);
}

// From the eye through a point of the picture, to a depth of one tile.
vec3 ray_at(vec2 uv) {
    return u_rays * vec3(uv * 2.0 - 1.0, 1.0);
}

// In tiles: east, up and south.
vec3 position_at(vec2 uv) {
    return u_eye + ray_at(uv) * depth_at(uv);
}
