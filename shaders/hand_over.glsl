// A CPU's rasteriser checks bounds each time that a pixel reads a uniform, which costs a tenth of a
// frame. So the busiest vertex shaders hand these constants on, and handed_over.glsl receives them.

#include "constants.glsl"

flat out vec4 v_fog_color_density;
flat out vec4 v_curve_relief_smoothing_bloom;

void hand_over() {
    v_fog_color_density = vec4(FOG_COLOR, FOG_DENSITY);
    v_curve_relief_smoothing_bloom = vec4(FOG_CURVE, RELIEF, LIGHT_SMOOTHING, BLOOM);
}
