// Walls, floors, roofs and crates. Light by the tile is worked out here, once for each corner.

#include "fine_light.glsl"
#include "hand_over.glsl"
#include "moon.glsl"
#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;  // In tiles.
layout(location = 2) in vec3 a_tint;
layout(location = 3) in vec3 a_flat;  // Baked light of the tile that this face looks into.
layout(location = 4) in vec3 a_smooth;  // The same, averaged over the tiles round this corner.
layout(location = 5) in vec4 a_around;  // Those tiles in u_dynamic, the one looked into first.
layout(location = 6) in vec3 a_share_shade_flow;
layout(location = 7) in vec3 a_flat_glow;  // The part of a_flat that is glow.
layout(location = 8) in vec3 a_smooth_glow;
layout(location = 9) in vec2 a_light_map;
layout(location = 10) in vec4 a_normal_loose;  // A loose face has no shadow in the light map.
// The ways in which the texture runs. Exposure is 0 under a roof, 1 under the sky and 2 over the roofs.
layout(location = 11) in vec4 a_across_exposure;
layout(location = 12) in vec4 a_down_depth;  // Depth is 100 at the bottom of a chasm.

// Moving and animated light for 8x8 tiles and the ring round them. The last is always black.
uniform vec3 u_dynamic[101];
uniform float u_texture_aspect;
uniform float u_seconds;
uniform bool u_untinted;  // For the views that show one term alone.

// shine.frag draws the same faces again, and must find them at the same depth.
invariant gl_Position;

out vec2 v_uv;
out vec3 v_brightness;
out float v_darkness;
out float v_unsunk;  // It falls to 0 down a chasm.
out float v_shine_gain;
out vec3 v_position;
out vec3 v_normal;
out vec3 v_glow;
out vec3 v_lamps;
out vec2 v_light_map;
out vec2 v_share_height;
flat out vec3 v_point_gain;
out vec4 v_way_to_lamps;

vec3 corner_light() {
    ivec4 tile = ivec4(a_around);
    vec3 own = u_dynamic[tile.x];
    vec3 sum = own + u_dynamic[tile.y] + u_dynamic[tile.z] + u_dynamic[tile.w];
    return mix(a_flat + own, a_smooth + sum * a_share_shade_flow.x, LIGHT_SMOOTHING);
}

// Lava and water drift, and sway from corner to corner. Over an edge, they pour.
vec2 flow() {
    float speed = a_share_shade_flow.z;
    float time = u_seconds * FLOW_SPEED * speed;
    vec2 sway = sin(time * 0.6 + a_position.zx * 1.7 + a_position.xz * 0.6);
    vec2 drift = a_normal_loose.y == 0.0 ? vec2(0.0, -0.25) : vec2(0.03, 0.017);
    return min(speed, 1.0) * (fract(time * drift) + 0.05 * sway);
}

// The flatter water is seen, the more of its own colour gives way to what glint.frag mirrors in it.
float mirrored() {
    float is_water = step(1.5, a_share_shade_flow.z) * a_normal_loose.y;
    return is_water * min(WATER_GLINT, 1.0) * LIGHT_SMOOTHING * (0.68 + 0.35 * normalize(a_position - u_eye).y);
}

void main() {
    gl_Position = project(a_position);
    float shade = 1.0 - a_share_shade_flow.y * CORNER_SHADE * LIGHT_SMOOTHING;
    float height_left = 1.0 - a_down_depth.w * 0.01;
    v_unsunk = height_left * height_left;
    shade *= v_unsunk * v_unsunk * (1.0 - mirrored());
    vec3 tint = u_untinted ? vec3(1.0) : a_tint;
    vec3 light = corner_light();
    v_uv = a_uv * vec2(1.0, u_texture_aspect) + flow();
    v_darkness = darkness(gl_Position);
    v_position = a_position;
    v_normal = a_normal_loose.xyz;
    v_glow = mix(a_flat_glow, a_smooth_glow, LIGHT_SMOOTHING);
    v_lamps = light - v_glow;
    v_light_map = a_light_map;
    v_share_height = vec2(0.0);
    v_point_gain = brightness(tint, vec3(1.0)) - brightness(tint, vec3(0.0));
    v_way_to_lamps = vec4(0.0, 0.0, 1.0, 0.0);
    // LIGHT_GAIN = 0 puts out every light.
    v_shine_gain = v_unsunk * SHINE * LIGHT_SMOOTHING * min(LIGHT_GAIN, 1.0);
    hand_over(gl_Position);

#ifdef WITH_DETAIL
    // A share of the lamps' light is left out here, for surface.frag to take at each pixel.
    float share = point_share(a_position - u_eye) * step(a_across_exposure.w, 1.0);
    vec4 way = way_to_lamps(a_position);
    v_way_to_lamps = vec4(way.xyz * mat3(a_across_exposure.xyz, a_down_depth.xyz, v_normal), way.w);
    float faced = clamp(0.5 + v_way_to_lamps.z / (2.0 * sqrt(way.w) + 0.1), 0.0, 1.0);
    // The back of a crate is lit by the floor round it.
    faced = max(faced, 0.4);
    v_share_height = vec2(share * shade * mix(1.0, faced, a_normal_loose.w), shape_by_height(way));
    light = v_glow * glow_gain(a_position.y) + v_lamps * (1.0 - share);
#endif
    light += moonlight(v_normal) * min(a_across_exposure.w, 1.0);
    v_brightness = brightness(tint, light) * shade;
}
