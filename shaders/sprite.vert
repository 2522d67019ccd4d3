// Sprites and particles.

#include "fine_light.glsl"
#include "hand_over.glsl"
#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_uv;  // In the atlas: the lit layer, then the shining one.
layout(location = 2) in vec3 a_tint;
layout(location = 3) in vec4 a_light_flash;
layout(location = 4) in vec4 a_shine;  // Its lamp's colour, and whether that is on.
layout(location = 5) in vec4 a_light_faded;  // More light at this corner; how far dissolved.
layout(location = 6) in vec3 a_lamps;  // The part of its light that comes from lamps.
layout(location = 7) in vec2 a_light_map;
layout(location = 8) in vec3 a_middle;

out vec4 v_uv;
flat out vec4 v_brightness_flash;
flat out vec4 v_shine;
out float v_darkness;
out vec3 v_more_brightness;
flat out float v_faded;
out vec2 v_light_map;
flat out vec3 v_point_gain;

void main() {
    gl_Position = project(a_position);
    v_uv = a_uv;
    v_light_map = a_light_map;
    v_point_gain = vec3(0.0);
    float share = 0.0;
    vec3 light = a_light_flash.rgb;
#ifdef WITH_DETAIL
    hand_over(gl_Position);
    // A sprite stands for something round, which is brightest when its lamps are behind the eye.
    share = point_share(a_middle - u_eye);
    vec4 way = way_to_lamps(a_middle);
    float ahead = dot(way.xyz, normalize(u_eye - a_middle));
    vec4 seen = vec4(sqrt(max(dot(way.xyz, way.xyz) - ahead * ahead, 0.0)), 0.0, ahead, way.w);
    // What holds a flame lies under it, and would otherwise be lost in its glare.
    float under_flame = mix(0.45, 1.0, smoothstep(0.3, 0.9, length(way.xz) + way.w));
    v_point_gain = a_tint * LIGHT_GAIN * share * under_flame *
                   min(0.2 + 0.75 * shape(0.6, seen, vec2(0.0)), 1.15);
    light = (light - a_lamps) * glow_gain(a_middle.y) + a_lamps * (1.0 - share);
#endif
    v_brightness_flash = vec4(brightness(a_tint, light), a_light_flash.a);
    v_more_brightness = a_tint * a_light_faded.rgb * LIGHT_GAIN * (1.0 - share);
    v_faded = a_light_faded.a;
    v_shine = a_shine;
    v_darkness = darkness(gl_Position);
}
