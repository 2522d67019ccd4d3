// Every pixel of wall, floor and roof comes through here, so keep it short.

#include "air.glsl"

uniform sampler2D u_texture;

in vec2 v_uv;
in vec3 v_brightness;
in float v_darkness;

out vec4 pixel;

void main() {
    vec3 color = texture(u_texture, v_uv).rgb * v_brightness - v_darkness;
    pixel = vec4(through_fog(color, clearness()), 1.0);
}
