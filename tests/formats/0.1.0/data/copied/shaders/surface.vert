// Walls, floors, roofs and crates. Light is worked out here, once for each corner.

#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;  // In tiles.
layout(location = 2) in vec3 a_tint;
layout(location = 3) in vec3 a_flat;  // Baked light of the tile that this face looks into.
layout(location = 4) in vec3 a_smooth;  // The same, averaged over the tiles round this corner.
layout(location = 5) in vec4 a_around;  // Those tiles in u_dynamic, the one looked into first.
layout(location = 6) in vec3 a_share_shade_flow;

// Moving and animated light for 8x8 tiles and the ring round them. The last is always black.
uniform vec3 u_dynamic[101];
uniform float u_texture_aspect;
uniform float u_seconds;
uniform bool u_untinted;  // For the views that show one term alone.

out vec2 v_uv;
out vec3 v_brightness;
out float v_darkness;

vec3 corner_light() {
    ivec4 tile = ivec4(a_around);
    vec3 own = u_dynamic[tile.x];
    vec3 sum = own + u_dynamic[tile.y] + u_dynamic[tile.z] + u_dynamic[tile.w];
    return mix(a_flat + own, a_smooth + sum * a_share_shade_flow.x, LIGHT_SMOOTHING);
}

// Lava and water drift, and sway from corner to corner.
vec2 flow() {
    float speed = a_share_shade_flow.z;
    float time = u_seconds * FLOW_SPEED * speed;
    vec2 sway = sin(time * 0.6 + a_position.zx * 1.7 + a_position.xz * 0.6);
    return min(speed, 1.0) * (fract(time * vec2(0.03, 0.017)) + 0.05 * sway);
}

void main() {
    gl_Position = project(a_position);
    float shade = 1.0 - a_share_shade_flow.y * CORNER_SHADE * LIGHT_SMOOTHING;
    v_uv = a_uv * vec2(1.0, u_texture_aspect) + flow();
    v_brightness = brightness(u_untinted ? vec3(1.0) : a_tint, corner_light()) * shade;
    v_darkness = darkness(gl_Position);
}
