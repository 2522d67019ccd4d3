// From here on these constants come from hand_over.glsl, with the same names and values.

#include "constants.glsl"

flat in vec4 v_fog_color_density;
flat in vec4 v_curve_relief_smoothing_bloom;
in float v_dither_phase;
flat in float v_stipple;

#define DITHER_PHASE (v_dither_phase * gl_FragCoord.w)
// The factor gives a second pattern that makes no stripes with the first.
#define STIPPLE_OFFSET ((fract(DITHER_PHASE * vec2(1.0, 4.641)) - 0.5) * v_stipple)
#define FOG_COLOR v_fog_color_density.rgb
#define FOG_DENSITY v_fog_color_density.a
#define FOG_CURVE v_curve_relief_smoothing_bloom.x
#define RELIEF v_curve_relief_smoothing_bloom.y
#define LIGHT_SMOOTHING v_curve_relief_smoothing_bloom.z
#define BLOOM v_curve_relief_smoothing_bloom.w
