// Light that stands in the air, gathered along each line of sight at a quarter of the size.

#include "fine_light.glsl"
#include "fog.glsl"
#include "picture.glsl"

const int STEPS = 12;
const float FARTHEST = 14.0;

// Smooth noise from 0 to 1, which repeats after 32.
float noise(float at) {
    vec2 ends = mod(floor(at) + vec2(0.0, 1.0), 32.0);
    vec2 values = fract(ends * (ends * 0.7548777 + 0.5698403));
    return mix(values.x, values.y, smoothstep(0.0, 1.0, fract(at)));
}

// Dust breaks the light into rays that fan out from the lamp, as the eye sees it.
float rays(vec3 to_lamp, vec3 sight) {
    vec3 aside = normalize(vec3(-to_lamp.z, 0.0, to_lamp.x) + 1e-6);
    float turn = atan(dot(sight, cross(aside, normalize(to_lamp))), dot(sight, aside)) / 6.2831853;
    float drift = u_seconds * 0.1;
    return 0.65 * noise(turn * 32.0 + drift) + 0.35 * noise(turn * 64.0 - drift);
}

void main() {
    vec3 ray = ray_at(v_uv), sight = normalize(ray);
    float distance = min(depth_at(v_uv) * length(ray), FARTHEST), stride = distance / float(STEPS);
    // Each pixel of a 2x2 square starts at another point of the stride, for shafts_blur.frag to average.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
    float start = (float((cell.x ^ cell.y) * 2 + cell.y) + 0.5) / 4.0;

    vec3 sum = vec3(0.0), to_lamp = vec3(0.0);
    float total = 1e-15, square = 0.0;
    for (int step = 0; step < STEPS; step++) {
        float along = (float(step) + start) * stride;
        vec3 position = u_eye + sight * along;
        vec2 tile = floor(position.xz);
        vec4 light = textureLod(u_light_map, light_map_place(position.xz), 0.0);
        vec3 lamp = bearing(tile, 0).xyz + vec3(tile.x + 0.5, 0.0, tile.y + 0.5) - u_eye;
        vec3 way = lamp - sight * along;
        float nearness = inversesqrt(dot(way, way) + 0.1);
        // Dust throws most of the light onward, and shows only beside a shadow.
        float onward = 0.55 + 0.45 * dot(way, sight) * nearness;
        float dust = (smoothstep(0.15, 1.0, light.a) + 0.004) * (0.3 + 1.3 * onward * onward) * min(0.1 + 2.0 * nearness, 1.0);
        // Air right at the eye would only veil the picture.
        dust *= min(along * 0.4, 1.0) * min((FARTHEST - along) * 0.25, 1.0) * clearness_at(along);
        // A faint shaft shows nearly as well as a bright one.
        float strength = max(light.r, max(light.g, light.b));
        dust /= 0.3 + strength;
        sum += light.rgb * dust;
        float weight = strength * dust * strength * dust;
        total += weight;
        to_lamp += weight * lamp;
        square += weight * dot(lamp, lamp);
    }
    to_lamp /= total;
    // Light from several lamps has no one place to fan out from.
    float single = 1.0 / (1.0 + 0.5 * max(square / total - dot(to_lamp, to_lamp), 0.0));
    float ray_light = rays(to_lamp + 1e-4, sight);
    sum *= mix(0.3, 0.12 + 3.2 * ray_light * ray_light, single);
    sum *= stride * 0.5 * SHAFTS * LIGHT_SMOOTHING * min(LIGHT_GAIN, 1.0);
    pixel = vec4(sum / (1.0 + 2.2 * max(sum.r, max(sum.g, sum.b))), sqrt(distance / FARTHEST));
}
