// An effect of your own on the finished picture, under the text and the hand. While this file has no
// main, it costs nothing. picture.glsl lists what it is given, and haze.frag, outlines.frag and
// palette.frag are longer examples. To begin, take the slashes off the last five lines and save.

#include "picture.glsl"

// void main() {
//     vec3 color = texture(u_picture, v_uv).rgb;
//     float sweep = 1.0 - smoothstep(0.0, 0.15, abs(depth_at(v_uv) - mod(u_seconds * 3.0, 12.0)));
//     pixel = vec4(color + vec3(0.1, 0.6, 0.4) * sweep, 1.0);
// }
