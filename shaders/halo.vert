// Halos overlap by the dozen, so all but their shape is worked out here, once for each corner.

#include "fog.glsl"
#include "view.glsl"

layout(location = 0) in vec3 a_centre;
layout(location = 1) in vec3 a_spoke;  // From there to this corner.
layout(location = 2) in vec2 a_corner;  // The same, in radii across and up.
layout(location = 3) in vec3 a_color;

out vec2 v_from_centre;
flat out vec3 v_color;

void main() {
    vec4 centre = project(a_centre);
    float clear = min(clearness_at(centre.w) * 2.0, 1.0);
    float undarkened = clamp(1.0 - darkness(centre) * 0.25, 0.0, 1.0);
    v_color = a_color * HALO * LIGHT_SMOOTHING * clear * undarkened;

    // The rim would add less than half an 8-bit step, so it is left out.
    float steps = 255.0 * max(v_color.r, max(v_color.g, v_color.b));
    float shown = 1.0 - inversesqrt(max(2.0 * steps, 1.0));
    // Where a flame has its own pool of light, it needs less of a halo.
    gl_Position = project(a_centre + a_spoke * shown * (1.0 - 0.25 * LIGHT_DETAIL));
    v_from_centre = a_corner * shown;
}
