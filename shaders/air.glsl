// What distance does to a colour, for the fragment shaders.

#include "constants.glsl"
#include "fog.glsl"

float clearness() {
    // This is gl_FragCoord.z / gl_FragCoord.w, since the near plane is at 0.1.
    return clearness_at(1.0 / gl_FragCoord.w - 0.1);
}

// handed_over.glsl has a quicker way to the same pattern.
#ifndef DITHER_PHASE
#define DITHER_PHASE dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))
#endif

// Fine noise of less than one 8-bit step, which breaks up the bands of a dark gradient.
float dither() {
    return (fract(DITHER_PHASE) - 0.5) * (1.0 / 255.0);
}

// The colour is not clamped first: what is brighter than white shows from further off.
vec3 through_fog(vec3 color, float clear) {
    return mix(FOG_COLOR, color, clear) + dither();
}
