// Light in the air: a ribbon of a beam or a cone, or a round spot.

#include "facet.glsl"

uniform float u_seconds;

out vec4 v_place_wisps;  // From -1 to 1 across it, and the phases of two drifts of dust.
out vec2 v_fade_radius;
flat out vec3 v_haze;
flat out vec4 v_core;

void main() {
    gl_Position = project(a_position);
    vec2 wisps = dot(a_position, a_normal) * vec2(0.9, 2.3) - u_seconds * vec2(0.17, 0.26);
    v_place_wisps = vec4(a_place_half.xy, wisps + a_place_half.x * vec2(4.0, -6.0));
    // It carries through fog and darkness as a flame does.
    float shown = min(clearness_at(gl_Position.w) * 4.0, 1.0) * clamp(1.0 - darkness(gl_Position) * 0.25, 0.0, 1.0);
    v_fade_radius = vec2(BEAM_GAIN * shown * a_place_half.w, a_place_half.z);
    v_haze = a_color;
    v_core = vec4(a_light, strongest(a_light));
}
