// Leaded glass. The picture becomes pixel.rgb * (what is behind + pixel.a).

in vec2 v_place;
flat in vec2 v_half;
flat in vec3 v_color;
flat in float v_clear;
flat in float v_scatter;

out vec4 pixel;

const float BORDER = 0.055;
const vec2 DIAMOND = vec2(0.2, 0.3);

void main() {
    vec2 inside = v_half - abs(v_place) - BORDER;
    float from_border = min(inside.x, inside.y);
    float radius = 0.55 * v_half.x, from_roundel = length(v_place) - radius;

    // Diamonds lie between a border and a roundel, which holds a star.
    vec2 lattice = v_place.x * (1.0 / DIAMOND.x) + vec2(v_place.y, -v_place.y) * (1.0 / DIAMOND.y);
    vec2 to_line = 0.5 - abs(fract(lattice) - 0.5);
    float star = length(abs(v_place) - radius) - radius;
    float to_lead = from_roundel < 0.0 ? abs(star) : min(to_line.x, to_line.y) * 0.166;
    to_lead = abs(min(min(to_lead, abs(from_roundel)), from_border));
    float sharpness = 1.0 / (fwidth(v_place.x) + fwidth(v_place.y));
    float lead = clamp((0.008 - to_lead) * sharpness + 0.5, 0.0, min(0.03 * sharpness, 1.0));

    // No two pieces came out of the furnace alike.
    float piece = fract(dot(floor(lattice), vec2(0.283, 0.619)));
    piece = from_border < 0.0 ? 1.3 : from_roundel < 0.0 ? (star > 0.0 ? 1.8 : 0.1) : piece;
    pixel = vec4(mix(vec3(1.0), mix(v_color, vec3(0.1), lead), v_clear), (0.05 + 0.1 * piece) * v_scatter);
}
