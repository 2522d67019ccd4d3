// The night: stars, a moon and slow clouds, which all sink into the fog. Alpha says what blooms.

in vec3 v_ray;
flat in vec4 v_moon_scale;
flat in vec4 v_drift_cover_twinkle;
flat in vec4 v_tint_stars;
flat in vec4 v_pale_blooms;
flat in vec3 v_horizon;

out vec4 pixel;

// Below this height the sky must be v_horizon alone, since the game leaves out far walls there.
const float HAZE = 0.125;

// From -1 to 1, and much like a sine of so many turns, at a tenth of its cost.
vec4 waves(vec4 turns) {
    vec4 along = fract(turns) - 0.5;
    return along * (8.0 - 16.0 * abs(along));
}

// Broad waves bend fine ones, which makes billows. The first is their thickness, and the second its
// fine part, both from about 0 to 1.
vec2 billows(vec2 at) {
    vec4 broad = waves(at * mat4x2(0.21, 0.33, -0.37, 0.17, 0.53, -0.61, 0.13, 0.87));
    vec4 fine = waves(at * mat4x2(1.3, 0.7, -0.9, 1.7, 2.3, -1.9, 1.1, 3.1) + 0.23 * broad.wzxy);
    float detail = dot(fine, vec4(0.05, 0.04, 0.025, 0.02));
    return 0.5 + vec2(dot(broad, vec4(0.11, 0.1, 0.07, 0.05)) + detail, 3.0 * detail);
}

// Each cell of a grid over the dome has one star, and most are too faint to see.
float star(vec2 at) {
    vec2 cell = floor(at);
    float seed = fract(dot(cell * cell.yx + cell * cell, vec2(0.7548777, 0.5698403)) + cell.x * 0.3183099);
    vec2 own = fract(seed * vec2(173.0, 491.0)), off = at - cell - 0.2 - 0.6 * own;
    float size = seed * 4.0 - 3.0, twinkle = 0.7 + 0.6 * abs(fract(v_drift_cover_twinkle.w + own.x * 9.0) - 0.5);
    return size > 0.0 ? max(1.0 - dot(off, off) * (170.0 - 110.0 * size), 0.0) * (0.2 + size * size) * twinkle : 0.0;
}

void main() {
    vec3 way = normalize(v_ray), from_moon = (way - v_moon_scale.xyz) * v_moon_scale.w;
    float far = dot(from_moon, from_moon);
    float disc = clamp((1.0 - far) * 16.0, 0.0, 1.0), halo = 1.0 / (1.0 + 0.09 * far);

    vec2 dome = way.xz / (way.y + 0.5);
    vec2 thickness = billows(dome * vec2(2.0, 3.0) + v_drift_cover_twinkle.xy);
    float cloud = smoothstep(0.0, 0.25, thickness.x + v_drift_cover_twinkle.z);

    vec3 tint = v_tint_stars.rgb, pale = v_pale_blooms.rgb;
    vec4 seas = waves(from_moon.xyzy * vec4(0.6, 0.5, 0.9, 1.1) + from_moon.yzxx * vec4(0.3, -0.5, 0.4, -0.7));
    float face = 0.98 - 0.1 * far - max(dot(seas, vec4(0.07, 0.06, 0.04, 0.03)), 0.0);
    float white = mix(star(dome * 44.0) * v_tint_stars.a * (1.0 - halo), face, disc);
    float blue = (0.36 - 0.22 * way.y + 0.45 * halo) * (1.0 - disc);
    // A cloud is silver at its thin edges, and most of all near the moon.
    float hidden = cloud * (0.95 - 0.35 * disc), lining = 0.9 - 0.8 * thickness.x + 0.3 * thickness.y;
    white = mix(white, 0.07 * lining * tint.g + halo * (0.85 - 0.6 * cloud), hidden);
    blue = mix(blue, 0.75 * lining, hidden);

    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    float clear = smoothstep(HAZE, 0.42, way.y);
    vec3 color = tint * blue + pale * white + dither * (1.0 / 255.0);
    pixel = vec4(mix(v_horizon, color, clear), 1.0 - v_pale_blooms.a * disc * clear * (1.0 - cloud));
}
