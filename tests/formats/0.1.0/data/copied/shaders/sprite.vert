// Sprites and particles.

#include "view.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_uv;  // In the atlas: the lit layer, then the shining one.
layout(location = 2) in vec3 a_tint;
layout(location = 3) in vec4 a_light_flash;
layout(location = 4) in vec4 a_shine;  // Its lamp's colour, and whether that is on.

out vec4 v_uv;
flat out vec4 v_brightness_flash;
flat out vec4 v_shine;
out float v_darkness;

void main() {
    gl_Position = project(a_position);
    v_uv = a_uv;
    v_brightness_flash = vec4(brightness(a_tint, a_light_flash.rgb), a_light_flash.a);
    v_shine = a_shine;
    v_darkness = darkness(gl_Position);
}
