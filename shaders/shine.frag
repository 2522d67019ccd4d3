// The parts of a texture that shine by themselves, laid over the faces that have any.

#include "handed_over.glsl"
#include "air.glsl"

uniform sampler2D u_texture;  // Its colours have been multiplied by its alpha.

in vec2 v_uv;
in float v_darkness;
in float v_shine_gain;

out vec4 pixel;

void main() {
    vec4 shine = texture(u_texture, v_uv);
    // As flames do, they carry four times as far.
    float shown = min(clearness() * 4.0, 1.0) * v_shine_gain;
    pixel = vec4(shine.rgb - v_darkness * 0.25 * shine.a, shine.a) * shown;
}
