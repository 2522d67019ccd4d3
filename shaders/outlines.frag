// An example: ink along edges and corners. Try it with --look outlines.

#include "picture.glsl"

// One over the depth changes evenly across anything flat, so where it bends there is an edge.
float bend(vec2 step) {
    float here = 1.0 / depth_at(v_uv);
    return abs(1.0 / depth_at(v_uv - step) + 1.0 / depth_at(v_uv + step) - 2.0 * here) / here;
}

void main() {
    vec2 width = ceil(u_screen.y / 400.0) / u_screen;
    vec2 inside = step(width, v_uv) * step(v_uv, 1.0 - width);
    float edge = bend(vec2(width.x, 0.0)) * inside.x + bend(vec2(0.0, width.y)) * inside.y;
    float ink = smoothstep(0.1, 0.3, edge / width.y) * POST_OUTLINES;
    pixel = vec4(texture(u_picture, v_uv).rgb * (1.0 - ink), 1.0);
}
