// Panes and prisms.

#include "facet.glsl"

out vec2 v_place;
flat out vec2 v_half;
flat out vec3 v_color;
flat out vec3 v_brightness;
flat out float v_clear;
flat out float v_scatter;  // How much of the light on a pane it sends to the eye.
flat out float v_upward;
out float v_glancing;

void main() {
    gl_Position = project(a_position);
    v_place = a_place_half.xy;
    v_half = a_place_half.zw;
    v_color = mix(a_color, vec3(1.0), 0.13);
    v_brightness = brightness(vec3(1.0), a_light);
    float clear = clearness_at(gl_Position.w);
    v_clear = min(clear * 1.5, 1.0);
    v_scatter = clear * (0.3 + dot(v_brightness, vec3(0.33))) / (0.5 + dot(v_color, vec3(0.4)));
    v_upward = a_normal.y;
    v_glancing = 1.0 + dot(normalize(a_position - u_eye), a_normal);
}
