// A haze with wisps of dust in it, round a core that is white-hot. Alpha says what blooms.

in vec4 v_place_wisps;
in vec2 v_fade_radius;
flat in vec3 v_haze;
flat in vec4 v_core;

out vec4 pixel;

void main() {
    float far = min(dot(v_place_wisps.xy, v_place_wisps.xy) / (v_fade_radius.y * v_fade_radius.y), 1.0);
    float haze = (1.0 - far) * (1.0 - far), core = haze / (1.0 + 65.0 * far);
    haze *= 0.35 + dot(abs(fract(v_place_wisps.zw) - 0.5), vec2(0.9, 0.7));
    float hot = v_core.a * core;
    pixel = vec4(v_haze * haze + v_core.rgb * core + 0.55 * hot * core, 0.6 * hot) * v_fade_radius.x;
}
