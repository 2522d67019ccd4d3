// Where the moon is, and the light that it gives.

#include "constants.glsl"

uniform vec3 u_sky;  // The level's sky_color times its sky_strength.

vec3 way_to_moon() {
    vec2 angles = radians(MOON_PLACE);
    return vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
}

// What is added to the light of a face under the open sky.
vec3 moonlight(vec3 normal) {
    vec3 pale = mix(u_sky, vec3(u_sky.b), 0.25);
    return pale * (MOONLIGHT * LIGHT_SMOOTHING * max(0.25 + 1.1 * dot(normal, way_to_moon()), 0.0));
}
