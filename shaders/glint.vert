// A strip of water in which one light is mirrored.

#include "facet.glsl"

uniform float u_seconds;

out vec3 v_from_eye;
out vec3 v_across_fade_size;
flat out vec3 v_light;
flat out vec3 v_color;
flat out vec3 v_eye_time;

void main() {
    gl_Position = project(a_position);
    v_from_eye = a_position - u_eye;
    v_eye_time = vec3(u_eye.xz, u_seconds * FLOW_SPEED);
    v_light = a_normal - u_eye;
    float shown = min(clearness_at(gl_Position.w) * 2.0, 1.0) * clamp(1.0 - darkness(gl_Position) * 0.5, 0.0, 1.0);
    v_across_fade_size = vec3(a_place_half.x, shown * a_place_half.w, 1.0 / a_place_half.z);
    v_color = a_color * WATER_GLINT * LIGHT_SMOOTHING * min(LIGHT_GAIN, 1.0);
}
