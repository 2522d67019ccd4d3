// Clear crystal, with bright edges and a play of colours. Its alpha hides what is behind.

in vec2 v_place;
flat in vec2 v_half;
flat in vec3 v_brightness;
flat in float v_clear;
flat in float v_upward;
in float v_glancing;

out vec4 pixel;

void main() {
    vec2 place = v_place / v_half;
    // The faces of its point narrow as they rise.
    float side = v_upward > 0.1 ? 0.5 - 0.5 * place.y : 1.0;
    vec2 inside = (vec2(side, 1.0) - abs(place)) * v_half;
    float edge = 1.0 - smoothstep(0.0, 0.016, min(inside.x, inside.y));
    vec3 rainbow = 0.5 + 0.5 * cos(dot(place, vec2(2.2, 0.9)) + v_glancing * 7.0 + vec3(0.0, 2.1, 4.2));
    vec3 color = vec3(0.07, 0.1, 0.14) + rainbow * (0.14 + 0.3 * v_glancing) + 0.4 * edge;
    pixel = vec4(color * min(0.4 + 0.45 * v_brightness, 1.3), 0.5) * v_clear;
}
