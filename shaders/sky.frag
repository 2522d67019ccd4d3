// The night: stars, a moon and slow clouds, which all sink into the fog. Alpha says what blooms.

#include "moon.glsl"

uniform float u_seconds;
uniform vec3 u_horizon;  // What the distance fades to.

in vec3 v_ray;
flat in vec3 v_moon;

out vec4 pixel;

// Below this height the sky must be u_horizon alone, since the game leaves out far walls there.
const float HAZE = 0.125;

vec4 scramble(vec4 seeds) {
    seeds = fract(seeds);
    return fract(seeds * (seeds * 83.0 + 47.0));
}

// Smooth noise from 0 to 1.
float noise(vec2 at) {
    vec2 cell = floor(at), within = at - cell;
    within *= within * (3.0 - 2.0 * within);
    vec4 corners = scramble(dot(cell, vec2(0.7548777, 0.5698403)) + vec4(0.0, 0.7548777, 0.5698403, 1.324718));
    vec2 rows = mix(corners.xz, corners.yw, within.x);
    return mix(rows.x, rows.y, within.y);
}

// Each cell of a grid over the dome has one star, and most are too faint to see.
vec3 stars(vec3 way) {
    vec2 at = way.xz / (1.0 + way.y) * 64.0, cell = floor(at);
    vec4 own = scramble(scramble(cell.x * vec4(0.7548777, 0.3183099, 0.4142136, 0.2360680)) + cell.y * 0.5698403);
    vec2 off = at - cell - 0.2 - 0.6 * own.xy;
    float size = max(own.z * 4.0 - 3.0, 0.0);
    float twinkle = 0.7 + 0.6 * abs(fract(u_seconds * 0.3 + own.x * 9.0) - 0.5);
    float light = max(1.0 - dot(off, off) * (170.0 - 110.0 * size), 0.0) * (0.2 + size * size) * step(0.001, size);
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), own.w * own.w) * (light * twinkle * SKY_STARS);
}

void main() {
    vec3 way = normalize(v_ray), from_moon = way - v_moon;
    // This is the square of the distance from the moon's middle, in its radii.
    float radius = radians(MOON_SIZE) * 0.5 + 1e-6, far = dot(from_moon, from_moon) / (radius * radius);
    float disc = clamp((1.0 - far) * 16.0, 0.0, 1.0), halo = 1.0 / (1.0 + 0.09 * far);

    // On the moon's face, the finest noise of the clouds draws its seas instead.
    vec2 on_moon = vec2(from_moon.x * v_moon.z - from_moon.z * v_moon.x, from_moon.y) / radius;
    vec2 drift = u_seconds * SKY_WIND * vec2(0.012, 0.005), at = way.xz / (way.y + 0.3) * vec2(1.7, 2.6) + drift;
    float fine = noise(disc > 0.0 ? on_moon * 2.2 + 7.0 : at * 6.1 + drift * 4.0);
    float thickness = 0.58 * noise(at) + 0.28 * noise(at * 2.4 + drift.yx) + 0.14 * mix(fine, 0.5, step(1e-6, disc));
    float cloud = smoothstep(0.0, 0.22, thickness + 0.9 * SKY_CLOUDS - 0.9);

    vec3 tint = u_sky * SKY_BRIGHTNESS, pale = mix(u_sky / max(u_sky.r, max(u_sky.g, u_sky.b) + 1e-4), vec3(1.0), 0.75);
    vec3 color = tint * (0.36 - 0.22 * way.y + 0.45 * halo) + stars(way) * (1.0 - halo);
    color = mix(color, pale * (0.8 + 0.24 * smoothstep(0.15, 0.7, fine) - 0.1 * far), disc);
    // A cloud is silver at its thin edges, and most of all near the moon.
    vec3 lining = mix(tint, tint.ggg, 0.35) * (1.15 - 0.9 * thickness + 0.25 * fine - 0.15 * cloud) + pale * halo * (0.85 - 0.6 * cloud);
    color = mix(color, lining, cloud * (0.95 - 0.35 * disc));

    float clear = smoothstep(HAZE, 0.42, way.y);
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    float blooms = BLOOM * LIGHT_SMOOTHING > 0.0 ? 0.3 * disc * clear * (1.0 - cloud) : 0.0;
    pixel = vec4(mix(u_horizon, color, clear) + dither * step(1e-6, clear), 1.0 - blooms);
}
