// From here on these constants come from hand_over.glsl, with the same names and values.

#include "constants.glsl"

flat in vec4 v_fog_color_density;
flat in vec4 v_curve_relief_smoothing_bloom;
in float v_dither_phase;

#define DITHER_PHASE (v_dither_phase * gl_FragCoord.w)
#define FOG_COLOR v_fog_color_density.rgb
#define FOG_DENSITY v_fog_color_density.a
#define FOG_CURVE v_curve_relief_smoothing_bloom.x
#define RELIEF v_curve_relief_smoothing_bloom.y
#define LIGHT_SMOOTHING v_curve_relief_smoothing_bloom.z
#define BLOOM v_curve_relief_smoothing_bloom.w
