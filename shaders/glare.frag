// Lays shafts and bloom over the picture. They never take a colour past white.

#include "picture.glsl"

uniform sampler2D u_glare;
uniform float u_gain;  // 0 for the views that show one of them alone.

void main() {
    vec4 color = texture(u_picture, v_uv);
    // What shines has a low alpha. It takes little glare, so that a flame keeps its shape.
    vec3 glare = texture(u_glare, v_uv).rgb * (0.15 + 0.85 * color.a);
    pixel = vec4(mix(color.rgb * u_gain, vec3(1.0), glare), 1.0);
}
