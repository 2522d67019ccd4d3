// Sprites and particles.

#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_uv;  // In the atlas: the lit layer, then the shining one.
layout(location = 2) in vec3 a_tint;
layout(location = 3) in vec4 a_light_flash;
layout(location = 4) in vec4 a_shine;  // Its lamp's colour, and whether that is on.
layout(location = 5) in vec4 a_light_faded;  // More light at this corner; how far dissolved.

out vec4 v_uv;
flat out vec4 v_brightness_flash;
flat out vec4 v_shine;
out float v_darkness;
out vec3 v_more_brightness;
flat out float v_faded;

void main() {
    gl_Position = project(a_position);
    v_uv = a_uv;
    v_brightness_flash = vec4(brightness(a_tint, a_light_flash.rgb), a_light_flash.a);
    v_more_brightness = a_tint * a_light_faded.rgb * LIGHT_GAIN;
    v_faded = a_light_faded.a;
    v_shine = a_shine;
    v_darkness = darkness(gl_Position);
}
