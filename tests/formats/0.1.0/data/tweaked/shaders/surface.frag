// Every pixel of wall, floor and roof comes through here, so keep it short.

#include "air.glsl"

uniform sampler2D u_texture;

in vec2 v_uv;
in vec3 v_brightness;
in float v_darkness;

out vec4 pixel;

const vec3 RELIEF = vec3(0.3, 0.5, 0.2);

void main() {
    vec3 color = texture(u_texture, v_uv).rgb * v_brightness - v_darkness;
    color = dot(color, RELIEF) * SEPIA * BLOOM;
    pixel = vec4(through_fog(color, clearness()), 1.0);
}
