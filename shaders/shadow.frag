// The floor is multiplied by this.

#include "fine_light.glsl"

uniform sampler2D u_texture;

in vec2 v_uv;
in vec2 v_corner;
in vec2 v_plan;
flat in vec3 v_strength_box_patch;

out vec4 pixel;

void main() {
    float is_box = v_strength_box_patch.y, is_patch = v_strength_box_patch.z;
    vec2 from_middle = abs(vec2(v_corner.x, 2.0 * v_corner.y - 1.0));
    float radius = mix(length(from_middle), max(from_middle.x, from_middle.y), is_box);
    float under = 0.65 * (1.0 - smoothstep(mix(0.3, 0.7, is_box), 1.0, radius));

    float box_edge = smoothstep(0.0, 0.02 + 0.25 * v_corner.y, 1.0 - from_middle.x);
    float cover = mix(texture(u_texture, v_uv).a, box_edge, is_box) *
                  (1.0 - smoothstep(0.55, 1.0, v_corner.y));
    // A shadow takes away only the lamps' light, so there is none where they do not reach.
    vec3 lamps = point_light(light_map_place(v_plan)) * LIGHT_GAIN;
    vec3 lost = mix(cover * lamps / max(lamps + AMBIENT, 0.01), vec3(under), is_patch);
    pixel = vec4(1.0 - lost * v_strength_box_patch.x, 1.0);
}
