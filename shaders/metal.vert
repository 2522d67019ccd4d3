// Brass, iron and the silver of mirrors, which show a room that is only guessed at; and lenses.

#include "facet.glsl"

out vec4 v_texel_slide_room;
flat out vec4 v_color_alpha;
flat out vec3 v_base;  // What is added to the colour: fog, darkness, or all of a lens.
flat out vec2 v_streaks_dents;

void main() {
    gl_Position = project(a_position);
    vec3 back = reflect(normalize(a_position - u_eye), a_normal);
    // It is brightest where it would show the far walls. Streaks slide over it as the eye moves.
    float room = 0.45 + 0.45 / (1.0 + 8.0 * back.y * back.y) + 0.3 * a_normal.y + 0.2 * back.x;
    float slide = dot(a_place_half.xy, vec2(1.7, 1.2)) + (back.x + back.z) * 0.45;
    v_texel_slide_room = vec4(a_place_half.xy * 64.0, slide, room);
    v_streaks_dents = a_color.b > 0.3 ? vec2(0.7, 0.0) : vec2(0.15, 0.2);

    // It keeps most of its own colour under any light, and is never quite lost in the dark.
    vec3 light = brightness(vec3(1.0), a_light);
    vec3 lit = 0.3 + mix(light, vec3(strongest(light)), 0.45) / (1.0 + 0.6 * strongest(light));
    float clear = clearness_at(gl_Position.w);
    v_color_alpha = vec4(a_color * lit * clear, 1.0);
    v_base = mix(FOG_COLOR, vec3(-0.5 * darkness(gl_Position)), clear);
    if (a_normal == vec3(0.0)) {
        // A lens carries through fog and blooms as a flame does.
        clear = min(clear * 4.0, 1.0);
        v_color_alpha = vec4(0.0, 0.0, 0.0, BLOOM * LIGHT_SMOOTHING > 0.0 ? 1.0 - clear : 1.0);
        v_base = mix(FOG_COLOR, a_color + 0.2 * strongest(a_color) - 0.25 * darkness(gl_Position), clear);
    }
}
