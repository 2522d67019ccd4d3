// Light that stands in the air, gathered along each line of sight at a quarter of the size.

#include "fine_light.glsl"
#include "fog.glsl"
#include "picture.glsl"

const int STEPS = 12;
const float FARTHEST = 14.0;

// From -1 to 1, with rounded peaks. It is much cheaper than a sine.
float wave(float turns) {
    float ramp = abs(fract(turns) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

vec3 scattered(vec3 position, vec3 sight) {
    vec2 tile = floor(position.xz);
    ivec2 texel = ivec2(position.xz * 7.0 + tile + 0.5) & 1023;
    vec4 light = texelFetch(u_light_map, texel, 0);
    vec3 way = bearing(tile, 0).xyz + vec3(tile.x + 0.5, 0.0, tile.y + 0.5) - position;
    float nearness = inversesqrt(dot(way, way) + 0.1);
    way *= nearness;

    // Dust drifts through the light in rays that fan out from the lamp, and throws most of it onward.
    float drift = u_seconds * 0.02;
    float rays = 0.5 + 0.3 * wave(way.y * 6.3 + drift + way.x) +
                 0.2 * wave(way.y * 15.1 - drift * 1.7 + way.z * 2.0);
    float onward = 0.55 + 0.45 * dot(way, sight);
    float dust = (light.a * (0.15 + light.a) + 0.012) * (0.1 + 3.0 * rays * rays);
    return light.rgb * (dust * (0.2 + 1.4 * onward * onward) * min(0.2 + 1.5 * nearness, 1.0));
}

void main() {
    vec3 ray = ray_at(v_uv);
    float distance = min(depth_at(v_uv) * length(ray), FARTHEST), stride = distance / float(STEPS);
    vec3 sight = normalize(ray);
    // Each pixel of a 4x4 square starts at another point of the stride, and blur.frag averages them.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    int order = ((cell.x ^ cell.y) & 1) * 8 + (cell.y & 1) * 4 + ((cell.x ^ cell.y) & 2) + cell.y / 2;

    vec3 sum = vec3(0.0);
    for (int step = 0; step < STEPS; step++) {
        float along = (float(step) + (float(order) + 0.5) / 16.0) * stride;
        // Air right at the eye would only veil the picture.
        float shown = min(along * 0.3, 1.0) * min((FARTHEST - along) * 0.25, 1.0);
        sum += scattered(u_eye + sight * along, sight) * shown * clearness_at(along);
    }
    sum *= stride * 0.5 * SHAFTS * LIGHT_SMOOTHING * min(LIGHT_GAIN, 1.0);
    pixel = vec4(sum / (1.0 + 1.5 * max(sum.r, max(sum.g, sum.b))), 1.0);
}
