// A CPU's rasteriser checks bounds each time that a pixel reads a uniform, which costs a tenth of a
// frame. So the busiest vertex shaders hand these constants on, and handed_over.glsl receives them.
// The place of a pixel in the dither goes with them, since gl_FragCoord.y reads a uniform too.

#include "constants.glsl"

flat out vec4 v_fog_color_density;
flat out vec4 v_curve_relief_smoothing_bloom;
out float v_dither_phase;
flat out float v_stipple;

uniform vec2 u_screen;
uniform float u_stipple;  // 1 while the light map gives its nearest sample, and otherwise 0.

void hand_over(vec4 projected) {
    v_dither_phase = dot(projected.xy * u_screen, 0.5 * vec2(0.7548777, 0.5698403));
    v_stipple = u_stipple * (0.99 / 1024.0);
    v_fog_color_density = vec4(FOG_COLOR, FOG_DENSITY);
    v_curve_relief_smoothing_bloom = vec4(FOG_CURVE, RELIEF, LIGHT_SMOOTHING, BLOOM);
}
