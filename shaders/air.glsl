// What distance does to a colour, for the fragment shaders.

#include "constants.glsl"

// 1 near the eye, falling to 0 where there is nothing but fog.
float clearness() {
    float z = gl_FragCoord.z / gl_FragCoord.w;
    return clamp(exp2(-FOG_DENSITY * FOG_DENSITY * FOG_CURVE * z * z), 0.0, 1.0);
}

// Fine noise of less than one 8-bit step, which breaks up the bands of a dark gradient.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// The colour is not clamped first: what is brighter than white shows from further off.
vec3 through_fog(vec3 color, float clear) {
    return mix(FOG_COLOR, color, clear) + dither();
}
