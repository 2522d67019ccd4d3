// The mean of 4x4 texels. Run on ever smaller pictures and back again, it makes a wide, smooth blur.

#include "picture.glsl"

uniform float u_gain;

vec3 mean_of_four(float x, float y) {
    return texture(u_picture, v_uv + vec2(x, y) / vec2(textureSize(u_picture, 0))).rgb;
}

void main() {
    vec3 sum = mean_of_four(-1.0, -1.0) + mean_of_four(1.0, -1.0) + mean_of_four(-1.0, 1.0) +
               mean_of_four(1.0, 1.0);
    pixel = vec4(sum * u_gain / 4.0, 1.0);
}
