// The parts of a texture that shine by themselves, laid over the faces that have any.

#include "air.glsl"

uniform sampler2D u_texture;  // Its colours have been multiplied by its alpha.

in vec2 v_uv;
in float v_darkness;
in float v_unsunk;

out vec4 pixel;

void main() {
    vec4 shine = texture(u_texture, v_uv);
    // As flames do, they carry four times as far. LIGHT_GAIN = 0 puts out every light.
    float shown = min(clearness() * 4.0, 1.0) * v_unsunk * SHINE * LIGHT_SMOOTHING * min(LIGHT_GAIN, 1.0);
    pixel = vec4(shine.rgb - v_darkness * 0.25 * shine.a, shine.a) * shown;
}
