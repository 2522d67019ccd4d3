// One triangle, behind all else, that covers the picture above the haze. All that is the same for
// every pixel is worked out here.

#include "moon.glsl"

uniform mat3 u_rays;
uniform float u_seconds;
uniform vec3 u_horizon;  // What the distance fades to.

out vec3 v_ray;
flat out vec4 v_moon_scale;  // The way to the moon, and one over its radius.
flat out vec4 v_drift_cover_twinkle;
flat out vec4 v_tint_stars;
flat out vec4 v_pale_blooms;
flat out vec3 v_horizon;

void main() {
    // The haze, below a slope of 1 in 8, is lowest in the middle of the picture.
    vec2 ahead = vec2(length(u_rays[2].xz), u_rays[2].y), up = vec2(-ahead.y, ahead.x) * length(u_rays[1]);
    float lowest = (0.125 * ahead.x - ahead.y) / max(up.y - 0.125 * up.x, 1e-4);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(mix(vec2(-1.0, clamp(lowest, -1.0, 1.0)), vec2(1.0), corner), 1.0, 1.0);

    v_ray = u_rays * vec3(gl_Position.xy, 1.0);
    v_moon_scale = vec4(way_to_moon(), 2.0 / (radians(MOON_SIZE) + 1e-6));
    v_drift_cover_twinkle = vec4(u_seconds * SKY_WIND * vec2(0.012, 0.005), 0.9 * SKY_CLOUDS - 0.9, u_seconds * 0.3);
    v_tint_stars = vec4(u_sky * SKY_BRIGHTNESS, SKY_STARS);
    vec3 hue = u_sky / (max(u_sky.r, max(u_sky.g, u_sky.b)) + 1e-4);
    v_pale_blooms = vec4(mix(hue, vec3(1.0), 0.75), BLOOM * LIGHT_SMOOTHING > 0.0 ? 0.3 : 0.0);
    v_horizon = u_horizon;
}
