// An example: large pixels, and five levels of each channel with a dither. Try it with --look palette.

#include "picture.glsl"

// From 0 to 1, spread evenly over each 4x4 square.
float threshold(ivec2 cell) {
    int mixed = cell.x ^ cell.y;
    return (float((mixed & 1) * 8 + (cell.y & 1) * 4 + (mixed & 2) + (cell.y & 2) / 2) + 0.5) / 16.0;
}

void main() {
    float size = ceil(u_screen.y / 270.0);
    vec2 cell = floor(v_uv * u_screen / size);
    vec3 color = texture(u_picture, (cell + 0.5) * size / u_screen).rgb;
    // Rounding the square root puts more of the levels in the dark, where a dungeon needs them.
    vec3 level = floor(sqrt(color) * 4.0 + threshold(ivec2(cell))) / 4.0;
    pixel = vec4(mix(texture(u_picture, v_uv).rgb, level * level, POST_PALETTE), 1.0);
}
