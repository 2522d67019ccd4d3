// The floor is multiplied by this.

uniform sampler2D u_texture;

in vec2 v_uv;
in vec2 v_corner;
in vec3 v_lost;
flat in vec2 v_box_patch;

out vec4 pixel;

void main() {
    float is_box = v_box_patch.x, is_patch = v_box_patch.y;
    vec2 from_middle = abs(vec2(v_corner.x, 2.0 * v_corner.y - 1.0));
    float radius = mix(length(from_middle), max(from_middle.x, from_middle.y), is_box);
    float under = 1.0 - smoothstep(mix(0.3, 0.7, is_box), 1.0, radius);

    float box_edge = smoothstep(0.0, 0.02 + 0.25 * v_corner.y, 1.0 - from_middle.x);
    float thrown = mix(texture(u_texture, v_uv).a, box_edge, is_box) *
                   (1.0 - smoothstep(0.6, 1.0, v_corner.y));
    pixel = vec4(1.0 - v_lost * mix(thrown, under, is_patch), 1.0);
}
