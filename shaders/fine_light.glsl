// Lamp light at a point, from two maps that the game keeps up to date round the eye.

#include "constants.glsl"

// 8x8 samples a tile, the outer ones on its edges. Alpha says how much shadow lies beside the light.
uniform sampler2D u_light_map;
// Two texels a tile: the mean way to its lamps and their height, then their weight and spread.
uniform highp sampler2D u_bearings;

// Both maps hold 128x128 tiles, and repeat.
vec2 light_map_place(vec2 plan) {
    return (plan * 7.0 + floor(plan) + 0.5) / 1024.0;
}

// In the units of the formula. It is zero in a shadow.
vec3 point_light(vec2 place) {
#ifdef STIPPLE_OFFSET
    // Below Effects at high, a pixel takes one of the four samples round it, and not their blend.
    place += STIPPLE_OFFSET;
#endif
    return 2.0 * texture(u_light_map, place).rgb;
}

// The share of the lamps' light that is taken at the point. Far off, the tile's is good enough.
float point_share(vec3 from_eye) {
    float near = 1.0 - smoothstep(30.0, 38.0, length(from_eye.xz));
    return LIGHT_DETAIL * LIGHT_SMOOTHING * (1.0 - LIGHT_BOUNCE) * near;
}

// What glow is multiplied by.
float glow_gain(float height) {
    float gain = mix(GLOW_GAIN.x, GLOW_GAIN.y, clamp(height / 3.0, 0.0, 1.0));
    return mix(1.0, gain, LIGHT_DETAIL * LIGHT_SMOOTHING);
}

vec4 bearing(vec2 tile, int texel) {
    return textureLod(u_bearings, (tile + vec2(0.25 + 0.5 * float(texel), 0.5)) / 128.0, 0.0);
}

// The way from a point to the middle of the lamps that light it, and the square of their spread.
vec4 way_to_lamps(vec3 position) {
    vec4 sum = vec4(0.0, 1e-15, 0.0, 0.0);
    float total = 1e-15;
    for (int corner = 0; corner < 4; corner++) {
        vec2 tile = floor(position.xz - 0.5) + vec2(corner & 1, corner >> 1);
        vec2 to_centre = tile + 0.5 - position.xz;
        vec3 mean = bearing(tile, 0).xyz + vec3(to_centre.x, -position.y, to_centre.y);
        vec2 weight_spread = bearing(tile, 1).xy;
        float weight = weight_spread.x * (1.0 - abs(to_centre.x)) * (1.0 - abs(to_centre.y));
        sum += weight * vec4(mean, dot(mean.xz, mean.xz) + weight_spread.y);
        total += weight;
    }
    sum /= total;
    return vec4(sum.xyz, max(sum.w - dot(sum.xz, sum.xz), 0.0));
}

// The part of `shape` that goes by height alone, so that walls and roof darken above a flame.
float shape_by_height(vec4 way_to_lamps) {
    return clamp(0.52 + 0.2 * way_to_lamps.y, 0.25, 0.68);
}

// What the point's light is multiplied by: more where the surface faces the lamps and is near them.
// `way` runs across the texture, down it and out of it, and `tilt` is the relief's.
float shape(float by_height, vec4 way, vec2 tilt) {
    float nearness = inversesqrt(dot(way.xyz, way.xyz) + way.w + 0.3);
    // The tilt comes in last, so that a CPU works out the rest while it waits for the texel.
    vec3 facing = vec3(way.xy, 0.5 * way.z + 0.55) * nearness;
    return clamp(by_height + facing.z + dot(facing.xy, tilt), 0.36, 1.8);
}

// Which way a texel leans, across the texture and down it. Both are packed into its alpha, four bits
// each, because on a CPU a second texture costs as much as the light map does.
vec2 tilt_of(float alpha) {
    float both = alpha * (255.0 / 16.0) + 0.001, across = floor(both);
    return (vec2(across, (both - across) * 16.0) - 7.0) * (0.2 * RELIEF * LIGHT_SMOOTHING);
}
