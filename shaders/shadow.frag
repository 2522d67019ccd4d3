// The floor is multiplied by this.

uniform sampler2D u_texture;  // The outlines in the atlas, blurred.

in vec2 v_uv;
in vec2 v_corner;
in float v_spread;
in vec3 v_lost;
flat in vec2 v_box_patch;
flat in float v_softness;

out vec4 pixel;

void main() {
    float is_box = v_box_patch.x, is_patch = v_box_patch.y;
    vec2 from_middle = abs(vec2(v_corner.x / v_spread, 2.0 * v_corner.y - 1.0));
    float radius = mix(length(from_middle), max(from_middle.x, from_middle.y), is_box);
    float under = 1.0 - smoothstep(mix(0.3, 0.7, is_box), 1.0, radius);

    float outline = texture(u_texture, vec2(v_uv.x / v_spread, v_uv.y)).a;
    float soft = 0.01 + v_softness * (0.1 + 0.4 * v_corner.y);
    float thrown = max(outline, is_box) * smoothstep(0.0, soft, 1.0 - from_middle.x) *
                   (1.0 - smoothstep(0.55, 1.0, v_corner.y));
    pixel = vec4(1.0 - v_lost * mix(thrown, under, is_patch), 1.0);
}
