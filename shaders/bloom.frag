// Picks what shines out of the picture, at a quarter of the size, for blur.frag to spread.

#include "picture.glsl"

vec3 shining_at(float x, float y) {
    vec4 color = texture(u_picture, v_uv + vec2(x, y) / u_screen);
    float near_white = max(max(color.r, max(color.g, color.b)) - 0.9, 0.0) * 0.6;
    return color.rgb * max(1.0 - color.a, near_white);
}

void main() {
    vec3 sum = shining_at(-0.25, -0.25) + shining_at(0.25, -0.25) + shining_at(-0.25, 0.25) +
               shining_at(0.25, 0.25);
    pixel = vec4(sum / 4.0, 1.0);
}
