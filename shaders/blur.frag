// The mean of sixteen texels. Run on ever smaller pictures and back again, it makes a wide blur.

#include "picture.glsl"

uniform float u_gain;
uniform vec2 u_spoke;  // In texels: the way to one of four samples, each a quarter turn from the last.

vec3 mean_of_four(vec2 offset) {
    return texture(u_picture, v_uv + offset / vec2(textureSize(u_picture, 0))).rgb;
}

void main() {
    vec2 turned = vec2(-u_spoke.y, u_spoke.x);
    vec3 sum = mean_of_four(u_spoke) + mean_of_four(turned) + mean_of_four(-u_spoke) +
               mean_of_four(-turned);
    pixel = vec4(sum * u_gain / 4.0, 1.0);
}
