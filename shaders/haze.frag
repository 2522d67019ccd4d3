// An example: the air wavers over lava. Try it with --look haze.

#include "picture.glsl"

// Lava lies below the floor, as water does, but is redder.
float lava_at(vec2 uv) {
    vec3 color = texture(u_picture, uv).rgb;
    return step(position_at(uv).y, -0.05) * smoothstep(0.0, 0.25, color.r - color.b);
}

void main() {
    // Heat rises, so look for its source lower in the picture.
    float heat = 0.0;
    for (int step = 0; step < 6; step++)
        heat += lava_at(v_uv - vec2(0.0, 0.035 * float(step))) * (0.4 - 0.06 * float(step));

    vec2 phase = v_uv * vec2(45.0, 70.0) - vec2(0.0, u_seconds * 4.0);
    vec2 waver = vec2(sin(phase.y + 1.5 * sin(phase.x)), sin(phase.x + phase.y * 0.7));
    vec3 color = texture(u_picture, v_uv + waver * 0.003 * heat * POST_HAZE).rgb;
    pixel = vec4(color, 1.0);
}
