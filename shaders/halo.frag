// The glow of the air round a light, added to the picture. v_uv runs from -1 to 1.

#include "air.glsl"

in vec4 v_uv;
flat in vec4 v_shine;
in float v_darkness;

out vec4 pixel;

void main() {
    float near_centre = max(1.0 - length(v_uv.xy), 0.0);
    float strength = HALO * LIGHT_SMOOTHING * near_centre * near_centre;
    float seen = min(clearness() * 2.0, 1.0) * clamp(1.0 - v_darkness * 0.25, 0.0, 1.0);
    pixel = vec4(v_shine.rgb * strength * seen, 1.0);
}
