// How thick the fog is.

#include "constants.glsl"

// 1 near the eye, falling to 0 where there is nothing but fog.
float clearness_at(float z) {
    return min(exp2(-FOG_DENSITY * FOG_DENSITY * FOG_CURVE * z * z), 1.0);
}
