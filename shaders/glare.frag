// Lays shafts and bloom over the picture. They never take a colour past white.

#include "picture.glsl"

uniform sampler2D u_glare;
uniform float u_gain;  // 0 for the views that show one of them alone.

void main() {
    vec3 color = texelFetch(u_picture, ivec2(v_uv * u_screen), 0).rgb * u_gain;
    pixel = vec4(mix(color, vec3(1.0), texture(u_glare, v_uv).rgb), 1.0);
}
